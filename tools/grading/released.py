"""Taking in the results that the first two releases left in build/grades/.

The first wrote only grades.csv. The second added results.json, which has each row as it was last
written, so that a cell that differs from it is an entry.
"""

from __future__ import annotations

import json
import re
import shutil
from pathlib import Path
from typing import Any

from assignment import Assignment
from entries import adjustment, is_same, rows_of
from facts import Attempt, ClassList, Entry, Person, Posting, Result
from grades_folder import GRADES, RELEASED_GRADES
from ledger import Ledger
from project import PROJECT, CourseError, labs, read_text
from register import Register
from roll import plain_id
from tables import as_number, number_in, read_table

ORIGINALS = GRADES / "released"
EXERCISE = re.compile(r"\d+\.\d+")
NOT_ENTRIES = ("student", "id", "max", "status")

Record = dict[str, Any]  # A student of results.json.


def key_of(id_: str, student: str) -> str:
    return f"id {plain_id(id_)}" if id_ else f"name {student}"


def new_record(student: str, id_: str) -> Record:
    return {"student": student, "id": id_, "stem": "", "late": False, "sent": [], "digests": [],
            "notes": [], "outcomes": {}, "messages": [], "entered": {}, "released": {}, "row": {},
            "posted": [], "checked": {}}


def saved_record(assignment: Assignment, saved: Record) -> Record:
    """`checked` has the marks that the checks gave, which stand until the work is marked again."""
    row, entered = (as_known(assignment, saved[part]) for part in ("row", "entered"))
    checked = {column: cell for column, cell in row.items() if column not in entered}
    return new_record("", "") | saved | {"row": row, "entered": entered, "checked": checked}


def as_known(assignment: Assignment, cells: dict[str, str]) -> dict[str, str]:
    """A column of the instructor's may have a heading that means something now."""
    known = {each.casefold(): each for each in ("comment", *assignment.by_staff)}
    known |= {"comments": "comment", "run": "run (yours)"}
    return {known.get(column.casefold(), column): cell for column, cell in cells.items()}


def read_records(folder: Path, assignment: Assignment) -> tuple[list[Record], str]:
    """With the edits that grades.csv has; and the gradebook's column."""
    saved, table = folder / "results.json", folder / "grades.csv"
    try:
        results = json.loads(read_text(saved)) if saved.exists() else {"students": [], "column": ""}
        records = {key_of(each["id"], each["student"]): saved_record(assignment, each)
                   for each in results["students"]}
    except (ValueError, LookupError, TypeError) as error:
        raise CourseError(f"{saved} is damaged ({error}). Put your backup in its place.") from error
    if not table.exists():
        return list(records.values()), results["column"]
    for place, cells in rows_of(read_table(str(table), table.read_bytes()), assignment):
        student, id_ = cells["student"], cells.get("id", "")
        if not student and not id_:
            continue
        key = key_of(id_, student) if saved.exists() else place  # The first had namesakes.
        record = records.setdefault(key, new_record(student, id_))
        if "place" in record:
            raise CourseError(f"{place}: {student} has two rows")
        record["place"] = place
        is_first_release = "status" not in cells and not saved.exists()
        take_edits(record, as_known(assignment, cells), is_first_release)
    return list(records.values()), results["column"]


def take_edits(record: Record, cells: dict[str, str], is_first_release: bool) -> None:
    if is_first_release:
        record["released"] = {column: cells.pop(column) for column in list(cells)
                              if EXERCISE.fullmatch(column)}
    for column, cell in cells.items():
        if not cell:
            record["entered"].pop(column, None)
        elif column not in NOT_ENTRIES and not is_same(cell, record["row"].get(column, "")):
            record["entered"][column] = cell


def numbers(cells: dict[str, str], place: str) -> dict[str, float]:
    found = {}
    for column, cell in cells.items():
        if cell:
            number = number_in(cell)
            if number is None:
                raise CourseError(f"{place}: `{cell}` under {column} is not a number of points")
            found[column] = number
    return found


