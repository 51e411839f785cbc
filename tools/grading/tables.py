"""CSV files, as spreadsheets and platforms read and write them."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from unicodedata import normalize

from project import CourseError

BOM = "\ufeff"  # Without it Excel takes UTF-8 for the system's own encoding.
MOST_TITLE_LINES = 5


@dataclass(frozen=True)
class Line:
    place: str  # FILE:LINE
    cells: list[str]  # One for each heading.


@dataclass(frozen=True)
class Table:
    place: str  # Of the headings.
    headings: list[str]
    lines: list[Line]
    delimiter: str

    def column(self, *names: str) -> int | None:
        """The first of these that is a heading, in any case."""
        folded = [each.casefold() for each in self.headings]
        return next((folded.index(name) for name in names if name in folded), None)


def read_lines(name: str, text: str, delimiter: str) -> list[Line]:
    reader = csv.reader(io.StringIO(text, newline=None), delimiter=delimiter, strict=True,
                        skipinitialspace=True)
    lines, place = [], f"{name}:1"
    try:
        for cells in reader:
            if any(cell.strip() for cell in cells):
                lines.append(Line(place, [cell.strip() for cell in cells]))
            place = f"{name}:{reader.line_num + 1}"
    except csv.Error as error:
        raise CourseError(f"{place}: this row is not CSV ({error}). Look for a quotation mark that "
                          "is not closed.") from error
    return lines


def read_table(name: str, contents: bytes) -> Table:
    """Empty rows, and a title above the headings, are passed over."""
    try:
        text = normalize("NFC", contents.decode("utf-8-sig"))
    except UnicodeDecodeError as error:
        raise CourseError(f"{name}: not UTF-8 text; save it as CSV in UTF-8") from error
    first_lines = [line for line in text.splitlines() if line.strip()][:MOST_TITLE_LINES]
    delimiter = max(",;\t", key=lambda each: max(
        (re.sub('"[^"]*"', "", line).count(each) for line in first_lines), default=0))
    lines = read_lines(name, text, delimiter)
    while lines and sum(map(bool, lines[0].cells)) < 2:
        del lines[0]
    if not lines:
        raise CourseError(f"{name}: it has no row of headings")
    top, width = lines[0], len(lines[0].cells)
    for line in lines[1:]:
        if any(line.cells[width:]):
            raise CourseError(f"{line.place}: this row has more cells than there are headings. "
                              f'A cell with `{delimiter}` in it needs quotation marks, as in '
                              f'"3{delimiter}5".')
        line.cells[:] = (line.cells + [""] * width)[:width]
    return Table(top.place, top.cells, lines[1:], delimiter)


def table_bytes(rows: Iterable[Sequence[str]], delimiter: str = ",") -> bytes:
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows(rows)
    return (BOM + text.getvalue()).encode()


def number_in(cell: str) -> float | None:
    """With a decimal point or a decimal comma. It is never negative."""
    return float(cell.replace(",", ".")) if re.fullmatch(r"\d*[.,]?\d+", cell) else None


def as_number(number: float | None) -> str:
    """To two places at most."""
    if number is None:
        return ""
    return f"{round(number, 2) + 0.0:.2f}".rstrip("0").rstrip(".")


def as_cell(text: str) -> str:
    """A spreadsheet would run a cell that starts like a formula."""
    risky = text.lstrip().startswith(("=", "+", "-", "@")) and number_in(text[1:]) is None
    return "'" + text if risky else text


def from_cell(cell: str) -> str:
    return re.sub(r"^'(?=\s*[=+@-])", "", cell)
