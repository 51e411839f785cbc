"""Holds the workbench to what `make prove` claims of each starter, solution and planted variant."""

import os
import random
import re
import subprocess

import kit
from course_tools import ROOT
from exercises import all_exercises, resolve, with_starters
from project import read_text, run, write_text
from prove import claims_of
from toolchain import Toolchain, is_plain

SAMPLE = 20  # Of the variants. VARIANTS=all tries every one.


def solved(exercises):
    return {each.file.as_posix(): resolve(read_text(each.file)) for each in exercises}


def needed_by(exercise):
    direct = [each for each in all_exercises() if each.id in exercise.needs]
    return [*direct, *(further for each in direct for further in needed_by(each))]


def source_of(claim):
    exercise = claim.exercise
    source = read_text(exercise.file)
    if claim.variant:
        return resolve(claim.variant.applied_to(source, exercise))
    return resolve(source) if claim.passes else with_starters(source)


def chosen_claims():
    every = [claim for each in all_exercises() for claim in claims_of(each)]
    variants = [claim for claim in every if claim.variant]
    if os.environ.get("VARIANTS") != "all":
        variants = random.Random(1).sample(variants, SAMPLE)
    return [claim for claim in every if not claim.variant or claim in variants]


def said_by_make(claim):
    exercise, folder, tools = claim.exercise, kit.scratch(), Toolchain()
    write_text(folder / exercise.file, source_of(claim))
    run(tools.compile(folder, exercise.file, "-w"))
    run(tools.link_check(folder, [exercise.file], exercise))
    for needed in exercise.needs:
        name = f"check_{needed}"
        (folder / name).symlink_to(kit.BUILD / "checks" / name)
    for each in needed_by(exercise):
        if not (folder / each.file).exists():
            write_text(folder / each.file, read_text(each.file))
    printed = subprocess.run([tools.runner, "check", folder, folder, exercise.id], cwd=ROOT,
                             stdout=subprocess.PIPE, text=True).stdout
    return printed.replace(str(folder), "build/checks").partition("\n\n")[0].splitlines()


def explanation(lines):
    """Without what the code printed and the parts that hold, and with numbers left out."""
    kept = [line for line in lines[1:] if re.match(r" +(\[  \] .*: |[^ |\[])", line)]
    return re.sub(r"-?\d[\d.e+-]*|NaN", "#", " ".join(kept).partition("To see it")[0]).strip()


def fault_of(claim, page):
    """How the page's verdict differs from make's, or "" if it does not."""
    exercise = claim.exercise
    used = needed_by(exercise)
    if is_plain(exercise.file):  # A program may call any function of its lab.
        used += all_exercises(exercise.lab)
    sources = {**solved(used), exercise.file.as_posix(): source_of(claim)}
    verdict = page.verdict(exercise.id, sources if claim.passes or claim.variant else {})
    said = "\n".join(verdict["lines"]) or verdict["log"]
    if claim.passes:
        warned = not claim.variant and verdict["log"]
        return "" if verdict["state"] == "passed" and not warned else f"{said}\n{verdict['log']}"
    if verdict["state"] not in ("failed", "open"):
        return said
    if not claim.variant or claim.variant.says.lower() in said.lower():
        return ""

    # Only the first part that fails is explained, and the words may be another part's.
    expected = said_by_make(claim)
    if explanation(expected) == explanation(verdict["lines"]):
        return ""
    return "\n".join([said, "  where make says:", *expected])
