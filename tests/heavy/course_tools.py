"""What the tests of kits and grading share. Importing it makes the tools importable."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
os.chdir(ROOT)
sys.path[:0] = [str(ROOT / "tools" / part) for part in ("course", "grading")]
from project import BUILD, labs  # noqa: E402


def make(*words, cwd=ROOT, env=None, status=0):
    """All that make printed. Only the project's own tree is built where $BUILD says."""
    env = dict(env or os.environ)
    if cwd != ROOT:
        env.pop("BUILD", None)
    done = subprocess.run(["make", *words], cwd=cwd, env=env, text=True, stdout=subprocess.PIPE,
                          stderr=subprocess.STDOUT)
    assert done.returncode == status, done.stdout[-4000:]
    return done.stdout


def scratch_folder(add_cleanup):
    folder = tempfile.TemporaryDirectory()
    add_cleanup(folder.cleanup)
    return Path(folder.name)


def copy_of_project(add_cleanup):
    """With what is built so far. Tests make kits and marks there, to leave the real ones alone."""
    copy = scratch_folder(add_cleanup)
    parts = ["Makefile", "common", "support", "docs", "handouts", "tests", "tools",
             *labs().values(), *ROOT.glob(".vscode"), *ROOT.glob("project")]
    subprocess.run(["cp", "-pR", *parts, copy], check=True)
    (copy / "build").mkdir()
    subprocess.run(["cp", "-pR", BUILD / "obj", *BUILD.glob("checks"), copy / "build"], check=True)
    (BUILD / "figures").mkdir(exist_ok=True)  # They are kept by their content, so copies can share.
    (copy / "build/figures").symlink_to((BUILD / "figures").resolve())
    return copy
