"""Finding the students in a learning platform's download, by the platform's id for each."""

import re
import unicodedata
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path

from project import CourseError

# What a platform calls a student's file or folder. `file` is what the student called it.
PLATFORM_NAMES = [re.compile(pattern, re.S) for pattern in (
    r"(?P<name>.+?)_(?P<id>\d+)_assign(?:submission|feedback)_[a-z]+_?(?P<file>.*)",  # Moodle
    r"(?i:lab_)?[^_]*_(?P<id>(?P<name>.+?))_attempt_(?P<time>\d{4}(?:-\d\d){5})_?(?P<file>.*)",
    r"(?P<id>\d+)-\d+ - (?P<name>.+?) - (?P<time>.*?\d{4}.*?)(?: - (?P<file>.*))?",  # Brightspace
    r"(?P<late>LATE_)?(?P<name>anon_(?P<id>[a-zA-Z\d]{5}))_\d+_(?P<file>.*)",  # Canvas, anonymous
    r"(?P<name>.*?)_(?P<late>LATE_|late_)?(?P<id>\d+)_(?:\d+_|(?=text.html$|link.html$))"
    r"(?P<file>.*)",  # Canvas
    r"(?P<name>.+?)[ _-]+(?P<file>(?:lab\d+|project)-submission.*)",
)]
TIME_FORMATS = ("%Y-%m-%d-%H-%M-%S", "%b %d, %Y %I%M %p")  # Blackboard's and Brightspace's.
PLATFORM_EXTRAS = re.compile(r"\..*|__MACOSX|Thumbs\.db|desktop\.ini|index\.html")


@dataclass(frozen=True)
class Entry:
    """A file or folder of the download."""

    path: Path
    name: str  # Without what the platform added.
    time: datetime | None = None  # When it was handed in, if the platform tells.


@dataclass
class Submission:
    student: str
    id: str = ""
    late: bool = False
    entries: list[Entry] = field(default_factory=list)

    @property
    def key(self) -> str:
        return key_of(self.id, self.student)


def key_of(id_: str, student: str) -> str:
    """What tells one student from another. A spreadsheet drops an id's leading zeros."""
    return f"id {id_.lstrip('0')}" if id_ else f"name {student}"


def printable(name: str) -> str:
    """Without control characters, and bytes of a file's name that were not UTF-8."""
    return unicodedata.normalize("NFC", re.sub(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]", "?", name))


def time_in(text: str) -> datetime | None:
    for pattern in TIME_FORMATS:
        with suppress(ValueError):
            return datetime.strptime(text, pattern)
    return None


def parts_of(path: Path) -> dict[str, str]:
    matches = filter(None, (pattern.fullmatch(path.name) for pattern in PLATFORM_NAMES))
    parts = next((match.groupdict("") for match in matches), None)
    if not parts:
        return {"name": path.name if path.is_dir() else path.stem, "file": path.name}

    # In Blackboard's names, underscores may be the title's or the user's. Its receipt settles it.
    receipt = path.with_name(path.name.removesuffix(parts["file"]).rstrip("_") + ".txt")
    if "_attempt_" in path.name and receipt.is_file() and not receipt.is_symlink():
        user = re.match(r".*\((.+)\)", receipt.read_text("utf-8", "replace"))
        if user and f"_{user[1]}_attempt_" in path.name:
            parts["name"] = parts["id"] = user[1]
    return parts


def find_submissions(folder: Path, due: datetime | None = None) -> list[Submission]:
    """One for each student, with all that they sent. Namesakes differ in their ids."""
    if not folder.is_dir():
        raise CourseError(f"{folder} is not a folder. Unpack the platform's download into one.")
    found: dict[str, Submission] = {}
    for path in sorted(folder.iterdir()):
        if PLATFORM_EXTRAS.fullmatch(path.name):
            continue
        parts = parts_of(path)
        id_ = printable(parts.get("id", ""))
        new = Submission(printable(parts["name"]) or id_, id_)
        submission = found.setdefault(new.key, new)
        time = time_in(parts.get("time", ""))
        submission.entries.append(Entry(path, parts["file"] or path.name, time))
        submission.late |= bool(parts.get("late") or time and due and time > due)
    if not found:
        raise CourseError(f"{folder} holds no submissions")
    return list(found.values())
