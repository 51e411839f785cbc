"""The folder for what a term cannot make again: its marks, and the count of its kits' versions."""

import shutil
from pathlib import Path

from project import BUILD

GRADES = Path("grades")
RELEASED_GRADES = BUILD / "grades"  # Where the first two releases kept them.


def open_grades() -> Path:
    """`git clean` spares a repository, and these three entries are all that git asks of one."""
    for folder in ("objects", "refs"):
        (GRADES / ".git" / folder).mkdir(parents=True, exist_ok=True)
    head = GRADES / ".git/HEAD"
    if not head.exists() or not head.stat().st_size:
        head.write_text("ref: refs/heads/main\n")
    if (RELEASED_GRADES / "kits.txt").exists() and not (GRADES / "kits.txt").exists():
        shutil.move(str(RELEASED_GRADES / "kits.txt"), GRADES / "kits.txt")
    return GRADES
