"""Random histories of a lab, played on the real ledger and on a model of what the marks must be.

A run that is to be killed, to run out of disk or to meet another is a process of its own.
"""

import contextlib
import copy
import io
import itertools
import os
import random
import re
import resource
import shutil
import signal
import sqlite3
import sys
import traceback
import unittest
from unittest import mock

from made_up_term import TermTest, hand_in, read_rows, write_course, write_rows

import grade
from assignment import Assignment
from project import CourseError

HISTORIES = int(os.environ.get("HISTORIES", 120))
STEPS = 9
STUDENTS = ("ann", "bob", "cy")
TABLE = "grades/lab01/grades.csv"
KEPT_IF_LATE = 0.75
DONE, TRACEBACK, REFUSED, CONFLICT = 0, 1, 2, 3


class Model:
    """It is told what each marker meant to change, and never compares two copies of the table."""

    def __init__(self):
        self.attempts = {}  # By student: (upload, late, points for a.c, points for b.c).
        self.entries = {}  # By (student, column).
        self.taken = set()

    def marks(self, student):
        """The cells that are compared, and the total without any adjustment."""
        def earned(attempt):
            _, late, a, b = attempt
            points = self.entries.get((student, "1.1"), a) + b
            points += self.entries.get((student, "written"), 0)
            return points * KEPT_IF_LATE if late else points

        attempts = sorted(self.attempts[student])
        on_time = [each for each in attempts if not each[1]]
        plain = max(map(earned, on_time[-1:] + [each for each in attempts if each[1]]))
        total = min(37, max(0, plain + self.entries.get((student, "total"), 0)))
        return (total, self.entries.get((student, "written")),
                self.entries.get((student, "comment"))), plain

    def after(self, uploads, edits):
        """The model after a run, or None if that must be refused."""
        new = copy.deepcopy(self)
        for student, attempt in uploads:
            new.attempts.setdefault(student, set()).add(attempt)
        for edit in edits:
            _, cell, saw, value = edit
            if edit not in new.taken:
                if new.entries.get(cell) not in (saw, value):
                    return None
                new.taken.add(edit)
                new.entries[cell] = value
                if value is None:
                    del new.entries[cell]
        return new


class Copy:
    """A marker's copy of grades.csv, which grows old."""

    def __init__(self, model):
        self.rows = {row["student"]: row for row in read_rows(TABLE)}
        self.model, self.edits = model, []

    def edit(self, chance, serial, taken):
        student = chance.choice(list(self.rows))
        row, column = self.rows[student], chance.choice(["written", "1.1", "total", "comment"])
        cell, edited = (student, column), {cell for _, cell, _, _ in self.edits}
        has_new_total = any(each[1] == (student, "total") and each not in taken
                            for each in self.edits)
        is_second = any(each[0] == student for each in edited)
        if cell in edited or has_new_total or (column == "total" and is_second):
            return  # A total that comes in with other marks includes them, whichever came first.
        saw, value = self.model.entries.get(cell), chance.randrange(5)
        typed = str(value)
        if column == "comment":
            typed = value = f'No. {next(serial)}, "well" done;\nsee me'
        elif column == "total":
            typed = str(chance.randrange(31))
            value = (int(typed) - self.model.marks(student)[1]) or None
        if saw is not None and chance.random() < 0.3:
            typed, value = "", None
        if typed != row.get(column, ""):
            row[column] = typed
            self.edits.append(((row["run"], typed), cell, saw, value))

    def save(self, path):
        write_rows(path, list(self.rows.values()))


def runs_so_far():
    with contextlib.closing(sqlite3.connect("grades/ledger.sqlite")) as database:
        return database.execute("SELECT count(*) FROM runs").fetchone()[0]


def die_after(calls):
    left = itertools.count(calls, -1)

    def count(*_):
        if not next(left):
            os.kill(os.getpid(), signal.SIGKILL)

    sys.settrace(count)


def run_here(options):
    try:
        with contextlib.redirect_stdout(io.StringIO()):
            grade.main(["1", *options])
        return DONE
    except CourseError as error:
        assert re.fullmatch(r"(grades|in)/.*", str(error)), error
        return CONFLICT if "here, but" in str(error) else REFUSED


def start(options, mishap=lambda: None):
    if child := os.fork():
        return child
    status = TRACEBACK
    try:
        mishap()
        status = run_here(options)
    except Exception:
        traceback.print_exc()
    finally:
        os._exit(status)


def finish(child):
    return os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])


def limit_files(size, signal_does):
    """By default, going over kills the process at once, even in the middle of a commit."""
    signal.signal(signal.SIGXFSZ, signal_does)
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))


