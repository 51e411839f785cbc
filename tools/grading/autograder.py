"""Runs inside Gradescope, in the kit that the zip brought: prepares it, or marks one submission."""

import json
from pathlib import Path

from exercises import all_exercises
from marking import Marker, Marks, open_folder
from marking_kit import build_kit
from project import labs, run, run_tool, write_text
from reports import build_messages, explanation
from submissions import read_sources


def results(marks: Marks) -> dict[str, object]:
    """Students may submit again, so the explanations are not final ones."""
    tests = [{"name": each.title, "number": each.id, "score": marks.points(each),
              "max_score": each.points, "output": explanation(marks, each), "visibility": "visible",
              "status": "passed" if marks.outcomes[each.id].passed else "failed"}
             for each in marks.exercises]
    output = build_messages(marks)
    if not_run := [id_ for id_, outcome in marks.outcomes.items() if outcome.status == "not run"]:
        output = (f"The grader could not run the check of {', '.join(not_run)}, so this score is "
                  f"not complete. Please tell the course staff.\n\n{output}")
    return {"output": output, "output_format": "text", "test_output_format": "text",
            "stdout_visibility": "hidden", "tests": tests}


def main(arguments: list[str]) -> None:
    if arguments == ["prepare"]:
        build_kit(Path())
        return
    submission, results_file = map(Path, arguments[1:])

    # The submission's user is shut out of Gradescope's folders, and gets a copy of the kit.
    for folder in (Path(".."), results_file.parent):
        folder.chmod(0o700)
    with open_folder() as kit:
        run(["cp", "-pR", ".", kit])
        marker = Marker(kit, all_exercises(max(labs())), nothing_else_here=True)
        wanted = sorted({each.file for each in marker.exercises})
        marks = marker.mark(*read_sources(submission, wanted))
    write_text(results_file, json.dumps(results(marks), indent=2))


if __name__ == "__main__":
    run_tool(main)
