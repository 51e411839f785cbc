"""grades.csv, where people enter marks.

Each row has a stamp, under `run`, by which the ledger finds it as it was written. Only a cell that
differs from that is an entry. So an old copy undoes nothing, and several markers' copies merge.
"""

from __future__ import annotations

import hashlib
import json
import re
import textwrap
from collections.abc import Iterator

from assignment import Assignment
from facts import Entry, Row
from project import CourseError
from register import Register
from roll import plain_id
from standings import Standing
from tables import Table, as_cell, as_number, from_cell, number_in, read_table, table_bytes

FIXED = ("student", "total", "max", "id", "late", "status", "comment", "run")
STAMP = re.compile(r"\br\d+-\d+-[0-9a-f]{4}\b")
NEW = "new"  # The stamp of a row that a person adds.
INSIST = "!"
LATE_WORDS = {"yes": "yes", "y": "yes", "true": "yes", "no": "no", "n": "no", "false": "no"}


def columns_of(table: Table, assignment: Assignment) -> list[str]:
    """A spreadsheet takes an exercise for a number: 3.1 may come back as 3,1 and 6.10 as 6.1."""
    known = {each.casefold(): each for each in (*FIXED, *assignment.points)}
    known["comments"] = "comment"
    columns: list[str] = []
    for heading in map(from_cell, table.headings):
        column = known.get(re.sub(r"^(\d+),", r"\1.", heading).casefold(), heading)
        if column in columns and f"{column}0" in assignment.points:
            column += "0"
        if column and column in columns:
            raise CourseError(f"{table.place}: two columns have the heading `{column}`")
        columns.append(column)
    if "student" not in columns:
        raise CourseError(f"{table.place}: the heading `student` is missing")
    return columns


def rows_of(table: Table, assignment: Assignment) -> Iterator[tuple[str, dict[str, str]]]:
    """The place of each row, and its cells by column."""
    columns = columns_of(table, assignment)
    for line in table.lines:
        for column, cell in zip(columns, line.cells):
            if cell and not column:
                raise CourseError(f"{line.place}: {quoted(cell)} is under no heading")
            if "\n" in cell and STAMP.search(cell):
                raise CourseError(f"{line.place}: a quotation mark under `{column}` is not closed, "
                                  "so that cell takes in the rows below")
        yield line.place, {column: from_cell(cell)
                           for column, cell in zip(columns, line.cells) if column}


def quoted(cell: str) -> str:
    """Short enough for a message of one line."""
    return f"`{textwrap.shorten(cell, 40, placeholder='...')}`" if cell else "empty"


def is_same(cell: str, before: str) -> bool:
    """A spreadsheet may write 3.5 as 3,50."""
    return cell == before or (number_in(cell) is not None and number_in(cell) == number_in(before))


def check_identity(place: str, cells: dict[str, str], row: Row) -> None:
    for column in ("student", "id"):
        cell, written = cells[column], row.cells[column]
        is_rounded = re.fullmatch(r"[\d.,]+E\+\d+", cell)  # As a spreadsheet shows a long id.
        if plain_id(cell).casefold() != plain_id(written).casefold() and not is_rounded:
            raise CourseError(f"{place}: `{column}` is `{cell}`, but this row's `run` belongs to "
                              f"`{written}`. Put it back; or, to add a student, write `{NEW}` "
                              "under `run`.")


