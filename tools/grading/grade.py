"""`make grade`: one transaction of the ledger, and a report of it on the terminal."""

from __future__ import annotations

import argparse
import os
import sys
import tempfile
from pathlib import Path

from assignment import Assignment
from checking import mark_lab_work, read_lab_work
from downloads import printable
from films import film_projects, read_project
from gallery import galleries
from grades_folder import GRADES
from ledger import LEDGER, Ledger, open_ledger
from pages import write_style
from project import PROJECT, CourseError, run_tool
from released import put_away, take_in_released
from session import Examiner, Request, Session
from settings import taught_lab, taught_labs
from sheet import class_sheet
from standings import NOTHING
from tables import as_number
from term import Graded, term_table
from views import save

TERM = GRADES / "term.csv"
LAB = Examiner(read_lab_work, mark_lab_work, class_sheet)
FILM = Examiner(read_project, film_projects, galleries)
MOST_NAMED = 10  # Of the students who wait for the same thing.


def tell(heading: str, lines: list[str]) -> None:
    if lines:
        print(f"\n{heading}:", *map(printable, lines), sep="\n  ")


def unfinished(session: Session) -> list[str]:
    waiting: dict[str, list[str]] = {}
    for each in session.standings:
        if each.unfinished and each.status != NOTHING:
            waiting.setdefault(each.unfinished, []).append(each.student.label)
    lines = []
    for why, names in waiting.items():
        if len(names) > MOST_NAMED:
            names = [f"{len(names)} students, whom index.html lists"]
        lines.append(f"{'; '.join(names)}: {why}")
    return lines


def report(session: Session) -> None:
    everyone, most = session.standings, session.assignment.most
    batch = [each for each in everyone
             if any(it.attempt.serial in session.batch for it in each.attempts)]
    marks = []
    for each in batch:
        if each.total is not None:
            marks.append(f"{as_number(each.total):>5} of {most}  {each.student.label}")
            if each.lateness.late:
                marks[-1] += f", {each.lateness}"
    tell("Marks", marks)
    tell("Notes", [f"{each.student.label}: {note}" for each in batch for note in each.notes])
    tell("Totals that you entered, and that have given way to marks made since",
         [each.student.label for each in everyone if each.has_lapsed])
    tell("Kept as you entered them", [
        f"{each.student.label}: {column} = {each.cells[column]}" for each in batch
        for column in each.entered if column in (*each.assignment.main_columns, "total", "late")
        and column not in each.assignment.by_staff])
    tell("Handed in nothing", [each.student.label for each in everyone if each.status == NOTHING])
    tell("In gradebook.csv", session.upload.notes)
    tell("Could not be read, and so not marked" if session.assignment.exercises else "Not filmed",
         [f"{each.student.label}, {each.status}: {'; '.join(each.counted.faults)}"
          for each in everyone if each.counted and each.counted.faults])
    tell("Held back until they are finished", unfinished(session))
    tell("Warnings", session.warnings)
    print(f"\nTook in {len(session.intake.taken)} entries. The results are in "
          f"{session.assignment.folder}/")


def start(ledger: Ledger, lab: int, request: Request) -> Session:
    return Session(ledger, Assignment.of(lab), FILM if lab == PROJECT else LAB, request)


def grade(lab: int | None, request: Request) -> None:
    """With no lab, takes in the entries of all of them, and writes the term's totals."""
    with open_ledger() as ledger:
        released = take_in_released(ledger)
        taught = [*taught_labs(), PROJECT]
        chosen = [lab] if lab else [each for each in ledger.labs() if each in taught]
        if not chosen:
            raise CourseError("Nothing has been graded yet: make grade LAB=1 SUBMISSIONS=DIR")
        others = [start(ledger, each.lab, Request()) for each in released if each.lab not in chosen]
        sessions = [start(ledger, each, request) for each in chosen]
        if not lab:
            table, waiting = term_table([Graded(each.assignment, each.standings, each.upload)
                                         for each in sessions])
        ledger.commit()
        for assignment in released:
            put_away(assignment)
        for session in others + sessions:
            session.write()
            write_style(session.assignment.folder)
        if lab:
            report(sessions[0])
            return
        save(TERM, table)
        tell("Warnings", [line for each in sessions for line in each.warnings])
        tell("Not graded yet, and so left out",
             [Assignment.of(each).name for each in taught if each not in chosen])
        tell("No total yet", waiting)
        print(f"\nWrote {TERM}")


def typed_path(text: str) -> Path | None:
    """As it was meant in the folder where make was started."""
    return Path(os.environ.get("STARTED_IN", "")) / Path(text).expanduser() if text else None


def main(arguments: list[str]) -> None:
    if sys.platform == "win32" or sys.platform == "cygwin":
        raise CourseError("Grading needs Linux or macOS. On Windows, use WSL.")
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("lab", help="a number, `project` or `all`")
    for name in ("submissions", "roster", "groups", "marks"):
        parser.add_argument(f"--{name}", type=typed_path)
    parser.add_argument("--column", default="")
    given = parser.parse_args(arguments)
    request = Request(given.submissions, given.roster, given.column, given.groups,
                      [given.marks] if given.marks else [])
    if given.lab == "all" and request != Request():
        raise CourseError("LAB=all takes no files. Name the lab that they belong to.")
    try:
        if given.lab == "all":
            grade(None, request)
        else:
            grade(PROJECT if given.lab == "project" else taught_lab(given.lab), request)
    except KeyboardInterrupt:
        sys.exit(f"Stopped. {LEDGER} has all of this run or none of it; grade again to finish.")
    except OSError as error:
        place = error.filename or f"{GRADES}/ or {tempfile.gettempdir()}/"
        raise CourseError(f"{place}: {error.strerror or error}") from error


if __name__ == "__main__":
    run_tool(main)
