#!/bin/sh
# Brings a student's work from an older kit into this one: carry.sh OLDER-KIT [THIS-WEEKS-LAB]
#
# Each kit has its files as they were handed out in an archive, which tells what the student changed
# from what the instructor did. The older kit is only read. This week's work comes as it is. Any
# other source is tried first, in a copy of the kit, so that it cannot break this one.
set -eu

old=$1
week=${2:-}
case $old in
    [~]/*) old=$HOME/${old#??} ;;
    /*) ;;
    *) old=./${STARTED_IN:-.}/$old ;;
esac
# shellcheck source=tools/trial.sh
. tools/trial.sh

[ -f $ORIGINAL ] || fail "Run this in a student kit."
[ -d "$old/tests/checks" ] || fail "$1 is not a kit. Name the folder that holds its Makefile."
[ "$(cd "$old" && pwd -P)" != "$(pwd -P)" ] || fail "Run this in the new kit, and name the older one."
lab=$(lab_number "$week")

list_their_work() {
    mkdir "$scratch/old"
    if [ -f "$old/$ORIGINAL" ]; then
        tar -xzf - -C "$scratch/old" <"$old/$ORIGINAL" || fail "$old/$ORIGINAL could not be unpacked."
        edits_in "$old" "$scratch/old" >"$scratch/edits"
        grep -E '^(common|support|lab[0-9][^/]*|project)/' "$scratch/edits" || :
        # A film goes whole, since it needs the parts of its example that were left as they were.
        if grep '^project/' "$scratch/edits" | grep -qv '^project/answers\.md$'; then
            (cd "$scratch/old" && find project -type f ! -name Makefile ! -name answers.md) |
                grep -vxFf "$scratch/edits" || :
        fi
    else
        echo "That kit does not record how it was handed out, so only its exercise files are carried." >&2
        old_lab=$(lab_number "$(sed -n 's/^WEEKS_LAB := //p' "$old"/tools/make/*.mk)")
        about file "$old" | grep "^${old_lab:-[0-9]*}\." | cut -d' ' -f2 | sort -u
    fi
}

# Headers, then a student's own sources, then the exercises: each may need those before it.
in_order() {
    while IFS= read -r file; do
        rank=2
        [ -z "$(exercises_in "$file")" ] || rank=3
        case $file in *.h) rank=1 ;; esac
        echo "$rank $file"
    done | sort | cut -c3-
}

# Whether this kit was handed out with the file's exercises solved.
is_solved() {
    [ -n "$(exercises_in "$1")" ] && ! grep -q 'TODO [0-9][0-9]*\.[0-9]' "$scratch/original/$1"
}

is_work_in_progress() {
    is_solved "$1" && return 1
    [ -n "$week" ] || return 0
    case $1 in "$week"/* | project/*) return 0 ;; esac
    exercises_in "$1" | grep -q "^$lab\."
}

# objection FILE TEXT: why the kit is better off without that text for the file, or nothing.
objection() {
    case $1 in *.c | *.h) ;; *) return 0 ;; esac
    is_work_in_progress "$1" && return
    if [ ! -d "$trial" ]; then
        echo "Trying your files in a copy of the kit, which has to be built first." >&2
        make_in . -k all || : # The copy starts from this build, which the student needs anyway.
        if ! start_trial || ! trial_make all; then
            fail "This kit does not build here, so $1 could not be tried. Run make doctor."
        fi
    fi
    trial_put "$2" "$1"
    # shellcheck disable=SC2046 # Each id is a word.
    if ! trial_make all; then
        echo "yours does not build in this kit"
    elif is_solved "$1" && ! trial_passes $(exercises_in "$1"); then
        echo "this kit's is solved, and yours does not pass its checks"
    else
        return 0
    fi
    trial_restore "$1"
}

is_of_the_film() {
    case $1 in
    project/answers.md) return 1 ;;
    project/*) return 0 ;;
    esac
    return 1
}

# Sets $taken, the text that the file is to have; $note; and $displaced, if the kit's must be kept.
combine() {
    yours=$old/$1 before=$scratch/old/$1 now=$scratch/original/$1
    taken=$yours note='' displaced=''
    if is_solved "$1"; then
        note=": it passes, so it replaces this kit's solution, which is now $1.new" displaced=yes
    elif [ ! -f "$now" ] || same "$before" "$now"; then
        return
    elif [ ! -f "$before" ] || is_of_the_film "$1"; then
        note=": it replaces this kit's, which is now $1.new" displaced=yes
    else
        lines=$(diff "$before" "$now" | sed -n 's/^[0-9,]*[acd]\([0-9]*\).*/ \1/p' | tr -d '\n')
        text "$yours" >"$scratch/yours" || fail "$1 could not be copied. Is the disk full?"
        if diff3 -m -E "$scratch/yours" "$before" "$now" >"$scratch/both"; then
            taken=$scratch/both
            note=": the instructor changed it too, near line$lines. It now has both your changes and those"
        else
            note=": the instructor changed it too. Make those changes in yours; see $1.new, at line$lines"
            displaced=yes
        fi
    fi
}

# set_beside FILE WHY. A copy from before that differs may have been edited, so it stays.
set_beside() {
    beside=$1.older
    while [ -e "$beside" ] && ! same "$old/$1" "$beside"; do beside=$beside.older; done
    copy_whole "$old/$1" "$beside"
    echo "  kept    $1: $2. The older kit's is $beside"
}

carry() {
    [ -f "$old/$1" ] || return 0
    combine "$1"
    if same "$old/$1" "$1" || same "$taken" "$1"; then
        return
    fi
    count=$((count + 1))
    if [ -e "$1" ] && ! same "$1" "$scratch/original/$1"; then
        set_beside "$1" "you have changed it here too"
        return
    fi
    why=$(objection "$1" "$taken")
    if [ -n "$why" ]; then
        set_beside "$1" "$why"
        return
    fi
    [ -z "$displaced" ] || copy_whole "$scratch/original/$1" "$1.new"
    copy_whole "$taken" "$1"
    echo "  carried $1$note"
}

# Those of earlier labs that this week's checks run, that are not solved here and that fail.
tell_what_is_needed() {
    about needs | grep "^$lab\." | grep -v " $lab\." >"$scratch/needs" || return 0
    cut -d' ' -f2 "$scratch/needs" | sort -u | while read -r id; do
        file=$(awk -v id="$id" '$1 == id { print $2 }' "$scratch/exercises")
        is_solved "$file" && continue
        make_in . check "EX=$id" && continue
        users=$(awk -v id="$id" '$2 == id { printf " %s", $1 }' "$scratch/needs")
        echo "Exercise $id, in $file, does not pass yet, and this week needs it for$users. Finish it here."
        echo "  The grader uses a solved one, so you lose no marks for it a second time."
    done
}

unpack_original
list_their_work >"$scratch/work"
in_order <"$scratch/work" >"$scratch/ordered"
count=0
while IFS= read -r each; do
    carry "$each"
done <"$scratch/ordered"
[ $count -gt 0 ] || echo "There was nothing to carry."
[ -z "$week" ] || tell_what_is_needed
