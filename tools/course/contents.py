"""Which files of the project a student kit has, and in what state."""

from __future__ import annotations

import re
import shutil
from pathlib import Path

from exercises import Exercise, all_exercises, with_starters
from project import BUILD, labs, read_text, write_text
from settings import course, taught_labs

# Only what is listed here goes out, so a new kind of file stays private until it is added.
ALWAYS = (
    "Makefile", "LICENSE", ".clang-format", ".gitignore", ".vscode/settings.json",
    ".devcontainer/devcontainer.json",
    "handouts/*.c", "project/data/**/*",
    "docs/formats/*.md", "tests/checks/runner/*.[ch]", "tests/checks/driver/**/*.[ch]",
    "tools/lab.mk", "tools/packages.txt", "tools/make/systems/*.mk",
    *(f"tools/{name}.sh" for name in
      "about carry doctor embed needs packages run setup submit trial watch".split()))
DATA_KINDS = "glsl csv path meta obj mtl bvh gltf glb bin fbx dae jpg png ttf LICENSE".split()
IN_A_SOURCE_FOLDER = ("Makefile", "answers.md", "*.c", "scenes/*.c", "scenes/*/*.c", "**/*.h",
                      *(f"data/*.{kind}" for kind in DATA_KINDS))
FRAMES = BUILD / "checks/frames"  # Those that the solved plain programs show.
PRIVATE_RULES = ("cross.mk", "grader.mk", "unit.mk")


def is_for_students(rules: Path) -> bool:
    text = read_text(rules)
    private = rules.name in PRIVATE_RULES or "## Instructor:" in text or "## Maintainer:" in text
    return not private


def released_labs(week: int | None) -> dict[int, str]:
    """The labs in that week's kit, or with no week all. Handout 0 needs lab 1, taught or not."""
    return {number: name for number, name in labs().items()
            if number == 1 or number in taught_labs() and (week is None or number <= week)}


def first_unsolved(week: int | None) -> int:
    """The first lab that the students' kit of that week does not have solved."""
    so_far = [number for number in taught_labs() if week and number <= week]
    return min(so_far[-1 - course().withheld:], default=1)


def unsolved(week: int | None) -> list[Exercise]:
    return [each for each in all_exercises() if week is None or each.lab >= week]


def source_folders(week: int | None) -> list[Path]:
    layers = [path for top in ("common", "support") for path in Path(top).rglob("*")
              if "data" not in path.parts]
    return [Path("support"), *filter(Path.is_dir, layers), *map(Path, released_labs(week).values()),
            Path("project")]


def needed_in(folder: Path) -> set[Path]:
    """The kinds of file that a build needs, and any other that those include or embed by name."""
    files = {path for pattern in IN_A_SOURCE_FOLDER for path in folder.glob(pattern)}
    code = b"".join(path.read_bytes() for path in files
                    if path.suffix in (".c", ".h") and path.is_file()).decode(errors="replace")
    included = {Path(name).name for name in re.findall(r'#include "(.*)"', code)}
    return (files | {path for path in folder.rglob("*") if path.name in included} |
            {path for path in folder.glob("data/*") if re.sub(r"\W", "_", path.name) in code})


def kit_files(week: int | None, from_lab: int | None = None) -> list[Path]:
    released = released_labs(week)
    patterns = [*ALWAYS, *(f"tests/checks/lab{number:02}*.h" for number in released)]
    files = {path for pattern in patterns for path in Path().glob(pattern)}
    files |= {path for folder in source_folders(week) for path in needed_in(folder)}
    files |= {each.folder / name for each in all_exercises() if each.lab in released
              for name in ("check.c", "about.txt")}
    files |= {path for path in Path("tests/checks").glob("*.[ch]") if path.name[:3] != "lab"}
    files |= set(filter(is_for_students, Path("tools/make").glob("*.mk")))
    files -= {path for each in unsolved(from_lab or week) for hidden in each.hides
              for path in Path().glob(hidden)}
    return sorted(path for path in files if path.is_file() and not is_litter(path))


def is_litter(path: Path) -> bool:
    """An editor's backup or a merge's leftover may hold a solution under another name."""
    hidden = len(path.parts) > 1 and path.name.startswith((".", "#"))
    return hidden or bool({".c", ".h"} & set(path.suffixes[:-1]))


def write_sources(week: int | None, kit: Path, from_lab: int | None = None) -> None:
    """All of a kit that make needs. The labs before `from_lab`, or else the week's, are solved."""
    for path in kit_files(week, from_lab):
        (kit / path).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(path, kit / path)
        if re.search(rb"#[ \t]*(el)?if.*STARTER_", path.read_bytes()):
            write_text(kit / path, with_starters(read_text(path), from_lab or week or 1))
    released = released_labs(week)
    for each in all_exercises():
        if each.lab in released and (FRAMES / each.id).is_dir():
            shutil.copytree(FRAMES / each.id, kit / "tests/checks/frames" / each.id,
                            dirs_exist_ok=True)
        about = kit / each.folder / "about.txt"
        if each.optional and about.exists():
            write_text(about, read_text(about).rstrip() + "\noptional: yes\n")  # As course.ini may.
    if week:
        write_text(kit / "tools/make/assigned.mk",
                   "# The lab that this kit sets.\n\n"
                   f"WEEKS_LAB := {labs()[week]}\nDEFAULT_LAB := $(WEEKS_LAB)\n")
