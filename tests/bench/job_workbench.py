"""The workbench's first visit, its time from a save beside that of `make watch`, and its memory."""

import re
import statistics
import subprocess
import sys
import time
from pathlib import Path

import kit
from course_tools import ROOT
from exercises import all_exercises, resolve
from project import read_text
from workbench import SITE, Host, Student

EXERCISE = all_exercises(1)[0]
SAVES, TIMED_ROUNDS = 100, 5

# Saves, and gives the seconds until the new picture and until the exercise's new verdict.
SAVE = """(async () => {
    const start = performance.now(), since = () => (performance.now() - start) / 1000;
    const picture = new Promise(done => document.querySelector('#picture')
        .addEventListener('picture', () => done(since()), {once: true}));
    const panel = document.querySelector('#verdict');
    const verdict = new Promise(done => new MutationObserver((_, observer) => {
        observer.disconnect();
        done(since());
    }).observe(panel, {childList: true}));
    bench.save();
    return Promise.all([picture, verdict]);
})()"""


def watch_times():
    """The commands that tools/watch.sh runs after a save, with a picture in place of a window."""
    for folder in ("obj", "checks/obj"):
        (kit.BUILD / folder / EXERCISE.file.with_suffix(".o")).unlink(missing_ok=True)
    make = ["env", "-u", "MAKEFLAGS", "make", "-s", "LAB=1"]
    start = time.monotonic()
    subprocess.run([*make, kit.program(1).relative_to(ROOT)], check=True, stdout=subprocess.DEVNULL)
    kit.run(1, "--screenshot", kit.scratch() / "picture.png")
    picture = time.monotonic() - start
    subprocess.run([*make, "check-programs"], check=True, stdout=subprocess.DEVNULL)
    checks = kit.BUILD / "checks"
    subprocess.run([checks / "runner", "check", checks, ".", EXERCISE.id], check=True,
                   stdout=subprocess.DEVNULL)
    return picture, time.monotonic() - start


def tab_megabytes(student):
    """What the largest of the browser's page processes has resident. Its workers are in it."""
    statuses = [Path(f"/proc/{process}/status").read_text() for process in student.renderers()]
    return max(int(re.search(r"VmRSS:\s*(\d+)", status)[1]) for status in statuses) / 1000


def main():
    host, student = Host(site=SITE), Student()
    try:
        student.visit(host.url("site"))
        student.wait("document.body.dataset.offline")
        print(f"workbench.first_visit,{host.sent / 1e6:.1f},MB", file=sys.stderr)
        ours, theirs = [], []
        for save in range(1, SAVES + 1):
            student.put(EXERCISE.file, f"{resolve(read_text(EXERCISE.file))}// {save}\n")
            times = student.evaluate(SAVE)
            if save <= TIMED_ROUNDS or save == SAVES:
                student.settle()
            if save <= TIMED_ROUNDS:
                ours.append(times)
                theirs.append(watch_times())
            if save in (5, SAVES):
                print(f"workbench.memory_{save},{tab_megabytes(student):.0f},MB", file=sys.stderr)
    finally:
        student.close()
    for i, job in enumerate(["save_to_picture", "save_to_verdict"]):
        page, watch = (statistics.median(each[i] for each in side) for side in (ours, theirs))
        print(f"{job},{page:.2f},{watch:.2f},s,{watch / page:.2f}")


if __name__ == "__main__":
    main()
