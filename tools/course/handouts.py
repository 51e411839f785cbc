"""Builds the handouts' sites, one for students and one for the instructor."""

from __future__ import annotations

import html
import os
import re
import shutil
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

import directives
import references
from exercises import Exercise, all_exercises
from leaks import leaks_in, refuse_leaks
from markup import Block, box, code, plain, read_blocks, table, with_keys
from pages import LOOK_UP_PAGES, find_browser, print_pdf, write_page, write_style
from project import BUILD, PROJECT, CourseError, in_parallel, read_text, run_tool, written_beside
from settings import PROJECT_HANDOUT, course, taught_lab, taught_labs
from worked import shown_in_handout

SOURCES = Path("handouts")
SITES = BUILD / "handouts"


@dataclass(frozen=True)
class Handout:
    number: int
    title: str
    blocks: list[Block]
    sheet: list[Block]

    @property
    def name(self) -> str:
        return "project" if self.number == PROJECT else f"lab{self.number:02}"


@dataclass(frozen=True)
class Site:
    folder: Path
    instructor: bool = False
    live: bool = False
    browser: str | None = None  # Prints the PDFs. Without one there are none.
    order: tuple[Handout, ...] = ()  # All that it will have.

    @property
    def instructor_flag(self) -> str:
        """As the pages' template takes it."""
        return "yes" if self.instructor else ""


def read_handout(path: Path) -> Handout:
    blocks = list(read_blocks(path))
    if len(blocks) < 2 or not re.fullmatch(r"# .+", blocks[0].text):
        raise CourseError(f"{path}:1: a handout starts with `# Title`, a blank line and a summary")
    sheet = path.with_stem(f"{path.stem}-instructor")
    number = PROJECT if path == PROJECT_HANDOUT else int(re.sub(r"\D", "", path.stem) or 0)
    return Handout(number, blocks[0].text[2:], blocks[1:],
                   list(read_blocks(sheet)) if sheet.exists() else [])


def all_handouts() -> list[Handout]:
    return [read_handout(path) for path in sorted(SOURCES.glob("lab[0-9][0-9].md"))
            if int(path.stem[3:]) in (0, *taught_labs())] + [read_handout(PROJECT_HANDOUT)]


def to_markdown(page: directives.Page, blocks: list[Block]) -> str:
    parts = []
    for block in blocks:
        if block.text.startswith(("#", "@exercise")):
            parts.append(page.answer)
            page.answer, page.skipping = "", False
        if page.skipping:
            continue
        try:
            if block.text.startswith("@"):
                parts.append(directives.expand(page, block.text))
            else:
                parts.append(block.text if block.fenced else with_keys(block.text))
        except CourseError as error:
            raise CourseError(f"{block.place}: {error}") from error
    return "\n\n".join([*parts, page.answer])


def neighbours(site: Site, handout: Handout) -> str:
    return "".join(
        f'<a rel="{way}" href="{other.name}.html">{word}: {html.escape(other.title)}</a>'
        for before, after in zip(site.order, site.order[1:])
        for one, other, way, word in [(after, before, "prev", "Previous"),
                                      (before, after, "next", "Next")] if one == handout)


def write_handout(site: Site, handout: Handout) -> None:
    """Writes the page and all that it shows."""
    page = directives.Page(handout.number, site.instructor, site.live)
    due, written = course().due_in_words(handout.number), course().written.get(handout.number)
    facts = []
    if due:
        facts.append(f"Due {due}")
    if written:
        facts.append(f"`answers.md` is worth {written} points")
    banner = [Block("", box("facts", " · ".join(facts)))] if facts else []
    markdown = to_markdown(page, [*handout.blocks[:1], *banner, *handout.blocks[1:]])
    if site.instructor and handout.sheet:
        page.answer = ""
        markdown += "\n\n# Instructor's sheet\n\n" + to_markdown(page, handout.sheet)
    path = site.folder / f"{handout.name}.html"
    try:
        write_page(path, markdown, handout.title, contents="yes",
                   instructor=site.instructor_flag, neighbours=neighbours(site, handout),
                   pdf=f"{handout.name}.pdf" if site.browser else "")
    except CourseError as error:
        raise CourseError(f"{SOURCES / handout.name}.md: {error}") from error
    for address, source in page.files.items():
        (site.folder / address).parent.mkdir(exist_ok=True)
        shutil.copyfile(source, site.folder / address)
    path.with_suffix(".pdf").unlink(missing_ok=True)
    if site.browser:
        print_pdf(site.browser, path)


