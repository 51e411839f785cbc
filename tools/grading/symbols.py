"""What a student's object files refer to, which no macro or helper can hide as it can in text."""

from __future__ import annotations

import ctypes
import re
from collections import defaultdict
from collections.abc import Iterable

from exercises import Exercise
from project import run
from toolchain import Toolchain

# The harness stands in for these, and a student's program is meant to call them.
STAND_INS = ("gl", "__gl", "stand_in_")

CGLM = re.compile(r"glm[sc]?_")
SECTION = re.compile(r"^\.(text|data|rodata)(\.rel)?(\.ro)?(\.local)?\.")


def names_in(listing: str) -> set[str]:
    """Of what `nm -P` prints."""
    return {line.split()[0] for line in listing.splitlines() if len(line.split()) > 1}


def undefined_in(table: str) -> set[str]:
    """Of what `objdump -t` prints. It starts ten times as fast as nm, which loads plugins."""
    return {line.split()[-1] for line in table.splitlines() if "*UND*" in line}


def harness_symbols(tools: Toolchain, exercises: list[Exercise]) -> set[str]:
    """What only the checks define: `expect_that`, say, but not their `glutInit` or their `exit`."""
    def defined(paths: Iterable[str]) -> set[str]:
        return names_in(run(["nm", "-P", "-g", "--defined-only", *paths], cwd=tools.root))

    parts = {word for each in exercises for word in tools.setting(f"CHECK_{each.id}")}
    harness = defined(part for part in parts if part.endswith(".o"))
    library = defined(part for part in parts if part.endswith(".a"))
    libc = ctypes.CDLL(None)
    return {name for name in harness - library
            if not name.startswith(STAND_INS) and not hasattr(libc, name)}


def references(relocations: str) -> dict[str, set[str]]:
    """What each function or variable refers to, from what `objdump -r` prints."""
    used: dict[str, set[str]] = defaultdict(set)
    user = ""
    for line in relocations.splitlines():
        if heading := re.match(r"RELOCATION RECORDS FOR \[(.*)\]", line):
            user = SECTION.sub("", heading[1])
        elif record := re.match(r"[0-9a-f]+ +R_\w+ +([\w.]+)", line):
            used[user].add(SECTION.sub("", record[1]))
    return used


def is_banned(name: str, exercise: Exercise) -> bool:
    for banned in exercise.forbids:
        if CGLM.match(name) and CGLM.match(banned):
            if CGLM.sub("", name).startswith(CGLM.sub("", banned)):
                return True
        elif name == banned:
            return True
    return False


def banned_call(exercise: Exercise, starter: str, relocations: str) -> str:
    """One that the exercise's functions reach through the student's own code, or ""."""
    heading = rf"// Exercise {re.escape(exercise.id)}\b.*\n(?://.*\n)*[^(]*?(\w+)\("
    used = references(relocations)
    reached: list[str] = re.findall(heading, starter)
    for name in reached:
        if is_banned(name, exercise):
            return name
        if not CGLM.match(name):  # What cglm calls within itself is not the student's doing.
            reached.extend(sorted(used[name] - set(reached)))
    return ""
