"""Running the plain programs and their planted variants through another build of their check."""

import os
import random
import subprocess

import kit
from course_tools import ROOT
from exercises import all_exercises, resolve
from project import in_parallel, read_text, run, write_text
from prove import claims_of
from toolchain import is_plain

PARTS = "1234"
SAMPLE = 24  # Of the variants. VARIANTS=all tries every one.


def claims():
    return [claim for each in all_exercises(left_out=True) if is_plain(each.file)
            for claim in claims_of(each) if claim.name != "starter"]


def build(claim, tools, adapt_link=list):
    """The check's program, with the claim's version of its exercise."""
    exercise, folder = claim.exercise, kit.scratch()
    source = read_text(exercise.file)
    if claim.variant:
        source = claim.variant.applied_to(source, exercise)
    write_text(folder / exercise.file, resolve(source))
    run(tools.compile(folder, exercise.file, "-w"))
    *link, _ = tools.link_check(folder, [exercise.file], exercise)
    run(adapt_link([*link, folder / "check.exe"]))
    return folder / "check.exe"


def failures(command, env):
    """What each part that fails prints. A part runs only when the next is asked for."""
    for part in PARTS:
        done = subprocess.run([*command, part], cwd=ROOT, env=env, text=True, errors="replace",
                              stdout=subprocess.PIPE, stderr=subprocess.STDOUT,
                              timeout=kit.PATIENCE_S)
        if done.returncode != 0:
            yield f"part {part}, status {done.returncode}: {done.stdout}"


def fault_of(claim, command, env, any_words=False):
    """How the verdict differs from the one that `make prove` demands, or "" if it does not."""
    said = []
    for failure in failures(command, env):
        if not claim.passes and (any_words or claim.variant.says.lower() in failure.lower()):
            return ""
        said.append(failure)
    if said:
        return f"it fails with: {said}"
    return "" if claim.passes else "it passes"


def assert_all_hold(test, judge):
    """`judge` gives a claim's fault."""
    every = claims()
    test.assertGreater(len(every), 100)
    variants = [claim for claim in every if claim.variant]
    if os.environ.get("VARIANTS") != "all":
        chosen = random.Random(1).sample(variants, SAMPLE)
        every = [claim for claim in every if not claim.variant or claim in chosen]
    faults = [f"{claim.exercise.id} {claim.name}: {fault}"
              for claim, fault in zip(every, in_parallel(judge, every)) if fault]
    test.assertFalse(faults, "\n".join(faults))
