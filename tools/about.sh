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
    function take(line) {
        gsub(/([ \t]|\302\240)+/, " ", line) # The last is a no-break space.
        sub(/ $/, "", line)
        if (line == "" || line ~ /^#/)
            return
        if (line ~ /^ / && entry != "") {
            if (entry ~ /\t$/)
                sub(/^ /, "", line)
            entry = entry line
            return
        }
        finish_entry()
        key = line
        sub(/ ?:.*/, "", key)
        if (!sub(/^[^:]*: ?/, "", line) || !index(" " keys, " " key ":")) {
            print FILENAME ":" FNR ": a line starts with one of " keys | "cat >&2"
            exit 1
        }
        entry = id "\t" key "\t" line
    }
    FNR == 1 {
        finish_entry()
        sub(/^\357\273\277/, "") # A byte-order mark.
        depth = split(FILENAME, path, "/")
        id = path[depth - 1]
    }
    {
        count = split($0, lines, "\r")
        for (i = 1; i <= count; i++)
            take(lines[i])
    }
    END { finish_entry() }
' "$@" </dev/null
