"""The class sheet: one page that shows the instructor who needs help, and with what."""

import re
import shutil
from collections.abc import Iterable
from html import escape
from pathlib import Path
from string import Template

from downloads import printable
from exercises import Exercise
from ledger import NOTHING, NO_VERDICT, Ledger, Record
from likeness import likenesses
from markup import read_blocks, with_keys
from outcomes import Outcome
from pages import SITE_FILES
from project import labs, read_text, run, write_text
from reports import explanation
from settings import course

COMMONEST = 10
NO_CAUSE = "A wrong result with no known cause."
WORDS = {"pass": "passed", "fail": "failed", "further": "failed"}


def link(record: Record) -> str:
    name = escape(record.name)
    return f'<a href="feedback/{record.stem}.txt">{name}</a>' if record.sent else name


def links(records: Iterable[Record]) -> str:
    return "; ".join(map(link, records))


def write_index(ledger: Ledger, title: str, body: str) -> None:
    page, style = Template(read_text(SITE_FILES / "grades.html")), SITE_FILES / "style.css"
    write_text(ledger.folder / "index.html", page.substitute(
        title=title, course=escape(course().title), body=body, style=read_text(style)))


def section(title: str, about: str, headings: list[str], rows: list[list[object]]) -> str:
    """The cells are HTML. With no rows there is no section."""
    head = "".join(f"<th>{each}</th>" for each in headings)
    body = "\n".join("<tr>" + "".join(f"<td>{cell}</td>" for cell in row) + "</tr>" for row in rows)
    return f"<h2>{title}</h2>\n<p>{about}</p>\n<table tabindex=0>\n<tr>{head}</tr>\n{body}\n" \
        "</table>\n" if rows else ""


def exercise_row(exercise: Exercise, read: list[Record]) -> list[object]:
    words = [WORDS.get(status := each.outcomes[exercise.id].status, status)
             for each in read if exercise.id in each.outcomes]
    return [escape(f"{exercise.id} {exercise.title}"),
            f"{exercise.points}{' (bonus)' * exercise.optional}",
            *map(words.count, ("passed", "failed", "not attempted")),
            sum(map(words.count, NO_VERDICT))]


def causes(outcome: Outcome) -> list[str]:
    """Failing a cause, what happened, if it reads the same for everyone: "it crashed"."""
    known = sorted({each.mistake for each in (outcome, *outcome.parts)} - {""})
    is_general = not outcome.parts or re.fullmatch(r"[a-z ()]+", outcome.difference)
    return known or [f"No known cause: {outcome.difference}." if is_general else NO_CAUSE]


def mistake_rows(read: list[Record]) -> list[list[object]]:
    who: dict[tuple[str, str], list[Record]] = {}
    for record in read:
        for outcome in record.outcomes.values():
            if WORDS.get(outcome.status) == "failed":
                for cause in causes(outcome):
                    who.setdefault((outcome.id, printable(cause)), []).append(record)
    commonest = sorted(who, key=lambda mistake: (-len(who[mistake]), mistake))[:COMMONEST]
    return [[len(who[id_, cause]), id_,
             f"{escape(cause)}<br><small>{links(who[id_, cause])}</small>"]
            for id_, cause in commonest]


def card(ledger: Ledger, record: Record) -> str:
    marks, address = ledger.marks(record), f"clips/{record.stem}.gif"
    clip = f'<img loading="lazy" src="{address}" alt="The lab, run with this student’s answers">' \
        if (ledger.folder / address).exists() else '<div class="no-clip">No clip</div>'
    chips = []
    for each in marks.exercises:
        outcome = marks.outcomes[each.id]
        word = WORDS.get(outcome.status, outcome.status)
        held = f", {outcome.parts_held} of {len(outcome.parts)} parts hold" \
            if word == "failed" and outcome.parts_held else ""
        said = escape(explanation(marks, each, final=True))
        chips.append(f'<span class="chip {word}" title="{said}">{each.id} {word}{held}</span>')
    return (f'<div class="card">{clip}<h3>{link(record)} {record.row["total"]}/{ledger.most}'
            f'{", late" * record.late}</h3><p>{" ".join(chips)}</p></div>')