class History:
    def __init__(self, test, seed):
        self.test, self.chance, self.serial = test, random.Random(seed), itertools.count(1)
        self.model, self.downloads, self.copies = Model(), [], {}
        self.in_table = []  # The edits that grades.csv has now.
        self.is_current = False  # Whether grades.csv is as the last run wrote it.
        self.late_from = self.chance.randrange(2, 12)

    def download(self):
        if self.downloads and self.chance.random() < 0.25:
            return self.chance.choice(self.downloads)
        folder, uploads = f"in/{len(self.downloads)}", []
        for student in self.chance.sample(STUDENTS, self.chance.randint(1, 3)):
            upload = next(self.serial)
            a, b = self.chance.choice([0, 10]), self.chance.choice([0, 20])
            late = upload >= self.late_from
            name = f"{student}_{'LATE_' * late}{STUDENTS.index(student) + 1}_{upload}_a.zip"
            hand_in(folder, name, {"a.c": "pass" if a else "fail", "b.c": "pass" if b else "fail"})
            uploads.append((student, (upload, late, a, b)))
        self.downloads.append(([f"--submissions={folder}"], uploads, []))
        return self.downloads[-1]

    def marking(self, may_overwrite=True):
        """One of three markers edits a copy, and saves it as grades.csv or sends it."""
        marker = self.chance.randrange(3)
        if self.is_current and (marker not in self.copies or self.chance.random() < 0.3):
            self.copies[marker] = Copy(self.model)
        if marker not in self.copies:
            return [], [], []
        theirs = self.copies[marker]
        for _ in range(self.chance.randint(1, 3)):
            theirs.edit(self.chance, self.serial, self.model.taken)
        if may_overwrite and self.chance.random() < 0.5:
            theirs.save(TABLE)
            self.in_table, self.is_current = list(theirs.edits), False
            return [], [], []
        theirs.save(path := f"in/marks{next(self.serial)}.csv")
        return [f"--marks={path}"], [], list(theirs.edits)

    def run(self, request, mishap=None):
        options, uploads, edits = request
        expected, before = self.model.after(uploads, self.in_table + edits), self.test.runs
        status = finish(start(options, mishap)) if mishap else run_here(options)
        self.test.runs = runs_so_far()
        is_committed = self.test.runs > before
        self.test.assertNotEqual(status, TRACEBACK)
        if not mishap or status in (DONE, CONFLICT):
            self.test.assertEqual((status, is_committed), (DONE, True) if expected
                                  else (CONFLICT, False))
        if is_committed:
            self.test.assertTrue(expected)
            self.model, self.is_current = expected, status == DONE
        self.test.seen.add((status, is_committed))
        if status == DONE:
            self.in_table = []
            self.compare()
        elif not expected:
            self.copies = {}
            if not self.model.after([], self.in_table):  # Its marker gives way.
                os.remove(TABLE)
                self.in_table = []

    def run_two(self):
        """Whichever comes first, the marks are the same."""
        first, second = self.download(), self.chance.choice([self.download, self.marking_apart])()
        expected = self.model.after(first[1] + second[1], self.in_table + second[2])
        if expected:
            children = [start(first[0]), start(second[0])]
            self.test.assertEqual(list(map(finish, children)), [DONE, DONE])
            self.test.runs += 2
            self.model, self.in_table, self.is_current = expected, [], True
            self.compare()

    def marking_apart(self):
        return self.marking(may_overwrite=False)

    def compare(self):
        found = {row["student"]: (float(row["total"]),
                                  int(row["written"]) if row["written"] else None,
                                  row.get("comment") or None) for row in read_rows(TABLE)}
        self.test.assertEqual(found, {each: self.model.marks(each)[0]
                                      for each in self.model.attempts})

    def play(self):
        self.run(self.download())
        for _ in range(STEPS):
            luck = self.chance.random()
            if luck < 0.1:
                self.run_two()
                continue
            request = self.chance.choice([self.download, self.marking, self.marking])()
            calls = self.chance.randrange(6000)
            size = self.chance.randrange(os.path.getsize("grades/ledger.sqlite") + 8000)
            if luck < 0.25:
                self.run(request, lambda: die_after(calls))
            elif luck < 0.35:
                self.run(request, lambda: limit_files(size, signal.SIG_IGN))
            elif luck < 0.42:
                self.run(request, lambda: limit_files(size, signal.SIG_DFL))
            else:
                self.run(request)
        for _ in range(2):
            self.run(([], [], []))


class HistoriesTest(TermTest):
    def test_the_marks_are_always_the_models(self):
        write_course("late penalty = 25%")
        assignment, self.seen = Assignment.of(1), set()
        with mock.patch.object(Assignment, "of", lambda _: assignment), \
                mock.patch("ledger.RETRY_S", 0.002):
            for seed in range(HISTORIES):
                with self.subTest(seed=seed):
                    self.runs = 0
                    History(self, seed).play()
                for folder in ("grades", "in"):
                    shutil.rmtree(folder)
        self.assertLessEqual({(DONE, True), (CONFLICT, False), (REFUSED, False),
                              (-signal.SIGKILL, False), (-signal.SIGKILL, True),
                              (-signal.SIGXFSZ, False)}, self.seen)

    def test_a_full_disk_after_the_commit_freezes_no_total(self):
        self.batch(ann_1_1={"a.c": "pass", "b.c": "pass"})
        rows = self.rows()
        rows["ann"]["written"] = "3"
        self.save(rows)
        with mock.patch("pathlib.Path.write_bytes", side_effect=OSError(28, "No space left")):
            self.assertRaisesRegex(CourseError, "^grades/lab01/grades.csv: No space", self.grade)
        self.grade()
        self.enter("ann", written="1")
        self.assertEqual(self.totals(), {"ann": "31"})


if __name__ == "__main__":
    unittest.main()
