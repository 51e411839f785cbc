"""What the ledger holds. Each fact is stored as JSON under these names, so they are its format.

A fact's `serial` is its number in the ledger, and its `run` is the run that added it. Facts refer
to each other by serial, and to the contents of a file by its digest.
"""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any, Union


@dataclass
class Person:
    """A name as one source gives it. It may be a group's, and a student may have several."""

    name: str
    id: str
    source: str  # "roster", "moodle" or "anonymous" for those downloads, or else "".
    stem: str  # A name for their files that is safe, and differs from the others.
    serial: int = 0
    run: int = 0

    @property
    def label(self) -> str:
        if self.id in ("", self.name):
            return self.name
        return f"{self.name} ({self.id})"


@dataclass
class Attempt:
    """What someone handed in at one time."""

    person: int
    digest: str  # Of the work as it was sent.
    sent: list[str]  # The names in the download.
    files: dict[str, list[str]]  # The versions of each file: more than one if in doubt.
    reasons: dict[str, str] = field(default_factory=dict)  # Why other files are not there.
    notes: list[str] = field(default_factory=list)
    late: bool | None = None  # As the download tells, if it does.
    time: str = ""  # When it was handed in, if the download tells.
    upload: int = 0  # Canvas numbers uploads in the order in which they came.
    replaced: list[str] | None = None  # If it is from a release: the digests of earlier work.
    serial: int = 0
    run: int = 0


@dataclass
class Result:
    """One marking of an attempt. The newest stands."""

    attempt: int
    outcomes: dict[str, dict[str, Any]]
    messages: list[str]
    files: dict[str, str]  # The version of each file that was marked.
    made: dict[str, str] = field(default_factory=dict)  # Clips, films and pictures, by name.
    notes: list[str] = field(default_factory=list)
    points: dict[str, float] = field(default_factory=dict)  # As a release gave them.
    serial: int = 0
    run: int = 0


@dataclass
class Status:
    """What Moodle's worksheet said of an attempt, as in "Submitted - 2 days late"."""

    attempt: int
    words: str
    modified: str
    serial: int = 0
    run: int = 0


@dataclass
class Entry:
    """A cell of grades.csv that a person changed."""

    person: int
    column: str
    typed: str
    value: str  # Empty takes an entry back. Under `total` it is the adjustment.
    stamp: str  # Of the row that was edited.
    place: str  # FILE:LINE
    stands_for: list[str] = field(default_factory=list)  # The empty cells beside a total.
    serial: int = 0
    run: int = 0


@dataclass
class Row:
    """A row of grades.csv as a run wrote it, and what lay behind it."""

    person: int
    stamp: str
    cells: dict[str, str]
    entered: dict[str, str]  # The values of this student's own entries.
    unedited: dict[str, float]  # What each mark would be without those.
    kept: float  # The share of the points that the late penalty left.
    serial: int = 0
    run: int = 0


@dataclass
class Posting:
    """A mark that went into gradebook.csv."""

    person: int
    mark: float
    serial: int = 0
    run: int = 0


@dataclass
class ClassList:
    """A file from the platform. The newest of each kind stands."""

    kind: str  # "roster" or "groups".
    file: str
    place: str
    column: str = ""  # The roster's column for the marks.
    serial: int = 0
    run: int = 0


Fact = Union[Person, Attempt, Result, Status, Entry, Row, Posting, ClassList]
