"""Grades a batch of submissions to one lab, and adds it to that lab's results."""

import hashlib
import os
import sys
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from contents import write_sources
from downloads import Submission, find_submissions, printable
from exercises import all_exercises
from gradebook import Gradebook
from ledger import NOTHING, Ledger, Record
from marking import Film, Marker, Marks, add_further_cases, build_kit, open_folder
from programs import program
from project import GRADES, CourseError, Files, in_parallel, labs, run, run_tool, write_files
from reports import write_feedback
from sandbox import SHADERS
from settings import course, taught_lab
from sheet import write_sheet
from submissions import Work, read_work
from toolchain import Toolchain

CLIP_OPTIONS = ("--until", "5", "--fps", "3", "--size", "400x250", "--no-overlay")


def film_for(week: int) -> Film | None:
    """A small clip of the scene that the most of this lab's exercises move."""
    if Toolchain().setting("CGIF") != ["1"]:
        print("There will be no clips, because cgif is not installed.")
        return None
    lab = program(labs()[week])
    scene = max(lab.scenes, key=lambda it: sum(id_.startswith(f"{week}.") for id_ in it.exercises))
    return Film(lab.name, ("--scene", scene.name, *CLIP_OPTIONS))


def film_solution(film: Film, kit: Path) -> bytes:
    """Also leaves the compiled shaders in the kit: compiling them is most of the cost of a clip."""
    with open_folder() as folder:
        run(["env", f"MESA_SHADER_CACHE_DIR={kit / SHADERS}", program(film.lab).path, *film.options,
             "--record", folder / "clip.gif"])
        return (folder / "clip.gif").read_bytes()


def gather(ledger: Ledger, submission: Submission, wanted: list[Path]) -> tuple[Record, Work]:
    """What to mark of this student: this batch's files, and an earlier one's where it has none."""
    record = ledger.record_of(submission)
    work, kept = read_work(submission.entries, wanted), ledger.folder / "work" / record.stem
    digest = hashlib.sha256(repr(work.versions).encode()).hexdigest()[:16]
    earlier = {file: [(kept / file).read_bytes()] for file in wanted if (kept / file).exists()}
    if digest in record.digests[:-1]:  # The first download again, after a later one.
        work = Work({}, work.reasons, record.notes)
    else:
        if record.digests and digest != record.digests[-1] and earlier:
            work.notes.append("This work replaces what an earlier batch had.")
        work.notes += [f"{file.name} is from an earlier batch, because {work.reasons[file]}."
                       for file in earlier if file not in work.versions]
        record.digests += [digest] * (digest not in record.digests)
        record.sent = [printable(each.path.name) for each in submission.entries]
        record.late = submission.late
    work.versions = earlier | work.versions
    return record, work


def choices(work: Work, among: set[Path]) -> list[Files]:
    """The sets of files to try: one, unless it is in doubt which version of a file is meant."""
    files = sorted(among & set(work.versions))
    count = max((len(work.versions[file]) for file in files), default=1)
    return [tuple((file, work.versions[file][:index + 1][-1]) for file in files)
            for index in range(count)]


def enter(ledger: Ledger, record: Record, work: Work, marked: dict[Files, Marks]) -> None:
    files = max(marked, key=lambda each: marked[each].total)
    marks = marked[files]
    record.messages, record.outcomes = marks.messages, dict(marks.outcomes)
    record.notes = work.notes
    if record.released:
        before = ", ".join(f"{column} = {cell}" for column, cell in record.released.items())
        record.notes.append(f"These marks replace those of an earlier grading: {before}.")
        record.released = {}
    for each in ledger.exercises:
        if each.file not in work.versions:
            record.outcomes[each.id] = replace(
                marks.outcomes[each.id], difference=work.reasons[each.file],
                status="not attempted" if each.optional and files else "unreadable")
    if doubted := [file.name for file, _ in files if len(work.versions[file]) > 1]:
        record.notes.append(f"There are different versions of {', '.join(doubted)}. Each was "
                            "marked, and the best counts.")
    firsts = {file: versions[0] for file, versions in work.versions.items()}
    write_files(ledger.folder / "work" / record.stem, tuple((firsts | dict(files)).items()))
    clip = ledger.folder / "clips" / f"{record.stem}.gif"
    clip.unlink(missing_ok=True)
    write_files(clip.parent, ((Path(clip.name), marks.clip),) if marks.clip else ())


