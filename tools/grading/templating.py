"""The grader's pages, from the templates in templates/."""

import json
import sys
from pathlib import Path
from typing import Any

from project import run
from settings import course
from tables import as_number

# `make setup` installs Jinja2 for the system's Python, and another may come first on the PATH.
sys.path.append("/usr/lib/python3/dist-packages")
try:
    import jinja2
except ImportError:
    sys.exit("Grading needs Jinja2. Run `make setup grade`, or on a Mac "
             "`python3 -m pip install --user jinja2`.")

TEMPLATES = jinja2.Environment(
    loader=jinja2.FileSystemLoader(Path(__file__).parent / "templates"), autoescape=True,
    undefined=jinja2.StrictUndefined, trim_blocks=True, lstrip_blocks=True)
TEMPLATES.filters["number"] = as_number


def render(template: str, **values: object) -> bytes:
    page: str = TEMPLATES.get_template(template).render(course=course(), **values)
    return page.encode(errors="replace")


def defused(node: Any) -> Any:
    """A part of pandoc's tree with HTML as text, nothing to load, and links only to the web."""
    if isinstance(node, list):
        return list(map(defused, node))
    if not isinstance(node, dict) or "c" not in node:
        return node
    kind, parts = node["t"], defused(node["c"])
    plain = ["", [], []]
    if kind == "RawInline":
        return {"t": "Str", "c": parts[1]}
    if kind == "RawBlock":
        return {"t": "Para", "c": [{"t": "Str", "c": parts[1]}]}
    if kind == "Header":
        return {"t": "Header", "c": [3, plain, parts[2]]}
    if kind == "CodeBlock":
        return {"t": kind, "c": [plain, parts[1]]}
    if kind == "Image" or (kind == "Link" and not parts[2][0].startswith(("http://", "https://"))):
        return {"t": "Span", "c": [plain, parts[1]]}
    return {"t": kind, "c": parts}


def students_markdown(text: str) -> str:
    """As HTML that is safe in a page."""
    tree = json.loads(run(["pandoc", "--from=commonmark+pipe_tables", "--to=json"], text))
    tree["blocks"] = defused(tree["blocks"])
    return run(["pandoc", "--from=json", "--to=html"], json.dumps(tree))
