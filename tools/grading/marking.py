"""Marking one submission: building its exercise files in a student kit, and checking them."""

from __future__ import annotations

import io
import re
import tarfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

from exercises import Exercise
from leaks import squeezed
from marking_kit import SOLVED, solved_for_lab
from older import upgraded
from outcomes import Outcome, read_outcomes
from project import Files, temporary_folder, write_files
from sandbox import SHADERS, Sandbox
from symbols import banned_call, harness_symbols, undefined_in
from toolchain import Toolchain, Words, is_plain

OWN_ARCHIVE = "own.a"  # In a submission's folder: the student's own sources.
BUILD_SECONDS = 10
CHECK_SECONDS = 10  # The runner stops a check sooner. This stops one that gets at the runner.
PLAIN_CHECK_SECONDS = 40
FILM_SECONDS = 10
MOST_MESSAGE_LINES = 20
COPY_SHADERS = f'cp -R {SHADERS} "$TMPDIR" 2>/dev/null'  # Those that the kit has compiled already.


@dataclass(frozen=True)
class Film:
    """What to record of each submission."""

    lab: str
    options: tuple[str, ...]
    moved_by: tuple[str, ...]  # The exercises that may change it.
    solved: bytes  # The solution's clip.


@dataclass
class Marks:
    exercises: list[Exercise]
    outcomes: dict[str, Outcome] = field(default_factory=dict)
    messages: list[str] = field(default_factory=list)  # From the compiler and the linker.
    clip: bytes = b""
    pictures: dict[str, bytes] = field(default_factory=dict)  # Of failed checks, by file name.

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


def exercise_text(source: bytes, exercise: Exercise) -> str:
    """The exercise's functions, or all of a plain.c, without comments and spacing."""
    text = source.decode("utf-8-sig", "replace")
    function = rf"// Exercise {re.escape(exercise.id)}\b.*?\n\}}"
    found = [] if is_plain(exercise.file) else re.findall(function, text, re.S)
    return squeezed("\n".join(found or [text]))


@contextmanager
def open_folder() -> Iterator[Path]:
    """A temporary folder that the sandbox's user can enter."""
    with temporary_folder() as folder:
        folder.chmod(0o755)
        yield folder


def pictures_in(archive: bytes) -> dict[str, bytes]:
    pictures = {}
    with suppress(tarfile.TarError), tarfile.open(fileobj=io.BytesIO(archive), mode="r:") as tar:
        for member in tar:
            if re.fullmatch(r"\w[\w.-]{0,80}\.png", member.name, re.A) and member.isfile():
                pictures[member.name] = archive[member.offset_data:][:member.size]
    return pictures


@dataclass
class Attempt:
    """One submission, while it is being marked."""

    folder: Path
    marks: Marks
    files: list[Path] = field(default_factory=list)  # The exercises' files that were accepted.
    own: list[Path] = field(default_factory=list)  # Likewise, the student's own sources.

    @property
    def archives(self) -> list[Path]:
        """From an archive, the linker takes only those of their own sources that are used."""
        return [self.folder / OWN_ARCHIVE] if self.own else []


