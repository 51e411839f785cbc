"""The feedback that a student gets."""

import re
import zipfile

from downloads import printable
from exercises import Exercise
from ledger import Ledger, Record
from marking import Marks
from project import write_text


def explanation(marks: Marks, exercise: Exercise, final: bool = False) -> str:
    """A further case's numbers are shown only when the marks are `final`."""
    outcome = marks.outcomes[exercise.id]
    if outcome.passed:
        return "Passed."
    if outcome.status == "not attempted":
        return "Not attempted."
    if outcome.status == "unreadable":
        return f"It could not be read: {printable(outcome.difference)}."
    lines = []
    for part in outcome.parts or [outcome]:
        said = "holds." if part.passed else printable(part.reason)
        if part.status == "further":
            said = ("It passes the cases of `make check`, but not a further one. " +
                    (said if final else printable(part.comment)))
        lines.append(f"{printable(part.part)}: {said}" if part.part else said)
    lines += [f"It needs exercise {need}, which also fails." for need in exercise.needs
              if need in marks.outcomes and not marks.outcomes[need].passed]
    return "\n".join(lines)


def build_messages(marks: Marks) -> str:
    return "\n".join(map(printable, "\n\n".join(marks.messages).split("\n")))


def feedback(ledger: Ledger, record: Record) -> str:
    def score(column: str, most: int) -> str:
        by_staff = ", as the instructor marked it" * (column in record.entered)
        cell = record.row[column]
        return f"{cell} of {most} points{by_staff}" if cell else "not marked"

    marks = ledger.marks(record)
    teller = "The compiler" if ledger.exercises else "The compiler or the film"
    parts = ["\n".join([f"{record.student}: {score('total', ledger.most)}",
                        f"From {', '.join(record.sent)}", *record.notes])]
    parts += [f"Exercise {each.id}, {each.title}{' (optional)' * each.optional}: "
              f"{score(each.id, each.points)}\n{explanation(marks, each, final=True)}"
              for each in marks.exercises]
    parts += [f"{'Written answers' if column == 'written' else column}: {score(column, most)}"
              for column, most in ledger.by_staff.items()]
    parts += [record.entered["comment"]] if "comment" in record.entered else []
    parts += [f"{teller} said:\n{build_messages(marks)}"] if marks.messages else []
    return "\n\n".join(parts) + "\n"


def write_feedback(ledger: Ledger) -> None:
    """Moodle's bulk upload splits a name at underscores, and takes the second part for the id."""
    with zipfile.ZipFile(ledger.folder / "feedback.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        for record in ledger.records.values():
            if record.sent:
                text = feedback(ledger, record)
                write_text(ledger.folder / "feedback" / f"{record.stem}.txt", text)
                name = re.sub(r"[\W_]+", " ", record.student).strip() or "student"
                if record.id.isdecimal():
                    archive.writestr(f"{name}_{record.id}_assignsubmission_file_feedback.txt", text)
