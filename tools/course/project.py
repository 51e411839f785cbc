"""What all the course tools share: where things are, how make builds them, and how to fail."""

from __future__ import annotations

import os
import shlex
import shutil
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

Job = TypeVar("Job")
Result = TypeVar("Result")
Files = tuple[tuple[Path, bytes], ...]

# The tools run in the project's root, and every path is relative to it.
BUILD = Path(os.environ.get("BUILD", "build"))
EXE = os.environ.get("EXE", "")
PROJECT = 100  # The student's own film, where a lab's number is asked for. It comes last.


class CourseError(Exception):
    """Something that the instructor can put right. The message says what and where."""


def read_text(path: Path) -> str:
    try:
        return path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError as error:
        raise CourseError(f"{path}: not UTF-8 text; save it as UTF-8") from error


@contextmanager
def temporary_folder() -> Iterator[Path]:
    """What a program leaves there that cannot be deleted is no error."""
    folder = Path(tempfile.mkdtemp(prefix="inbetween-")).resolve()
    try:
        yield folder
    finally:
        shutil.rmtree(folder, ignore_errors=True)


@contextmanager
def written_beside(path: Path) -> Iterator[Path]:
    """Where to write a file or a folder, which takes the place of `path` only if all goes well."""
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        with tempfile.TemporaryDirectory(prefix=".draft-", dir=path.parent) as scratch:
            draft = Path(scratch, path.name)
            yield draft
            if path.is_dir() and draft.is_dir():
                path.rename(Path(scratch, f"old-{path.name}"))
            draft.replace(path)
    except shutil.Error as error:
        raise CourseError(f"{path} could not be written: {error.args[0][0][2]}") from error
    except OSError as error:
        if error.filename and ".draft-" not in str(error.filename):
            raise
        raise OSError(error.errno, error.strerror, str(path)) from error


def write_bytes(path: Path, data: bytes) -> None:
    with written_beside(path) as draft:
        draft.write_bytes(data)
        if path.is_file():
            shutil.copymode(path, draft)


def write_text(path: Path, text: str) -> None:
    write_bytes(path, text.encode())


def write_files(folder: Path, files: Files) -> None:
    for file, source in files:
        write_bytes(folder / file, source)


def write_zip(folder: Path, path: Path, top: str = "") -> None:
    """Packs what is in the folder, so that it unpacks under `top`."""
    with written_beside(path) as draft:
        with zipfile.ZipFile(draft, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
            for file in sorted(folder.rglob("*")):
                archive.write(file, Path(top) / file.relative_to(folder))


def labs() -> dict[int, str]:
    """The folder of each lab, by number: {1: "lab01_keyframe", ...}."""
    folders = sorted(main.parent.name for main in Path().glob("lab[0-9][0-9]_*/main.c"))
    return {int(folder[3:5]): folder for folder in folders}


def run(command: Sequence[str | Path], stdin: str | None = None, cwd: Path | None = None) -> str:
    """What the command prints. A failure is a CourseError that carries its messages."""
    words = [str(word) for word in command]
    try:
        done = subprocess.run(words, input=stdin or "", cwd=cwd, capture_output=True,
                              encoding="utf-8", errors="replace")
    except FileNotFoundError as error:
        raise CourseError(f"{words[0]} is not installed") from error
    if done.returncode != 0:
        raise CourseError(f"{shlex.join(words)} failed:\n{done.stderr or done.stdout}".strip())
    return done.stdout


def in_parallel(work: Callable[[Job], Result], jobs: Iterable[Job]) -> Iterator[Result]:
    """The results in the order of the jobs, worked on one a core."""
    pool = ThreadPoolExecutor(os.cpu_count() or 1)
    try:
        yield from pool.map(work, jobs)
    finally:
        pool.shutdown(cancel_futures=True)


def run_tool(main: Callable[[list[str]], None]) -> None:
    try:
        main(sys.argv[1:])
    except (CourseError, OSError) as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit("Interrupted.")
