"""Refuses a course in which a solution fails its own check, or a starter passes it."""

import tempfile
from pathlib import Path

from exercises import Exercise, all_exercises
from project import BUILD, CourseError, in_parallel, run_tool
from prove import Claim, outcome_of


def files_of(exercise: Exercise) -> str:
    needed = [each.file for each in all_exercises(left_out=True) if each.id in exercise.needs]
    files = dict.fromkeys([exercise.file, exercise.folder / "check.c", *needed])
    return ", ".join(file.as_posix() for file in files)


def fault_in(claim: Claim) -> str:
    """Empty if there is none. A check that cannot run on this computer shows none."""
    exercise = claim.exercise
    try:
        with tempfile.TemporaryDirectory(dir=BUILD) as folder:
            outcome = outcome_of(claim, Path(folder), "-w")
    except CourseError as error:
        what = f"does not build:{str(error).rpartition(' failed:')[2]}"
    else:
        if outcome.status == "not run" or outcome.passed == claim.passes:
            return ""
        what = f"fails its own check: {outcome.reason}" if claim.passes else "passes its check."
    return f"The {claim.name} of exercise {exercise.id} {what}\n  Look at {files_of(exercise)}"


def main(ids: list[str]) -> None:
    claims = [claim for each in all_exercises() if each.id in ids
              for claim in (Claim(each, "solution", True), Claim(each, "starter", False))]
    faults = [fault for fault in in_parallel(fault_in, claims) if fault]
    if faults:
        raise CourseError("\n".join(["Nothing was written, because the marks would be wrong.",
                                     *faults]))


if __name__ == "__main__":
    run_tool(main)
