"""Canvas's gradebook export or Moodle's grading worksheet, and the file to upload in return."""

from __future__ import annotations

import re
from dataclasses import dataclass

from downloads import printable
from project import PROJECT, CourseError
from tables import Table, as_number, number_in, table_bytes


@dataclass(frozen=True)
class Listed:
    """A student of the roster."""

    name: str
    id: str
    mark: str  # What the platform has.
    cells: list[str]
    is_in_canvas: bool = False
    status: str = ""  # Moodle's, if it is in English.
    modified: str = ""

    @property
    def email(self) -> str:
        found = (cell for cell in self.cells[:5] if re.fullmatch(r"\S+@\S+", cell))
        return next(found, "").casefold()


class Gradebook:
    def __init__(self, table: Table, lab: int, heading: str = "") -> None:
        self.table = table
        self.is_canvas = "ID" in table.headings[1:3]
        self.students: list[Listed] = []
        self.preamble: list[list[str]] = []  # Canvas's row of points possible.
        if self.is_canvas:
            self.read_canvas(lab, heading)
        else:
            self.read_moodle(heading)

    @property
    def heading(self) -> str:
        return self.table.headings[self.column]

    def column_among(self, found: list[int], heading: str) -> int:
        if heading:
            found = [index for index, each in enumerate(self.table.headings)
                     if heading in (each, each.rpartition(" (")[0])]
        if len(found) != 1:
            raise CourseError(f"{self.table.place}: say which column takes the marks, as in "
                              f'COLUMN="Lab 3". It has: {", ".join(self.table.headings)}')
        return found[0]

    def read_canvas(self, lab: int, heading: str) -> None:
        headings = self.table.headings
        ids = headings.index("ID")
        title = "(project|film)" if lab == PROJECT else rf"lab\D?\D?0*{lab}(?!\d)"
        self.column = self.column_among(
            [index for index, each in enumerate(headings)
             if re.fullmatch(rf"(?i).*\b{title}.*\(\d+\)", each)], heading)

        # Canvas takes every other column for marks to set, an empty cell too.
        last_of_identity = self.table.column("section") or ids
        self.uploaded = [*range(last_of_identity + 1), self.column]
        for line in self.table.lines:
            cells = line.cells
            if cells[ids]:
                self.students.append(Listed(printable(", ".join(cells[:ids])),
                                            printable(cells[ids]), cells[self.column], cells, True))
            elif cells[0] and not self.students:
                self.preamble = [cells]
        if not self.preamble:
            raise CourseError(f"{self.table.place}: the row `Points Possible` is missing below the "
                              "headings. Use Canvas's export as it is.")
        self.most = self.preamble[0][self.column]

    def read_moodle(self, heading: str) -> None:
        """Its headings are in the site's language, but the grade always precedes the maximum."""
        headings, body = self.table.headings, [line.cells for line in self.table.lines]
        ids = [re.fullmatch(r"\D+(\d+)", cells[0]) for cells in body]
        if not ids or not all(ids):
            raise CourseError(f"{self.table.place}: this is neither a gradebook exported from "
                              "Canvas nor a grading worksheet from Moodle")
        constant = [index for index in range(2, len(headings))
                    if len({cells[index] for cells in body}) == 1
                    and re.fullmatch(r"\d+[.,]\d+", body[0][index])]
        likely = [index - 1 for index in constant[-1:]]
        if "Grade" in headings:
            likely = [headings.index("Grade")]
        self.column = self.column_among(likely, heading)
        self.uploaded = list(range(len(headings)))
        self.most = [*body[0], ""][self.column + 1]
        for id_, cells in zip(filter(None, ids), body):
            named = dict(zip(headings, cells))
            name = cells[0] if headings[1] == "Status" else cells[1]  # If it is marked blind.
            self.students.append(Listed(
                printable(name), id_[1], cells[self.column], cells, status=named.get("Status", ""),
                modified=named.get("Last modified (submission)", "")))

    def scale(self, most: int) -> float:
        """The platform's points for each one of ours."""
        theirs = number_in(self.most)
        return theirs / most if theirs and most else 1

    def mark_for(self, total: float, most: int) -> float:
        """Moodle takes nothing over the maximum."""
        mark, limit = round(total * self.scale(most), 2), number_in(self.most)
        if limit and not self.is_canvas:
            return min(mark, limit)
        return mark

    def upload(self, marks: list[tuple[Listed, float]]) -> bytes:
        """Only those students have a row, so the platform leaves all others as they are."""
        rows = [self.table.headings, *self.preamble]
        for student, mark in marks:
            cells = list(student.cells)
            cells[self.column] = as_number(mark).replace(".", "," if "," in self.most else ".")
            rows.append(cells)
        return table_bytes(([cells[index] for index in self.uploaded] for cells in rows),
                           self.table.delimiter)
