"""Turning Markdown into the pages of a site, and pages into PDFs."""

from __future__ import annotations

import html
import re
import shutil
from pathlib import Path
from xml.etree import ElementTree

from project import read_text, run, temporary_folder, write_text
from settings import course

SITE_FILES = Path(__file__).parent / "site"
LOOK_UP_PAGES = ("reading", "reference", "glossary")  # Each is handouts/NAME.md.
BROWSERS = ("chromium", "chromium-browser", "google-chrome")
BREAKS = ("=", "≈", "←", "+", "−")
LONGEST_UNBROKEN = 20  # Characters of a formula within a line of text.


def breakable(formula: ElementTree.Element, displayed: bool) -> str:
    """Browsers break no formula over lines, so it goes in pieces: equations, and their terms."""
    terms = [""]
    equations = [terms]
    for part in list(formula) if formula.tag == "mrow" else [formula]:
        if part.tag == "mspace" and float(part.get("width", "0").removesuffix("em")) >= 1:
            equations.append(terms := [""])
            continue
        if terms[-1] and part.tag == "mo" and part.text in BREAKS and "form" not in part.attrib:
            part.set("form", "infix")
            terms.append("")
        terms[-1] += ElementTree.tostring(part, encoding="unicode", method="html")
    tag = '<math displaystyle="true">' if displayed else "<math>"
    spans = " ".join("<span>" + "".join(f"{tag}<mrow>{term}</mrow></math>" for term in terms) +
                     "</span>" for terms in equations)
    return f'<span class="formula">{spans}</span>' if displayed else spans


def tidied(maths: str) -> str:
    """pandoc 2 lets every bracket grow, and spaces a minus sign as if it were a subtraction."""
    root = ElementTree.fromstring(re.sub(' xmlns="[^"]*"', "", maths))
    for row in root.iter("mrow"):
        is_tall = any(part.tag in ("mfrac", "mtable", "munderover") for part in row.iter())
        for before, part in zip([None, *row], row):
            if part.get("form") in ("prefix", "postfix") and not is_tall:
                part.set("stretchy", "false")
            if part.text == "−" and before is not None and before.text in ("=", "≈", ",", "("):
                part.set("form", "prefix")
    formula, displayed = root[0][0], root.get("display") == "block"
    if displayed or len("".join(formula.itertext())) > LONGEST_UNBROKEN:
        return breakable(formula, displayed)
    return ElementTree.tostring(root, encoding="unicode", method="html")


def write_page(path: Path, markdown: str, title: str, **variables: str) -> None:
    """`variables` are those of site/page.html."""
    variables["course"] = html.escape(" · ".join(filter(None, [course().title, course().byline])))
    page = run([
        "pandoc", "--from=markdown-citations-implicit_figures-yaml_metadata_block", "--mathml",
        "--columns=10000", "--toc", "--toc-depth=3", "--fail-if-warnings",
        f"--template={SITE_FILES / 'page.html'}", f"--metadata=title:{title}",
        *(f"--variable={name}:{value}" for name, value in variables.items() if value)],
        stdin=markdown)
    write_text(path, re.sub(r"<math.*?</math>", lambda found: tidied(found[0]), page, flags=re.S))


def write_style(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    shutil.copy(SITE_FILES / "style.css", folder)

    # Browsers lay out maths badly without a font made for it, and most computers have none.
    if shutil.which("fc-list"):
        for font in run(["fc-list", "--format=%{file}\n", "Latin Modern Math"]).splitlines()[:1]:
            shutil.copy(font, folder / "maths.otf")


def find_browser() -> str | None:
    return next(filter(None, map(shutil.which, BROWSERS)), None)


def print_pdf(browser: str, page: Path) -> None:
    # On paper, a link to another page would become its path on this machine.
    unlinked = page.with_name(f".{page.name}")
    write_text(unlinked, re.sub(r'(<a\s[^>]*?)href="(?!#|https?:|mailto:)[^"]*"', r"\1",
                                read_text(page)))

    # The browser's own sandbox cannot start as root, and these pages are ours.
    with temporary_folder() as profile:
        run([browser, "--headless", "--no-sandbox", "--disable-gpu", f"--user-data-dir={profile}",
             "--disable-background-networking", "--no-pdf-header-footer",
             "--generate-pdf-document-outline",
             f"--print-to-pdf={page.with_suffix('.pdf').resolve()}", unlinked.resolve().as_uri()])
    unlinked.unlink()
