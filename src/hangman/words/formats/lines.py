"""The lines of a text list, with its comments, sections and bullets set aside."""

import re
from collections.abc import Iterable, Iterator
from itertools import islice

from hangman.text import _
from hangman.words.entry import has_letter
from hangman.words.formats.titles import PERIOD
from hangman.words.reading import BESIDE, HEADING, MAX_ENTRIES, Reading, Row

COMMENT = re.compile(r"#(?![,;\t|])|//|```")
SECTION = re.compile(r"(?:\[([^\[\]]{1,80})\]|#{2,6} +(.{1,80})|([^:,;\t|]{1,80}):)[,;\t]*")
DATED = re.compile(rf"(?i)({PERIOD}(?: ?[:–—-] [^,;\t|]{{1,40}})?)[,;\t]*")
LABEL = re.compile(rf"(?i)({PERIOD}|[\w ]{{1,30}} words) ?: +(?=[^,]+,[^,]+,)")
BULLET = re.compile(
    r"[-*+–—>] +(?:\[[ xX]\] +)?|[-*](?=[^\W\d])(?!.*\*)|[•◦▪▫●○■□‣⁃·☐✓✔➢►\uf0b7\uf0a7]\s*"
    r"|\[[ xX]\] +|\(?\d{1,7}(?:[.)](?!\d)|:\s| ?[-–] (?!\d))\s*|[-*]\t"
)
# These may also start a phrase, so they count only where most lines have one.
LOOSE_BULLET = re.compile(r"\d{1,7} ++(?![-+−×x*/÷=] )|\(?(?:[^\W\d]|[ivx]{2,5})[.)]\s+|o\t")
# A worksheet's lines to write on, and what it asks of the pupil.
BLANKS = re.compile(r"((?:\d+[.)] *)?[^\s_]++)(?:\s*+_{3,}+)++")
ASKED = "Name|Date|Class|Score|Signed|Nom|Classe|Nombre|Fecha|Nome|Datum|Klasse"
FORM = re.compile(rf"(?:{ASKED})(?: ?:[\s,;]*+$|[ :,]*+(?:___|/ ?\d)|:.{{0,40}}\b(?:{ASKED}) ?:)")
NEXT_NUMBER = re.compile(r"(?<=\s)\d{1,3}[.)]\s+")
OPEN_QUOTE = re.compile(r'(?:^|[,;\t|]) *"(?:[^"]|"")*+$')
CLOSING_QUOTE = re.compile(r'(?:[^"]|"")*+" *(?:$|[,;\t|])')
LONGEST_CELL = 20  # Lines. A quote that stays open for longer is just a quote.


def records(content: str, reading: Reading) -> Iterator[Row]:
    """Each line that is not blank. A quoted cell's lines count as one."""
    for line_end in "\v\f\x85\u2028\u2029":
        content = content.replace(line_end, "\n")
    if content.count("\n") > MAX_ENTRIES:
        filled = islice(re.finditer(r"\S.*", content), 2 * MAX_ENTRIES)
        reading.check_count(sum(1 for _ in filled) - 1000)  # Some may be titles and comments.
    lines, taken = content.split("\n"), 0
    for number, line in enumerate(lines, 1):
        if number <= taken or not line or line.isspace():
            continue
        if line.count('"') % 2 and OPEN_QUOTE.search(line):
            for more, later in enumerate(lines[number : number + LONGEST_CELL], 1):
                if closes := CLOSING_QUOTE.match(later):
                    line, taken = " ".join(lines[number - 1 : number + more]), number + more
                opens_next = closes and later.count('"') % 2 == 0
                if '"' in later.replace('""', "") and not opens_next:
                    break
        yield Row(number, [line])


def content_lines(found: Iterable[Row], reading: Reading) -> list[Row]:
    lines: list[Row] = []
    topic, above, headings = "", "", reading.options.header
    for row in found:
        if row.topic != above:
            topic = above = row.topic
        raw = row.cells[0].replace("**", "")  # Markdown's bold.
        text = raw.strip()
        if text.endswith("___") and not FORM.match(text) and (word := BLANKS.fullmatch(text)):
            text = word[1]
        line = Row(row.line, [text], topic, row.margin + raw[: raw.index(text)])
        if text.isalpha():
            lines.append(line)
        elif FORM.match(text):
            reading.skip(line, BESIDE)
        elif section := SECTION.fullmatch(text) or (headings and DATED.fullmatch(text)):
            topic = section[section.lastindex or 0].strip()
            reading.note("Headings were read as topics.")
            if text[0] not in "[#":
                reading.skip(line, HEADING)
        elif headings and ":" in text and (label := LABEL.match(text)):
            lines.append(Row(row.line, [text[label.end() :]], label[1]))
            reading.skip(Row(row.line, [label[0]]), HEADING)
        elif COMMENT.match(text):
            reading.skip(line, _("a comment"))
        elif has_letter(text):
            lines += _unbulleted(line)
        elif text.strip(',;\t| "'):
            reading.skip(line, _("no letters to guess"))
    top = lines[:50]
    if sum(bool(LOOSE_BULLET.match(line.text)) for line in top) > max(1, 0.6 * len(top)):
        return [_less(LOOSE_BULLET, line) for line in lines]
    return lines


def _unbulleted(line: Row) -> list[Row]:
    bare = _less(BULLET, line)
    if bare is line or not line.text[0].isdigit() or re.search("[:=|–]| - ", bare.text):
        return [bare]
    # A worksheet sets its numbered words side by side.
    return [bare._replace(cells=[it.strip()]) for it in NEXT_NUMBER.split(bare.text, MAX_ENTRIES)]


def _less(bullet: re.Pattern[str], line: Row) -> Row:
    if found := bullet.match(text := line.cells[0]):
        return Row(line.line, [text[found.end() :]], line.topic, line.margin + found[0])
    return line
