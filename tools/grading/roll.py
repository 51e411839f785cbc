"""Who is who: which student each name means, and who works with whom.

This is worked out afresh in every run, so a roster or a list of groups may come after the work.
"""

from __future__ import annotations

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable

from downloads import uploads_in
from facts import Attempt, Person
from gradebook import Listed
from project import CourseError
from tables import Table


def words_of(name: str) -> tuple[str, ...]:
    """Without what a platform drops to make a file's name: accents, case and punctuation."""
    bare = re.sub(r"[\u0300-\u036f'’`\"&<>|/\\:]", "", unicodedata.normalize("NFKD", name))
    return tuple(re.findall(r"[^\W_]+", bare.casefold()))


def plain_id(id_: str) -> str:
    """A spreadsheet drops leading zeros, and may add decimals."""
    return re.sub(r"^0+|(?<=\d)[.,]0+$", "", id_)


def read_groups(table: Table) -> list[tuple[str, str, str]]:
    """The group, name and id of each student who is in a group."""
    group = table.column("group_name", "group", "group name")
    name = table.column("name", "student", "full name")
    id_ = table.column("canvas_user_id", "id", "identifier")
    if group is None or (name is None and id_ is None):
        raise CourseError(f"{table.place}: a list of groups needs the headings `group`, and `id` "
                          "or `student`. Canvas's export of a group set will do as it is.")
    groups: dict[str, str] = {}
    members = []
    for line in table.lines:
        their_name = "" if name is None else line.cells[name]
        their_id = "" if id_ is None else line.cells[id_].rpartition(" ")[2]
        who = their_id or their_name
        if who and line.cells[group]:
            if groups.setdefault(who, line.cells[group]) != line.cells[group]:
                raise CourseError(f"{line.place}: {their_name or who} is in two groups")
            members.append((line.cells[group], their_name or who, their_id))
    return members


class Roll:
    def __init__(self, people: Iterable[Person], roster: list[tuple[Person, Listed]],
                 groups: list[tuple[str, Person]], attempts: list[Attempt]) -> None:
        self.people = {each.serial: each for each in people}
        self.listed = {person.serial: listed for person, listed in roster}
        self.meant: dict[int, Person] = {}  # By the serial of each name.
        self.teams: dict[int, list[Person]] = {}  # By the serial of a member or a group's name.
        self.match_ids([*(person for person, _ in roster), *self.people.values()])
        self.match_uploads(attempts)
        self.match_names()
        self.form_teams(groups)

    def student(self, serial: int) -> Person:
        """The one name that stands for all of this student's. A group's stands for itself."""
        return self.meant.get(serial, self.people[serial])

    def team(self, serial: int) -> list[Person]:
        """Whose work it is if this person hands it in."""
        student = self.student(serial)
        return self.teams.get(student.serial, [student])

    def is_group(self, serial: int) -> bool:
        return self.student(serial) not in self.team(serial)

    @property
    def students(self) -> list[Person]:
        """In the order in which they became known."""
        found = {member.serial: member for serial in self.people for member in self.team(serial)}
        return list(found.values())

    def agree(self, person: Person, known: Person) -> bool:
        """Moodle numbers groups and participants apart, so there one id may mean two things."""
        if "moodle" not in (person.source, known.source):
            return True
        ours, theirs = set(words_of(person.name)), set(words_of(known.name))
        listed = self.listed.get(known.serial)
        is_blind = listed is not None and ours <= set(words_of(listed.cells[0]))
        return ours <= theirs or theirs <= ours or is_blind

    def match_ids(self, people: list[Person]) -> None:
        by_id: dict[str, list[Person]] = defaultdict(list)
        for person in people:
            if person.id and person.source != "anonymous":
                known = by_id[plain_id(person.id)]
                known.append(person)
                first = next(each for each in known if self.agree(person, each))
                self.meant[person.serial] = self.student(first.serial)

    def match_uploads(self, attempts: list[Attempt]) -> None:
        """Once Canvas shows the names, its download has the same uploads under those."""
        uploads = [(upload, each.person) for each in attempts for upload in uploads_in(each.sent)]
        named = {upload: serial for upload, serial in uploads
                 if self.people[serial].source != "anonymous"}
        for upload, serial in uploads:
            if self.people[serial].source == "anonymous" and upload in named:
                self.meant[serial] = self.student(named[upload])

    def match_names(self) -> None:
        """A name with no id means the student of that name, if there is only one."""
        by_name: dict[tuple[str, ...], set[int]] = defaultdict(set)
        for serial, student in self.meant.items():
            by_name[tuple(sorted(words_of(self.people[serial].name)))].add(student.serial)
        for person in self.people.values():
            found = by_name[tuple(sorted(words_of(person.name)))]
            if not person.id and len(found) == 1:
                self.meant[person.serial] = self.people[min(found)]

    def form_teams(self, groups: list[tuple[str, Person]]) -> None:
        members: dict[tuple[str, ...], dict[int, Person]] = defaultdict(dict)
        for group, person in groups:
            student = self.student(person.serial)
            members[words_of(group)][student.serial] = student
        in_a_group = {serial for team in members.values() for serial in team}
        strangers = [each for each in self.people.values() if self.student(each.serial) is each
                     and each.serial not in self.listed and each.serial not in in_a_group]
        for name, team in {**self.worksheet_groups(strangers), **members}.items():
            members[name] = team
            self.teams.update(dict.fromkeys(team, list(team.values())))
        for person in strangers:
            if words_of(person.name) in members:
                self.teams[person.serial] = list(members[words_of(person.name)].values())

    def worksheet_groups(self, strangers: list[Person]) -> dict[tuple[str, ...], dict[int, Person]]:
        """In any language, Moodle's column of groups is the one that has the download's names."""
        names = {words_of(each.name) for each in strangers if each.source == "moodle"}
        columns: dict[int, dict[tuple[str, ...], dict[int, Person]]] = defaultdict(dict)
        for serial, listed in self.listed.items() if names else ():
            for column, cell in list(enumerate(listed.cells))[2:]:
                if words_of(cell) in names:
                    columns[column].setdefault(words_of(cell), {})[serial] = self.people[serial]
        return max(columns.values(), key=len, default={})