def add_work(register: Register, folder: Path, record: Record, person: Person,
             points: dict[str, float]) -> None:
    keep, work = register.ledger.keep, folder / "work" / person.stem
    files = {path.relative_to(work).as_posix(): keep(path.read_bytes())
             for path in sorted(work.rglob("*")) if path.is_file()}
    places = {"clip.gif": f"clips/{person.stem}.gif", "film.mp4": f"films/{person.stem}.mp4",
              "film.png": f"films/{person.stem}.png"}
    made = {name: keep((folder / place).read_bytes()) for name, place in places.items()
            if (folder / place).exists()}
    *replaced, digest = record["digests"] or [""]
    attempt = register.add(Attempt(
        person.serial, digest, record["sent"], {name: [each] for name, each in files.items()},
        notes=record["notes"], late=record["late"], replaced=replaced))
    register.add(Result(attempt.serial, record["outcomes"], record["messages"], files, made,
                        points=points))


def add_record(register: Register, folder: Path, record: Record) -> None:
    assignment, place = register.assignment, record.get("place", str(folder / "results.json"))
    source = "moodle" if any("_assignsubmission_" in name for name in record["sent"]) else ""
    name, copy = record["student"], 1
    while (name, record["id"], source) in register.people:
        copy += 1
        name = f"{record['student']} ({copy})"
    person = register.person(name, record["id"], source, record["stem"])

    old = record["released"] | record["checked"]
    entered = {column: cell for column, cell in old.items()
               if column in assignment.by_staff and cell} | record["entered"]
    points = numbers({column: cell for column, cell in old.items() if EXERCISE.fullmatch(column)},
                     place)
    if record["sent"] or points:
        add_work(register, folder, record, person, points)

    typed_total = entered.pop("total", "")
    marks = numbers({column: cell for column, cell in entered.items()
                     if column in assignment.points}, place)
    for column, cell in entered.items():
        value = as_number(marks[column]) if column in marks else cell
        register.add(Entry(person.serial, column, cell, value, "", place))
    for total in numbers({"total": typed_total}, place).values():
        value, stands_for = adjustment(assignment, total, points | marks)
        if value and not (record["released"] and total == sum(points.values())):
            register.add(Entry(person.serial, "total", as_number(total), value, "", place,
                               stands_for))
    for mark in record["posted"]:
        register.add(Posting(person.serial, mark))


def fingerprint(ledger: Ledger, folder: Path) -> str:
    """Also keeps the two files in the ledger, as they were."""
    paths = [folder / "grades.csv", folder / "results.json"]
    return ledger.keep(b"\0".join(path.read_bytes() for path in paths if path.exists()))


def take_in_released(ledger: Ledger) -> list[Assignment]:
    """Returns the assignments that have old results, for `put_away` once the run is committed."""
    found = []
    for lab in (*labs(), PROJECT):
        folder = RELEASED_GRADES / ("project" if lab == PROJECT else f"lab{lab:02}")
        if not (folder / "grades.csv").exists() and not (folder / "results.json").exists():
            continue
        register, digest = Register(ledger, Assignment.of(lab)), fingerprint(ledger, folder)
        found.append(register.assignment)
        if any(each.file == digest for each in register.facts(ClassList)):
            continue  # The run that took it in was stopped before it moved the folder.
        if register.people:
            raise CourseError(f"{folder} has an older release's results, and the ledger has this "
                              "lab already. Move the one that you do not want away.")
        records, column = read_records(folder, register.assignment)
        register.add(ClassList("released", digest, str(folder)))
        for record in records:
            add_record(register, folder, record)
        if (folder / "gradebook.csv").exists():
            register.add_list("roster", folder / "gradebook.csv", column)
    return found


def put_away(assignment: Assignment) -> None:
    """So that nobody goes on entering marks in the old place."""
    old, new = RELEASED_GRADES / assignment.name, ORIGINALS / assignment.name
    ORIGINALS.mkdir(exist_ok=True)
    shutil.move(str(old), new)
    print(f"Took in {old}/, and moved it to {new}/")
