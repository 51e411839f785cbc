"""Finding the students in a learning platform's download, by the platform's id for each."""

from __future__ import annotations

import re
import unicodedata
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path

from project import CourseError

# What a platform calls a student's file or folder. `file` is what the student called it.
PLATFORM_NAMES = [re.compile(pattern, re.S) for pattern in (
    r"(?P<name>.+?)_(?P<id>\d+)_(?P<moodle>assign(?:submission|feedback))_[a-z]+_?(?P<file>.*)",
    r"(?i:lab_)?[^_]*_(?P<id>(?P<name>.+?))_attempt_(?P<time>\d{4}(?:-\d\d){5})_?(?P<file>.*)",
    r"(?P<id>\d+)-\d+ - (?P<name>.+?) - (?P<time>.*?\d{4}.*?)(?: - (?P<file>.*))?",  # Brightspace
    r"(?P<late>LATE_)?(?P<name>(?P<anonymous>anon)_(?P<id>[a-zA-Z\d]{5}))_(?P<upload>\d+)_"
    r"(?P<file>.*)",  # Canvas, marked anonymously
    r"(?P<name>.*?)_(?P<late>LATE_|late_)?(?P<id>\d+)_"
    r"(?:(?P<upload>\d+)_|(?=text.html$|link.html$))(?P<file>.*)",  # Canvas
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
    """What one student or group handed in at one time."""

    student: str
    id: str = ""
    source: str = ""  # "moodle", "anonymous", or "" if the id is surely a student's own.
    late: bool | None = None  # None if the name does not tell.
    entries: list[Entry] = field(default_factory=list)

    @property
    def sent(self) -> list[str]:
        return [printable(each.path.name) for each in self.entries]


def printable(name: str) -> str:
    """Without control characters, and bytes of a file's name that were not UTF-8."""
    return unicodedata.normalize("NFC", re.sub(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]", "?", name))


def time_in(text: str) -> datetime | None:
    for pattern in TIME_FORMATS:
        with suppress(ValueError):
            return datetime.strptime(text, pattern)
    return None


def parts_in(name: str) -> dict[str, str]:
    matches = filter(None, (pattern.fullmatch(name) for pattern in PLATFORM_NAMES))
    return next((match.groupdict("") for match in matches), {})


def parts_of(path: Path) -> dict[str, str]:
    parts = parts_in(path.name)
    if not parts:
        return {"name": path.name if path.is_dir() else path.stem, "file": path.name}

    # In Blackboard's names, underscores may be the title's or the user's. Its receipt settles it.
    receipt = path.with_name(path.name.removesuffix(parts["file"]).rstrip("_") + ".txt")
    if "_attempt_" in path.name and receipt.is_file() and not receipt.is_symlink():
        user = re.match(r".*\((.+)\)", receipt.read_text("utf-8", "replace"))
        if user and f"_{user[1]}_attempt_" in path.name:
            parts["name"] = parts["id"] = user[1]
    return parts


def uploads_in(names: list[str]) -> dict[int, str]:
    """Those of the names that Canvas gave, by its number for the upload."""
    numbered = {int(parts_in(name).get("upload") or 0): name for name in names}
    return {upload: name for upload, name in numbered.items() if upload}


def source_of(parts: dict[str, str]) -> str:
    return next((source for source in ("moodle", "anonymous") if parts.get(source)), "")


def find_submissions(folder: Path) -> list[Submission]:
    """One for each student, or for each of their attempts if the platform tells those apart."""
    if not folder.is_dir():
        raise CourseError(f"{folder} is not a folder. Unpack the platform's download into one.")
    found: dict[tuple[str, str, datetime], Submission] = {}
    for path in sorted(folder.iterdir()):
        if PLATFORM_EXTRAS.fullmatch(path.name):
            continue
        parts = parts_of(path)
        id_, source = printable(parts.get("id", "")), source_of(parts)
        name, time = printable(parts["name"]) or id_, time_in(parts.get("time", ""))

        # Namesakes differ in their ids. In Moodle, a group and a student may share one.
        key = (id_, name if source == "moodle" or not id_ else "", time or datetime.min)
        submission = found.setdefault(key, Submission(name, id_, source))
        submission.entries.append(Entry(path, parts["file"] or path.name, time))
        if "late" in parts and parts["upload"] != "0":  # Work that came by mail is given a 0.
            submission.late = bool(submission.late or parts["late"])
        elif parts.get("late"):
            submission.late = True
    if not found:
        raise CourseError(f"{folder} holds no submissions")
    return list(found.values())