def cards(site: Path, folder: str = "") -> Iterator[str]:
    """One for each handout that the site has, with its first picture."""
    for handout in all_handouts():
        if (site / f"{handout.name}.html").exists():
            link = f"{folder}{handout.name}.html"
            cover = re.search(r'src="(figures/[^"]*\.png)"', read_text(site / Path(link).name))
            picture = (f'<a href="{link}" aria-hidden="true" tabindex="-1">'
                       f'<img src="{folder}{cover[1]}" alt=""></a>') if cover else ""
            yield box("card", code("{=html}", picture), f"## [{handout.title}]({link})",
                      with_keys(handout.blocks[0].text))


def syllabus(site: Path) -> str:
    rows = []
    for handout in all_handouts():
        def link(text: str, anchor: str = "") -> str:
            there = (site / f"{handout.name}.html").exists()
            return f"[{text}]({handout.name}.html{anchor})" if there else text

        lab = handout.number
        items = []
        for each in all_exercises(lab) if lab else []:
            item = f"{link(each.id, f'#exercise-{each.id}')} {plain(each.title)}"
            items.append(f"{item} (optional)" if each.optional else item)
        if course().written.get(lab):
            items.append("Written answers")
        heading = link(handout.title)
        if due := course().due_in_words(lab):
            heading += f"<br>Due {due}"
        rows.append([heading, "<br>".join(items), str(directives.most_points(lab)) if lab else ""])
    text = to_markdown(directives.Page(0, False, False), list(read_blocks(SOURCES / "syllabus.md")))
    return f"{text}\n\n## The labs\n\n{table(['Lab', 'Exercises', 'Points'], rows)}"


def write_site(site: Site, handouts: list[Handout], to_do: list[Exercise]) -> None:
    """Writes those handouts and the pages about them all. It refuses to show a `to_do` solved."""
    taught = [each.name for each in all_handouts()]
    with written_beside(site.folder) as folder:
        order = tuple(each for each in all_handouts()
                      if each in handouts or (site.folder / f"{each.name}.html").exists())
        draft = replace(site, folder=folder, order=order)
        if site.folder.exists():
            shutil.copytree(site.folder, draft.folder)
        for path in draft.folder.glob("lab[0-9][0-9].*"):
            if path.stem not in taught:
                path.unlink()
        if not site.live:
            shutil.rmtree(draft.folder / "live", ignore_errors=True)
        write_style(draft.folder)
        for handout, _ in zip(handouts, in_parallel(partial(write_handout, draft), handouts)):
            reader = " for you" if site.instructor else ""
            print(f"  made {handout.name}.html{reader}", flush=True)
        write = partial(write_page, instructor=site.instructor_flag)
        write(draft.folder / "syllabus.html", syllabus(draft.folder), "Syllabus")
        write(draft.folder / "index.html", box("cards", *cards(draft.folder)),
              course().title, wide="yes")
        for name in LOOK_UP_PAGES:
            text = read_handout(SOURCES / f"{name}.md")
            markdown = to_markdown(directives.Page(0, False, False), text.blocks)
            write(draft.folder / f"{name}.html", markdown, text.title, contents="yes")
        refuse_leaks(leaks_in(draft.folder, to_do))


def verify(handouts: list[Handout]) -> None:
    def faults_in(handout: Handout) -> list[str]:
        faults = [*references.faults(handout.blocks, handout.number, instructor=False),
                  *references.faults(handout.sheet, handout.number, instructor=True)]
        return faults or list(shown_in_handout(handout.number, handout.blocks))

    faults = [fault for found in in_parallel(faults_in, handouts) for fault in found]
    if faults:
        raise CourseError("\n".join(faults))


def main(numbers: list[str]) -> None:
    if numbers == ["project"]:
        numbers = [str(PROJECT)]
    elif numbers:
        taught_lab(numbers[0])
    handouts = [each for each in all_handouts() if not numbers or str(each.number) in numbers]
    if not handouts:
        raise CourseError(f"{SOURCES} has no such handout")
    verify(handouts)
    wants_pdf = os.environ.get("PDF") != "0"
    browser = find_browser() if wants_pdf else None
    live = os.environ.get("LIVE") != "0" and (BUILD / "web").exists()
    write_site(Site(SITES / "student", False, live, browser), handouts, all_exercises())
    write_site(Site(SITES / "instructor", True, True, browser), handouts, [])

    write_style(SITES)
    editions = ("Publish [`student/`](student/index.html) and nothing else: "
                "[`instructor/`](instructor/index.html) has the answers.")
    write_page(SITES / "index.html",
               f"{editions}\n\n" + box("cards", *cards(SITES / "student", "student/")),
               "Handouts", wide="yes", site="student/")
    print(f"The handouts are in {SITES}/: open index.html, and publish only student/.")
    if wants_pdf and not browser:
        print("There are no PDFs, because Chromium is missing. `make setup handouts` installs it.")


if __name__ == "__main__":
    run_tool(main)
