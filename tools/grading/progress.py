"""A bar that shows how far a long job has got, and how long the rest will take."""

from __future__ import annotations

import sys
import time
from collections.abc import Iterable, Iterator
from typing import TypeVar

Item = TypeVar("Item")
WIDTH = 30
LINES_IN_A_LOG = 10


def bar(done: int, count: int, elapsed_s: float) -> str:
    filled = WIDTH * done // count
    text = f"[{('#' * filled).ljust(WIDTH, '.')}] {done} of {count}"
    if done == count:
        return f"{text}, in {in_words(elapsed_s)}"
    if done:
        return f"{text}, about {in_words(elapsed_s / done * (count - done))} left"
    return text


def in_words(duration_s: float) -> str:
    minutes, seconds = divmod(round(duration_s), 60)
    return f"{minutes} min {seconds} s" if minutes else f"{seconds} s"


def with_progress(items: Iterable[Item], count: int) -> Iterator[Item]:
    """A terminal gets one line that changes, and a log a few lines."""
    start, on_terminal = time.monotonic(), sys.stdout.isatty()
    if count and on_terminal:
        print(bar(0, count, 0), end="", flush=True)
    for done, item in enumerate(items, 1):
        line = bar(done, count, time.monotonic() - start)
        if on_terminal:
            print(f"\r{line}\x1b[K", end="\n" if done == count else "", flush=True)
        elif LINES_IN_A_LOG * done // count > LINES_IN_A_LOG * (done - 1) // count:
            print(line, flush=True)
        yield item
