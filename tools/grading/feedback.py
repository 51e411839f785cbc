"""The feedback that a student gets, and the zip that takes it back to the platform."""

from __future__ import annotations

import io
import re
import tempfile
import zipfile
from pathlib import Path

from downloads import uploads_in
from ledger import Ledger
from reports import build_messages, explanation
from settings import course
from standings import Standing
from tables import as_number

FOLDERS = re.compile(r"(?<![\w.)\]/<])/(?:[\w.+@-]+/)+(?=[\w.])")


def without_folders(text: str) -> str:
    """The compiler and the checks name files by where they were on the grader's machine."""
    for folder in (Path.cwd(), Path.home(), Path(tempfile.gettempdir())):
        if " " in str(folder):
            text = text.replace(str(folder), "/folder")
    return FOLDERS.sub("", text)


def score(standing: Standing, column: str) -> str:
    if column not in standing.points:
        return "not marked"
    text = f"{standing.cells[column]} of {standing.assignment.points[column]} points"
    if column in standing.entered:
        text += ", as the instructor marked it"
    return text


def headline(standing: Standing) -> str:
    if standing.total is None:
        return f"{standing.student.name}: not marked"
    text = f"{standing.student.name}: {as_number(standing.total)} of {standing.assignment.most}"
    return f"{text} points so far" if standing.unfinished else f"{text} points"


def paragraphs(standing: Standing) -> list[str]:
    """After the headline."""
    assignment, counted = standing.assignment, standing.counted
    assert counted
    found = []
    if counted.attempt.sent:
        found.append(f"From {', '.join(counted.attempt.sent)}")
    if standing.notes:
        found.append(without_folders("\n".join(standing.notes)))
    for each in assignment.exercises:
        title = f"{each.title} (optional)" if each.optional else each.title
        text = f"Exercise {each.id}, {title}: {score(standing, each.id)}"
        if each.id in counted.marks.outcomes:
            text += "\n" + without_folders(explanation(counted.marks, each, final=True))
        found.append(text)
    found += [f"{'Written answers' if column == 'written' else column}: {score(standing, column)}"
              for column in assignment.by_staff]
    if standing.penalty:
        found.append(f"It was {standing.lateness}, which at {course().penalty_of(assignment.lab)} "
                     f"costs {as_number(standing.penalty)} points.")
    if standing.adjustment:
        found.append(f"The instructor changed the total by {standing.adjustment:+g} points.")
    if "comment" in standing.entered:
        found.append(standing.entered["comment"])
    if counted.marks.messages:
        teller = "The compiler" if assignment.exercises else "The compiler or the film"
        found.append(f"{teller} said:\n{without_folders(build_messages(counted.marks))}")
    return found


def feedback_text(readers: list[Standing]) -> bytes:
    """For several readers it has only what is the same for all of them."""
    first, *others = readers
    top = headline(first)
    if others:
        names = "; ".join(each.student.name for each in readers)
        is_shared = len({(each.total, bool(each.unfinished)) for each in readers}) == 1
        top = top.replace(first.student.name, names, 1) if is_shared else names
    theirs = [paragraphs(each) for each in others]
    common = [text for text in paragraphs(first) if all(text in each for each in theirs)]
    return ("\n\n".join([top, *common]) + "\n").encode(errors="replace")


def pictures(standing: Standing) -> dict[str, str]:
    """Those that compare a plain program's frame with the expected one."""
    made = standing.counted.result.made if standing.counted else {}
    return {name: digest for name, digest in made.items()
            if name.endswith(".png") and name != "film.png"}


def zipped(files: dict[str, bytes]) -> bytes:
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w") as archive:
        for name, contents in files.items():
            member = zipfile.ZipInfo(name)
            member.external_attr = 0o644 << 16
            archive.writestr(member, contents, zipfile.ZIP_DEFLATED)
    return stream.getvalue()


def for_canvas(upload: str, files: dict[str, bytes]) -> dict[str, bytes]:
    """Canvas finds the student by the numbers in an upload's name, and shows the file under that
    upload's own name. So a zip is answered with a zip, and anything else with the text."""
    if upload.lower().endswith(".zip"):
        return {upload: zipped(files)}
    return {f"{upload}.txt": files["feedback.txt"]}


def for_moodle(name: str, id_: str, files: dict[str, bytes]) -> dict[str, bytes]:
    """Moodle splits a name at underscores, and takes the second part for the id."""
    name = re.sub(r"[\W_]+", " ", name).strip() or "student"
    return {f"{name}_{id_}_assignsubmission_file_{file}": data for file, data in files.items()}


def canvas_upload(standing: Standing) -> str:
    """Canvas takes feedback only on what a student handed in last."""
    uploads = [uploads_in(each.attempt.sent) for each in standing.attempts]
    last = max(uploads, key=lambda each: max(each, default=0))
    return min(last.values(), key=lambda name: not name.lower().endswith(".zip"), default="")


def feedback_zip(ledger: Ledger, standings: list[Standing], groups: set[int]) -> bytes:
    """A platform hands one file to a whole group. `groups` has the names that are groups'."""
    by_serial = {each.student.serial: each for each in standings}
    members: dict[str, bytes] = {}
    for standing in standings:
        if not standing.counted:
            continue
        sender, upload = standing.attempts[-1].sender, canvas_upload(standing)
        readers = [standing]
        if upload or sender.serial in groups:
            readers = [by_serial[each.serial] for each in standing.team]
        if any(each.unfinished and each.total is not None for each in readers):
            continue
        files = {"feedback.txt": feedback_text(readers)}
        files |= {name: ledger.file(digest) for name, digest in pictures(standing).items()}
        receiver = sender if sender.serial in groups else standing.student
        if upload:
            members |= for_canvas(upload, files)
        elif receiver.id.isdecimal():
            members |= for_moodle(receiver.name, receiver.id, files)
    return zipped(members)


def feedback_files(ledger: Ledger, standings: list[Standing],
                   groups: set[int]) -> dict[str, bytes | str]:
    files: dict[str, bytes | str] = {"feedback.zip": feedback_zip(ledger, standings, groups)}
    for each in standings:
        if each.counted:
            files[f"feedback/{each.stem}.txt"] = feedback_text([each])
            files |= {f"feedback/{each.stem}/{name}": it for name, it in pictures(each).items()}
    return files
