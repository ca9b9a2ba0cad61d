"""Rebuild the generated word packs: `python tools/build_packs.py`.

Needs the project's `packs` extra, `npm`, and Debian 12's `apt-get` and `dpkg-deb`. The sources are
kept in `$XDG_CACHE_HOME/hangman-packs`, so only the first run downloads anything.
"""

from packbuild.clues import meanings, names
from packbuild.output import CLUES, write_language, write_pack
from packbuild.vocabulary import vocabulary

from hangman.words.languages import known_languages

FEWEST_WORDS = 300


def main() -> None:
    write_pack(CLUES / "meanings.tsv", set(meanings()))
    for code, language in known_languages().items():
        if code == "en":
            continue
        topics = vocabulary(language)
        count = sum(map(len, topics.values()))
        enough = count >= FEWEST_WORDS
        write_language(code, topics if enough else {})
        if enough:
            words = {picture: word for rows in topics.values() for word, _, picture in rows}
            write_pack(CLUES / f"{code}.tsv", names(code, words))
        countries = len(topics.get("countries", []))
        print(
            f"{code}: {count} words, {countries} of them countries{'' if enough else ': no packs'}"
        )


if __name__ == "__main__":
    main()
