"""Where each student stands: which attempt counts, and what it comes to with the entries."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import cached_property
from typing import Any

from assignment import Assignment
from facts import Attempt, Entry, Person, Result
from gradebook import Listed
from lateness import ON_TIME, Lateness, lateness_of, read_extensions
from marking import Marks
from outcomes import Outcome
from register import Register
from settings import course
from tables import as_number

NOTHING = "nothing handed in"
NO_VERDICT = ("unreadable", "not run", "no film")


def outcome_from(saved: dict[str, Any]) -> Outcome:
    return replace(Outcome(**saved), parts=tuple(map(outcome_from, saved["parts"])))


@dataclass(eq=False)
class Marked:
    """An attempt, with its newest result."""

    assignment: Assignment
    attempt: Attempt
    result: Result
    sender: Person
    lateness: Lateness

    @cached_property
    def marks(self) -> Marks:
        outcomes = {id_: outcome_from(saved) for id_, saved in self.result.outcomes.items()}
        known = [each for each in self.assignment.exercises if each.id in outcomes]
        return Marks(known, outcomes, self.result.messages)

    @cached_property
    def points(self) -> dict[str, float]:
        """An exercise with no verdict has none: 0 is for work that was read."""
        checked: dict[str, float] = {
            each.id: self.marks.points(each) for each in self.marks.exercises
            if self.marks.outcomes[each.id].status not in NO_VERDICT}
        return checked | self.result.points

    @property
    def faults(self) -> list[str]:
        """Why some of the work has no verdict."""
        return list(dict.fromkeys(each.difference for each in self.marks.outcomes.values()
                                  if each.status in NO_VERDICT))

    @property
    def status(self) -> str:
        statuses = {each.status for each in self.marks.outcomes.values()}
        if "film" in self.marks.outcomes:
            return self.marks.outcomes["film"].status
        if "unreadable" in statuses:
            return "partly unreadable" if len(statuses) > 1 else "unreadable"
        if "not run" in statuses:
            return "partly not run"
        if not statuses:
            return "entered"
        return "not attempted" if statuses == {"not attempted"} else "graded"


def in_order(attempts: list[Marked]) -> list[Marked]:
    """As they were handed in, if the platform tells; otherwise as they were first graded."""
    all_timed = all(each.attempt.time for each in attempts)
    all_numbered = all(each.attempt.upload for each in attempts)
    replaced = {digest for each in attempts for digest in each.attempt.replaced or []}

    def place(marked: Marked) -> tuple[str, int, int, bool, float]:
        it = marked.attempt
        return (it.time if all_timed else "", it.upload if all_numbered else 0,
                0 if it.digest in replaced else it.run, it.replaced is None,
                sum(marked.points.values()))

    return sorted(attempts, key=place)


@dataclass(eq=False)
class Standing:
    assignment: Assignment
    student: Person
    stem: str  # Of their feedback.
    team: list[Person]  # With the student in it.
    listed: Listed | None
    attempts: list[Marked]  # The oldest first.
    entries: list[Entry]  # Their own, the oldest first.
    shared: dict[str, str] = field(default_factory=dict)  # What was entered for their group.
    extension: datetime | None = None

    @cached_property
    def own(self) -> dict[str, str]:
        newest = {each.column: each.value for each in self.entries}
        return {column: value for column, value in newest.items() if value}

    @cached_property
    def entered(self) -> dict[str, str]:
        return self.shared | self.own

    def points_with(self, marked: Marked | None, entered: dict[str, str]) -> dict[str, float]:
        overridden = {column: float(value) for column, value in entered.items()
                      if column in self.assignment.points}
        return (marked.points if marked else {}) | overridden

    def lateness_of(self, marked: Marked | None) -> Lateness:
        """An entry under `late` spares work that was on time, unless all of it was."""
        told = marked.lateness if marked else ON_TIME
        if "late" in self.entered and (
                told != ON_TIME or all(each.lateness == ON_TIME for each in self.attempts)):
            return Lateness.entered(self.entered["late"])
        return told

    def kept_of(self, marked: Marked | None) -> float:
        """The share of the points that the late penalty leaves."""
        lateness = self.lateness_of(marked)
        if not lateness.late:
            return 1
        return course().penalty_of(self.assignment.lab).leaves(lateness.days or 1)

    def earned(self, marked: Marked | None) -> float:
        return round(sum(self.points_with(marked, self.entered).values()) * self.kept_of(marked), 2)

    @cached_property
    def counted(self) -> Marked | None:
        """The last attempt that was on time, or one that was not, if it earns more."""
        usable = [each for each in self.attempts if each.status not in NO_VERDICT] or self.attempts
        last = max((at for at, each in enumerate(usable) if each.lateness == ON_TIME), default=0)
        best = usable[last] if usable else None
        for rival in usable[last + 1:]:
            assert best
            loses_a_tie = rival.lateness.late and not best.lateness.late
            gain = self.earned(rival) - self.earned(best)
            if gain > 0 or (gain == 0 and not loses_a_tie):
                best = rival
        return best

    @cached_property
    def points(self) -> dict[str, float]:
        return self.points_with(self.counted, self.entered)

    @property
    def lateness(self) -> Lateness:
        return self.lateness_of(self.counted)

    @property
    def penalty(self) -> float:
        return round(sum(self.points.values()) - self.earned(self.counted), 2)

    @cached_property
    def total_entry(self) -> Entry | None:
        found = [each for each in self.entries if each.column == "total"]
        return found[-1] if found and found[-1].value else None

    @property
    def has_lapsed(self) -> bool:
        """A total that stood for empty cells gives way when those have marks."""
        entry = self.total_entry
        return entry is not None and any(column in self.points for column in entry.stands_for)

    @property
    def adjustment(self) -> float | None:
        return float(self.total_entry.value) if self.total_entry and not self.has_lapsed else None

    @cached_property
    def total(self) -> float | None:
        if not self.points and self.adjustment is None:
            return None
        earned = self.earned(self.counted)
        ceiling = max(self.assignment.most_with_bonus, earned)
        if self.total_entry and not self.total_entry.stamp:  # A release let any total be entered.
            ceiling = max(ceiling, float(self.total_entry.typed))
        return round(max(0, min(ceiling, earned + (self.adjustment or 0))), 2)

    @property
    def status(self) -> str:
        if self.counted:
            return self.counted.status
        return NOTHING if self.total is None else "entered"

    @property
    def is_lateness_in_doubt(self) -> bool:
        penalty, lateness = course().penalty_of(self.assignment.lab), self.lateness
        needs_days = penalty.daily and lateness.days is None
        return bool(penalty.percent) and (lateness.late is None or needs_days)

    @cached_property
    def unfinished(self) -> str:
        """Why the total is not yet a mark to hand back, or "" if it is one."""
        if self.status == NOTHING:
            return NOTHING
        excused = {each.id for each in self.assignment.exercises if each.optional
                   and not (self.counted and each.id in self.counted.result.outcomes)}
        if self.total_entry and not self.has_lapsed:
            excused |= set(self.total_entry.stands_for)
        empty = [column for column in self.assignment.points
                 if column not in self.points and column not in excused]
        if empty and not excused.issuperset(self.assignment.main_columns) or self.total is None:
            return f"no mark under {', '.join(empty) or 'total'}"
        if self.is_lateness_in_doubt:
            return "the download does not tell how late it was: enter `no` or the days under `late`"
        return ""

    @property
    def notes(self) -> list[str]:
        """Which work was marked, and why. The student reads these too."""
        if not self.counted:
            return []
        notes = self.counted.attempt.notes + self.counted.result.notes
        at = self.attempts.index(self.counted)
        if len(self.attempts) > 1:
            notes.append(f"Attempt {at + 1} of {len(self.attempts)} counts.")
        for number, later in enumerate(self.attempts[at + 1:], at + 2):
            why = f"({later.lateness}) earns no more"
            if later.status in NO_VERDICT:
                why = f"could not be used: {'; '.join(later.faults)}"
            notes.append(f"Attempt {number} {why}.")
        return notes

    @cached_property
    def cells(self) -> dict[str, str]:
        """Their row of grades.csv, without its stamp."""
        late = "yes" if self.lateness.late else "no"
        if self.is_lateness_in_doubt:
            late = "unknown"
        exercises = {each.id: "" for each in self.assignment.exercises}
        cells = {"student": self.student.name, **exercises,
                 "total": "", "max": str(self.assignment.most), "id": self.student.id, "late": late,
                 "status": self.status, **dict.fromkeys(self.assignment.by_staff, "")}
        cells |= self.entered
        cells |= {column: as_number(points) for column, points in self.points.items()}
        return cells | {"total": as_number(self.total)}


@dataclass(frozen=True)
class Piece:
    """The work that counts for one student, or for a group."""

    marked: Marked
    authors: list[Standing]

    @property
    def stem(self) -> str:
        return self.marked.sender.stem if len(self.authors) > 1 else self.authors[0].stem


def pieces_of(standings: list[Standing]) -> list[Piece]:
    pieces: dict[int, Piece] = {}
    for each in standings:
        if each.counted:
            piece = pieces.setdefault(each.counted.attempt.serial, Piece(each.counted, []))
            piece.authors.append(each)
    return list(pieces.values())


def share_entries(standings: list[Standing], of_groups: dict[int, list[Entry]]) -> None:
    """A mark, a comment or `late` that is entered for one member holds for the others too."""
    entries = {each.student.serial: each.entries for each in standings}
    for standing in standings:
        partners = [entries[each.serial] for each in standing.team if each != standing.student]
        newest = [entry for theirs in [*partners, of_groups[standing.student.serial]]
                  for entry in {each.column: each for each in theirs}.values()]
        columns = (*standing.assignment.points, "comment", "late")
        standing.shared = {each.column: each.value
                           for each in sorted(newest, key=lambda each: each.serial)
                           if each.value and each.column in columns}


def read_standings(register: Register) -> tuple[list[Standing], list[str]]:
    """Also returns warnings."""
    assignment, roll = register.assignment, register.roll()
    attempts, entries = register.attempts_by_student(roll), register.entries_by_student(roll)
    results, statuses = register.results(), register.statuses()
    extensions, warnings = read_extensions(assignment.lab, roll)
    stems: dict[int, str] = {}
    of_groups: dict[int, list[Entry]] = defaultdict(list)
    for serial, person in roll.people.items():
        team = roll.team(serial)
        if roll.is_group(serial):
            for member in team:
                of_groups[member.serial] += entries[serial]
                entries[member.serial] = sorted(
                    entries[member.serial] + [it for it in entries[serial] if it.column == "total"],
                    key=lambda each: each.serial)
        elif len(team) == 1:
            stems.setdefault(team[0].serial, person.stem)

    standings = []
    for student in roll.students:
        serial = student.serial
        marked = [Marked(assignment, each, results[each.serial], roll.people[each.person],
                         lateness_of(each, statuses.get(each.serial),
                                     datetime.fromisoformat(register.ledger.times[each.run]),
                                     course().due.get(assignment.lab), extensions.get(serial)))
                  for each in attempts[serial]]
        standings.append(Standing(
            assignment, student, stems.get(serial, student.stem), roll.team(serial),
            roll.listed.get(serial), in_order(marked), entries[serial],
            extension=extensions.get(serial)))
    share_entries(standings, of_groups)
    return standings, warnings
