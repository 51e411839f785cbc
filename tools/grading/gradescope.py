"""Writes the zip that Gradescope makes an autograder of."""

import shutil
import tempfile
from pathlib import Path

from contents import write_sources
from exercises import all_exercises
from marking_kit import add_further_cases
from project import BUILD, run_tool, write_zip
from settings import taught_lab

TOOLS = Path(__file__).parents[1]


def main(arguments: list[str]) -> None:
    week = taught_lab(arguments[0])
    path = BUILD / f"lab{week:02}-gradescope.zip"
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        shutil.copytree(TOOLS / "grading/autograder_files", folder, dirs_exist_ok=True)
        (folder / "course").mkdir()
        for module in (*TOOLS.glob("course/*.py"), *TOOLS.glob("grading/*.py")):
            shutil.copy(module, folder / "course")
        write_sources(week, folder / "kit")
        add_further_cases(folder / "kit", all_exercises(week))
        write_zip(folder, path)
    most = sum(each.points for each in all_exercises(week) if not each.optional)
    print(f"Upload {path} as the autograder of a programming assignment worth {most} points.")


if __name__ == "__main__":
    run_tool(main)