def model_answer(lab: int) -> str:
    """The paragraphs on the number and the experiment, from the instructor's sheet."""
    path, parts, wanted = Path(f"handouts/lab{lab:02}-instructor.md"), [], False
    for block in read_blocks(path) if path.exists() else []:
        if block.text.startswith(("**", "#")):
            wanted = bool(re.match(r"\*\*The (number|experiment)", block.text))
        if wanted and not block.text.startswith("@"):
            parts.append(with_keys(block.text))
    text = "\n\n".join(parts) or f"{path} has none."
    return run(["pandoc", "--mathml"], text) if shutil.which("pandoc") else \
        f"<pre>{escape(text)}</pre>"


def written_answers(ledger: Ledger, lab: int, read: list[Record]) -> str:
    """In the order of grades.csv, where their marks go."""
    file, answers, blank = Path(labs()[lab], "answers.md"), [], []
    questions = set(read_text(file).split("\n")) if file.exists() else set()
    for record in read:
        path = ledger.folder / "work" / record.stem / file
        lines = path.read_text("utf-8-sig", "replace").split("\n") if path.exists() else []
        if not any(line.strip() for line in lines if line not in questions):
            blank.append(record)
            continue
        text = "\n".join(line for line in lines if line not in questions or line[:2] in ("##", ""))
        text = re.sub(r"\n{3,}", "\n\n", text).strip()
        mark = f': {record.row["written"] or "not marked"}' if ledger.written_points else ""
        answers.append(f"<h3>{link(record)}{mark}</h3><pre>{escape(text)}</pre>")
    how = (f"Enter a mark out of {ledger.written_points} under <code>written</code> in grades.csv, "
           f"then run <code>make grade LAB={lab}</code>. ") * bool(ledger.written_points)
    none = f"<h3>No written answers</h3><p>{links(blank)}</p>" * bool(blank)
    return (f'<h2>Written answers</h2><p>{how}</p><div class="written"><div>{"".join(answers)}'
            f'{none}</div><div class="answer" tabindex="0"><h3>Model answer</h3>'
            f'{model_answer(lab)}</div></div>')


def write_sheet(ledger: Ledger, lab: int, warnings: list[str]) -> None:
    everyone = list(ledger.records.values())
    sent = [each for each in everyone if each.sent]
    read = sorted((each for each in sent if each.total is not None),
                  key=lambda each: (each.total, each.student))
    absent = [each for each in everyone if each.status == NOTHING]
    by_stem = {each.stem: each for each in everyone}
    mean = sum(each.total or 0 for each in read) / max(1, len(read))
    solution = ('<div class="card"><img src="solution.gif" alt="The lab, solved">'
                '<h3>The solution</h3></div>')
    sections = [
        *(f"<p><strong>{escape(each)}</strong></p>" for each in warnings),
        section("Work that could not be read", "What was not read has no mark, which is not 0.",
                ["Student", "Status", "Why"],
                [[link(each), each.status, escape(printable("; ".join(each.faults)))]
                 for each in sent if each.faults]),
        f"<h2>Handed in nothing</h2><p>{links(absent)}</p>" * bool(absent),
        section("Exercises", "",
                ["Exercise", "Points", "Passed", "Failed", "Not attempted", "Not read or run"],
                [exercise_row(each, sent) for each in ledger.exercises]),
        section("Commonest mistakes", "",
                ["Students", "Exercise", "What the check said, and to whom"], mistake_rows(read)),
        section("Which work was marked", "", ["Student", "Note"],
                [[link(each), escape(" ".join(each.notes))] for each in sent if each.notes]),
        section("Answers that are alike", "This is advice only, and has changed no mark. Students "
                "who follow one handout often write the same code.", ["What", "Who"],
                [[escape(what), links(by_stem[stem] for stem in stems if stem in by_stem)]
                 for what, stems in likenesses(ledger.folder / "work", ledger.exercises)]),
        '<h2>Students, in order of need</h2><div class="cards">',
        solution * (ledger.folder / "solution.gif").exists(),
        *(card(ledger, each) for each in read), "</div>",
        written_answers(ledger, lab, [each for each in sent if each.status != "unreadable"])]
    summary = (f"<p>{len(sent)} submissions. The {len(read)} that have a mark have a mean of "
               f"{mean:.1f} of {ledger.most} points.</p>")
    write_index(ledger, f"Grades of lab {lab}", "\n".join([summary, *sections]))
