"""Marking one submission: building its exercise files in a student kit, and checking them."""

import os
import re
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path

from exercises import Exercise
from outcomes import Outcome, read_outcomes
from project import Files, run, write_files
from sandbox import SHADERS, Sandbox
from toolchain import Toolchain, Words, is_plain

BUILD_SECONDS = 10
CHECK_SECONDS = 10  # The runner stops a check sooner. This stops one that gets at the runner.
PLAIN_CHECK_SECONDS = 40
FILM_SECONDS = 10
MOST_MESSAGE_LINES = 20


@dataclass(frozen=True)
class Film:
    """What to record of each submission."""

    lab: str
    options: tuple[str, ...]


@dataclass
class Marks:
    exercises: list[Exercise]
    outcomes: dict[str, Outcome] = field(default_factory=dict)
    messages: list[str] = field(default_factory=list)  # From the compiler and the linker.
    clip: bytes = b""

    def points(self, exercise: Exercise) -> int:
        """An equal share for each part that holds, rounded down."""
        outcome = self.outcomes[exercise.id]
        if outcome.passed:
            return exercise.points
        return exercise.points * outcome.parts_held // (len(outcome.parts) or 1)

    @property
    def total(self) -> int:
        return sum(map(self.points, self.exercises))

    @property
    def most(self) -> int:
        """Without the optional exercises, whose points are a bonus."""
        return sum(each.points for each in self.exercises if not each.optional)

    def fail(self, file: Path, status: str, what: str, mistake: str = "") -> None:
        for each in self.exercises:
            if each.file == file:
                self.outcomes[each.id] = Outcome(each.id, status, "", what, mistake)


def exercise_text(source: bytes, exercise: Exercise) -> list[bytes]:
    """The exercise's functions, or all of a plain.c, without the white space."""
    function = rb"// Exercise %s\b.*?\n\}" % re.escape(exercise.id).encode()
    found = [] if is_plain(exercise.file) else re.findall(function, source, re.S)
    return b"".join(found or [source]).split()


def add_further_cases(kit: Path, exercises: list[Exercise]) -> None:
    """Turns a student kit into one that can mark."""
    for path in [Path("tools/make/grader.mk"), *(each.folder / "grader.c" for each in exercises)]:
        if path.exists():
            shutil.copy(path, kit / path)


def build_kit(kit: Path, *goals: str) -> None:
    """Builds it as a student would, whatever the make that started us was told."""
    unset = ["-u", "MAKEFLAGS", "-u", "STARTER", "-u", "EX", "-u", "LAB", "-u", "BUILD"]
    run(["env", *unset, "make", "-s", "grader-parts", *goals], cwd=kit)
    for further_cases in kit.glob("tests/checks/*/grader.c"):
        further_cases.unlink()  # Or a submission could have the compiler quote them.
    run(["chmod", "-R", "a+rX,go-w", kit])


@contextmanager
def open_folder() -> Iterator[Path]:
    """A temporary folder that the sandbox's user can enter."""
    with tempfile.TemporaryDirectory(prefix="inbetween-", ignore_cleanup_errors=True) as name:
        os.chmod(name, 0o755)
        yield Path(name).resolve()


