"""Reading the students' projects, and building and filming them."""

from __future__ import annotations

import errno
import json
import re
from contextlib import ExitStack, suppress
from dataclasses import asdict, replace
from functools import partial
from hashlib import sha256
from pathlib import Path
from unicodedata import normalize

from checking import check_room
from contents import write_sources
from downloads import Submission, printable
from facts import Attempt, Result
from ledger import Ledger
from marking import Marker, open_folder
from marking_kit import add_further_cases, build_kit, reuse_objects
from outcomes import Outcome
from progress import with_progress
from project import CourseError, in_parallel, write_files
from register import Register
from settings import ALL_LABS
from submissions import MOST_UNPACKED_BYTES, Sent, Unusable, newness, read_bytes

SOURCE = re.compile(r"(scenes/([\w.+-]+/)?)?[\w.+-]+\.c", re.A)  # Those that make compiles.
LONGEST_S = 30
STILL_SECONDS, FILM_SECONDS = 20, 600
PICTURE = ("--size", "1280x720", "--no-overlay")
BAD_NAMES = (errno.EEXIST, errno.EISDIR, errno.ENOTDIR, errno.ENAMETOOLONG, errno.EILSEQ)


def project_in(submission: Submission) -> dict[Path, bytes]:
    """All in the folder of main.c, from the newest zip or upload that has one."""
    with ExitStack() as opened:
        sent, found = Sent(submission.entries, opened), []
        for bundle in sent.bundles:
            for top in {each.name.parent for each in bundle.members if each.name.name == "main.c"}:
                members = [each for each in bundle.members if top in each.name.parents]
                handed_in, _, copy = newness(bundle, [])
                saved = max(each.saved for each in members)
                if not re.match(r"lab\d\d_|runner$", top.name):  # As in a zip of the whole kit.
                    found.append(((handed_in, saved, copy), top, members))
        if not found:
            raise Unusable("; ".join(sent.faults) or "project/main.c is not in the submission")
        _, top, members = max(found, key=lambda each: each[0])
        files = {Path(normalize("NFC", str(each.name.relative_to(top)))):
                 read_bytes(each, each.name.name, MOST_UNPACKED_BYTES) for each in members}
    return files


def read_project(register: Register, submission: Submission, attempt: Attempt,
                 _: list[Attempt]) -> None:
    try:
        files = project_in(submission)
    except Unusable as fault:
        files, attempt.reasons = {}, {"main.c": printable(str(fault))}
    digests = sorted((str(name), sha256(data).digest()) for name, data in files.items())
    attempt.digest = sha256(repr(digests).encode()).hexdigest()[:16]
    attempt.files = {name.as_posix(): [register.ledger.keep(data)] for name, data in files.items()}


def first_scene(description: str) -> tuple[str, float]:
    """Its title and length, from `--describe`. The student's main() may print things too."""
    for brace in re.finditer(r"\{\s*\"", description):
        with suppress(ValueError, LookupError, TypeError):
            scene = json.JSONDecoder().raw_decode(description, brace.start())[0]["scenes"][0]
            return str(scene.get("title") or "Untitled"), float(scene["length_s"])
    raise Unusable("its main() does not call app_start")


def shoot(marker: Marker, ledger: Ledger, work: Path, result: Result) -> str:
    """Returns the film's title. The film, and what was said in making it, go into the result."""
    def play(seconds: int, *options: str, made: str = "") -> bytes:
        script = f'"$@" "$TMPDIR/{made}" >/dev/null; cat "$TMPDIR/{made}" 2>/dev/null'
        shell = ["sh", "-c", script, "sh"] if made else []
        ran = marker.sandbox.run([*shell, work / ".film", *options], work, seconds)
        said = [line[:300] for line in ran.errors.replace(f"{work}/", "").splitlines()[:10]]
        result.messages = list(dict.fromkeys(result.messages + said))
        if not ran.output or ran.status not in (0, 1):  # With 1, it went on without a data file.
            raise Unusable("it crashed, or went over a limit on time, memory or size")
        return ran.output

    sources = [path for path in sorted(work.rglob("*.c"))
               if SOURCE.fullmatch(path.relative_to(work).as_posix())]
    if message := marker.build(marker.tools.build_project(work, sources, work / ".film"), work):
        result.messages.append(message)
        raise Unusable("it does not compile")
    title, length_s = first_scene(play(STILL_SECONDS, "--describe").decode(errors="replace"))
    if length_s > LONGEST_S:
        result.notes.append(f"The film lasts {length_s:g} s. Its first {LONGEST_S} s were filmed.")
        length_s = LONGEST_S
    poster = play(STILL_SECONDS, *PICTURE, f"--time={0.7 * length_s}", "--screenshot", made="f.png")
    video = play(FILM_SECONDS, *PICTURE, f"--until={length_s}", "--record", made="f.mp4")
    result.made = {"film.png": ledger.keep(poster), "film.mp4": ledger.keep(video)}
    return printable(title)[:80]


def unpack(ledger: Ledger, files: dict[str, str], work: Path) -> None:
    """A fault in a name is the entry's. Any other, such as a full disk, ends the run."""
    for name, digest in files.items():
        try:
            write_files(work, ((Path(name), ledger.file(digest)),))
        except (OSError, ValueError) as error:
            if isinstance(error, OSError) and error.errno not in BAD_NAMES:
                raise
            raise Unusable(f"no file can have the name {name[:100]}") from error


def film_attempt(marker: Marker, ledger: Ledger, attempt: Attempt) -> Result:
    result = Result(attempt.serial, {}, [], {name: it[0] for name, it in attempt.files.items()})
    try:
        if not attempt.files:
            raise Unusable(attempt.reasons.get("main.c", "its files are missing"))
        with open_folder() as work:
            unpack(ledger, result.files, work)
            marker.sandbox.hand_over(work)
            outcome = Outcome("film", "filmed", shoot(marker, ledger, work, result))
    except Unusable as fault:
        check_room()
        outcome = Outcome("film", "no film", "", printable(str(fault)))
        result.notes = [f"This could not be filmed: {outcome.difference}."]
    result.outcomes = {"film": asdict(outcome)}
    return result


def film_projects(register: Register, attempts: list[Attempt]) -> list[Result]:
    """An attempt that has its film keeps it, and partners who sent the same files share one."""
    filmed = {serial for serial, each in register.results().items() if "film.mp4" in each.made}
    attempts = [each for each in attempts if each.serial not in filmed]
    if not attempts:
        return []
    with open_folder() as kit:
        print(f"Building a solved kit, to film {len(attempts)} entries", flush=True)
        write_sources(1, kit, ALL_LABS)
        add_further_cases(kit, [])
        reuse_objects(kit)
        build_kit(kit, "LAB=project", "build/libinbetween.a")
        for path in [*kit.rglob("*.c"), *kit.glob("project/data/*.*")]:
            path.unlink()  # An entry is to see no solution, nor find the example's data.
        marker = Marker(kit, [])
        if marker.sandbox.run(["ffmpeg", "-version"], kit, STILL_SECONDS).status != 0:
            raise CourseError("Filming needs the system's ffmpeg. Run `make setup grade`.")
        jobs = {str([each.files, each.reasons]): each for each in attempts}
        filming = in_parallel(partial(film_attempt, marker, register.ledger), jobs.values())
        results = dict(zip(jobs, list(with_progress(filming, len(jobs)))))
    return [replace(results[str([each.files, each.reasons])], attempt=each.serial)
            for each in attempts]
