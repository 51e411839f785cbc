"""What a student is told of each check, by `make grade` and by Gradescope alike."""

from downloads import printable
from exercises import Exercise
from marking import Marks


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
    return "\n".join(lines)


def build_messages(marks: Marks) -> str:
    return "\n".join(map(printable, "\n\n".join(marks.messages).split("\n")))
