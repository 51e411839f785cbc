"""Runs test programs side by side and adds up their results.

A test is a cmocka program or a Python unittest file. The last line is `N passed, N failed`, and
then `, N skipped` if any were. Each reason for skipping is listed above it.
"""

import argparse
import os
import re
import signal
import subprocess
import sys
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor, as_completed
from dataclasses import dataclass
from pathlib import Path

TIME_LIMIT_S = 2400


@dataclass
class Tally:
    passed: int = 0
    failed: int = 0
    skipped: int = 0


@dataclass
class Result:
    name: str
    tally: Tally
    output: str
    seconds: float


def number(pattern: str, output: str) -> int:
    """The number in the last line that matches, or 0."""
    found = re.findall(pattern, output, re.MULTILINE)
    return int(found[-1]) if found else 0


def count_cmocka(output: str) -> Tally:
    def tests(verdict: str) -> int:
        return sum(map(int, re.findall(rf"^\[ +{verdict} +\] (\d+) test", output, re.MULTILINE)))

    return Tally(tests("PASSED"), tests("FAILED"), tests("SKIPPED"))


def count_unittest(output: str) -> Tally:
    def tests(verdict: str) -> int:
        return number(rf"^(?:OK|FAILED) \((?:.*, )?{verdict}=(\d+)", output)

    failed = tests("failures") + tests("errors")
    skipped = tests("skipped")
    return Tally(max(0, number(r"^Ran (\d+) test", output) - failed - skipped), failed, skipped)


def count_checks(output: str) -> Tally:
    return Tally(number(r"^(\d+) passed,", output), number(r" passed, (\d+) failed", output))


def skip_reasons(output: str) -> list[str]:
    """As `unittest -v` prints them, and SKIP_BECAUSE of tests/unit/testing.h."""
    return re.findall(r"""(?:^|\.\.\. )skipped ['"](.*)['"]$""", output, re.MULTILINE)


def execute(command: list[str], environment: dict[str, str]) -> tuple[bool, str]:
    """Whether the command succeeded, and what it printed. At the time limit it is ended, along
    with whatever it started."""
    with subprocess.Popen(command, env=environment, stdin=subprocess.DEVNULL,
                          stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True,
                          errors="replace", start_new_session=True) as process:
        try:
            output = process.communicate(timeout=TIME_LIMIT_S)[0]
        except subprocess.TimeoutExpired:
            os.killpg(process.pid, signal.SIGKILL)
            output = process.communicate()[0] + f"\nStopped after {TIME_LIMIT_S} s.\n"
    return process.returncode == 0, output


def without_make_settings() -> dict[str, str]:
    """The environment, less what would reach a make that a test runs in a tree of its own."""
    dropped = {"MAKEFLAGS", "MFLAGS", "MAKELEVEL", "MAKEOVERRIDES", "GOALS", "LAB", "STARTED_IN"}
    return {name: value for name, value in os.environ.items() if name not in dropped}


def run(test: str) -> Result:
    environment = without_make_settings()
    if test == "checks":
        command, count = ["make", "-s", "check", "LAB=" + os.environ.get("LAB", "")], count_checks
    elif test.endswith(".py"):
        environment["PYTHONPATH"] = os.pathsep.join([str(Path(test).parent), "tests/e2e"])
        command = [sys.executable, "-B", "-m", "unittest", "-v", Path(test).stem]
        count = count_unittest
    else:
        command, count = [test], count_cmocka

    started = time.monotonic()
    succeeded, output = execute(command, environment)
    tally = count(output)
    # A crash, a leak found at exit, or a program with no test in it.
    if not tally.failed and (not succeeded or tally == Tally()):
        tally.failed = 1
    return Result(test, tally, output, time.monotonic() - started)


def show(result: Result) -> None:
    tally = result.tally
    if tally.failed:
        print(re.sub(r"(?m)^.* \.\.\. ok\n", "", result.output).rstrip())
    skipped = f", {tally.skipped} skipped" if tally.skipped else ""
    verdict = "FAILED" if tally.failed else "ok"
    print(f"{verdict:6} {result.name} ({tally.passed}{skipped}; {result.seconds:.1f} s)",
          flush=True)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--checks", action="store_true", help="run `make check` too")
    parser.add_argument("--one-by-one", action="store_true", help="for tests that build")
    parser.add_argument("tests", nargs="*")
    options = parser.parse_args()

    results = []
    if options.checks:  # Alone, because it builds.
        results.append(run("checks"))
        show(results[-1])
    pool = ThreadPoolExecutor(1 if options.one_by_one else os.cpu_count())
    try:
        for finished in as_completed([pool.submit(run, test) for test in options.tests]):
            results.append(finished.result())
            show(results[-1])
    finally:
        pool.shutdown(cancel_futures=True)

    failures = [result.name for result in results if result.tally.failed]
    skipped = sum(result.tally.skipped for result in results)
    if failures:
        print("Failures in:", *failures)
    reasons = Counter(reason for result in results for reason in skip_reasons(result.output))
    for reason, times in reasons.most_common():
        print(f"Skipped {times}: {reason}")
    passed = sum(result.tally.passed for result in results)
    failed = sum(result.tally.failed for result in results)
    summary = f"{passed} passed, {failed} failed"
    if skipped:
        summary += f", {skipped} skipped"
    print(summary)
    return 0 if results and not failures else 1


if __name__ == "__main__":
    sys.exit(main())
