#!/bin/sh
# watch.sh PROGRAM [ARGUMENT]...: each time a source file is saved, rebuilds the lab, reopens it
# where it was, and runs $RUN_CHECKS. Ends with Ctrl-C, or when the lab is quit.
set -u

program=$1
shift
window=

has_display() {
    case $(uname -s) in
    Darwin | MINGW* | MSYS*) return 0 ;;
    esac
    [ -n "${DISPLAY:-}" ]
}

close_window() {
    [ -n "$window" ] || return 0
    kill "$window" 2>/dev/null
    wait "$window" 2>/dev/null
    window=
}

# Windows cannot relink a program that is running, so a copy runs. It stands beside the program,
# because that is where a lab looks for its ghosts from.
reopen_window() {
    close_window
    cp "$program" "$copy" || return
    case ${program%.exe} in
    *_plain) ;; # It has no options, and starts from the beginning.
    *) set -- --resume "$resume" "$@" ;;
    esac
    (cd "./${STARTED_IN:-}" && exec "$copy" "$@") &
    window=$!
}

rebuild() {
    printf '\n---- %s ----\n' "$(date +%T)"
    if ! $MAKE -s "$program" >/dev/null; then
        echo "That does not compile.${window:+ The window still shows the last version that did.}"
        return
    fi
    if has_display; then
        reopen_window "$@"
    fi
    [ -n "$RUN_CHECKS" ] && $MAKE -s check-programs >/dev/null && $RUN_CHECKS
    echo "Watching for changes. Ctrl-C ends it."
}

# A lab that crashed is worth waiting on: the next save may mend it.
notice_closed_window() {
    [ -n "$window" ] && ! kill -0 "$window" 2>/dev/null || return 0
    wait "$window" && exit
    window=
    echo "The lab stopped. It opens again when you save."
}

# A film reads its key tables again by itself, and its editor saves them at every change.
was_saved() {
    [ -n "$(find common support lab[0-9]*/ project -name '*.[ch]' -newer "$stamp" -o \
        -path '*/data/[!.]*' -type f ! -path 'project/data/*.csv*' -newer "$stamp")" ]
}

folder=$(cd "$(dirname "$program")" && pwd) || exit
copy=$folder/watched-$(basename "$program")
resume=$folder/watch.resume
stamp=$folder/watch.stamp
trap 'close_window; rm -f "$copy" "$resume" "$resume.ghost" "$stamp"' EXIT
trap 'exit 0' INT TERM HUP

rm -f "$resume" "$resume.ghost"
has_display || echo "There is no display, so only the checks will run."
while :; do
    touch "$stamp"
    rebuild "$@"
    until was_saved; do
        notice_closed_window
        sleep 0.1
    done
done
