"""Builds and films the students' projects, and writes the gallery for the class screening."""

import json
import re
import shutil
from contextlib import ExitStack
from functools import partial
from hashlib import sha256
from html import escape
from pathlib import Path
from string import Template
from unicodedata import normalize

from contents import write_sources
from downloads import Submission, printable
from grade import grade
from ledger import Ledger, Record
from marking import Marker, add_further_cases, build_kit, open_folder
from outcomes import Outcome
from pages import SITE_FILES
from project import GRADES, PROJECT, CourseError, in_parallel, read_text, run_tool, write_files
from settings import ALL_LABS, rubric
from sheet import link, write_index
from submissions import MOST_UNPACKED_BYTES, Sent, Unusable, newness, read_bytes

SOURCE = re.compile(r"(scenes/([\w.+-]+/)?)?[\w.+-]+\.c", re.A)  # Those that make compiles.
ABOUT = re.compile(r'(?s)"scenes".*?"title": (?P<title>[^\n]*),\n.*?"length_s": (?P<length>[^,]*)')
LONGEST_S = 30
STILL_SECONDS, FILM_SECONDS = 20, 600
PICTURE = ("--size", "1280x720", "--no-overlay")


def project_in(submission: Submission) -> dict[Path, bytes]:
    """All in the folder of main.c, from the newest zip or upload that has one."""
    with ExitStack() as opened:
        sent, found = Sent(submission.entries, opened), []
        for bundle in sent.bundles:
            for top in {each.name.parent for each in bundle.members if each.name.name == "main.c"}:
                members = [each for each in bundle.members if top in each.name.parents]
                handed_in, _, copy = newness(bundle, [])
                saved = max(each.saved for each in members)
                if not re.match(r"lab\d\d_|runner$", top.name):  # As in a zip of the whole kit.
                    found.append(((handed_in, saved, copy), top, members))
        if not found:
            raise Unusable("; ".join(sent.faults) or "project/main.c is not in the submission")
        _, top, members = max(found, key=lambda each: each[0])
        files = {Path(normalize("NFC", str(each.name.relative_to(top)))):
                 read_bytes(each, each.name.name, MOST_UNPACKED_BYTES) for each in members}
    return files


def shoot(marker: Marker, record: Record, work: Path, film: Path) -> str:
    """Returns the film's title. What the compiler and the program say goes into the record."""
    def play(seconds: int, *options: str, made: str = "") -> bytes:
        script = f'"$@" "$TMPDIR/{made}" >/dev/null; cat "$TMPDIR/{made}" 2>/dev/null'
        shell = ["sh", "-c", script, "sh"] if made else []
        ran = marker.sandbox.run([*shell, work / ".film", *options], work, seconds)
        said = [line[:300] for line in ran.errors.replace(f"{work}/", "").splitlines()[:10]]
        record.messages = list(dict.fromkeys(record.messages + said))
        if not ran.output or ran.status != 0:
            raise Unusable("it crashed, or went over a limit on time, memory or size")
        return ran.output

    sources = [path for path in sorted(work.rglob("*.c"))
               if SOURCE.fullmatch(path.relative_to(work).as_posix())]
    if message := marker.build(marker.tools.build_project(work, sources, work / ".film"), work):
        record.messages.append(message)
        raise Unusable("it does not compile")
    about = ABOUT.search(play(STILL_SECONDS, "--describe").decode(errors="replace"))
    if not about:
        raise Unusable("its main() does not call app_start")
    if (length_s := float(about["length"])) > LONGEST_S:
        record.notes.append(f"The film lasts {length_s:g} s. Its first {LONGEST_S} s were filmed.")
        length_s = LONGEST_S
    poster = play(STILL_SECONDS, *PICTURE, f"--time={0.7 * length_s}", "--screenshot", made="f.png")
    video = play(FILM_SECONDS, *PICTURE, f"--until={length_s}", "--record", made="f.mp4")
    write_files(film.parent, ((Path(f"{film.stem}.png"), poster), (Path(film.name), video)))
    return printable(json.loads(about["title"]))[:80]


