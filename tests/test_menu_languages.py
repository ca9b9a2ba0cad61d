"""Every catalogue has every message, with the right placeholders and plural forms."""

import re
from gettext import c2py
from string import Formatter

import polib
import pytest
from update_menus import messages

from hangman.text import _, ngettext
from hangman.text.catalogues import MENUS, menu_languages, use_language

PROMISED = {"es", "fr", "de", "pt", "it", "pl", "ru", "tr", "ar", "ja"}
# CLDR's categories: the numbers of each group take one form, and no other group's.
PLURALS = {
    "fr": [(0, 1), (2, 5, 21)],
    "pl": [(1,), (2, 4, 22, 103), (0, 5, 12, 21, 112)],
    "ru": [(1, 21, 101), (2, 4, 22), (0, 5, 11, 12, 111)],
    "ar": [(0,), (1,), (2,), (3, 10, 103), (11, 99, 111), (100, 102)],
    "ja": [(0, 1, 2, 5)],
} | {code: [(1,), (2, 5, 21)] for code in ("es", "de", "pt", "it", "tr")}
MESSAGES = set(messages())


def placeholders(text):
    named = {(name, style) for _text, name, style, _how in Formatter().parse(text) if name}
    return named | set(re.findall(r"%\(\w+\)s|--[a-z][a-z-]*[a-z]", text))


def faults(catalogue):
    rule = catalogue.metadata["Plural-Forms"]
    forms, form_of = int(rule[9]), c2py(rule.partition("plural=")[2].rstrip("; "))
    entries = {tuple(filter(None, (it.msgid, it.msgid_plural))): it for it in catalogue}
    yield from (("missing or stale", ids) for ids in MESSAGES ^ entries.keys())
    for ids, entry in entries.items():
        texts = [entry.msgstr_plural.get(it) for it in range(forms)] if ids[1:] else [entry.msgstr]
        for form, text in enumerate(texts):
            if not text or entry.fuzzy:
                yield "untranslated", ids
                continue
            wanted, found = placeholders(ids[-1]), placeholders(text)
            # A form that only one number takes may say it in a word.
            if ids[1:] and sum(form_of(number) == form for number in range(200)) == 1:
                wanted, found = wanted | {("count", "")}, found | {("count", "")}
            if wanted != found or text.endswith(" ") != ids[0].endswith(" "):
                yield "wrong placeholder", ids


@pytest.mark.parametrize("code", sorted(PROMISED | set(menu_languages()[1:])))
def test_a_catalogue_is_whole(code):
    catalogue = polib.pofile(MENUS / f"{code}.po")
    assert catalogue.metadata["Language"] == code
    assert list(faults(catalogue)) == []


def test_the_check_finds_a_missing_translation_and_a_wrong_placeholder():
    catalogue = polib.pofile(MENUS / "de.po")
    catalogue.find("Play").msgstr = ""
    catalogue.find("No, there is no {letter}.").msgstr = "Nein, kein {Buchstabe}."
    catalogue.remove(catalogue.find("Settings"))
    assert dict(faults(catalogue)) == {
        "untranslated": ("Play",),
        "wrong placeholder": ("No, there is no {letter}.",),
        "missing or stale": ("Settings",),
    }


@pytest.mark.parametrize("code", PLURALS)
def test_each_number_takes_its_own_plural_form(code):
    rule = polib.pofile(MENUS / f"{code}.po").metadata["Plural-Forms"]
    form_of = c2py(rule.partition("plural=")[2].rstrip("; "))
    forms = [{form_of(number) for number in group} for group in PLURALS[code]]
    assert forms == [{form} for form in range(len(forms))]


def test_plurals_and_numbers_are_written_as_the_language_writes_them():
    use_language("pl")
    words = [str(ngettext("{count} word", "{count} words", it)) for it in (1, 3, 5, 22)]
    assert words == ["1 słowo", "3 słowa", "5 słów", "22 słowa"]
    use_language("de")
    assert str(ngettext("{count} word", "{count} words", 1200)) == "1.200 Wörter"
    assert str(_("Misses per round {misses:.1f}", misses=2.5)).endswith("2,5")
    use_language("tr")
    assert "%75" in str(_("Played {played}, won {won} ({share:.0%})", played=4, won=3, share=0.75))


def test_the_help_of_an_option_that_commands_share_is_translated():
    assert ("the columns to play, counted from 1",) in messages()
