"""Writing the files that show the ledger. Any of them can be made again from it."""

from __future__ import annotations

import json
import os
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path

from project import write_bytes


def save(path: Path, contents: bytes) -> None:
    """A file that has not changed is not touched."""
    if path.is_file() and path.stat().st_size == len(contents) and path.read_bytes() == contents:
        return
    write_bytes(path, contents)


class Views:
    """The files of one folder. Those that an earlier run wrote and this one does not are removed,
    and anything else that is there is left alone."""

    def __init__(self, folder: Path) -> None:
        self.folder, self.index = folder, folder / ".written.json"

    def written(self) -> set[str]:
        with suppress(OSError, ValueError):
            return set(json.loads(self.index.read_bytes()))
        return set()

    def note(self, names: Iterable[str]) -> None:
        save(self.index, json.dumps(sorted(names)).encode())

    def replace(self, files: dict[str, bytes | str], contents_of: Callable[[str], bytes]) -> None:
        """A text stands for the contents with that digest, which are fetched one at a time."""
        stale = self.written() - set(files)
        self.note(stale | set(files))
        for name in stale:
            with suppress(FileNotFoundError, NotADirectoryError):
                (self.folder / name).unlink()
            with suppress(OSError):
                os.removedirs((self.folder / name).parent)
        for name, contents in files.items():
            save(self.folder / name,
                 contents_of(contents) if isinstance(contents, str) else contents)
        self.note(files)
