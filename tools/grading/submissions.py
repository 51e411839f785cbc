"""Finding the wanted files in all that one student sent.

Nothing is unpacked: the few files that are wanted are read into memory, and the rest is ignored.
"""

import io
import os
import re
import zipfile
from collections.abc import Callable
from contextlib import ExitStack, suppress
from dataclasses import dataclass, field
from datetime import datetime
from functools import partial
from pathlib import Path, PurePosixPath
from typing import IO

from downloads import Entry, printable
from project import Files

MOST_SOURCE_BYTES = 1 << 20
MOST_UNPACKED_BYTES = 256 << 20
MOST_DEPTH = 3  # Of zips in zips.
MOST_OWN_FILES = 60
MOST_VERSIONS = 4  # Of one file, when nothing says which is meant.
OWN_FILE = re.compile(r"[\w+-][\w.+-]*\.c|([\w+-]+/)*[\w+-][\w.+-]*\.h", re.A)
OTHER_ARCHIVES = (".rar", ".7z", ".tar", ".gz", ".tgz", ".xz", ".bz2")

# What a browser, a platform or a file manager adds to a name that is taken: `(1)`, `-1`, ` copy`,
# or the UUID that Canvas adds from the ninth upload on.
UUID = r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}"
COPY = re.compile(rf"(?:-{UUID}| ?\((\d+)\)|[- ](\d+)|(?: -)? copy)*(?=\.\w+$)", re.I)


class Unusable(Exception):
    """A submission, or one file of it, cannot be graded. The message is for the student."""


@dataclass(frozen=True)
class Member:
    name: PurePosixPath
    open: Callable[[], IO[bytes]]
    saved: tuple[int, ...] = ()  # A zip tells when. A loose file has the time of the download.


@dataclass(frozen=True)
class Bundle:
    """The files of one zip, or a student's loose ones."""

    name: str  # Of the zip.
    handed_in: datetime
    members: list[Member]


@dataclass
class Work:
    versions: dict[Path, list[bytes]] = field(default_factory=dict)  # More than one if in doubt.
    reasons: dict[Path, str] = field(default_factory=dict)  # Why the other files are not there.
    notes: list[str] = field(default_factory=list)


class Sent:
    """All that a student sent, for as long as `opened` is. Links are ignored."""

    def __init__(self, entries: list[Entry], opened: ExitStack) -> None:
        self.opened = opened
        self.bundles: list[Bundle] = []
        self.faults: list[str] = []
        self.room = MOST_UNPACKED_BYTES
        loose: dict[datetime, list[Member]] = {}
        for entry in entries:
            loose.setdefault(entry.time or datetime.min, []).extend(loose_files(entry))
        for time, members in loose.items():
            self.add(Bundle("", time, members), 0)

    def add(self, bundle: Bundle, depth: int) -> None:
        self.bundles.append(bundle)
        for member in bundle.members:
            name, kind = printable(member.name.name), member.name.suffix.lower()
            if kind in OTHER_ARCHIVES and name != "original.tar.gz":
                self.faults.append(f"{name} is not a zip file")
            elif kind == ".zip" and depth < MOST_DEPTH:
                try:
                    self.add(Bundle(name, bundle.handed_in, self.unzipped(member)), depth + 1)
                except Unusable as fault:
                    self.faults.append(f"{name} {fault}")

    def unzipped(self, member: Member) -> list[Member]:
        try:
            archive = zipfile.ZipFile(self.opened.enter_context(member.open()))
        except Exception as error:  # Each method of compression has errors of its own.
            raise Unusable("is not a zip file, or is damaged") from error
        size = sum(each.file_size for each in archive.infolist())
        if size > self.room:
            raise Unusable(f"expands to more than {MOST_UNPACKED_BYTES >> 20} MB")
        self.room -= size
        members = [Member(inside(name_of(each)), partial(archive.open, each), each.date_time)
                   for each in archive.infolist() if not each.filename.endswith("/")]
        return [each for each in members if not is_hidden(each.name)]


def name_of(member: zipfile.ZipInfo) -> str:
    """Many a zip has its names in UTF-8 and does not say so."""
    with suppress(UnicodeError):
        return member.filename.encode("cp437").decode()
    return member.filename


def inside(name: str) -> PurePosixPath:
    """The name without a way out, such as zipping from a lab's folder gives: ../common/..."""
    return PurePosixPath(*(part for part in re.split(r"[/\\]", name) if part != ".."))


def is_hidden(name: PurePosixPath) -> bool:
    return any(part.startswith((".", "__MACOSX")) for part in name.parts)


def loose_files(entry: Entry) -> list[Member]:
    files = {} if entry.path.is_dir() else {entry.path: entry.name}
    for folder, _, names in [] if entry.path.is_symlink() else os.walk(entry.path):
        files |= {Path(folder, name): os.path.relpath(Path(folder, name), entry.path)
                  for name in names}
    return [Member(inside(name), partial(io.FileIO, path)) for path, name in sorted(files.items())
            if path.is_file() and not path.is_symlink() and not is_hidden(inside(name))]