def film_entry(marker: Marker, ledger: Ledger, submission: Submission) -> Record:
    record = ledger.record_of(submission)
    kept, film = ledger.folder / "work" / record.stem, ledger.folder / f"films/{record.stem}.mp4"
    try:
        files = project_in(submission)
        digests = sorted((str(name), sha256(data).digest()) for name, data in files.items())
        digest = sha256(repr(digests).encode()).hexdigest()[:16]
        if digest in record.digests[:-1] or digest in record.digests and film.exists():
            return record
        record.digests += [digest] * (digest not in record.digests)
        record.notes = ["This film replaces an earlier one. Any marks still stand."] * film.exists()
        record.messages = []
        film.unlink(missing_ok=True)
        shutil.rmtree(kept, ignore_errors=True)
        write_files(kept, tuple(files.items()))
        with open_folder() as work:
            write_files(work, tuple(files.items()))
            marker.sandbox.hand_over(work)
            record.outcomes["film"] = Outcome("film", "filmed", shoot(marker, record, work, film))
    except (Unusable, OSError, ValueError) as fault:
        record.notes = [f"This could not be filmed: {printable(str(fault))}."]
        if not film.exists():
            record.outcomes["film"] = Outcome("film", "no film", "", printable(str(fault)))
    record.sent = [printable(each.path.name) for each in submission.entries]
    record.late = submission.late
    return record


def film_batch(ledger: Ledger, _: int, submissions: list[Submission]) -> list[str]:
    for each in submissions:
        ledger.record_of(each)  # In order, before the threads start.
    with open_folder() as kit:
        print(f"Building a solved kit, to film {len(submissions)} entries", flush=True)
        write_sources(1, kit, ALL_LABS)
        add_further_cases(kit, [])
        build_kit(kit, "LAB=project", "build/libinbetween.a")
        for path in [*kit.rglob("*.c"), *kit.glob("project/data/*.*")]:
            path.unlink()  # An entry is to see no solution, nor find the example's data.
        marker = Marker(kit, [])
        if marker.sandbox.run(["ffmpeg", "-version"], kit, STILL_SECONDS).status != 0:
            raise CourseError("Filming needs the system's ffmpeg. Run `make setup grade`.")
        for record in in_parallel(partial(film_entry, marker, ledger), submissions):
            print(f"  {record.name}: {record.status}", flush=True)
    return [marker.sandbox.warning] if marker.sandbox.warning else []


def card(ledger: Ledger, record: Record) -> str:
    path = ledger.folder / "work" / record.stem / "answers.md"
    notes = path.read_text("utf-8-sig", "replace")[:10000] if path.is_file() else "There are none."
    title, film = escape(record.outcomes["film"].given), f"films/{record.stem}"
    said = "\n\n".join([notes, *record.notes, *map(printable, record.messages)])
    return (f'<div class="card"><video controls preload="none" src="{film}.mp4" poster="{film}.png"'
            f' aria-label="{title}"></video><h2>{title}</h2><p>{escape(record.student)}</p>'
            f"<details><summary>Notes</summary><pre>{escape(said)}</pre></details></div>")


def write_gallery(ledger: Ledger, _: int, warnings: list[str]) -> None:
    """The class sees it, so it shows no marks, and no one's failure until that is asked for."""
    everyone = list(ledger.records.values())
    rows = [f"<tr><td>{escape(name)}<td>{points}<td>{escape(earns)}"
            for name, (points, earns) in rubric().items()]
    remarks = [escape(each) for each in warnings]
    remarks += [f"{link(each)}: {escape(each.faults[0])}" for each in everyone if each.faults]
    page = Template(read_text(SITE_FILES / "gallery.html"))
    write_index(ledger, "The class's films", page.substitute(
        cards="\n".join(card(ledger, each) for each in everyone if each.status == "filmed"),
        rubric="\n".join(rows), remarks="".join(f"<li>{each}" for each in remarks)))


def main(arguments: list[str]) -> None:
    by_staff = {name: points for name, (points, _) in rubric().items()}
    grade(Ledger(GRADES / "project", [], by_staff), PROJECT, arguments, film_batch, write_gallery)


if __name__ == "__main__":
    run_tool(main)
