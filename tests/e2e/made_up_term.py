"""A tiny course to keep marks in. All is real but the checks: a file's text is its verdict.

Lab 1 has 1.1 for 10 points, 1.2 and 1.3 in one file for 8 and 12, and 1.4 for a bonus of 3. With 4
for the written answers that is 34. Lab 2 has 2.1 for 16, and so 20. The film has 6 and 4.
"""

import contextlib
import csv
import io
import os
import shutil
import sys
import tempfile
import unittest
import zipfile
from dataclasses import asdict, replace
from pathlib import Path
from unittest import mock

ROOT = Path(__file__).resolve().parents[2]
sys.path[:0] = [str(ROOT / "tools" / part) for part in ("course", "grading")]
import checking  # noqa: E402
import grade  # noqa: E402
import settings  # noqa: E402
from facts import Result  # noqa: E402
from marking import Marks  # noqa: E402
from outcomes import Outcome  # noqa: E402
from project import write_text  # noqa: E402

EXERCISES = {"1.1": ("a.c", 10), "1.2": ("b.c", 8), "1.3": ("b.c", 12), "1.4": ("c.c", 3),
             "2.1": ("a.c", 16)}
RUBRIC = "\n## Rubric\n\n| C | P | F |\n|---|---|---|\n| Timing | 6 | a |\n| Arcs | 4 | b |\n"
RIGHT = {"a.c": "pass", "b.c": "pass"}
WEAK = {"a.c": "pass", "b.c": "fail"}


def write_course(ini=""):
    write_text(Path("handouts/course.ini"), f"[course]\nwritten points = 4\n{ini}")
    settings.course.cache_clear()


def make_course():
    os.symlink(ROOT / "tools", "tools")
    for id_, (file, points) in EXERCISES.items():
        lab = f"lab0{id_[0]}_x"
        write_text(Path(lab, "main.c"), "")
        write_text(Path(lab, file), f"#ifdef STARTER_{id_.replace('.', '_')}\n#else\n1\n#endif\n")
        write_text(Path("tests/checks", id_, "about.txt"),
                   f"title: t\nfile: {lab}/{file}\npoints: {points}\nhint: a\nhint: b\nhint: c\n"
                   f"optional: {'yes' if id_ == '1.4' else 'no'}\n")
    write_text(Path("handouts/project.md"), RUBRIC)
    write_course()


def outcome_of(id_, verdict):
    if verdict == "typo":
        return Outcome(id_, "fail", "", "b.c does not compile", "The compiler found an error.")
    part = Outcome(id_, verdict, "at <b>1</b>", f"wrong (/tmp/inbetween-x1/{id_}-main.png)")
    return replace(part, parts=(part,))


def check(register, attempts):
    ledger, marked = register.ledger, {}
    for choice in {choice for each in attempts for choice in checking.choices(each)}:
        verdicts = {Path(file): ledger.file(digest).decode().split("#")[0]
                    for file, digest in choice}
        marks = Marks(register.assignment.exercises)
        marks.outcomes = {each.id: outcome_of(each.id, verdicts.get(each.file, "unreadable"))
                          for each in marks.exercises}
        marked[choice] = marks, {f"{id_}-main.png": ledger.keep(b"picture")
                                 for id_, each in marks.outcomes.items() if each.status == "fail"}
    return [checking.result_of(each, marked) for each in attempts]


def film(register, attempts):
    results = []
    for attempt in attempts:
        files = {name: versions[0] for name, versions in attempt.files.items()}
        title = register.ledger.file(files["main.c"]).decode()
        outcome, made = Outcome("film", "no film", "", "it does not compile"), {}
        if title != "broken":
            outcome = Outcome("film", "filmed", title)
            made = dict.fromkeys(("film.mp4", "film.png"), files["main.c"])
        outcomes = {"film": asdict(outcome)}
        results.append(Result(attempt.serial, outcomes, ["a warning"], files, made))
    return results


def hand_in(folder, name, files):
    (Path(folder) / name).parent.mkdir(parents=True, exist_ok=True)
    with zipfile.ZipFile(Path(folder, name), "w") as archive:
        for member, text in files.items():
            archive.writestr(zipfile.ZipInfo(member), text)


