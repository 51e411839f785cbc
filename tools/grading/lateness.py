"""Whether an attempt was late, by what the platform tells, the due date and any extension."""

from __future__ import annotations

import math
import re
from collections import defaultdict
from dataclasses import dataclass
from datetime import datetime, timedelta

from facts import Attempt, Status
from grades_folder import GRADES
from project import PROJECT, CourseError, labs
from roll import Roll, plain_id, words_of
from settings import date_in
from tables import number_in, read_table, table_bytes

EXTENSIONS = GRADES / "extensions.csv"
NO_EXTENSIONS = table_bytes([["student", "lab", "due"]])
UNITS = {"year": timedelta(days=365), "day": timedelta(days=1), "hour": timedelta(hours=1),
         "min": timedelta(minutes=1), "sec": timedelta(seconds=1)}


@dataclass(frozen=True)
class Lateness:
    late: bool | None  # None if nothing tells.
    days: int | None = None  # Each day that was begun, if that is known.

    @staticmethod
    def by(over: timedelta) -> Lateness:
        if over <= timedelta():
            return ON_TIME
        return Lateness(True, math.ceil(over / UNITS["day"]))

    @staticmethod
    def entered(cell: str) -> Lateness:
        """From `no`, `yes` or a number of days."""
        days = 0 if cell.casefold() == "no" else number_in(cell)
        return Lateness(True) if days is None else Lateness.by(timedelta(days=days))

    def __str__(self) -> str:
        if self.late is None:
            return "time unknown"
        if not self.late:
            return "on time"
        return {None: "late", 1: "1 day late"}.get(self.days, f"{self.days} days late")


ON_TIME = Lateness(False, 0)


def overdue_in(words: str) -> timedelta | None:
    """From Moodle's "Submitted - 1 day 2 hours late"."""
    late = re.search(r"((?:\d+ [a-z]+ )+)late\b", words)
    if not late:
        return None
    return sum((int(count) * UNITS[unit] for count, unit in
                re.findall(rf"(\d+) ({'|'.join(UNITS)})", late[1])), timedelta())


def lateness_of(attempt: Attempt, status: Status | None, seen: datetime, due: datetime | None,
                extension: datetime | None) -> Lateness:
    """`seen` is when it was first graded. An extension covers work whose time is not known."""
    deadline = extension or due
    if attempt.time:
        handed_in = datetime.fromisoformat(attempt.time).replace(second=0)
        return Lateness.by(handed_in - deadline) if deadline else ON_TIME
    overdue = overdue_in(status.words) if status else None
    if extension:
        return Lateness.by(due + overdue - extension) if due and overdue else ON_TIME
    if overdue:
        return Lateness.by(overdue)
    if attempt.late or (status and re.search(r"\blate\b", status.words)):
        return Lateness(True)
    if status or attempt.late is False or (due and seen <= due):
        return ON_TIME
    return Lateness(None)


def lab_in(cell: str, place: str) -> int:
    number = re.sub(r"(?i)^lab ?", "", cell)
    if cell.casefold() in ("project", "film"):
        return PROJECT
    if not number.isdecimal() or int(number) not in labs():
        raise CourseError(f"{place}: under `lab`, write a lab's number or `project`, not `{cell}`")
    return int(number)


def students_by_handle(roll: Roll) -> dict[object, set[int]]:
    """A student may be named by id, by mail address or by name."""
    found: dict[object, set[int]] = defaultdict(set)
    for person in roll.people.values():
        student = roll.student(person.serial).serial
        found[tuple(sorted(words_of(person.name)))].add(student)
        if not roll.is_group(student):
            found[plain_id(person.id).casefold()].add(student)
    for serial, listed in roll.listed.items():
        found[listed.email].add(serial)
    return found


def read_extensions(lab: int, roll: Roll) -> tuple[dict[int, datetime], list[str]]:
    """Each student's own due date, which a group shares, and the lines that name nobody."""
    if not EXTENSIONS.exists():
        return {}, []
    table = read_table(str(EXTENSIONS), EXTENSIONS.read_bytes())
    columns = [table.column(name) for name in ("student", "lab", "due")]
    if None in columns:
        raise CourseError(f"{table.place}: the headings must be student, lab and due")
    by_handle = students_by_handle(roll)
    dues: dict[int, datetime] = {}
    unknown = []
    for line in table.lines:
        who, which, date = (line.cells[column or 0] for column in columns)
        if not who:
            raise CourseError(f"{line.place}: this row names no student")
        if lab_in(which, line.place) != lab:
            continue
        due = date_in(date, line.place)
        found = by_handle[plain_id(who).casefold()] or by_handle[tuple(sorted(words_of(who)))]
        if len(found) > 1:
            raise CourseError(f"{line.place}: `{who}` could be {len(found)} students; give the id")
        if not found and roll.listed:
            raise CourseError(f"{line.place}: `{who}` is not in the roster")
        if not found:
            unknown.append(f"{line.place}: nothing has come from `{who}` yet.")
        for member in (member for serial in found for member in roll.team(serial)):
            dues[member.serial] = max(due, dues.get(member.serial, due))
    return dues, unknown
