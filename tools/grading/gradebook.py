"""Canvas's gradebook export or Moodle's grading worksheet, with one column of marks filled in."""

import re
from collections.abc import Iterator
from pathlib import Path

from downloads import Submission, printable
from ledger import BOM, Record, delimiter_of, number_in
from project import PROJECT, CourseError, save_text


def value(cell: str) -> str:
    return (cell[1:-1].replace('""', '"') if cell.startswith('"') else cell).strip()


class Gradebook:
    """It keeps each cell as it was spelt, quotes and all, so that only the marks change."""

    def __init__(self, path: Path, lab: int, heading: str = "") -> None:
        try:
            text = path.read_bytes().decode("utf-8-sig")
        except UnicodeDecodeError as error:
            raise CourseError(f"{path}: not UTF-8 text; use the platform's CSV as it is") from error
        self.path, self.delimiter = path, delimiter_of(text)
        self.rows: list[list[str]] = [[]]  # The last cell of each is its line ending.
        for cell, end in re.findall(rf'((?:"[^"]*")+|[^{self.delimiter}\r\n]*)'
                                    rf"({self.delimiter}|\r\n|\n|\r|\Z)", text):
            self.rows[-1].append(cell)
            if end != self.delimiter:
                self.rows[-1].append(end)
                self.rows.append([])
        self.headings = list(map(value, self.rows[0][:-1]))
        body = [row for row in self.rows[1:] if len(row) > len(self.headings)]
        self.is_canvas = "ID" in self.headings[1:3]
        people = self.read_canvas(body, lab, heading) if self.is_canvas else \
            self.read_moodle(body, heading)
        self.students = {who.key: (who, row) for who, row in people}

    def column_among(self, found: list[int], heading: str) -> int:
        if heading:
            found = [index for index, each in enumerate(self.headings)
                     if heading in (each, each.rpartition(" (")[0])]
        if len(found) != 1:
            raise CourseError(f"{self.path}: say which column takes the marks, as in "
                              f'COLUMN="Lab 3". It has: {", ".join(self.headings)}')
        return found[0]

    def read_canvas(self, body: list[list[str]], lab: int,
                    heading: str) -> Iterator[tuple[Submission, list[str]]]:
        ids = self.headings.index("ID")
        name = "(project|film)" if lab == PROJECT else rf"lab\D?\D?0*{lab}(?!\d)"
        self.column = self.column_among(
            [index for index, each in enumerate(self.headings)
             if re.fullmatch(rf"(?i).*\b{name}.*\(\d+\)", each)], heading)
        possible = [value(row[self.column]) for row in body if row[0] and not value(row[ids])]
        self.most = possible[-1] if possible else ""
        for row in body:
            if value(row[ids]):
                name = ", ".join(map(value, row[:ids]))
                yield Submission(printable(name), printable(value(row[ids]))), row

    def read_moodle(self, body: list[list[str]],
                    heading: str) -> Iterator[tuple[Submission, list[str]]]:
        """Its headings are in the site's language, but the grade always precedes the maximum."""
        ids = [re.fullmatch(r"\D+(\d+)", value(row[0])) for row in body]
        if not ids or not all(ids):
            raise CourseError(f"{self.path} is neither a gradebook exported from Canvas nor a "
                              "grading worksheet from Moodle")
        constant = [index for index in range(2, len(self.headings))
                    if len({row[index] for row in body}) == 1
                    and re.fullmatch(r"\d+[.,]\d+", value(body[0][index]))]
        self.column = self.column_among(
            [self.headings.index("Grade")] if "Grade" in self.headings else
            [index - 1 for index in constant[-1:]], heading)
        self.most = value(body[0][self.column + 1])
        status = self.headings.index("Status") if "Status" in self.headings else 0
        for id_, row in zip(filter(None, ids), body):
            yield Submission(printable(value(row[0 if status == 1 else 1])), id_[1],
                             late=bool(re.search(r"\blate\b", row[status]))), row

    def mark_of(self, key: str) -> str:
        return value(self.students[key][1][self.column]) if key in self.students else ""

    def fill(self, records: dict[str, Record], most: int, last: "Gradebook | None") -> list[str]:
        """Returns what the instructor should know. `last` is what the last run wrote."""
        column, limit = self.headings[self.column], number_in(self.most)
        notes = [f"`{column}` is out of {self.most}, and this lab out of {most}. The marks are not "
                 "scaled: change the assignment's points."] if limit not in (None, most) else []
        for key, record in records.items():
            if key not in self.students:
                notes += [f"{record.name} is not in it."] if record.sent else []
                continue

            # A platform may put 0 for missing work. Any other mark that is not ours is a person's.
            cells = [self.mark_of(key), last.mark_of(key) if last else ""]
            theirs = [cell for cell in cells
                      if cell and number_in(cell) not in (0, record.total, *record.posted)]
            if theirs:
                mark = theirs[0]
                if record.total is not None:
                    notes.append(f"{record.name} keeps the {mark} that was there; grades.csv has "
                                 f"{record.total:g}.")
            elif record.total is not None:
                total = record.total
                if not self.is_canvas and limit == most and total > most:
                    total = most
                    notes.append(f"{record.name} has {record.total:g}, but Moodle takes {most}.")
                record.posted = sorted({*record.posted, total})
                mark = f"{total:g}".replace(".", "," if "," in self.most else ".")
            else:
                continue
            if mark != cells[0]:
                quoted = '"' + mark.replace('"', '""') + '"'
                self.students[key][1][self.column] = mark if mark.isalnum() or \
                    re.fullmatch(r"[\d.]+", mark) else quoted
        return notes

    def save(self, path: Path) -> None:
        save_text(path, BOM + "".join(self.delimiter.join(row[:-1]) + row[-1]
                                      for row in self.rows if row))