def read_rows(path):
    with open(path, encoding="utf-8-sig", newline="") as stream:
        return list(csv.DictReader(stream))


def write_rows(path, rows, **dialect):
    with open(path, "w", encoding="utf-8", newline="") as stream:
        table = csv.DictWriter(stream, list({key: 0 for row in rows for key in row}), **dialect)
        table.writeheader()
        table.writerows(rows)


def canvas_roster(*students, column="Lab 1 (71)", possible="34.00"):
    """A student is a name, an id and perhaps a mark."""
    lines = [f"Student,ID,SIS User ID,SIS Login ID,Section,Essay (70),{column},Final Score",
             ",,,,,,Manual Posting,", f"    Points Possible,,,,,5.00,{possible},(read only)",
             *(f'"{name}",{id_},,s{id_},A,5.00,{"".join(mark)},"1,5"'
               for name, id_, *mark in students)]
    write_text(Path("roster.csv"), "\n".join(lines) + "\n")


def moodle_roster(*students, headings="Identifier,Full name,Email address,Status,Group,Grade,"
                  "Maximum Grade,Last modified (submission)", most="34.00"):
    """A student is a name, an id, a status, a group and the time of their last upload."""
    lines = [f'Participant {id_},{name},{name.split()[0].lower()}@example.org,{status},{group},,'
             f'"{most}",{time}' for name, id_, status, group, time in students]
    write_text(Path("roster.csv"), "\n".join(["\ufeff" + headings, *lines]) + "\n")


class TermTest(unittest.TestCase):
    """Each test starts in a course of its own. Pages are written only if `with_pages`."""

    with_pages = False
    make_course = staticmethod(make_course)

    def setUp(self):
        folder = tempfile.mkdtemp(prefix="inbetween-")
        self.addCleanup(shutil.rmtree, folder)
        self.addCleanup(settings.course.cache_clear)
        self.addCleanup(os.chdir, os.getcwd())
        os.chdir(folder)
        self.make_course()
        stand_ins = {"LAB": replace(grade.LAB, mark=check), "FILM": replace(grade.FILM, mark=film)}
        if not self.with_pages:
            stand_ins = {name: replace(it, pages=lambda *_: {}) for name, it in stand_ins.items()}
            stand_ins["write_style"] = lambda _: None
        patch = mock.patch.multiple(grade, **stand_ins)
        patch.start()
        self.addCleanup(patch.stop)

    def grade(self, lab=1, **options):
        """Returns what was printed."""
        with contextlib.redirect_stdout(io.StringIO()) as said:
            grade.main([str(lab), *(f"--{name}={value}" for name, value in options.items())])
        return said.getvalue()

    def batch(self, lab=1, roster="", groups="", **sent):
        """Grades one download from Canvas. Each keyword is the start of a zip's name."""
        folder = tempfile.mkdtemp(dir=".")
        for name, files in sent.items():
            hand_in(folder, f"{name}_work.zip", files)
        return self.grade(lab, submissions=folder, roster=roster, groups=groups)

    def rows(self, lab="lab01"):
        return {row["student"]: row for row in read_rows(f"grades/{lab}/grades.csv")}

    def totals(self, lab="lab01"):
        return {name: row["total"] for name, row in self.rows(lab).items()}

    def save(self, rows, path="grades/lab01/grades.csv", **dialect):
        write_rows(path, list(rows.values()), **dialect)

    def enter(self, student, lab="lab01", **cells):
        rows = self.rows(lab)
        rows[student] |= cells
        self.save(rows, f"grades/{lab}/grades.csv")
        return self.grade(lab.removeprefix("lab"))

    def feedback(self, stem, lab="lab01"):
        return Path(f"grades/{lab}/feedback/{stem}.txt").read_text()

    def returned(self, lab="lab01"):
        with zipfile.ZipFile(f"grades/{lab}/feedback.zip") as archive:
            return {name: archive.read(name) for name in archive.namelist()}

    def gradebook(self, lab="lab01"):
        return Path(f"grades/{lab}/gradebook.csv").read_text("utf-8-sig").splitlines()
