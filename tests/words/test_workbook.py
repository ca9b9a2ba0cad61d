import subprocess
import sys
import zipfile

import pytest
from odf.opendocument import OpenDocumentSpreadsheet
from odf.table import Table, TableCell, TableRow
from odf.text import P
from openpyxl import Workbook

from hangman import WordListError, read_words
from hangman.course import ExtractData


def xlsx(path, **sheets):
    book = Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(path)
    return path


def ods(path, rows, repeated=1):
    book, sheet = OpenDocumentSpreadsheet(), Table(name="Words")
    for cells in rows:
        row = TableRow(numberrowsrepeated=repeated)
        for text in cells:
            cell = TableCell(valuetype="string", numbercolumnsrepeated=repeated)
            cell.addElement(P(text=text))
            row.addElement(cell)
        sheet.addElement(row)
    book.spreadsheet.addElement(sheet)
    book.write(path)
    return path


def test_ods_with_a_header_in_its_own_language(tmp_path):
    path = ods(tmp_path / "list", [["Hinweis", "Wort"], ["brummt", "Bär"]])
    assert [entry[:2] for entry in read_words(path).entries] == [("Bär", "brummt")]


def test_sheets_are_topics_and_true_is_a_word(tmp_path):
    path = xlsx(tmp_path / "list", Pets=[["cat"], ["dog"]], Logic=[[True]])
    entries = [(entry.word, entry.topic) for entry in read_words(path).entries]
    assert entries == [("cat", "Pets"), ("dog", "Pets"), ("true", "Logic")]
    assert ExtractData(path) == ["cat", "dog", "true"]


def test_a_sheet_of_notes_is_reported(tmp_path):
    path = xlsx(tmp_path / "list", About=[["Made for class 4"]], Words=[["Word", "Clue"], ["cat"]])
    words = read_words(path)
    assert [entry.word for entry in words.entries] == ["cat"]
    assert (1, "Made for class 4", "on the sheet 'About'") in words.skipped


def test_far_off_cells_are_refused_before_they_take_the_memory(tmp_path):
    book = Workbook()
    book.active["A1"], book.active["XFD1000000"] = "cat", "dog"
    book.save(tmp_path / "a")
    for path in (tmp_path / "a", ods(tmp_path / "b", [["cat"]], repeated=16_000)):
        with pytest.raises(WordListError, match="far-off"):
            read_words(path)


def test_the_size_limit_is_on_the_unpacked_workbook(tmp_path):
    with zipfile.ZipFile(tmp_path / "list", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("content.xml", bytes(51 * 2**20))
    with pytest.raises(WordListError, match="unpacks"):
        read_words(tmp_path / "list")


@pytest.mark.parametrize(
    "far_off",
    ['<row><c r = "XFD1000000"><v>1</v></c></row>', '<row r="4000000000"><c><v>1</v></c></row>'],
)
def test_far_off_cells_are_seen_however_they_are_written(tmp_path, far_off):
    path = xlsx(tmp_path / "a", Pets=[["cat"]])
    with zipfile.ZipFile(path) as book, zipfile.ZipFile(tmp_path / "b", "w") as edited:
        for name in book.namelist():
            end = b"</sheetData>"
            edited.writestr(name, book.read(name).replace(end, far_off.encode() + end))
    with pytest.raises(WordListError, match="far-off"):
        read_words(tmp_path / "b")


@pytest.mark.linux
def test_a_far_off_cell_takes_no_room(tmp_path):
    book = Workbook()
    book.active["A1"], book.active["A2"], book.active["I1048576"] = "otter", "heron", "stray"
    book.save(path := tmp_path / "far.xlsx")
    script = (
        "import resource, sys, hangman; print(*(it.word for it in hangman.read_words(sys.argv[1])"
        ".entries[:2]), resource.getrusage(resource.RUSAGE_SELF).ru_maxrss < 150_000)"
    )
    # A child would report its parent's peak, if that were higher, so there is a shell between.
    command = ["sh", "-c", '"$@"; true', "sh", sys.executable, "-c", script, path]
    assert subprocess.check_output(command, text=True) == "otter heron True\n"
