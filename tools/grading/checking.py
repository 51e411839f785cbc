"""Reading a lab's submissions, and marking them in a kit."""

from __future__ import annotations

import hashlib
import shutil
import tempfile
from dataclasses import asdict, replace
from functools import partial
from pathlib import Path

from assignment import Assignment
from contents import write_sources
from downloads import Submission
from facts import Attempt, Result
from ledger import Ledger
from marking import Film, Marker, Marks, open_folder
from marking_kit import add_further_cases, build_kit, reuse_objects
from programs import program
from progress import with_progress
from project import BUILD, CourseError, in_parallel, labs, run
from register import Register
from sandbox import SHADERS
from submissions import read_work
from toolchain import Toolchain, is_plain
from views import save

CLIP_OPTIONS = ("--until", "5", "--fps", "3", "--size", "400x250", "--no-overlay")
CONVERT_SECONDS = 10
LEAST_FREE_BYTES = 256 << 20  # More than a marking frees as it ends.

# Unlike a GIF, a video can be paused. A student's program wrote the GIF, so this is sandboxed.
TO_VIDEO = ('ffmpeg -v error -f gif -i "$1" -threads 1 -preset ultrafast -crf 20 -pix_fmt yuv420p '
            '"$TMPDIR/clip.mp4" && cat "$TMPDIR/clip.mp4"')

Choice = tuple[tuple[str, str], ...]  # A digest for each file.


def answers_of(assignment: Assignment) -> Path:
    return Path(labs()[assignment.lab], "answers.md")


def read_lab_work(register: Register, submission: Submission, attempt: Attempt,
                  earlier: list[Attempt]) -> None:
    """A file that was not sent again is taken from the attempt before."""
    sources = sorted({each.file for each in register.assignment.exercises})
    work = read_work(submission.entries, [*sources, answers_of(register.assignment)])
    attempt.digest = hashlib.sha256(repr(work.versions).encode()).hexdigest()[:16]
    attempt.files = {file.as_posix(): list(map(register.ledger.keep, versions))
                     for file, versions in work.versions.items()}
    attempt.reasons = {file.as_posix(): why for file, why in work.reasons.items()}
    attempt.notes = work.notes
    for file, versions in earlier[-1].files.items() if earlier else ():
        if file not in attempt.files:
            attempt.files[file] = versions
            why = attempt.reasons.pop(file, "it was not sent again")
            attempt.notes.append(f"{Path(file).name} is from the attempt before, because {why}.")


def choices(attempt: Attempt) -> list[Choice]:
    """The sets of sources to try: one, unless it is in doubt which version of a file is meant."""
    sources = {file: versions for file, versions in sorted(attempt.files.items())
               if not file.endswith(".md")}
    count = max(map(len, sources.values()), default=1)
    return [tuple((file, versions[min(index, len(versions) - 1)])
                  for file, versions in sources.items()) for index in range(count)]


def check_room() -> None:
    """On a full disk a right answer fails to build, which must not become its mark."""
    folder = tempfile.gettempdir()
    if shutil.disk_usage(folder).free < LEAST_FREE_BYTES:
        raise CourseError(f"{folder}: under {LEAST_FREE_BYTES >> 20} MB are free, which is too "
                          "little to build in. No mark has changed.")


def keeping_shaders(kit: Path, *command: str | Path) -> None:
    """Runs it, and leaves in the kit the shaders that it compiled, which is much of its cost."""
    run(["env", f"MESA_SHADER_CACHE_DIR={kit / SHADERS}", *command])


