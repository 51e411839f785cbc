"""Confines this process with Landlock and seccomp, which need no privileges, and runs a command.

    confine.py RULES COMMAND...

RULES is JSON: the folders to `read` and to `write`, or null for both where only the `user` guards
files; that user's number, or null; and whether the command is a build, which may `chmod`.
"""

from __future__ import annotations

import ctypes
import errno
import json
import os
import signal
import struct
import sys
from ctypes import c_int, c_long, c_uint, c_uint32, c_void_p

# From linux/landlock.h. The system calls have these numbers on every processor.
CREATE_RULESET, ADD_RULE, RESTRICT_SELF = 444, 445, 446
ASK_VERSION = PATH_BENEATH = 1
EXECUTE, WRITE_FILE, READ_FILE, READ_DIR = 1, 2, 4, 8
RIGHTS_OF_VERSION = {1: 13, 2: 14, 3: 15, 4: 15}  # How many there are. From version 5 on, 16.
SIGNALS_FROM_VERSION, SCOPE_SIGNAL = 6, 2
SET_NO_NEW_PRIVS = 38

# From seccomp.h.
ALLOW, FAIL_WITH = 0x7FFF0000, 0x00050000
MASKED_EQUAL = 7

# The network; leaving the group of processes that is ended afterwards; other processes and the
# user's keys; and the changes to a file that Landlock does not see.
REFUSED = """socket io_uring_setup  setsid setpgid  ptrace process_vm_readv process_vm_writev keyctl
    add_key request_key shmget shmat msgget semget mq_open  truncate openat2 chown lchown fchown
    fchownat utime utimes futimesat utimensat setxattr lsetxattr fsetxattr removexattr lremovexattr
    fremovexattr""".split()
CHMOD = ["chmod", "fchmod", "fchmodat", "fchmodat2"]


def checked(result: int, what: str) -> int:
    if result < 0:
        raise OSError(f"{what}: {os.strerror(ctypes.get_errno() or -result)}")
    return result


def restrict_files(libc: ctypes.CDLL, read: list[str], write: list[str]) -> None:
    def call(number: int, *arguments: bytes | int | None) -> int:
        words = [c_long(each) if isinstance(each, int) else each for each in arguments]
        return checked(libc.syscall(c_long(number), *words), "Landlock")

    version = call(CREATE_RULESET, None, 0, ASK_VERSION)
    every_right = (1 << RIGHTS_OF_VERSION.get(version, 16)) - 1
    scope = SCOPE_SIGNAL if version >= SIGNALS_FROM_VERSION else 0
    handled = struct.pack("=QQQ", every_right, 0, scope)
    ruleset = call(CREATE_RULESET, handled, len(handled), 0)

    # The sanitizers read /proc/self. Landlock keeps other processes' memory and environment shut.
    allowed = {"/proc": READ_FILE, "/dev/null": READ_FILE | WRITE_FILE, "/dev/zero": READ_FILE,
               "/dev/urandom": READ_FILE}
    for path in read:
        allowed[path] = READ_FILE | EXECUTE | (READ_DIR if os.path.isdir(path) else 0)
    allowed.update(dict.fromkeys(write, every_right))
    for path, rights in allowed.items():
        if os.path.exists(path):
            beneath = struct.pack("=Qi", rights, os.open(path, os.O_PATH))
            call(ADD_RULE, ruleset, PATH_BENEATH, beneath, 0)
    call(RESTRICT_SELF, ruleset, 0)


def restrict_calls(seccomp: ctypes.CDLL, names: list[str]) -> None:
    seccomp.seccomp_init.restype = c_void_p
    rules = c_void_p(seccomp.seccomp_init(c_uint32(ALLOW)))

    def refuse(name: str, condition: bytes = b"") -> None:
        number = seccomp.seccomp_syscall_resolve_name(name.encode())
        if number >= 0:  # Otherwise this processor, or this libseccomp, has no such call.
            checked(seccomp.seccomp_rule_add_array(
                rules, c_uint32(FAIL_WITH | errno.EPERM), c_int(number),
                c_uint(1 if condition else 0), condition), "seccomp")

    def where(argument: int, mask: int, value: int) -> bytes:
        return struct.pack("=IIQQ", argument, MASKED_EQUAL, mask, value)

    for name in names:
        refuse(name)

    # An early Landlock lets a process signal all of its user's, and empty a file that it may read.
    negative = 1 << 31
    refuse("kill", where(0, negative, negative))
    refuse("open", where(1, os.O_ACCMODE | os.O_TRUNC, os.O_TRUNC))
    refuse("openat", where(2, os.O_ACCMODE | os.O_TRUNC, os.O_TRUNC))
    checked(seccomp.seccomp_load(rules), "seccomp")


def main(rules_text: str, command: list[str]) -> None:
    rules = json.loads(rules_text)
    libc, seccomp = ctypes.CDLL(None, use_errno=True), ctypes.CDLL("libseccomp.so.2")
    if rules["user"]:
        os.setgroups([])
        os.setgid(rules["user"])
        os.setuid(rules["user"])
    checked(libc.prctl(SET_NO_NEW_PRIVS, *map(c_long, (1, 0, 0, 0))), "prctl")
    if rules["read"] is not None:
        restrict_files(libc, rules["read"], rules["write"])
    restrict_calls(seccomp, REFUSED if rules["chmod"] else REFUSED + CHMOD)
    for ignored_by_python in (signal.SIGPIPE, signal.SIGXFSZ):
        signal.signal(ignored_by_python, signal.SIG_DFL)
    os.execv(command[0], command)


if __name__ == "__main__":
    try:
        main(sys.argv[1], sys.argv[2:])
    except OSError as error:
        sys.exit(str(error))