class Marker:
    def __init__(self, kit: Path, exercises: list[Exercise], film: Film | None = None) -> None:
        self.exercises = exercises
        self.film = film
        self.tools = Toolchain(kit, Path("build"))
        self.sandbox = Sandbox.around(kit)

    def mark(self, sources: Files, reasons: dict[Path, str] | None = None) -> Marks:
        """`reasons` says why the other files are not there."""
        marks = Marks(self.exercises)
        for each in self.exercises:
            marks.fail(each.file, "unreadable", (reasons or {}).get(each.file, ""))
        with open_folder() as work:
            write_files(work, sources)
            self.sandbox.hand_over(work)
            files = [file for file, _ in sources if self.compile(file, work, marks)]
            for exercise in self.exercises:
                if exercise.file in files:
                    marks.outcomes[exercise.id] = self.check(exercise, files, work, marks)
            self.discount(work, marks)
            if self.film and files:
                marks.clip = self.record(self.film, files, work)
        return marks

    def discount(self, work: Path, marks: Marks) -> None:
        """Marks what is still the starter, and drops causes that another fault may have faked."""
        for exercise in self.exercises:
            outcome = marks.outcomes[exercise.id]
            if outcome.passed or not outcome.parts:
                continue
            theirs, starter = (exercise_text((top / exercise.file).read_bytes(), exercise)
                               for top in (work, self.tools.root))
            if theirs == starter:
                marks.outcomes[exercise.id] = Outcome(exercise.id, "not attempted", "",
                                                      "it is still the starter")
                continue
            if any(need in marks.outcomes and not marks.outcomes[need].passed
                   for need in exercise.needs):
                outcome = replace(outcome, mistake="", advice="")
            marks.outcomes[exercise.id] = replace(outcome, parts=tuple(
                replace(each, mistake="", advice="") if each.reason != outcome.reason else each
                for each in outcome.parts))

    def build(self, command: Words, work: Path) -> str:
        """Why the command failed, or "" if it did not."""
        ran = self.sandbox.run(command, work, BUILD_SECONDS, writes=True)
        if ran.status is None:
            return "It took too long to build."
        lines = ran.errors.replace(f"{work}/", "").splitlines()[:MOST_MESSAGE_LINES]
        return "\n".join(line[:300] for line in lines) or "It failed." if ran.status else ""

    def compile(self, file: Path, work: Path, marks: Marks) -> bool:
        if message := self.build(self.tools.compile(work, file, "-w"), work):
            marks.messages.append(message)
            marks.fail(file, "fail", f"{file.as_posix()} does not compile",
                       "The compiler found an error.")
        return not message

    def check(self, exercise: Exercise, files: list[Path], work: Path, marks: Marks) -> Outcome:
        message = self.build(self.tools.link_check(work, files, exercise), work)
        if message:  # The fault may be in a file that this exercise can do without.
            used = {each.file for each in self.exercises
                    if each.id in (exercise.id, *exercise.needs)}
            needed = [file for file in files if file in used]
            message = self.build(self.tools.link_check(work, needed, exercise), work)
        if message:
            marks.messages += [] if message in marks.messages else [message]
            return Outcome(exercise.id, "fail", "", f"{exercise.file.as_posix()} does not link",
                           advice="Look for a function that is missing, or is defined twice.")
        script = 'cp "$2/check_$3" "$TMPDIR" && exec "$1" table "$TMPDIR" "$2" "$3"'
        seconds = PLAIN_CHECK_SECONDS if is_plain(exercise.file) else CHECK_SECONDS
        ran = self.sandbox.run(["sh", "-c", script, "sh", self.tools.runner, work, exercise.id],
                               work, seconds, sanitized=True)
        stopped = Outcome(exercise.id, "fail", "", "the check was stopped",
                          "It went over a limit on time, memory or processes.")
        outcomes = read_outcomes(ran.output.decode(errors="replace"))
        return outcomes.get(exercise.id, stopped) if ran.status in (0, 1) else stopped

    def record(self, film: Film, files: list[Path], work: Path) -> bytes:
        if self.build(self.tools.build_lab(work, files, film.lab), work):
            return b""
        script = (f'cp -R {SHADERS} "$TMPDIR"; "$@" --record "$TMPDIR/clip.gif" >/dev/null 2>&1 '
                  '&& cat "$TMPDIR/clip.gif"')
        ran = self.sandbox.run(["sh", "-c", script, "sh", work / "lab", *film.options], work,
                               FILM_SECONDS)
        return ran.output if ran.status == 0 and ran.output.startswith(b"GIF8") else b""
