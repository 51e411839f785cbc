"""The term's ledger: one SQLite file that is only ever added to, by one transaction a run."""

from __future__ import annotations

import hashlib
import json
import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import datetime
from typing import TypeVar

from facts import Fact
from grades_folder import GRADES, open_grades
from project import CourseError

LEDGER = GRADES / "ledger.sqlite"
FORMAT = 1
TABLES = {
    "runs": "run INTEGER PRIMARY KEY, time TEXT",
    "facts": "serial INTEGER PRIMARY KEY, run INTEGER, lab INTEGER, kind TEXT, body TEXT",
    "files": "digest TEXT PRIMARY KEY, contents BLOB",
}
RETRY_S = 0.1

Kind = TypeVar("Kind", bound=Fact)


def damaged(why: object) -> CourseError:
    return CourseError(f"{LEDGER} is damaged ({why}). Put your backup of it in its place.")


class Ledger:
    def __init__(self, database: sqlite3.Connection) -> None:
        self.database = database
        self.reading = threading.Lock()
        if self.ask("PRAGMA user_version") == 0:
            self.create()
        if self.ask("PRAGMA user_version") != FORMAT:
            raise CourseError(f"{LEDGER} was written by a newer release; grade with that one")
        if self.ask("PRAGMA quick_check") != "ok":
            raise damaged("SQLite's check of it fails")
        database.execute("INSERT INTO runs (time) VALUES (?)",
                         [datetime.now().isoformat(" ", "seconds")])
        self.times: dict[int, str] = dict(database.execute("SELECT run, time FROM runs"))
        self.run = max(self.times)

    def ask(self, question: str) -> object:
        return self.database.execute(question).fetchall()[0][0]

    def create(self) -> None:
        for table, columns in TABLES.items():
            self.database.execute(f"CREATE TABLE {table} ({columns})")
            for change in ("UPDATE", "DELETE"):
                self.database.execute(
                    f"CREATE TRIGGER no_{change}_{table} BEFORE {change} ON {table} "
                    "BEGIN SELECT RAISE(ABORT, 'the ledger is only added to'); END")
        self.database.execute("CREATE INDEX facts_by_kind ON facts (lab, kind)")
        self.database.execute(f"PRAGMA user_version = {FORMAT}")

    def add(self, lab: int, fact: Kind) -> Kind:
        body = {name: value for name, value in vars(fact).items() if name not in ("serial", "run")}
        added = self.database.execute(
            "INSERT INTO facts (run, lab, kind, body) VALUES (?, ?, ?, ?)",
            [self.run, lab, type(fact).__name__, json.dumps(body)])
        fact.serial, fact.run = added.lastrowid or 0, self.run
        return fact

    def facts(self, lab: int, kind: type[Kind]) -> list[Kind]:
        """The oldest first."""
        found = self.database.execute(
            "SELECT serial, run, body FROM facts WHERE lab = ? AND kind = ? ORDER BY serial",
            [lab, kind.__name__]).fetchall()
        try:
            return [kind(**json.loads(body), serial=serial, run=run)  # type: ignore[misc]
                    for serial, run, body in found]
        except (ValueError, TypeError) as error:
            raise damaged(error) from error

    def labs(self) -> list[int]:
        return [lab for lab, in self.database.execute("SELECT DISTINCT lab FROM facts ORDER BY 1")]

    def keep(self, contents: bytes) -> str:
        """Returns the digest by which `file` finds them."""
        digest = hashlib.sha256(contents).hexdigest()
        with self.reading:
            self.database.execute("INSERT OR IGNORE INTO files VALUES (?, ?)", [digest, contents])
        return digest

    def file(self, digest: str) -> bytes:
        """Any thread may ask."""
        with self.reading:
            found = self.database.execute("SELECT contents FROM files WHERE digest = ?",
                                          [digest]).fetchone()
        if not found or hashlib.sha256(found[0]).hexdigest() != digest:
            raise damaged("a file in it has changed")
        return bytes(found[0])

    @contextmanager
    def trial(self) -> Iterator[None]:
        """Whatever is added within is forgotten."""
        self.database.execute("SAVEPOINT trial")
        yield
        self.database.execute("ROLLBACK TO trial")

    def commit(self) -> None:
        self.database.execute("COMMIT")


def lock() -> sqlite3.Connection:
    """The lock lasts until the connection closes, so it also covers what a run writes last."""
    has_waited = False
    while True:
        database = sqlite3.connect(LEDGER, timeout=0, isolation_level=None, check_same_thread=False)
        try:
            database.execute("PRAGMA locking_mode = EXCLUSIVE")
            database.execute("BEGIN EXCLUSIVE")
            return database
        except sqlite3.Error as error:
            database.close()
            if "locked" not in str(error):
                raise
        if not has_waited:
            print(f"Waiting for another run to finish with {LEDGER}", flush=True)
        has_waited = True
        time.sleep(RETRY_S)


@contextmanager
def open_ledger() -> Iterator[Ledger]:
    """Nothing is kept unless `commit` is called."""
    open_grades()
    try:
        with closing(lock()) as database:
            yield Ledger(database)
    except sqlite3.OperationalError as error:
        raise CourseError(f"{LEDGER}: {error}. No mark has changed.") from error
    except sqlite3.DatabaseError as error:
        raise damaged(error) from error
