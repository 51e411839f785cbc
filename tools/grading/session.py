"""One run of the grader on one assignment: what it adds to the ledger, and what it then writes."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from assignment import Assignment
from attempts import Reader, add_attempts, add_statuses
from downloads import find_submissions, printable
from entries import Intake, grades_csv, stamp_rows
from facts import Attempt, Result
from feedback import feedback_files
from lateness import EXTENSIONS, NO_EXTENSIONS
from ledger import Ledger
from posting import post
from project import CourseError
from register import Register
from standings import Standing, pieces_of, read_standings
from views import Views, save


@dataclass(frozen=True)
class Examiner:
    """What differs between a lab and the film."""

    read: Reader
    mark: Callable[[Register, list[Attempt]], list[Result]]
    pages: Callable[[Register, list[Standing], list[str]], dict[str, bytes | str]]


@dataclass(frozen=True)
class Request:
    submissions: Path | None = None
    roster: Path | None = None
    column: str = ""
    groups: Path | None = None
    marks: list[Path] = field(default_factory=list)


class Session:
    def __init__(self, ledger: Ledger, assignment: Assignment, examiner: Examiner,
                 request: Request) -> None:
        """Adds all that the request brings. Nothing is written until `write`."""
        self.assignment, self.examiner, self.request = assignment, examiner, request
        self.register = register = Register(ledger, assignment)
        self.table = assignment.folder / "grades.csv"
        batch = find_submissions(request.submissions) if request.submissions else []
        for each in batch:
            register.person(each.student, each.id, each.source)
        self.add_lists()
        attempts = []
        if batch:
            with ledger.trial():  # So that a fault in a file costs no wait.
                trial = Register(ledger, assignment)
                self.take_entries(trial)
                read_standings(trial)
            attempts = add_attempts(register, batch, examiner.read)
            for result in examiner.mark(register, [it for it in attempts if is_markable(it)]):
                register.add(result)
        self.batch = {each.serial for each in attempts}
        add_statuses(register)
        self.intake = self.take_entries(register)
        self.standings, self.warnings = read_standings(register)
        if not self.standings:
            raise CourseError(f"Name the folder: make grade LAB={assignment.argument} "
                              "SUBMISSIONS=DIR")
        self.warnings += self.intake.passed_over
        self.rows = stamp_rows(register, self.standings)
        self.upload = post(register, self.standings)

    def add_lists(self) -> None:
        if self.request.roster:
            self.register.add_list("roster", self.request.roster, self.request.column)
        elif self.request.column:
            raise CourseError("COLUMN names a column of the roster, so give ROSTER too.")
        if self.request.groups:
            self.register.add_list("groups", self.request.groups)

    def table_now(self) -> bytes | None:
        return self.table.read_bytes() if self.table.exists() else None

    def take_entries(self, register: Register) -> Intake:
        intake = Intake(register)
        self.table_as_read = self.table_now()
        if self.table_as_read is not None:
            intake.take_copy(str(self.table), self.table_as_read)
        for path in self.request.marks:
            intake.take_copy(printable(str(path)), path.read_bytes())
        return intake

    def write(self) -> None:
        """Only after the commit, since grades.csv must bear no stamp that the ledger lacks."""
        register, folder = self.register, self.assignment.folder
        if self.table_now() == self.table_as_read:
            save(self.table, grades_csv(self.rows, self.intake.columns))
        else:
            self.warnings.append(f"{self.table} was saved just now, so it is left as it is. Grade "
                                 "again to take it in.")
        if self.upload.contents:
            save(folder / "gradebook.csv", self.upload.contents)
        if not EXTENSIONS.exists():
            save(EXTENSIONS, NO_EXTENSIONS)
        roll = register.roll()
        files = feedback_files(register.ledger, self.standings,
                               set(filter(roll.is_group, roll.people)))
        for piece in pieces_of(self.standings):
            if is_writable(piece.marked.result.files):
                files |= {f"work/{piece.stem}/{name}": digest
                          for name, digest in piece.marked.result.files.items()}
        files |= self.examiner.pages(register, self.standings, self.warnings + self.upload.notes)
        Views(folder).replace(files, register.ledger.file)


def is_markable(attempt: Attempt) -> bool:
    """The first release kept marks, and no files."""
    return bool(attempt.files or attempt.reasons)


def is_writable(names: dict[str, str]) -> bool:
    """A zip may have a name that is too long, or one name for both a file and a folder."""
    folders = {parent.as_posix().casefold() for name in names for parent in Path(name).parents}
    return not any(name.casefold() in folders or len(name.encode(errors="replace")) > 250
                   or "\0" in name for name in names)
