"""A lab's marks, which stay from one run to the next.

results.json has what the checks found, and what we last wrote in grades.csv. A cell of that file
that has changed since is the instructor's, and outranks the checks until it is emptied.
"""

import csv
import io
import json
import re
import shutil
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from downloads import Submission, key_of
from exercises import Exercise
from marking import Marks
from outcomes import Outcome
from project import CourseError, read_text, save_text

BOM = "\ufeff"  # Without it Excel takes UTF-8 for the system's own encoding.
NOTHING = "nothing handed in"
NO_VERDICT = ("unreadable", "not run", "no film")


@dataclass
class Record:
    student: str
    id: str
    stem: str  # Of the student's feedback, clip and work.
    late: bool = False
    sent: list[str] = field(default_factory=list)  # The names in the download.
    digests: list[str] = field(default_factory=list)  # Of each batch's work, the latest last.
    notes: list[str] = field(default_factory=list)
    outcomes: dict[str, Outcome] = field(default_factory=dict)
    messages: list[str] = field(default_factory=list)
    entered: dict[str, str] = field(default_factory=dict)  # The instructor's cells, by column.
    released: dict[str, str] = field(default_factory=dict)  # Marks from release 1.0.0.
    row: dict[str, str] = field(default_factory=dict)  # As it is in grades.csv.
    posted: list[float] = field(default_factory=list)  # Each total that went into a gradebook.

    @property
    def name(self) -> str:
        return f"{self.student} ({self.id})" if self.id not in ("", self.student) else self.student

    @property
    def total(self) -> float | None:
        return number_in(self.row["total"])

    @property
    def faults(self) -> list[str]:
        """Why some of the work has no verdict."""
        return list(dict.fromkeys(each.difference for each in self.outcomes.values()
                                  if each.status in NO_VERDICT))

    @property
    def status(self) -> str:
        statuses = {each.status for each in self.outcomes.values()}
        if "unreadable" in statuses:
            return "partly unreadable" if len(statuses) > 1 else "unreadable"
        if "film" in self.outcomes:
            return self.outcomes["film"].status
        if "not run" in statuses:
            return "partly not run"
        if not statuses:
            return "entered" if self.entered or self.released else NOTHING
        return "not attempted" if statuses == {"not attempted"} else "graded"


def number_in(cell: str) -> float | None:
    return float(cell.replace(",", ".")) if re.fullmatch(r"\d*[.,]?\d+", cell) else None


def as_cell(text: str) -> str:
    """A spreadsheet would run a cell that starts like a formula."""
    risky = text.lstrip().startswith(("=", "+", "-", "@")) and number_in(text[1:]) is None
    return "'" + text if risky else text


def from_cell(cell: str) -> str:
    return re.sub(r"^'(?=\s*[=+@-])", "", cell.strip())


def delimiter_of(text: str) -> str:
    return max(",;\t", key=text.partition("\n")[0].count)


def outcome_from(saved: dict[str, Any]) -> Outcome:
    saved["parts"] = tuple(map(outcome_from, saved["parts"]))
    return Outcome(**saved)


