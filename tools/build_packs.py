"""Rebuild the generated word packs: `python tools/build_packs.py`.

Needs the project installed, `npm`, and Debian 12's `apt-get` and `dpkg-deb`. The sources are kept
in `$XDG_CACHE_HOME/hangman-packs`, so only the first run downloads anything.
"""

from packbuild.output import write_language
from packbuild.vocabulary import vocabulary

from hangman.words.languages import known_languages

FEWEST_WORDS = 300


def main() -> None:
    for code, language in known_languages().items():
        if code == "en":
            continue
        topics = vocabulary(language)
        count = sum(map(len, topics.values()))
        enough = count >= FEWEST_WORDS
        write_language(code, topics if enough else {})
        countries = len(topics.get("countries", []))
        print(
            f"{code}: {count} words, {countries} of them countries{'' if enough else ': no packs'}"
        )


if __name__ == "__main__":
    main()
