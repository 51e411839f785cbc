# shellcheck shell=sh
# What submit.sh and carry.sh share: finding a student's edits, and trying files in a copy of the kit.

export LC_ALL=C
ORIGINAL=tools/original.tar.gz # A kit's sources, as they were handed out.

scratch=$(mktemp -d)
trial=$scratch/trial
draft=''
trap 'rm -rf "$scratch"; [ -z "$draft" ] || rm -f "$draft"' EXIT
trap 'exit 130' INT TERM HUP

fail() {
    echo "$1" >&2
    exit 1
}

# An editor may have changed the line endings, and nothing else.
text() { tr -d '\r' <"$1"; }
same() { [ -f "$1" ] && [ -f "$2" ] && [ "$(text "$1" | cksum)" = "$(text "$2" | cksum)" ]; }

# copy_whole FROM TO: an interrupted copy, or a full disk, leaves TO as it was.
copy_whole() {
    mkdir -p "$(dirname "$2")"
    draft=$(dirname "$2")/.$(basename "$2").draft
    if ! cp "$1" "$draft" || ! cmp -s "$1" "$draft" || ! mv -f "$draft" "$2"; then
        fail "$2 could not be written, and is as it was. Is the disk full?"
    fi
}

# about KEY [KIT]: a line "ID WORD" for each word under that key of each about.txt.
about() {
    sh tools/about.sh "${2:-.}"/tests/checks/*/about.txt |
        awk -v key="$1" '$2 == key { for (i = 3; i <= NF; i++) print $1, $i }'
}
about file | sort -t. -k1,1n -k2,2n >"$scratch/exercises"

exercises_in() { awk -v file="$1" '$2 == file { print $1 }' "$scratch/exercises"; }

# lab_number lab03_path is 3.
lab_number() { echo "$1" | sed 's/^lab0*\([0-9]*\).*/\1/'; }

# sources_of FOLDER: each with its checksum and size, as cksum prints them.
sources_of() (
    cd "$1" || exit
    find Makefile common support lab[0-9]* project tests tools handouts -type f ! -name '.*' \
        ! -name '*~' ! -name '*.new' ! -name '*.older' -exec cksum {} + 2>/dev/null | sort
)
names() { cut -d' ' -f3- | sort; }

# edits_in KIT ORIGINAL-FOLDER: the files that were changed or added.
edits_in() {
    sources_of "$2" >"$scratch/sums"
    sources_of "$1" | comm -23 - "$scratch/sums" | names | while IFS= read -r name; do
        same "$1/$name" "$2/$name" || echo "$name"
    done
}

# Unpacks this kit as it was handed out. The instructor's edition is its own original.
unpack_original() {
    mkdir "$scratch/original"
    if [ -f $ORIGINAL ]; then
        tar -xzf $ORIGINAL -C "$scratch/original"
    else
        sources_of . | names | tar -cf - -T - | tar -xf - -C "$scratch/original"
    fi || fail "The kit could not be unpacked in $scratch. Is the disk full?"
}

# Makes $trial, the kit as it was handed out. Files that have no edits keep their times, so what has
# been built of them is not built again.
start_trial() {
    mkdir -p "$trial/build"
    for part in build/obj build/checks; do
        [ ! -d $part ] || cp -pR $part "$trial/build" || return
    done
    cp -R "$scratch/original/." "$trial" || return
    sources_of "$trial" >"$scratch/sums"
    sources_of . | comm -12 - "$scratch/sums" | names | tar -cf - -T - | tar -xf - -C "$trial"
}

# Apple's make compares whole seconds, and would not see a file that came in the second of a build.
case $("${MAKE:-make}" --version) in
    *"Make 3."*) pause_s=1 ;;
    *) pause_s=0 ;;
esac

# make_in FOLDER WORD..., whatever the make that started us was told. It speaks into $scratch/log.
make_in() (
    unset MAKEFLAGS MAKELEVEL BUILD LAB EX STARTER STARTED_IN
    cd "$1" || exit
    shift
    status=0
    "${MAKE:-make}" -s "$@" >"$scratch/log" 2>&1 </dev/null || status=$?
    sleep $pause_s
    return $status
)
trial_make() { make_in "$trial" "$@"; }

# trial_put FROM NAME, and trial_restore NAME to take it back.
trial_put() {
    mkdir -p "$(dirname "$trial/$2")"
    cp "$1" "$trial/$2"
}
trial_restore() {
    if [ -f "$scratch/original/$1" ]; then
        cp "$scratch/original/$1" "$trial/$1"
    else
        rm "$trial/$1"
    fi
}

# trial_passes ID...: whether every part of each of those checks holds.
trial_passes() {
    trial_make check "EX=$*" && grep -q "^$# passed, 0 failed" "$scratch/log"
}