def mark_batch(ledger: Ledger, week: int, submissions: list[Submission]) -> list[str]:
    """Returns warnings. Students who sent the same files share one marking."""
    sources = {each.file for each in ledger.exercises}
    wanted = [*sorted(sources), Path(labs()[week], "answers.md")]
    batch = [gather(ledger, each, wanted) for each in submissions]
    jobs = list({files: 0 for _, work in batch for files in choices(work, sources)})
    film = film_for(week)
    with open_folder() as kit:
        print(f"Building the kit of lab {week}, to mark {len(jobs)} distinct sets of files from "
              f"{len(batch)} students", flush=True)
        write_sources(week, kit)
        add_further_cases(kit, ledger.exercises)
        if film:
            write_files(ledger.folder, ((Path("solution.gif"), film_solution(film, kit)),))
        build_kit(kit, f"build/{labs()[week]}")
        marker = Marker(kit, ledger.exercises, film)
        warnings = [marker.sandbox.warning] if marker.sandbox.warning else []
        for warning in warnings:
            print(f"Warning: {warning}", file=sys.stderr)
        marked: dict[Files, Marks] = {}
        for files, marks in zip(jobs, in_parallel(marker.mark, jobs)):
            marked[files] = marks
            if len(marked) % 10 == 0:
                print(f"  marked {len(marked)} of {len(jobs)}", flush=True)
    for record, work in batch:
        enter(ledger, record, work, {files: marked[files] for files in choices(work, sources)})
    return warnings


def tell(heading: str, lines: list[str]) -> None:
    if lines:
        print(f"\n{heading}:", *map(printable, lines), sep="\n  ")


def report(ledger: Ledger, batch: list[Submission], gradebook_notes: list[str]) -> None:
    everyone, graded = ledger.records.values(), [ledger.record_of(each) for each in batch]
    tell("Marks", [f"{each.row['total']:>4} of {ledger.most}  {each.name}{', late' * each.late}"
                   for each in graded if each.total is not None])
    tell("Notes", [f"{each.name}: {note}" for each in graded for note in each.notes])
    tell("Kept as you entered them", [
        f"{each.name}: " + ", ".join(f"{column} = {cell}" for column, cell in each.entered.items())
        for each in graded if set(each.entered) - {*ledger.by_staff, "comment"}])
    tell("Handed in nothing", [each.name for each in everyone if each.status == NOTHING])
    tell("In gradebook.csv", gradebook_notes)
    tell("Could not be read, and so not marked" if ledger.exercises else "Not filmed",
         [f"{each.name}, {each.status}: {'; '.join(each.faults)}" for each in everyone
          if each.faults])
    if unmarked := sum(bool(each.sent) and not all(map(each.row.get, ledger.by_staff))
                       for each in everyone):
        where = "`written`" if ledger.written_points else "some criterion"
        print(f"\n{unmarked} students have no mark under {where} in grades.csv yet.")


def typed_path(text: str) -> Path:
    """As it was meant in the folder where make was started."""
    return Path(os.environ.get("STARTED_IN", "")) / Path(text).expanduser()


def grade(ledger: Ledger, week: int, arguments: list[str],
          mark: Callable[[Ledger, int, list[Submission]], list[str]],
          write_page: Callable[[Ledger, int, list[str]], None]) -> None:
    if sys.platform == "win32" or sys.platform == "cygwin":
        raise CourseError("Grading needs Linux or macOS. On Windows, use WSL.")
    folder, (lab, source, roster, column) = ledger.folder, (*arguments, "", "", "")[:4]
    if not source and not ledger.records:
        raise CourseError(f"Name the folder: make grade LAB={lab} SUBMISSIONS=DIR")

    # The roster is read first, so that a fault in it costs no wait.
    written = folder / "gradebook.csv"
    last = Gradebook(written, week, ledger.column) if written.exists() else None
    gradebook = Gradebook(typed_path(roster), week, column) if roster else last
    batch = find_submissions(typed_path(source), course().due.get(week)) if source else []
    warnings = mark(ledger, week, batch) if batch else []
    for who, _ in gradebook.students.values() if gradebook else []:
        record = ledger.record_of(who)
        record.student, record.late = who.student, record.late or who.late
    ledger.take_entries()  # Again: the instructor may have been marking meanwhile.
    ledger.update_rows()
    notes = []
    if gradebook:
        notes = gradebook.fill(ledger.records, ledger.most, last)
        ledger.column = gradebook.headings[gradebook.column]
    ledger.save()
    if gradebook:
        gradebook.save(written)
    write_feedback(ledger)
    write_page(ledger, week, warnings + [f"gradebook.csv: {note}" for note in notes])
    report(ledger, batch, notes)
    print(f"\nWrote grades.csv, {'gradebook.csv, ' * bool(gradebook)}feedback.zip and index.html "
          f"in {folder}/")


def main(arguments: list[str]) -> None:
    week = taught_lab(arguments[0])
    ledger = Ledger(GRADES / f"lab{week:02}", all_exercises(week),
                    {"written": course().written[week]})
    grade(ledger, week, arguments, mark_batch, write_sheet)


if __name__ == "__main__":
    run_tool(main)
