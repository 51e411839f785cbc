"""Running a student's code: unprivileged, within limits, and under bubblewrap if it is there."""

import os
import shutil
import signal
import subprocess
import tempfile
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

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

# Ubuntu 24.04 sets this, and then bubblewrap cannot make its namespaces.
APPARMOR = Path("/proc/sys/kernel/apparmor_restrict_unprivileged_userns")
APPARMOR_REMEDY = (" AppArmor blocks it. To allow it until the next restart, run "
                   f"`sudo sysctl kernel.{APPARMOR.name}=0`; docs/grading.md has a lasting remedy.")


@dataclass(frozen=True)
class Ran:
    status: int | None  # None if it ran out of time.
    output: bytes
    errors: str


@dataclass(frozen=True)
class Sandbox:
    kit: Path  # The working folder of every command, which they can read but not change.
    isolated: bool
    caps_scratch: bool = False  # bubblewrap can from version 0.7.

    @staticmethod
    def around(kit: Path) -> "Sandbox":
        """The strongest that this system allows."""
        for sandbox in (Sandbox(kit, True, True), Sandbox(kit, True)):
            if shutil.which("bwrap") and sandbox.run(["true"], kit, seconds=30).status == 0:
                return sandbox
        return Sandbox(kit, False)

    @property
    def warning(self) -> str:
        if self.isolated:
            return ""
        user = "an unprivileged user" if os.geteuid() == 0 else "you"
        blocked = APPARMOR.exists() and APPARMOR.read_text().strip() == "1"
        return ("Bubblewrap is missing or not allowed here, so submissions run without isolation: "
                f"within the limits, but with the network and with whatever files {user} can use."
                + APPARMOR_REMEDY * blocked)

    def hand_over(self, folder: Path) -> None:
        """Makes the folder, and all in it, the property of the user that commands run as."""
        for path in [folder, *folder.rglob("*")] if os.geteuid() == 0 else []:
            os.chown(path, NOBODY, NOBODY)

    def isolation(self, work: Path, writes: bool, scratch: str) -> list[str | Path]:
        words: list[str | Path] = ["bwrap", "--unshare-all", "--die-with-parent", "--new-session"]
        for path in SYSTEM:
            words += ["--ro-bind-try", path, path]
        if Path.cwd().is_relative_to("/usr"):  # The project, with its solutions, would show.
            words += ["--tmpfs", Path.cwd(), "--remount-ro", Path.cwd()]
        size = ["--size", str(MOST_SCRATCH_BYTES)] if self.caps_scratch else []
        words += ["--proc", "/proc"]  # Of its own processes only. The sanitizers read it.
        return [*words, "--dev", "/dev", "--remount-ro", "/dev", *size, "--tmpfs", scratch,
                "--ro-bind", self.kit, self.kit, "--bind" if writes else "--ro-bind", work, work,
                "--remount-ro", "/", "--chdir", self.kit]

    def run(self, command: Sequence[str | Path], work: Path, seconds: int,
            writes: bool = False, sanitized: bool = False) -> Ran:
        """The command sees the folder `work`, and may write there if `writes`, and in $TMPDIR.

        A `sanitized` one reserves terabytes of addresses, so it must cap its memory itself.
        """
        user = NOBODY if os.geteuid() == 0 else None
        limits = f"ulimit -c 0 -f {MOST_FILE_KB} -t {seconds};"
        if not sanitized:
            limits += f"ulimit -v {MOST_MEMORY_KB} 2>/dev/null;"
        if self.isolated or user:  # Otherwise the instructor's own processes would count.
            limits += f"ulimit -u {MOST_PROCESSES};"
        with (tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch,
              tempfile.TemporaryFile() as output, tempfile.TemporaryFile() as errors):
            self.hand_over(Path(scratch))
            process = subprocess.Popen(
                [*(self.isolation(work, writes, scratch) if self.isolated else []),
                 "bash", "-c", limits + 'exec "$@"', "bash", *command],
                cwd=self.kit, stdin=subprocess.DEVNULL, stdout=output, stderr=errors,
                user=user, group=user, extra_groups=[] if user else None, start_new_session=True,
                env={"PATH": "/usr/local/bin:/usr/bin:/bin:/opt/homebrew/bin", "TMPDIR": scratch,
                     "LC_ALL": "C", "LP_NUM_THREADS": "0",
                     "MESA_SHADER_CACHE_DIR": f"{scratch}/{SHADERS}"})
            status = finish(process, PATIENCE * seconds)
            output.seek(0)
            errors.seek(0)
            return Ran(status, output.read(), errors.read(1 << 16).decode(errors="replace"))


def finish(process: subprocess.Popen[bytes], seconds: int) -> int | None:
    """Waits for the process, then ends it and all that it started."""
    try:
        return process.wait(seconds)
    except subprocess.TimeoutExpired:
        return None
    finally:
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(process.pid, signal.SIGKILL)
        process.wait()
