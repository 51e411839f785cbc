"""Adding a download's submissions to the ledger, as attempts."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable
from datetime import datetime

from downloads import Submission, uploads_in
from facts import Attempt, Status
from register import Register

# Given an attempt that knows who sent it and when, adds its digest and its files. The list has the
# earlier attempts that it may take a missing file from.
Reader = Callable[[Register, Submission, Attempt, list[Attempt]], None]


def is_repeat(new: Attempt, old: Attempt) -> bool:
    """Whether one download is being graded again. A release kept no times or numbers."""
    if new.digest != old.digest or (not new.files and new.reasons != old.reasons):
        return False
    if old.replaced is not None:
        return bool(new.late) == bool(old.late) or new.late is None
    return (new.time, new.upload, new.late) == (old.time, old.upload, old.late)


def may_precede(old: Attempt, new: Attempt) -> bool:
    if old.late and new.late is False:
        return False
    return not (0 < new.upload < old.upload or "" < new.time < old.time)


def add_attempts(register: Register, batch: list[Submission], read: Reader) -> list[Attempt]:
    """Returns all the attempts of those who are in the batch, so that all meet the same checks."""
    roll = register.roll()
    by_team: dict[int, list[Attempt]] = defaultdict(list, register.attempts_by_student(roll))
    teams: dict[int, None] = {}
    for submission in sorted(batch, key=lambda each: each.entries[0].time or datetime.min):
        sender = register.person(submission.student, submission.id, submission.source)
        team = roll.team(sender.serial)[0].serial
        teams[team] = None
        time = submission.entries[0].time
        new = Attempt(sender.serial, "", submission.sent, {}, late=submission.late,
                      time=time.isoformat(" ") if time else "",
                      upload=max(uploads_in(submission.sent), default=0))
        read(register, submission, new, [old for old in by_team[team] if may_precede(old, new)])
        if not any(is_repeat(new, old) for old in by_team[team]):
            by_team[team].append(register.add(new))
    return [attempt for team in teams for attempt in by_team[team]]


def add_statuses(register: Register) -> None:
    """Moodle's worksheet tells of a student's newest attempt only. So what it says goes to that
    one, once: the same words again are from an old worksheet, and new ones from a later attempt."""
    roll, statuses = register.roll(), register.statuses()
    for student, attempts in register.attempts_by_student(roll).items():
        listed, newest = roll.listed.get(student), attempts[-1].serial
        if not listed or not listed.status.startswith("Submitted") or newest in statuses:
            continue
        said = [(statuses[each.serial].words, statuses[each.serial].modified)
                for each in attempts if each.serial in statuses]
        if (listed.status, listed.modified) not in said:
            statuses[newest] = register.add(Status(newest, listed.status, listed.modified))
