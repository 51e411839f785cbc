"""All that the ledger knows of one assignment."""

from __future__ import annotations

import re
from collections import defaultdict
from itertools import count
from pathlib import Path

from assignment import Assignment
from downloads import printable
from facts import Attempt, ClassList, Entry, Person, Result, Row, Status
from gradebook import Gradebook
from ledger import Kind, Ledger
from roll import Roll, read_groups
from tables import Table, read_table


class Register:
    def __init__(self, ledger: Ledger, assignment: Assignment) -> None:
        self.ledger, self.assignment = ledger, assignment
        self.people = {(each.name, each.id, each.source): each for each in self.facts(Person)}
        self.stems = {each.stem.casefold() for each in self.people.values()}

    def facts(self, kind: type[Kind]) -> list[Kind]:
        return self.ledger.facts(self.assignment.lab, kind)

    def add(self, fact: Kind) -> Kind:
        return self.ledger.add(self.assignment.lab, fact)

    def person(self, name: str, id_: str, source: str = "", stem: str = "") -> Person:
        """Adds them if they are new."""
        name, id_ = printable(name).strip(), printable(id_).strip()
        if (name, id_, source) not in self.people:
            stem = base = re.sub(r"[^\w-]+", "_", stem or name).strip("_-")[:60] or "student"
            copies = count(2)
            while stem.casefold() in self.stems:
                stem = f"{base}-{next(copies)}"
            self.stems.add(stem.casefold())
            self.people[name, id_, source] = self.add(Person(name, id_, source, stem))
        return self.people[name, id_, source]

    def add_list(self, kind: str, path: Path, column: str = "") -> None:
        self.add(ClassList(kind, self.ledger.keep(path.read_bytes()), printable(str(path)), column))

    def newest_list(self, kind: str) -> tuple[Table, str] | None:
        """The table, and the column that was last named for one of its kind."""
        lists = [each for each in self.facts(ClassList) if each.kind == kind]
        if not lists:
            return None
        table = read_table(lists[-1].place, self.ledger.file(lists[-1].file))
        named = [each.column for each in lists if each.column
                 and any(heading.startswith(each.column) for heading in table.headings)]
        return table, lists[-1].column or "".join(named[-1:])

    def gradebook(self) -> Gradebook | None:
        roster = self.newest_list("roster")
        return Gradebook(roster[0], self.assignment.lab, roster[1]) if roster else None

    def roll(self) -> Roll:
        gradebook, groups = self.gradebook(), self.newest_list("groups")
        roster = [(self.person(each.name, each.id, "roster"), each)
                  for each in (gradebook.students if gradebook else [])]
        members = [(group, self.person(name, id_))
                   for group, name, id_ in (read_groups(groups[0]) if groups else [])]
        return Roll(self.people.values(), roster, members, self.facts(Attempt))

    def attempts_by_student(self, roll: Roll) -> dict[int, list[Attempt]]:
        found = defaultdict(list)
        for attempt in self.facts(Attempt):
            for student in roll.team(attempt.person):
                found[student.serial].append(attempt)
        return found

    def entries_by_student(self, roll: Roll) -> dict[int, list[Entry]]:
        found = defaultdict(list)
        for entry in self.facts(Entry):
            found[roll.student(entry.person).serial].append(entry)
        return found

    def results(self) -> dict[int, Result]:
        """The newest of each attempt."""
        return {each.attempt: each for each in self.facts(Result)}

    def statuses(self) -> dict[int, Status]:
        return {each.attempt: each for each in self.facts(Status)}

    def rows(self) -> dict[str, Row]:
        return {each.stamp: each for each in self.facts(Row)}