def shared_ending(name: PurePosixPath, wanted: Path) -> int:
    """How many parts, counted from the file's own name, the two paths have in common."""
    parts = list(map(str.lower, name.parts))
    if not parts or re.match(r"lab\d\d_[a-z]+$", name.parent.name) and \
            re.match(r"lab\d\d_", wanted.parent.name) and name.parent.name != wanted.parent.name:
        return 0  # Every lab has a plain.c and an answers.md.
    if parts[-1] != wanted.name.lower():
        parts[-1] = COPY.sub("", parts[-1].removesuffix(".txt"))
    pairs = zip(reversed(parts), reversed(wanted.parts))
    return [*(ours == theirs.lower() for ours, theirs in pairs), False].index(False)


def matches(bundle: Bundle, wanted: Path) -> list[Member]:
    endings = [shared_ending(each.name, wanted) for each in bundle.members]
    best = max([1, *endings])
    return [each for each, ending in zip(bundle.members, endings) if ending == best][:20]


def read_bytes(member: Member, name: str, most: int) -> bytes:
    try:
        with member.open() as stream:
            source = stream.read(most + 1)
    except Exception as error:  # Each method of compression has errors of its own.
        raise Unusable(f"{name} is damaged or has a password") from error
    if len(source) > most:
        raise Unusable(f"{name} is over {most >> 20} MB")
    return source


def read_member(member: Member, name: str) -> bytes:
    source = read_bytes(member, name, MOST_SOURCE_BYTES)
    if b"\0" in source:
        raise Unusable(f"{name} is not plain text; save it as UTF-8")
    return source


def newness(bundle: Bundle, wanted: list[Path]) -> tuple[datetime, tuple[int, ...], int]:
    """By when it was handed in, then when its work was last saved, then the number in its name."""
    saved = max((each.saved for file in wanted for each in matches(bundle, file)), default=())
    copy = COPY.search(bundle.name)
    return bundle.handed_in, saved, int(copy and (copy[1] or copy[2]) or 0)


def own_members(bundle: Bundle, wanted: list[Path]) -> dict[Path, Member]:
    """The other sources and headers in the lab's folder, which is where its wanted files were."""
    found = {}
    for file in wanted:
        if not re.match(r"lab\d\d_", file.parent.name) or file.suffix != ".c":
            continue
        for folder in [each.name.parent for each in matches(bundle, file)][:1]:
            for member in bundle.members:
                if folder in member.name.parents and \
                        not any(shared_ending(member.name, each) for each in wanted):
                    name = COPY.sub("", member.name.name) if not bundle.name else member.name.name
                    path = member.name.relative_to(folder).with_name(name)
                    if OWN_FILE.fullmatch(path.as_posix()):
                        found[file.parent / path] = member
    return dict(list(found.items())[:MOST_OWN_FILES])


def read_own_files(bundles: list[Bundle], wanted: list[Path], work: Work) -> None:
    """Of each name, the first in the order of the bundles."""
    for bundle in bundles:
        for file, member in own_members(bundle, wanted).items():
            try:
                work.versions.setdefault(file, [read_member(member, file.name)])
            except Unusable as fault:
                work.notes.append(f"Passed over: {fault}.")


def read_work(entries: list[Entry], wanted: list[Path]) -> Work:
    """The wanted files, and the student's own sources and headers.

    Of two zips the newer counts. A loose file has no age, so it is a version beside a zip's.
    """
    work = Work()
    with ExitStack() as opened:
        sent = Sent(entries, opened)
        ranked = sorted(((newness(each, wanted), each) for each in sent.bundles),
                        key=lambda pair: pair[0], reverse=True)
        counted = []  # The bundles that a file was taken from.
        for file in wanted:
            faults, found = [], []
            for rank, bundle in ranked:
                for member in matches(bundle, file):
                    try:
                        found.append((rank, bundle.name, read_member(member, file.name)))
                    except Unusable as fault:
                        faults.append(str(fault))
            if not found:
                work.reasons[file] = "; ".join(faults or sent.faults) or \
                    f"{file.as_posix()} is not in the submission"
                continue
            newest, taken, _ = found[0]
            counted += [bundle for rank, bundle in ranked if rank == newest]
            live = [source for rank, name, source in found
                    if rank == newest or rank[0] == newest[0] and not name]
            work.versions[file] = list(dict.fromkeys(live))[:MOST_VERSIONS]
            work.notes += [f"Passed over: {fault}." for fault in faults + sent.faults]
            work.notes += [f"Took {taken or 'the loose files'}, which is newer than "
                           f"{name or 'the loose files'}."
                           for _, name, source in found if source not in live]
        read_own_files([bundle for _, bundle in ranked if bundle in counted], wanted, work)
    work.notes = list(dict.fromkeys(work.notes))
    return work


def read_sources(path: Path, wanted: list[Path]) -> tuple[Files, dict[Path, str]]:
    """The files that the zip or folder has one version of, and why not the others."""
    work = read_work([Entry(path, path.name)], wanted)
    work.reasons |= {file: f"the submission has different versions of {file.name}"
                     for file, versions in work.versions.items() if len(versions) > 1}
    return tuple((file, versions[0]) for file, versions in work.versions.items()
                 if file not in work.reasons), work.reasons
