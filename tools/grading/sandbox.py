"""Running a student's code: unprivileged, within limits, with no network and no one's files."""

from __future__ import annotations

import json
import os
import shutil
import signal
import subprocess
import sys
import tempfile
import threading
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path

from project import CourseError, temporary_folder

NOBODY = 65534
MOST_MEMORY_KB = 1 << 20
MOST_FILE_KB = 16 << 10
MOST_SCRATCH_BYTES = 64 << 20
MOST_PROCESSES = 64
SHADERS = "shaders"  # The folder in $TMPDIR where Mesa keeps compiled shaders.

# Limits are in processor time. On the clock they are this many times longer, so that a busy machine
# costs no student points.
PATIENCE = 4

# All that is seen of the system: programs and libraries, and no one's files.
SYSTEM = ("/usr", "/bin", "/lib", "/lib64", "/etc/alternatives", "/etc/ld.so.cache")

CONFINE = Path(__file__).resolve().with_name("confine.py")
REFUSAL = """Nothing was run, because nothing here can keep students' code from your files and the \
network ({why}).
On Linux, run `make setup grade`: that needs either bubblewrap, or libseccomp and Linux 5.13 or \
later with Landlock on.
On macOS or Windows, grade in the dev container or in WSL 2. See docs/sandbox.md."""


class Means(Enum):
    BUBBLEWRAP = auto()
    EARLY_BUBBLEWRAP = auto()  # Before version 0.7 it cannot cap the scratch space.
    LANDLOCK = auto()
    OWN_USER = auto()  # seccomp, and a user who is shut out of all that is private on the machine.


@dataclass(frozen=True)
class Ran:
    status: int | None  # None if it ran out of time.
    output: bytes
    errors: str


@dataclass(frozen=True)
class Sandbox:
    kit: Path  # The working folder of every command, which they can read but not change.
    means: Means

    @staticmethod
    def around(kit: Path, nothing_else_here: bool = False) -> Sandbox:
        """The strongest that this system allows. If it allows none, that is a CourseError.

        With `nothing_else_here`, as on Gradescope, the caller has shut other users out of all that
        is private on the machine.
        """
        if sys.platform != "linux":
            raise CourseError(REFUSAL.format(why="this is not Linux"))
        choices = [Means.BUBBLEWRAP, Means.EARLY_BUBBLEWRAP] if shutil.which("bwrap") else []
        choices.append(Means.LANDLOCK)
        if nothing_else_here and os.geteuid() == 0:
            choices.append(Means.OWN_USER)
        for means in choices:
            ran = Sandbox(kit, means).run(["true"], kit, seconds=30)
            if ran.status == 0:
                return Sandbox(kit, means)
        raise CourseError(REFUSAL.format(why=ran.errors.strip()))

    def hand_over(self, folder: Path) -> None:
        """Makes the folder, and all in it, the property of the user that commands run as."""
        if os.geteuid() == 0:
            for path in [folder, *folder.rglob("*")]:
                os.chown(path, NOBODY, NOBODY, follow_symlinks=False)

    def bubblewrap(self, work: Path, writes: bool, scratch: Path) -> list[str | Path]:
        words: list[str | Path] = ["bwrap", "--unshare-all", "--die-with-parent", "--new-session"]
        for path in SYSTEM:
            words += ["--ro-bind-try", path, path]
        if Path.cwd().is_relative_to("/usr"):  # The project, with its solutions, would show.
            words += ["--tmpfs", Path.cwd(), "--remount-ro", Path.cwd()]
        size = ["--size", str(MOST_SCRATCH_BYTES)] if self.means == Means.BUBBLEWRAP else []
        words += ["--proc", "/proc"]  # Of its own processes only. The sanitizers read it.
        return [*words, "--dev", "/dev", "--remount-ro", "/dev", *size, "--tmpfs", scratch,
                "--ro-bind", self.kit, self.kit, "--bind" if writes else "--ro-bind", work, work,
                "--remount-ro", "/", "--chdir", self.kit]

    def landlock(self, work: Path, writes: bool, scratch: Path) -> list[str | Path]:
        system = [part for path in SYSTEM for part in all_but(Path.cwd(), Path(path))]
        read, write = [*system, self.kit, work], [scratch, work] if writes else [scratch]
        rules = {"read": read, "write": write, "chmod": writes,
                 "user": NOBODY if os.geteuid() == 0 else None}
        if self.means == Means.OWN_USER:
            rules.update(read=None, write=None)
        return [sys.executable, "-I", "-S", CONFINE, json.dumps(rules, default=str)]

    def run(self, command: Sequence[str | Path], work: Path, seconds: int,
            writes: bool = False, sanitized: bool = False) -> Ran:
        """The command sees the folder `work`, and may write there if `writes`, and in $TMPDIR.

        A `sanitized` one reserves terabytes of addresses, so it must cap its memory itself.
        """
        with temporary_folder() as scratch, tempfile.TemporaryFile() as output, \
                tempfile.TemporaryFile() as errors:
            self.hand_over(scratch)
            processes, user = MOST_PROCESSES, None
            if self.means in (Means.BUBBLEWRAP, Means.EARLY_BUBBLEWRAP):
                prefix = self.bubblewrap(work, writes, scratch)
                user = NOBODY if os.geteuid() == 0 else None
            else:
                prefix = self.landlock(work, writes, scratch)
                processes += threads_of(os.geteuid() or NOBODY)  # The limit counts all the user's.
            limits = f"ulimit -c 0 -f {MOST_FILE_KB} -t {seconds} -u {processes};"
            if not sanitized:
                limits += f"ulimit -v {MOST_MEMORY_KB};"
            process = subprocess.Popen(
                [*prefix, "/bin/bash", "-c", limits + 'exec "$@"', "bash", *command],
                cwd=self.kit, stdin=subprocess.DEVNULL, stdout=output, stderr=errors,
                user=user, group=user, extra_groups=[] if user else None, start_new_session=True,
                env={"PATH": "/usr/local/bin:/usr/bin:/bin", "TMPDIR": str(scratch), "LC_ALL": "C",
                     "LP_NUM_THREADS": "0", "MESA_SHADER_CACHE_DIR": f"{scratch}/{SHADERS}"})
            status = finish(process, PATIENCE * seconds)
            output.seek(0)
            errors.seek(0)
            return Ran(status, output.read(), errors.read(1 << 16).decode(errors="replace"))


def all_but(private: Path, folder: Path) -> Iterator[Path]:
    """Landlock can only allow, so a project that is under /usr is left out by naming all else."""
    if folder in private.parents:
        for child in folder.iterdir():
            if not child.is_symlink():
                yield from all_but(private, child)
    elif folder != private:
        yield folder


def threads_of(user: int) -> int:
    count = 0
    for process in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):  # It has just ended.
            if process.stat().st_uid == user:
                count += len(os.listdir(process / "task"))
    return count


def finish(process: subprocess.Popen[bytes], seconds: int) -> int | None:
    """Waits for the process, then ends it and all that it started."""
    too_late = threading.Event()

    def end_all() -> None:
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(process.pid, signal.SIGKILL)

    def give_up() -> None:
        too_late.set()
        end_all()

    # Given a time limit, wait() would poll, and leave a core idle for much of a short command.
    alarm = threading.Timer(seconds, give_up)
    alarm.start()
    try:
        status = process.wait()
        return None if too_late.is_set() else status
    finally:
        alarm.cancel()
        end_all()
        process.wait()
