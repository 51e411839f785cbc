"""The functions that students may call, read from the headers that declare them."""

from __future__ import annotations

import re
from dataclasses import dataclass
from pathlib import Path

from excerpts import declarations
from exercises import with_starters
from project import read_text

FOR_FILMS = Path("support/inbetween.h")
FUNCTION = re.compile(r"^(?!typedef|#|//)\S[^;{=]*?\b(?!__)([a-z]\w*)\(", re.MULTILINE)


@dataclass(frozen=True)
class Header:
    path: Path
    summary: str
    functions: list[str]  # Each declaration, with the comment above it.


def function_name(declaration: str) -> str | None:
    code = re.sub(r"//.*|__attribute__\(\(.*?\)\)\)", "", declaration).strip()
    found = FUNCTION.match(code)
    return found[1] if found else None


def without_body(declaration: str) -> str:
    return re.sub(r"\n\{.*", ";", declaration, flags=re.DOTALL).replace("static inline ", "")


def read_header(path: Path) -> Header:
    source = with_starters(read_text(path))
    first_paragraph = re.match(r"(?:// .*\n)*", source)
    summary = re.sub(r"\s*//\s*", " ", first_paragraph[0] if first_paragraph else "")
    summary = summary.partition(": ")[2].strip()
    functions = [without_body(piece) for piece in declarations(source) if function_name(piece)]
    return Header(path, summary[:1].upper() + summary[1:], functions)


def course_headers() -> list[Header]:
    return [read_header(path) for path in sorted(Path("common").rglob("*.h"))]


def film_headers() -> list[Header]:
    """Those of support/ that inbetween.h leads to."""
    reached = [FOR_FILMS]
    for path in reached:
        for name in re.findall(r'^#include "(.*)"', read_text(path), re.MULTILINE):
            included = Path("support", name)
            if included.exists() and included not in reached:
                reached.append(included)
    return [read_header(path) for path in sorted(reached[1:])]