def film_for(assignment: Assignment, kit: Path) -> Film | None:
    """A small clip of the scene that the most of this lab's exercises move."""
    if Toolchain().setting("CGIF") != ["1"]:
        print("There will be no clips, because cgif is not installed.")
        return None
    lab, ids = program(labs()[assignment.lab]), {each.id for each in assignment.exercises}
    scene = max(lab.scenes, key=lambda it: len(ids.intersection(it.exercises)))
    options = ("--scene", scene.name, *CLIP_OPTIONS)
    moved_by = tuple(each.id for each in assignment.exercises if each.id in scene.exercises
                     or not (each.optional or is_plain(each.file)))
    with open_folder() as folder:
        keeping_shaders(kit, lab.path, *options, "--record", folder / "clip.gif")
        return Film(lab.name, options, moved_by, (folder / "clip.gif").read_bytes())


def video_of(marker: Marker, clip: bytes) -> bytes:
    if not shutil.which("ffmpeg"):
        return b""
    with open_folder() as work:
        (work / "clip.gif").write_bytes(clip)
        marker.sandbox.hand_over(work)
        ran = marker.sandbox.run(["sh", "-c", TO_VIDEO, "sh", work / "clip.gif"], work,
                                 CONVERT_SECONDS)
    return ran.output if ran.status == 0 else b""


def mark_choice(marker: Marker, ledger: Ledger, videos: dict[bytes, bytes],
                choice: Choice) -> tuple[Marks, dict[str, str]]:
    """Also returns what was made. Many answers give one clip, so `videos` remembers each."""
    marks = marker.mark(tuple((Path(file), ledger.file(digest)) for file, digest in choice))
    check_room()
    made = dict(marks.pictures)
    if marks.clip:
        if marks.clip not in videos:
            videos[marks.clip] = video_of(marker, marks.clip)
        made |= {"clip.gif": marks.clip, "clip.mp4": videos[marks.clip]}
    return marks, {name: ledger.keep(contents) for name, contents in made.items() if contents}


def result_of(attempt: Attempt, marked: dict[Choice, tuple[Marks, dict[str, str]]]) -> Result:
    choice = max(choices(attempt), key=lambda each: marked[each][0].total)
    marks, made = marked[choice]
    outcomes = dict(marks.outcomes)
    for each in marks.exercises:
        if (file := each.file.as_posix()) not in attempt.files:
            outcomes[each.id] = replace(
                outcomes[each.id],
                difference=attempt.reasons.get(file, f"{file} is not in the submission"),
                status="not attempted" if each.optional and choice else "unreadable")
    notes = []
    if doubted := [Path(file).name for file, _ in choice if len(attempt.files[file]) > 1]:
        notes.append(f"There are different versions of {', '.join(doubted)}. Each was marked, and "
                     "the best counts.")
    files = {file: versions[0] for file, versions in attempt.files.items()} | dict(choice)
    return Result(attempt.serial, {id_: asdict(each) for id_, each in outcomes.items()},
                  marks.messages, files, made, notes)


def mark_lab_work(register: Register, attempts: list[Attempt]) -> list[Result]:
    """Students who sent the same files share one marking."""
    assignment, week = register.assignment, register.assignment.lab
    jobs = list(dict.fromkeys(choice for each in attempts for choice in choices(each)))
    with open_folder() as kit:
        print(f"Building the kit of lab {week}, to mark {len(jobs)} distinct sets of files from "
              f"{len(attempts)} attempts", flush=True)
        write_sources(week, kit)
        add_further_cases(kit, assignment.exercises)
        film = film_for(assignment, kit)
        solution = film.solved if film else b""
        for each in assignment.exercises:
            if is_plain(each.file):
                keeping_shaders(kit, "sh", "-c", '"$0" || :', BUILD / f"checks/check_{each.id}")
        reuse_objects(kit)
        build_kit(kit, f"build/{labs()[week]}", "build/libinbetween.a")
        marker = Marker(kit, assignment.exercises, film)
        videos = {solution: video_of(marker, solution)} if solution else {}
        if videos.get(solution):
            save(assignment.folder / "solution.mp4", videos[solution])
        marking = in_parallel(partial(mark_choice, marker, register.ledger, videos), jobs)
        marked = dict(zip(jobs, list(with_progress(marking, len(jobs)))))
    return [result_of(each, marked) for each in attempts]
