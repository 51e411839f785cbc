"""How the time to take in two entries for each student grows with the class."""

import sys
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "e2e"))
from made_up_term import TermTest, canvas_roster  # noqa: E402


def processor_time_s(size):
    term, ids = TermTest(), range(1, size + 1)
    term.setUp()
    canvas_roster(*((f"Student {id_}", id_) for id_ in ids))
    term.batch(roster="roster.csv", **{f"s{id_}_{id_}_{id_}": {"a.c": f"pass#{id_}", "b.c": "fail"}
                                       for id_ in ids})
    term.save({name: row | {"written": "3", "comment": "Good"}
               for name, row in term.rows().items()})
    start = time.process_time()
    term.grade()
    taken_s = time.process_time() - start
    term.doCleanups()
    return taken_s


small, large = processor_time_s(120), processor_time_s(1200)
print(f"120 students: {small:.2f} s. 1,200: {large:.2f} s, or {large / small:.1f} times as long.")
