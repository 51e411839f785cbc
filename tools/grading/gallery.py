"""The films' two pages: public/, which is for the class, and the instructor's own."""

from __future__ import annotations

import re
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from pages import SITE_FILES
from project import in_parallel
from register import Register
from settings import rubric
from sheet import text_of
from standings import Marked, Piece, Standing, pieces_of
from templating import render, students_markdown

NOTES = Path("answers.md")
LONGEST_NOTES = 10000
CONSENT = re.compile(r"(?im)^\W*(?:show [^:?\n]*gallery|gallery)\W*?[:?]\W*?(\w.*|)$")


@dataclass(frozen=True)
class Film:
    piece: Piece
    title: str
    notes: str  # As HTML.
    is_public: bool

    @property
    def credits(self) -> str:
        return " · ".join(each.student.name for each in self.piece.authors)


def is_allowed(register: Register, attempts: list[Marked]) -> bool:
    """The newest notes decide, even if their attempt does not count. Only a yes is a yes."""
    texts = [text_of(register, each, NOTES) for each in attempts]
    answers = CONSENT.findall(next(filter(None, reversed(texts)), ""))
    return all(re.fullmatch(r"(?i)(yes|y)(,? please)?\W*", each) for each in answers)


def film_of(register: Register, piece: Piece) -> Film:
    notes = CONSENT.sub("", text_of(register, piece.marked, NOTES)[:LONGEST_NOTES])
    notes = re.sub(r"\A\s*# .*", "", notes)
    return Film(piece, piece.marked.marks.outcomes["film"].given, students_markdown(notes),
                is_allowed(register, piece.authors[0].attempts))


def galleries(register: Register, standings: list[Standing],
              notes: list[str]) -> dict[str, bytes | str]:
    filmed = [each for each in pieces_of(standings) if "film.mp4" in each.marked.result.made]
    films = list(in_parallel(partial(film_of, register), filmed))

    # By title, since the order in which they came would tell who was late.
    public = sorted((each for each in films if each.is_public),
                    key=lambda each: (each.title.casefold(), each.credits))
    files: dict[str, bytes | str] = {
        "index.html": render("films.html", assignment=register.assignment, standings=standings,
                             notes=notes, times=register.ledger.times, films=films,
                             pieces=pieces_of(standings), rubric=rubric()),
        "public/index.html": render("gallery.html", films=public),
        "public/style.css": (SITE_FILES / "style.css").read_bytes()}
    for suffix in (".mp4", ".png"):
        for piece in filmed:
            files[f"films/{piece.stem}{suffix}"] = piece.marked.result.made[f"film{suffix}"]
        for number, film in enumerate(public, 1):  # A stem may hold a student's id.
            files[f"public/{number}{suffix}"] = film.piece.marked.result.made[f"film{suffix}"]
    return files
