"""Which marks go into the gradebook, and which of the platform's own are left as they are."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass, field

from facts import Posting
from gradebook import Listed
from register import Register
from standings import NOTHING, Standing
from tables import as_number, number_in


@dataclass
class Upload:
    contents: bytes = b""  # Of gradebook.csv, if there is a roster.
    scale: float = 1
    notes: list[str] = field(default_factory=list)
    kept: dict[int, str] = field(default_factory=dict)  # Marks that people gave, by student.


def why_not_listed(standing: Standing) -> str:
    if standing.student.source == "anonymous":
        return ("is anonymous. When Canvas shows the names, download the submissions again and "
                "grade them; your entries go with the work.")
    if standing.student.source == "moodle":
        return ("is not in the roster under that name and id. If it is a group, name its members "
                "with GROUPS=FILE.")
    return "is not in the roster."


def post(register: Register, standings: list[Standing]) -> Upload:
    gradebook, most = register.gradebook(), register.assignment.most
    if not gradebook:
        return Upload()
    roll = register.roll()
    ours: dict[int, set[float | None]] = defaultdict(set)
    for posting in register.facts(Posting):
        ours[roll.student(posting.person).serial].add(posting.mark)

    upload = Upload(scale=gradebook.scale(most))
    if upload.scale != 1:
        upload.notes.append(f"Marks out of {most} are scaled to the {gradebook.most} points of "
                            f"`{gradebook.heading}`.")
    marks: list[tuple[Listed, float]] = []
    for standing in standings:
        listed, student = standing.listed, standing.student
        if not listed:
            if standing.status != NOTHING:
                upload.notes.append(f"{student.label} {why_not_listed(standing)}")
            continue
        mark = None
        if standing.total is not None and not standing.unfinished:
            mark = gradebook.mark_for(standing.total, most)
        there = number_in(listed.mark)
        if listed.mark and (there is None or there not in {mark, *ours[student.serial]}):
            upload.kept[student.serial] = listed.mark
            upload.notes.append(f"{student.label} keeps the {listed.mark} that was there; the "
                                f"grader has {as_number(mark) or 'no finished mark'}.")
        elif mark is not None:
            marks.append((listed, mark))
            if mark not in ours[student.serial]:
                register.add(Posting(student.serial, mark))
    order = {each.id: at for at, each in enumerate(gradebook.students)}
    marks.sort(key=lambda pair: order[pair[0].id])
    upload.contents = gradebook.upload(marks)
    return upload
