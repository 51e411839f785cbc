#!/bin/sh
# The one reader of about.txt: about.sh tests/checks/ID/about.txt...
#
# It prints a line "ID<tab>key<tab>value" for each entry. make, the runner, the students' scripts and
# the instructor's tools all read that table. It is awk because make needs the table before anything
# has been compiled, and a student has no Python.
LC_ALL=C exec awk -v keys='title: file: points: optional: needs: forbids: hides: hint:' '
    function finish_entry() {
        if (entry != "")
            print entry
        entry = ""
    }
    FNR == 1 {
        finish_entry()
        sub(/^\357\273\277/, "") # A byte-order mark.
        depth = split(FILENAME, path, "/")
        id = path[depth - 1]
    }
    {
        gsub(/[ \t\r]+/, " ")
        sub(/ $/, "")
    }
    /^$/ || /^#/ { next }
    /^ / && entry != "" {
        if (entry ~ /\t$/)
            sub(/^ /, "")
        entry = entry $0
        next
    }
    {
        finish_entry()
        key = $0
        sub(/ ?:.*/, "", key)
        if (!sub(/^[^:]*: ?/, "") || !index(" " keys, " " key ":")) {
            print FILENAME ":" FNR ": a line starts with one of " keys | "cat >&2"
            exit 1
        }
        entry = id "\t" key "\t" $0
    }
    END { finish_entry() }
' "$@" </dev/null