class Ledger:
    def __init__(self, folder: Path, exercises: list[Exercise], by_staff: dict[str, int]) -> None:
        """`by_staff` has the columns that the instructor marks, and the most points of each."""
        self.folder, self.exercises = folder, exercises
        self.by_staff = {column: most for column, most in by_staff.items() if most}
        self.written_points = by_staff.get("written", 0)
        self.most = Marks(exercises).most + sum(by_staff.values())
        self.scored = [*(each.id for each in exercises), *self.by_staff]
        self.records: dict[str, Record] = {}
        self.saved, self.table = folder / "results.json", folder / "grades.csv"
        saved = json.loads(read_text(self.saved)) if self.saved.exists() else {}
        self.column: str = saved.get("column", "")  # Of gradebook.csv, that takes the marks.
        for each in saved.get("students", []):
            outcomes = {id_: outcome_from(it) for id_, it in each["outcomes"].items()}
            self.records[key_of(each["id"], each["student"])] = Record(
                **each | {"outcomes": outcomes})
        self.taken = ""  # The text of grades.csv when its entries were last taken.
        self.take_entries()

    def record_of(self, submission: Submission) -> Record:
        """A new one has a stem that is safe, and differs from the others on any file system."""
        by_name = key_of("", submission.student)
        if submission.key not in self.records and by_name in self.records and \
                not self.records[by_name].sent:  # A row with no id, as release 1.0.0 wrote them.
            self.records[submission.key] = self.records.pop(by_name)
            self.records[submission.key].id = submission.id
        if submission.key not in self.records:
            taken = {each.stem.casefold() for each in self.records.values()}
            base = re.sub(r"[^\w-]+", "_", submission.student).strip("_-")[:50] or "student"
            stems = [base, *(f"{base}-{copy}" for copy in range(2, len(taken) + 2))]
            stem = next(each for each in stems if each.casefold() not in taken)
            self.records[submission.key] = Record(submission.student, submission.id, stem)
        return self.records[submission.key]

    def take_entries(self) -> None:
        text = read_text(self.table) if self.table.exists() else self.taken
        if text == self.taken:
            return
        self.taken = text
        rows = csv.DictReader(io.StringIO(text), delimiter=delimiter_of(text), restval="")

        # A spreadsheet takes an exercise for a number: 3.1 may come back as 3,1 and 6.10 as 6.1.
        names = [re.sub(r"^(\d+),", r"\1.", each.strip()) for each in rows.fieldnames or []]
        rows.fieldnames = [f"{name}0" if name in names[:at] and f"{name}0" in self.scored else name
                           for at, name in enumerate(names)]
        ours = {column for each in self.records.values() for column in each.row
                if column in ("id", "total", *self.scored)}
        if lost := sorted({"student", *ours} - set(rows.fieldnames)):
            raise CourseError(f"{self.table}: its first row must have the heading `{lost[0]}`")
        seen = set()
        for cells in rows:
            row = {column: from_cell(cell) for column, cell in cells.items() if column}
            who = Submission(row.pop("student"), row.pop("id", ""))
            if not who.student and not who.id:
                continue
            if who.key in seen:
                raise CourseError(f"{self.table}:{rows.line_num}: {who.student} has two rows")
            seen.add(who.key)
            record = self.record_of(who)
            if not self.saved.exists() and "status" not in row:
                self.take_released(record, row)
            for column, cell in (dict.fromkeys(record.entered, "") | row).items():
                self.take_entry(record, column, cell, f"{self.table}:{rows.line_num}")

    def take_released(self, record: Record, row: dict[str, str]) -> None:
        """Release 1.0.0 left no way to tell its marks from the instructor's. A total that is their
        sum is its own, and the marks stand until the work is marked again."""
        points = {column: row.pop(column) for column in self.scored if column in row}
        if number_in(row.get("total", "")) == sum(number_in(it) or 0 for it in points.values()):
            del row["total"]
        record.released = points

    def take_entry(self, record: Record, column: str, cell: str, place: str) -> None:
        before = record.row.get(column, "")
        if column in (*self.scored, "total") and cell:
            if (number := number_in(cell)) is None:
                raise CourseError(f"{place}: `{cell}` under {column} is not a number of points")
            if number > self.by_staff.get(column, number):
                raise CourseError(f"{place}: `{column}` is out of {self.by_staff[column]}")
            cell = f"{number:g}"
        if not cell:
            record.entered.pop(column, None)
        elif cell != before and column not in ("max", "status"):
            record.entered[column] = cell

    def marks(self, record: Record) -> Marks:
        known = [each for each in self.exercises if each.id in record.outcomes]
        return Marks(known, record.outcomes, record.messages)

    def row_of(self, record: Record) -> dict[str, str]:
        """A cell is empty where there is no verdict: 0 is for work that was read."""
        marks = self.marks(record)
        row = {"student": record.student, **{each.id: "" for each in self.exercises},
               "total": "", "max": str(self.most), "id": record.id,
               "late": "yes" if record.late else "no", "status": record.status,
               **dict.fromkeys(self.by_staff, "")}
        row |= record.released
        row |= {each.id: str(marks.points(each)) for each in marks.exercises
                if record.outcomes[each.id].status not in NO_VERDICT}
        row |= record.entered
        points = [number_in(row[column]) or 0 for column in self.scored if row[column]]
        if points and not row["total"]:
            row["total"] = f"{sum(points):g}"
        return row

    def update_rows(self) -> None:
        for record in self.records.values():
            record.row = self.row_of(record)

    def save(self) -> None:
        if self.table.exists():
            shutil.copy(self.table, self.folder / "grades-before.csv")
        rows = [each.row for each in self.records.values()]
        text = io.StringIO()
        table = csv.DictWriter(text, list({column: 0 for row in rows for column in row}))
        table.writeheader()
        table.writerows({column: as_cell(cell) for column, cell in row.items()} for row in rows)
        save_text(self.table, BOM + text.getvalue())
        students = [asdict(each) for each in self.records.values()]
        save_text(self.saved, json.dumps({"format": 1, "column": self.column,
                                          "students": students}, indent=1))
