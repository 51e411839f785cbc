"""The class sheet: one page that shows the instructor who needs help, and with what."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from pathlib import Path

from checking import answers_of
from downloads import printable
from exercises import Exercise
from likeness import likenesses
from markup import read_blocks, with_keys
from outcomes import Outcome
from project import read_text, run
from register import Register
from standings import NO_VERDICT, Marked, Piece, Standing, pieces_of
from templating import render

COMMONEST = 10
NO_CAUSE = "A wrong result with no known cause."
WORDS = {"pass": "passed", "fail": "failed", "further": "failed"}


def text_of(register: Register, marked: Marked, file: Path) -> str:
    digest = marked.result.files.get(file.as_posix())
    return register.ledger.file(digest).decode("utf-8-sig", "replace") if digest else ""


def word_for(outcome: Outcome) -> str:
    return WORDS.get(outcome.status, outcome.status)


def tally(exercise: Exercise, pieces: list[Piece]) -> list[int]:
    words = Counter(word_for(each.marked.marks.outcomes[exercise.id]) for each in pieces
                    if exercise.id in each.marked.marks.outcomes)
    return [words["passed"], words["failed"], words["not attempted"],
            sum(words[each] for each in NO_VERDICT)]


def causes(outcome: Outcome) -> list[str]:
    """Failing a cause, what happened, if it reads the same for everyone: "it crashed"."""
    known = sorted({each.mistake for each in (outcome, *outcome.parts)} - {""})
    if known:
        return known
    if re.fullmatch(r"[a-z ()]+", outcome.difference):
        return [f"No known cause: {outcome.difference}."]
    return [NO_CAUSE]


def mistakes_in(marked: Marked) -> set[tuple[str, str]]:
    """Where each is, and what. A file that cannot be built is one, however much it holds."""
    found = set()
    for exercise in marked.marks.exercises:
        outcome = marked.marks.outcomes[exercise.id]
        if word_for(outcome) != "failed":
            continue
        if outcome.parts:
            found |= {(exercise.id, printable(cause)) for cause in causes(outcome)}
        else:
            found.add((exercise.file.name, printable(outcome.reason)))
    return found


def commonest_mistakes(pieces: list[Piece]) -> list[tuple[str, str, list[Piece]]]:
    who: dict[tuple[str, str], list[Piece]] = defaultdict(list)
    for piece in pieces:
        for mistake in mistakes_in(piece.marked):
            who[mistake].append(piece)
    commonest = sorted(who, key=lambda mistake: (-len(who[mistake]), mistake))[:COMMONEST]
    return [(*mistake, who[mistake]) for mistake in commonest]


def reasons(marked: Marked) -> dict[str, list[str]]:
    """The exercises that each reason is of. The feedback has every part's."""
    found = defaultdict(list)
    for each in marked.marks.exercises:
        outcome = marked.marks.outcomes[each.id]
        if word_for(outcome) not in ("passed", "not attempted"):
            found[printable(outcome.reason)].append(each.id)
    return found


def alike(register: Register, pieces: list[Piece]) -> list[tuple[str, list[Piece]]]:
    exercises = register.assignment.exercises
    by_serial = {str(each.marked.attempt.serial): each for each in pieces}
    work = {serial: {file: text for file in {each.file for each in exercises}
                     if (text := text_of(register, piece.marked, file))}
            for serial, piece in by_serial.items()}
    return [(what, [by_serial[each] for each in serials])
            for what, serials in likenesses(work, exercises)]


def model_answer(lab: int) -> str:
    """The paragraphs on the number and the experiment, from the instructor's sheet, as HTML."""
    path, parts, wanted = Path(f"handouts/lab{lab:02}-instructor.md"), [], False
    for block in read_blocks(path) if path.exists() else []:
        if block.text.startswith(("**", "#")):
            wanted = bool(re.match(r"\*\*The (number|experiment)", block.text))
        if wanted and not block.text.startswith("@"):
            parts.append(with_keys(block.text))
    return run(["pandoc", "--mathml"], "\n\n".join(parts) or f"{path} has none.")


def written_answer(register: Register, piece: Piece) -> str:
    """Their answers.md with only the headings of the form; or "" if they added nothing."""
    file = answers_of(register.assignment)
    form = set(read_text(file).splitlines()) if file.exists() else set()
    lines = text_of(register, piece.marked, file).splitlines()
    if not any(line.strip() for line in lines if line not in form):
        return ""
    text = "\n".join(line for line in lines if line not in form or line[:2] in ("##", ""))
    return re.sub(r"\n{3,}", "\n\n", text).strip()


def class_sheet(register: Register, standings: list[Standing],
                notes: list[str]) -> dict[str, bytes | str]:
    assignment, pieces = register.assignment, pieces_of(standings)
    files: dict[str, bytes | str] = {
        f"clips/{piece.stem}{Path(name).suffix}": digest for piece in pieces
        for name, digest in piece.marked.result.made.items() if name.startswith("clip.")}
    read = [each for each in pieces if each.authors[0].total is not None]
    files["index.html"] = render(
        "sheet.html", assignment=assignment, standings=standings, notes=notes, pieces=pieces,
        times=register.ledger.times, word_for=word_for, reasons=reasons,
        totals=[each.total for each in standings if each.counted and each.total is not None],
        by_need=sorted(read, key=lambda it: (it.authors[0].total, it.authors[0].student.name)),
        tallies=[(each, tally(each, pieces)) for each in assignment.exercises],
        mistakes=commonest_mistakes(pieces), alike=alike(register, pieces),
        has_solution=(assignment.folder / "solution.mp4").exists(),
        answers=[(each, written_answer(register, each)) for each in pieces
                 if each.marked.status != "unreadable"],
        model_answer=model_answer(assignment.lab))
    return files
