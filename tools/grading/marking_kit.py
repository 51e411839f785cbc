"""Making a student kit into one that submissions can be marked in."""

from __future__ import annotations

import re
import shutil
from functools import cache
from pathlib import Path

from exercises import Exercise, resolve
from project import BUILD, read_text, run, write_bytes, write_text
from toolchain import Toolchain, is_plain

SOLVED = Path("solved")  # In the kit: the solutions of the week's functions, as object files.


def solved_for_lab(file: Path) -> Path:
    """The object without the checks' guards."""
    return SOLVED / file.with_suffix(".lab.o")


def add_further_cases(kit: Path, exercises: list[Exercise]) -> None:
    """Turns a student kit into one that can mark."""
    for path in [Path("tools/make/grader.mk"), *(each.folder / "grader.c" for each in exercises)]:
        if path.exists():
            shutil.copy(path, kit / path)
    for file in {each.file for each in exercises if not is_plain(each.file)}:
        write_text(kit / SOLVED / file, resolve(read_text(file)))


def make_in(kit: Path, *goals: str) -> None:
    """As a student would, whatever the make that started us was told."""
    unset = ["-u", "MAKEFLAGS", "-u", "STARTER", "-u", "EX", "-u", "LAB", "-u", "BUILD"]
    run(["env", *unset, "make", "-s", *goals], cwd=kit)


def is_newer(path: Path, others: list[Path]) -> bool:
    return all(path.stat().st_mtime >= each.stat().st_mtime for each in others)


def reuse_objects(kit: Path) -> None:
    """Copies in the project's own objects, where they were compiled from what the kit has too."""
    ours, theirs = BUILD / "obj", kit / "build/obj"

    @cache
    def is_same(name: str) -> bool:
        return (kit / name).exists() and (kit / name).read_bytes() == Path(name).read_bytes()

    make_in(kit, "build/obj/precompiled.h.gch")  # make takes only objects that are newer than this.
    if read_text(ours / "command") != read_text(theirs / "command"):
        return
    for rule in ours.rglob("*.d"):
        made, sources = rule.with_suffix(".o"), re.findall(r"\S+\.[ch]\b", read_text(rule))
        if not made.exists() or made.is_relative_to(ours / "tests"):
            continue
        if all(map(is_same, sources)) and is_newer(made, [ours / "command", *map(Path, sources)]):
            write_bytes(theirs / made.relative_to(ours), made.read_bytes())


def build_kit(kit: Path, *goals: str) -> None:
    make_in(kit, "grader-parts", *goals)
    tools = Toolchain(kit, Path("build"))
    for path in (kit / SOLVED).rglob("*.c"):
        file = path.relative_to(kit / SOLVED)
        run(tools.compile(SOLVED, file, "-w"), cwd=kit)
        run(tools.compile_for_lab(SOLVED, file, solved_for_lab(file)), cwd=kit)

    # Only starters stay. A submission could have the compiler quote a solution or a further case.
    for path in kit.rglob("*.c"):
        if not re.search(rb"TODO \d+\.\d", path.read_bytes()):
            path.write_bytes(b"")
    run(["chmod", "-R", "a+rX,go-w", kit])