class Intake:
    """Takes entries from copies of grades.csv into the ledger."""

    def __init__(self, register: Register) -> None:
        self.register, self.assignment = register, register.assignment
        self.rows, self.roll = register.rows(), register.roll()
        self.entries = register.entries_by_student(self.roll)
        self.columns: list[str] = []  # Of the copies, so that one is kept while it is still empty.
        self.taken: list[Entry] = []
        self.passed_over: list[str] = []

    def take_copy(self, name: str, contents: bytes) -> None:
        table = read_table(name, contents)
        columns = columns_of(table, self.assignment)
        self.columns += [each for each in columns if each and not re.fullmatch(r"\d+\.\d+", each)]
        for heading in ("id", "total", "run"):
            if heading not in columns:
                raise CourseError(f"{table.place}: the heading `{heading}` is missing")
        rows = list(rows_of(table, self.assignment))
        self.add_students([(place, cells) for place, cells in rows if cells["run"].lower() == NEW])
        for place, cells in rows:
            row = self.row_behind(place, cells)
            for column in self.assignment.points:
                if column in row.cells and column not in columns:
                    raise CourseError(f"{table.place}: the heading `{column}` is missing")
            changed = {column: cell for column, cell in cells.items()
                       if column not in ("student", "id", "run")
                       and not is_same(cell, row.cells.get(column, ""))}
            for column in sorted(changed, key=lambda column: column == "total"):
                self.take_cell(place, row, column, changed)

    def add_students(self, rows: list[tuple[str, dict[str, str]]]) -> None:
        for place, cells in rows:
            if not cells["student"]:
                raise CourseError(f"{place}: a new row needs a name under `student`")
            self.register.person(cells["student"], cells["id"])
        if rows:
            self.roll = self.register.roll()
            self.entries = self.register.entries_by_student(self.roll)

    def row_behind(self, place: str, cells: dict[str, str]) -> Row:
        stamp = cells["run"].lower()
        if stamp == NEW:
            person = self.register.person(cells["student"], cells["id"])
            unread = {column: cells.get(column, "") for column in ("max", "status")}
            return Row(person.serial, f"{NEW} {person.serial}", unread, {}, {}, kept=1)
        if not STAMP.fullmatch(stamp):
            raise CourseError(f"{place}: the row of `{cells['student']}` has no stamp under `run`. "
                              "Delete it if it is not a student's. To add a student, write "
                              f"`{NEW}` there.")
        if stamp not in self.rows:
            raise CourseError(f"{place}: no run of {self.assignment.name} in this ledger wrote the "
                              f"row `{stamp}`. Is the file from another lab or term?")
        check_identity(place, cells, self.rows[stamp])
        return self.rows[stamp]

    def take_cell(self, place: str, row: Row, column: str, changed: dict[str, str]) -> None:
        typed, student = changed[column], self.roll.student(row.person)
        earlier = [each for each in self.entries[student.serial] if each.column == column]
        current = earlier[-1].value if earlier else ""
        for entry in earlier:
            if entry.stamp == row.stamp and is_same(entry.typed, typed):
                if entry.value != current:
                    self.passed_over.append(f"{place}: {student.label}: {quoted(typed)} under "
                                            f"{column} has been taken in, and replaced since.")
                return

        entry = Entry(row.person, column, typed, self.value_of(place, column, typed), row.stamp,
                      place)
        if column == "total" and entry.value:
            self.adjust(entry, row, changed)
        has_changed_since = current != row.entered.get(column, "")
        if has_changed_since and entry.value != current and not typed.startswith(INSIST):
            other = earlier[-1]
            raise CourseError(
                f"{place}: `{column}` of {student.label} is {quoted(typed)} here, but "
                f"{quoted(other.typed)} was entered for it in {other.place} on "
                f"{self.register.ledger.times[other.run]}. Start your cell with `{INSIST}` "
                "to replace that, or undo your change to leave it.")
        self.entries[student.serial].append(self.register.add(entry))
        self.taken.append(entry)

    def value_of(self, place: str, column: str, typed: str) -> str:
        text = typed.removeprefix(INSIST).strip()
        number = number_in(text)
        most = {**self.assignment.points, "total": self.assignment.most_with_bonus}.get(column)
        if column in ("max", "status"):
            raise CourseError(f"{place}: only the grader writes `{column}`. Put back what it was.")
        if not text:
            return ""
        if column == "late":
            if number is None and text.casefold() not in LATE_WORDS:
                raise CourseError(f"{place}: `late` is yes, no or some days, not {quoted(text)}")
            return LATE_WORDS.get(text.casefold(), as_number(number))
        if most is None:
            return text
        if number is None or number > most:
            raise CourseError(f"{place}: `{column}` is from 0 to {most}, not {quoted(text)}")
        return as_number(number)

    def adjust(self, entry: Entry, row: Row, changed: dict[str, str]) -> None:
        """Turns a total into what it adds to the marks beside it, as that copy has them."""
        if "late" in changed:
            raise CourseError(f"{entry.place}: `late` and `total` have both changed, so the total "
                              "may or may not include the penalty. Enter `late`, grade, and then "
                              "enter the total in the new grades.csv.")
        values = row.entered | {column: self.value_of(entry.place, column, cell)
                                for column, cell in changed.items()}
        points = row.unedited | {column: float(values[column])
                                 for column in self.assignment.points if values.get(column)}
        entry.value, entry.stands_for = adjustment(self.assignment, float(entry.value), points,
                                                   row.kept)


def adjustment(assignment: Assignment, total: float, points: dict[str, float],
               kept: float = 1) -> tuple[str, list[str]]:
    """The value of an entry under `total`, and the empty cells that it stands for."""
    added = round(total - round(sum(points.values()) * kept, 2), 2)
    empty = [column for column in assignment.main_columns if column not in points]
    if added < 0 or not empty:
        return as_number(added or None), []
    return as_number(added), empty


def stamp_rows(register: Register, standings: list[Standing]) -> list[dict[str, str]]:
    """The rows of the new grades.csv. One that has not changed keeps its stamp."""
    newest = {each.person: each for each in register.facts(Row)}
    rows = []
    for standing in standings:
        person = standing.student.serial
        behind = (standing.cells, standing.own,
                  standing.points_with(standing.counted, standing.shared),
                  standing.kept_of(standing.counted))
        row = newest.get(person)
        if not row or (row.cells, row.entered, row.unedited, row.kept) != behind:
            check = hashlib.sha256(json.dumps(behind).encode()).hexdigest()[:4]
            row = register.add(Row(person, f"r{register.ledger.run}-{person}-{check}", *behind))
        rows.append(standing.cells | {"run": row.stamp})
    return rows


def grades_csv(rows: list[dict[str, str]], added_columns: list[str]) -> bytes:
    """The stamp comes last, so that a stray comma moves it and is noticed."""
    found = [*(column for row in rows for column in row), *added_columns]
    columns = [*(column for column in dict.fromkeys(found) if column != "run"), "run"]
    cells = [columns, *([row.get(column, "") for column in columns] for row in rows)]
    return table_bytes([as_cell(cell) for cell in row] for row in cells)
