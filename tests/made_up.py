"""A made-up language, "xx": longer than English, and with no plain Latin letter in it."""

import re
import shutil
import sys
from functools import cache
from string import ascii_lowercase

import polib
from update_menus import HEADER, messages

from hangman.text import catalogues

ODD = "áḃçďéḟĝĥíĵķĺṁñóṗɋŕšţúṽŵẋýž"
LETTERS = str.maketrans(ascii_lowercase + ascii_lowercase.upper(), ODD + ODD.upper())


def made_up(english):
    """Each word grows by a third, or by two letters if it is short."""

    def longer(found):
        word = found[0].translate(LETTERS)
        return (
            found[0] if word[0] in "{%" else word + "ø" * (max(len(word) // 3, 2) * (len(word) > 2))
        )

    return re.sub(r"\{.*?\}|%\(\w+\)s|[A-Za-z]+", longer, english)


def english_in(text):
    """The runs of two or more plain letters: no message of the made-up language has one."""
    return re.findall("[A-Za-z]{2,}", text)


@cache
def _catalogue():
    catalogue = polib.POFile()
    catalogue.metadata = HEADER | {"Language": "xx"}
    for one, *many in messages():
        entry = polib.POEntry(msgid=one, msgstr=made_up(one))
        if many:
            forms = dict(enumerate(map(made_up, [one, *many])))
            entry = polib.POEntry(msgid=one, msgid_plural=many[0], msgstr_plural=forms)
        catalogue.append(entry)
    return str(catalogue)


def install(folder, monkeypatch):
    """Adds it to this process's languages, and gives a `hangman` command that has it too."""
    shutil.copytree(catalogues.MENUS, folder)
    (folder / "xx.po").write_text(_catalogue(), "utf-8")
    monkeypatch.setattr(catalogues, "MENUS", folder)
    start = (
        "import pathlib, sys, hangman.cli, hangman.text.catalogues as it;"
        f"it.MENUS = pathlib.Path({str(folder)!r}); sys.exit(hangman.cli.main())"
    )
    return [sys.executable, "-c", start]
