"""A whole term, from Canvas's downloads to the totals, with nothing typed in but marks.

The students are made up. CLASS_SIZE=120 gives a full class.
"""

import csv
import os
import random
import unittest
from pathlib import Path

import kit
from course_tools import copy_of_project, make
from exercises import all_exercises, resolve, with_starters
from project import labs, read_text, write_text
from settings import rubric
from test_course_films import entry
from test_course_grading import write_zip

CLASS_SIZE = int(os.environ.get("CLASS_SIZE", 12))
IDS = [str(1000 + number) for number in range(CLASS_SIZE)]
PAIRS = list(zip(IDS, reversed(IDS)))[:CLASS_SIZE // 2]
WRITTEN, KEPT_IF_LATE, LAB_WEIGHT, FILM_WEIGHT = 4, 0.8, 10, 30
COURSE = f"""[course]
written points = {WRITTEN}
late penalty = 20%
weight = {LAB_WEIGHT}

[project]
weight = {FILM_WEIGHT}
"""


def roster():
    """Every assignment is worth 100 on Canvas. Each name belongs to two students."""
    columns = [*(f"Lab {lab} ({lab})" for lab in labs()), "Final film (9)"]
    lines = [",".join(["Student", "ID", *columns]),
             ",".join(["    Points Possible", "", *["100.00"] * len(columns)]),
             *(f'"Synthetic {int(id_) // 2}, Björn",{id_}' + "," * len(columns) for id_ in IDS)]
    return "\n".join(lines) + "\n"


def upload(id_, late=False, serial=1):
    mark = "LATE_" if late else ""
    return f"synthetic{int(id_) // 2}björn_{mark}{id_}_{id_}{serial}_work.zip"


def work_of(lab, chance):
    """The files, and the points that they should earn. One file may be unbegun, or have a typo."""
    exercises = all_exercises(lab)
    files = {each.file: resolve(read_text(each.file)) for each in exercises}
    spoilt = chance.choice([*files, None, None])
    if spoilt:
        files[spoilt] = chance.choice([with_starters(read_text(spoilt)), files[spoilt] + "not C"])
    files[Path(labs()[lab], "answers.md")] = "It is so, because it must be."
    points = sum(each.points for each in exercises if each.file != spoilt)
    return {file.as_posix(): text for file, text in files.items()}, points


def read_rows(path, key):
    with open(path, encoding="utf-8-sig", newline="") as stream:
        return {row[key]: row for row in csv.DictReader(stream)}


def enter(sheet, marks, saved_as):
    """As a marker does in a spreadsheet."""
    rows = [row | marks.get(id_, {}) for id_, row in read_rows(sheet, "id").items()]
    with open(saved_as, "w", encoding="utf-8", newline="") as stream:
        table = csv.DictWriter(stream, rows[0])
        table.writeheader()
        table.writerows(rows)


class WholeTerm(unittest.TestCase):
    def setUp(self):
        self.tree, self.home = copy_of_project(self.addCleanup), kit.scratch()
        self.chance = random.Random(1)
        write_text(self.tree / "handouts/course.ini", COURSE)
        write_text(self.home / "roster.csv", roster())

    def grade(self, lab, **files):
        options = [f"{name.upper()}={self.home / file}" for name, file in files.items()]
        return make("grade", f"LAB={lab}", *options, cwd=self.tree)

    def assert_posted(self, name, shares):
        posted = read_rows(self.tree / "grades" / name / "gradebook.csv", "ID")
        self.assertEqual(set(posted) - {""}, set(shares), name)
        for id_, share in shares.items():
            *_, mark = posted[id_].values()
            self.assertAlmostEqual(float(mark), 100 * share, delta=0.0051, msg=f"{name} {id_}")

    def run_lab(self, lab):
        """Some miss it, some are late, and some send again when late. Returns each one's share."""
        earned, written = {}, {}
        for id_ in IDS:
            on_time, late = self.chance.choices(
                [(True, False), (False, True), (True, True), (False, False)], [14, 2, 3, 1])[0]
            written[id_], totals = self.chance.randint(0, WRITTEN), []
            for batch, is_sent in (("on-time", on_time), ("late", late)):
                if is_sent:
                    files, points = work_of(lab, self.chance)
                    name = upload(id_, batch == "late", serial=len(totals))
                    write_zip(self.home / f"{lab}-{batch}" / name, files)
                    kept = KEPT_IF_LATE if batch == "late" else 1
                    totals.append(kept * (points + written[id_]))
            if totals:
                earned[id_] = max(totals)
        self.grade(lab, submissions=f"{lab}-on-time", roster="roster.csv")

        # One marker takes a copy before the late work has come in, and gives it back after.
        sheet = self.tree / f"grades/lab{lab:02}/grades.csv"
        marks = [(id_, {"written": written[id_]}) for id_ in earned]
        enter(sheet, dict(marks[::2]), self.home / "copy.csv")
        if (self.home / f"{lab}-late").exists():
            self.grade(lab, submissions=f"{lab}-late")
        enter(sheet, dict(marks[1::2]), sheet)
        self.grade(lab, marks="copy.csv")

        most = WRITTEN + sum(each.points for each in all_exercises(lab) if not each.optional)
        shares = {id_: points / most for id_, points in earned.items()}
        self.assert_posted(f"lab{lab:02}", shares)
        return shares

    def run_film(self):
        """Either partner hands in, and the marks are entered for one of them."""
        groups, marks, shares = ["canvas_user_id,group_name"], {}, {}
        most = {criterion: points for criterion, (points, _) in rubric().items()}
        for number, pair in enumerate(PAIRS):
            groups += [f"{id_},Pair {number}" for id_ in pair]
            write_zip(self.home / "films" / upload(self.chance.choice(pair)),
                      entry(height=number / len(PAIRS)))
            given = {criterion: self.chance.randint(0, most[criterion]) for criterion in most}
            marks[self.chance.choice(pair)] = given
            shares |= dict.fromkeys(pair, sum(given.values()) / sum(most.values()))
        write_text(self.home / "groups.csv", "\n".join(groups) + "\n")
        self.grade("project", submissions="films", roster="roster.csv", groups="groups.csv")
        results = self.tree / "grades/project"
        enter(results / "grades.csv", marks, results / "grades.csv")
        self.grade("project")
        self.assert_posted("project", shares)
        self.assertEqual(len(list(results.glob("public/**/*.mp4"))), len(PAIRS))
        return shares

    def test_every_total_is_the_weighted_mean_of_what_was_earned(self):
        parts = [*((LAB_WEIGHT, self.run_lab(lab)) for lab in labs()),
                 (FILM_WEIGHT, self.run_film())]
        self.assertNotRegex(self.grade("all"), "No total yet|Not graded yet|Warnings")
        totals = read_rows(self.tree / "grades/term.csv", "id")
        self.assertEqual(sorted(totals), IDS)
        whole = sum(weight for weight, _ in parts)
        for id_ in IDS:
            percent = 100 * sum(weight * shares.get(id_, 0) for weight, shares in parts) / whole
            self.assertAlmostEqual(float(totals[id_]["percent"]), percent, delta=0.0051, msg=id_)


if __name__ == "__main__":
    unittest.main()