class Marker:
    """Each file is judged with the solutions of all the others, so that no slip costs twice."""

    def __init__(self, kit: Path, exercises: list[Exercise], film: Film | None = None,
                 nothing_else_here: bool = False) -> None:
        self.exercises = exercises
        self.film = film
        self.tools = Toolchain(kit, Path("build"))
        self.sandbox = Sandbox.around(kit, nothing_else_here)
        self.harness = harness_symbols(self.tools, exercises) if exercises else set()

    def mark(self, sources: Files, reasons: dict[Path, str] | None = None) -> Marks:
        """`sources` may have the student's own too. `reasons` says why a file is not there."""
        marks = Marks(self.exercises)
        for each in self.exercises:
            marks.fail(each.file, "unreadable", (reasons or {}).get(each.file, ""))
        with open_folder() as folder:
            attempt = Attempt(folder, marks)
            self.prepare(attempt, sources)
            for exercise in self.exercises:
                if exercise.file in attempt.files:
                    marks.outcomes[exercise.id] = self.judge(exercise, attempt)
            if self.film and attempt.files:
                marks.clip = self.record(self.film, attempt)
        return marks

    def prepare(self, attempt: Attempt, sources: Files) -> None:
        """The lab's headers come too, or one of the kit's would include the unedited neighbour."""
        kit = self.tools.root
        headers = [(path.relative_to(kit), path.read_bytes())
                   for path in kit.glob(f"lab{self.exercises[0].lab:02}_*/**/*.h")]
        current = [(file, upgraded(file, text)) for file, text in sources]
        write_files(attempt.folder, (*headers, *current))
        self.sandbox.hand_over(attempt.folder)
        for file, _ in sources:
            is_exercise = any(each.file == file for each in self.exercises)
            is_own = file.suffix == ".c" and not (kit / file).exists()
            if is_exercise and self.accept(file, attempt):
                attempt.files.append(file)
            elif is_own and self.accept(file, attempt):
                attempt.own.append(file)
        if attempt.own:
            objects = [attempt.folder / file.with_suffix(".o") for file in attempt.own]
            self.build(["ar", "rcs", *attempt.archives, *objects], attempt.folder)

    def build(self, command: Words, work: Path) -> str:
        """Why the command failed, or "" if it did not."""
        ran = self.sandbox.run(command, work, BUILD_SECONDS, writes=True)
        if ran.status is None:
            return "It took too long to build."
        if ran.status == 0:
            return ""
        errors = ran.errors.replace(f"{work}/", "").replace(f"{self.tools.root}/", "")
        lines = [line[:300] for line in errors.splitlines()[:MOST_MESSAGE_LINES]]
        return "\n".join(lines) or "It failed."

    def ask(self, command: Words, work: Path) -> str:
        return self.sandbox.run(command, work, BUILD_SECONDS).output.decode(errors="replace")

    def accept(self, file: Path, attempt: Attempt) -> bool:
        """Compiles it. If it is not fit to link, its exercises fail."""
        work, marks, name = attempt.folder, attempt.marks, file.as_posix()
        if message := self.build(self.tools.compile(work, file, "-w"), work):
            marks.messages.append(message)
            marks.fail(file, "fail", f"{name} does not compile", "The compiler found an error.")
            return False
        used = undefined_in(self.ask(["objdump", "-t", work / file.with_suffix(".o")], work))
        if theirs := ", ".join(sorted(used & self.harness)):
            marks.messages.append(f"{name} refers to {theirs}")
            marks.fail(file, "fail", f"{name} refers to {theirs}",
                       "That belongs to the checks, and an answer may not use it.")
        return not theirs

    def judge(self, exercise: Exercise, attempt: Attempt) -> Outcome:
        theirs, starter = ((top / exercise.file).read_bytes()
                           for top in (attempt.folder, self.tools.root))
        if message := self.link(exercise, attempt):
            if message not in attempt.marks.messages:
                attempt.marks.messages.append(message)
            return Outcome(exercise.id, "fail", "", f"{exercise.file.as_posix()} does not link",
                           advice="Look for a function that is missing, or is defined twice.")
        outcome = self.check(exercise, attempt)
        untouched = exercise_text(theirs, exercise) == exercise_text(starter, exercise)
        if untouched and not outcome.passed:
            return Outcome(exercise.id, "not attempted", "", "it is still the starter")
        if outcome.parts_held and exercise.forbids:
            calls = self.calls(exercise.file, attempt)
            if name := banned_call(exercise, starter.decode(errors="replace"), calls):
                return Outcome(exercise.id, "fail", "", f"it calls {name}",
                               "That is the ready-made answer: write it out yourself.")

        # Only the worst part's cause is trusted: its fault may have faked the others'.
        return replace(outcome, parts=tuple(
            each if each.reason == outcome.reason else replace(each, mistake="", advice="")
            for each in outcome.parts))

    def link(self, exercise: Exercise, attempt: Attempt) -> str:
        """A file that calls a helper in another of the student's is linked with that one."""
        def link_with(files: list[Path]) -> str:
            others = {each.file for each in self.exercises if not is_plain(each.file)} - set(files)
            solved = [SOLVED / file.with_suffix(".o") for file in sorted(others)]
            return self.build(self.tools.link_check(attempt.folder, files, exercise,
                                                    [*solved, *attempt.archives]), attempt.folder)

        message = link_with([exercise.file])
        if not message:
            return ""
        others = [file for file in attempt.files if file != exercise.file and not is_plain(file)]
        choices = [*([exercise.file, other] for other in others), attempt.files]
        return message if all(map(link_with, choices)) else ""

    def calls(self, file: Path, attempt: Attempt) -> str:
        """The relocations of that file, and of all that could hold a helper of it."""
        objects = [attempt.folder / each.with_suffix(".o") for each in (file, *attempt.own)]
        return self.ask(["objdump", "-r", *objects], attempt.folder)

    def check(self, exercise: Exercise, attempt: Attempt) -> Outcome:
        # It prints the runner's table. A plain.c's adds a zero byte and an archive of pictures.
        script = 'cp "$2/check_$3" "$TMPDIR" && "$1" table "$TMPDIR" "$2" "$3"'
        seconds = CHECK_SECONDS
        if is_plain(exercise.file):
            script = (f'{COPY_SHADERS}; {script}; status=$?; cd "$TMPDIR"; printf "\\0"; '
                      'tar -cf - *.png 2>/dev/null; exit $status')
            seconds = PLAIN_CHECK_SECONDS
        work = attempt.folder
        ran = self.sandbox.run(["sh", "-c", script, "sh", self.tools.runner, work, exercise.id],
                               work, seconds, sanitized=True)
        table, _, archive = ran.output.partition(b"\0")
        attempt.marks.pictures.update(pictures_in(archive))
        text = table.decode(errors="replace")
        outcomes = read_outcomes(re.sub(r"/\S*/(?=[\w.-]+\.png)", "", text))
        if ran.status in (0, 1) and exercise.id in outcomes:
            return outcomes[exercise.id]
        return Outcome(exercise.id, "fail", "", "the check was stopped",
                       "It went over a limit on time, memory or processes.")

    def build_lab(self, lab: str, attempt: Attempt) -> bool:
        """A file that passes need not be compiled again, unless another uses a helper of it."""
        failing = {each.file for each in self.exercises
                   if not attempt.marks.outcomes[each.id].passed}
        wrong = [file for file in attempt.files if file in failing]
        right = [solved_for_lab(file) for file in attempt.files
                 if file not in failing and not is_plain(file)]

        def builds(files: list[Path], solved: list[Path]) -> bool:
            command = self.tools.build_lab(attempt.folder, files, lab, solved)
            return not self.build(command, attempt.folder)

        # Their own sources come last, because one of those may have a main.
        return (builds(wrong, right) or builds(attempt.files, []) or
                builds(attempt.files + attempt.own, []))

    def record(self, film: Film, attempt: Attempt) -> bytes:
        """Where the checks find no difference from the solution, its clip stands for theirs."""
        if all(attempt.marks.outcomes[id_].passed for id_ in film.moved_by):
            return film.solved
        if not self.build_lab(film.lab, attempt):
            return b""
        work = attempt.folder
        script = (f'{COPY_SHADERS}; "$@" --record "$TMPDIR/clip.gif" >/dev/null 2>&1 '
                  '&& cat "$TMPDIR/clip.gif"')
        ran = self.sandbox.run(["sh", "-c", script, "sh", work / "lab", *film.options], work,
                               FILM_SECONDS)
        return ran.output if ran.status == 0 and ran.output.startswith(b"GIF8") else b""
