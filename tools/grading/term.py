"""The term's totals: each student's share of each assignment, weighted as course.ini says."""

from __future__ import annotations

from collections import Counter, defaultdict
from dataclasses import dataclass

from assignment import Assignment
from posting import Upload
from roll import plain_id, words_of
from settings import course, section_of, wrong
from standings import NOTHING, Standing
from tables import as_cell, as_number, number_in, table_bytes

EXCUSED = "EX"  # As Canvas writes it.


@dataclass(frozen=True)
class Graded:
    assignment: Assignment
    standings: list[Standing]
    upload: Upload


@dataclass(frozen=True)
class Mark:
    points: float | None  # None if it is excused or unfinished.
    note: str = ""
    is_finished: bool = True


def weights_of(assignments: list[Assignment]) -> dict[int, float]:
    if not course().weights:
        return {each.lab: out_of(each) for each in assignments}
    for each in assignments:
        if each.lab not in course().weights:
            raise wrong(f"{section_of(each.lab)} needs a `weight`, since others have one")
    return course().weights


def is_bonus(assignment: Assignment) -> bool:
    return bool(assignment.exercises) and all(each.optional for each in assignment.exercises)


def out_of(assignment: Assignment) -> int:
    return assignment.most_with_bonus if is_bonus(assignment) else assignment.most


def mark_of(graded: Graded, standing: Standing) -> Mark:
    """A mark that a person gave on the platform outranks ours."""
    kept = graded.upload.kept.get(standing.student.serial)
    if kept:
        number = number_in(kept)
        if number is not None:
            return Mark(number / graded.upload.scale, f"the platform's {kept}")
        if kept.upper() == EXCUSED:
            return Mark(None, "excused")
        return Mark(None, f"the platform has {kept}", is_finished=False)
    if standing.status == NOTHING:
        return Mark(0, NOTHING)
    if standing.unfinished:
        return Mark(None, standing.unfinished, is_finished=False)
    return Mark(standing.total)


def has_lasting_id(standing: Standing) -> bool:
    """Moodle numbers its participants afresh for each assignment."""
    in_worksheet = standing.listed is not None and not standing.listed.is_in_canvas
    is_moodles = in_worksheet or standing.student.source in ("moodle", "anonymous")
    return bool(standing.student.id) and not is_moodles


def name_of(standing: Standing) -> str:
    return " ".join(sorted(words_of(standing.student.name)))


def identity_of(standing: Standing) -> str:
    """What is the same for this student in every assignment, or "" if only the name is."""
    if has_lasting_id(standing):
        return plain_id(standing.student.id)
    return standing.listed.email if standing.listed else ""


def gather(term: list[Graded]) -> dict[tuple[str, str], dict[int, Standing]]:
    """Each student's standings by lab. Namesakes who cannot be told apart get a row a lab."""
    identities: dict[str, set[str]] = defaultdict(set)
    in_doubt = set()
    for graded in term:
        for standing in graded.standings:
            identities[name_of(standing)] |= {identity_of(standing)} - {""}
        names = Counter(map(name_of, graded.standings))
        in_doubt |= {name for name, count in names.items() if count > 1}
    students: dict[tuple[str, str], dict[int, Standing]] = defaultdict(dict)
    for graded in term:
        for standing in graded.standings:
            name = name_of(standing)
            if identity_of(standing):
                key = ("id", identity_of(standing))
            elif name in in_doubt or len(identities[name]) > 1:
                key = ("namesake", str(standing.student.serial))
            else:
                key = ("id", min(identities[name])) if identities[name] else ("name", name)
            students[key][graded.assignment.lab] = standing
    return students


def percent(term: list[Graded], marks: list[Mark]) -> float | None:
    if not all(each.is_finished for each in marks):
        return None
    weights = weights_of([each.assignment for each in term])
    earned = possible = 0.0
    for graded, mark in zip(term, marks):
        assignment = graded.assignment
        if mark.points is not None and out_of(assignment):
            earned += weights[assignment.lab] * mark.points / out_of(assignment)
            if not is_bonus(assignment):
                possible += weights[assignment.lab]
    return 100 * earned / possible if possible else None


def unplaced_work(term: list[Graded]) -> set[int]:
    """The labs with work under a name that is nobody's yet, and so may be anybody's."""
    return {graded.assignment.lab for graded in term for each in graded.standings
            if each.counted and each.student.source in ("anonymous", "moodle") and not each.listed
            and (graded.upload.contents or each.student.source == "anonymous")}


def term_table(term: list[Graded]) -> tuple[bytes, list[str]]:
    """Also returns a line for each student who has no total yet."""
    rows = [["student", "id", *(each.assignment.name for each in term), "percent", "notes"]]
    students, unplaced, waiting = gather(term), unplaced_work(term), []
    doubted = {(lab, name_of(each)) for (kind, _), by_lab in students.items()
               for lab, each in by_lab.items() if kind == "namesake"}
    for (kind, identity), by_lab in students.items():
        newest = list(by_lab.values())[-1]
        marks = []
        for graded in term:
            lab = graded.assignment.lab
            mark = mark_of(graded, by_lab[lab]) if lab in by_lab else Mark(0, NOTHING)
            if lab not in by_lab and (kind == "namesake" or (lab, name_of(newest)) in doubted):
                mark = Mark(None, "a namesake; a roster with mail addresses tells which", False)
            elif mark.note == NOTHING and lab in unplaced:
                mark = Mark(None, "some work has not been matched with a student", False)
            marks.append(mark)
        notes = "; ".join(f"{graded.assignment.name}: {mark.note}"
                          for graded, mark in zip(term, marks) if mark.note)
        total = percent(term, marks)
        rows.append([newest.student.name, identity if kind == "id" else "",
                     *(as_number(each.points) for each in marks), as_number(total), notes])
        if total is None:
            waiting.append(f"{newest.student.label}: {notes}")
    return table_bytes([as_cell(cell) for cell in row] for row in rows), waiting
