"""Proves exercises sound: their checks pass right answers, and catch and name wrong ones."""

from __future__ import annotations

import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path

from exercises import Exercise, read_exercise, resolve, solution_spans
from outcomes import Outcome, read_outcomes
from project import BUILD, CourseError, in_parallel, read_text, run, run_tool, write_text
from toolchain import Toolchain
from variants import Variant, read_variants

LEAST_MISTAKES = 2


@dataclass(frozen=True)
class Claim:
    """That one version of an exercise passes, or fails in a certain way."""

    exercise: Exercise
    name: str
    passes: bool
    variant: Variant | None = None


def claims_of(exercise: Exercise) -> list[Claim]:
    source = read_text(exercise.file)
    if not solution_spans(source, exercise) or f"// Exercise {exercise.id}" not in source:
        raise CourseError(f"{exercise.file}: it needs a comment `// Exercise {exercise.id}: ...` "
                          f"and a region #ifdef {exercise.macro}, #else, #endif")
    variants = read_variants(exercise)
    mistakes = sum(not variant.right for variant in variants)
    if mistakes < LEAST_MISTAKES or mistakes == len(variants):
        raise CourseError(f"{exercise.folder}/variants.txt: it needs {LEAST_MISTAKES} mistakes "
                          "and another right answer")
    return [Claim(exercise, "solution", True), Claim(exercise, "starter", False)] + [
        Claim(exercise, f"{'right' if each.right else 'mistake'}: {each.name}", each.right, each)
        for each in variants]


def outcome_of(claim: Claim, folder: Path, warnings: str) -> Outcome:
    exercise = claim.exercise
    source = read_text(exercise.file)
    if claim.variant:
        source = claim.variant.applied_to(source, exercise)
    starters = [] if claim.passes or claim.variant else [exercise.macro]
    write_text(folder / exercise.file, resolve(source, starters))

    tools = Toolchain()
    run(tools.compile(folder, exercise.file, warnings))
    run(tools.link_check(folder, [exercise.file], exercise))
    done = subprocess.run([tools.runner, "table", folder, folder, exercise.id],
                          stdout=subprocess.PIPE, encoding="utf-8", errors="replace")
    return read_outcomes(done.stdout)[exercise.id]


def judge(claim: Claim) -> tuple[bool, str]:
    """Whether the claim holds, and what the check said."""
    try:
        with tempfile.TemporaryDirectory(dir=BUILD) as folder:
            outcome = outcome_of(claim, Path(folder), "-w" if claim.variant else "-Werror")
    except CourseError as error:
        return False, str(error).rpartition(" failed:")[2]
    if claim.passes or outcome.status == "not run":
        return outcome.passed, "passes" if outcome.passed else outcome.reason
    if outcome.status != "fail":
        return False, "the students' check lets it pass"
    if not claim.variant:
        held = [each.part for each in outcome.parts if each.status != "fail"]
        return not held, f"it holds the part: {held[0]}" if held else outcome.reason
    for each in outcome.parts:
        if each.status == "fail" and claim.variant.says.lower() in each.reason.lower():
            return True, each.reason
    return False, f"caught, but not named as \"{claim.variant.says}\": {outcome.reason}"


def main(ids: list[str]) -> None:
    claims = [claim for each in ids for claim in claims_of(read_exercise(each))]
    wrong = 0
    for claim, (holds, said) in zip(claims, in_parallel(judge, claims)):
        wrong += not holds
        if not holds or len(ids) == 1:
            print("ok   " if holds else "FAIL ", claim.exercise.id, claim.name)
            print(f"        {said}", flush=True)
    if wrong:
        raise CourseError(f"{wrong} of {len(claims)} claims do not hold")
    print(f"All {len(claims)} claims hold for {' '.join(ids)}")


if __name__ == "__main__":
    run_tool(main)
