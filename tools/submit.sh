#!/bin/sh
# Packs a lab or the film, and tries what is in the zip as the grader will: submit.sh FOLDER ZIP
#
# Unfinished work can be handed in too, so only a zip that cannot be written whole is a failure.
set -eu

folder=$1
zip=$2
# shellcheck source=tools/trial.sh
. tools/trial.sh

lab=$(lab_number "$folder")
packed=$scratch/packed # The list of files.
unzipped=$scratch/unzipped
: >"$scratch/remarks"

remark() { echo "$1" >>"$scratch/remarks"; }
is_packed() { grep -qxF -- "$1" "$packed"; }
show_log() { grep -v '^make' "$scratch/log" | head -n 12 | sed 's/^/  | /' >>"$scratch/remarks"; }

list_film() {
    find project -type f ! -path '*/.*' ! -name '*~' ! -name '*.new' ! -name '*.older' \
        ! -name '*.mp4' ! -name '*.gif' ! -name '*.zip'
    [ -f project/main.c ] || remark "project/main.c is missing."
    [ -f project/answers.md ] || remark "project/answers.md is missing."
}

# The exercises' files, answers.md, the lab's edited headers, and the student's own sources there.
list_lab() {
    for file in $(grep "^$lab\." "$scratch/exercises" | cut -d' ' -f2 | sort -u) "$folder/answers.md"; do
        if [ -f "$file" ]; then
            echo "$file"
        else
            remark "$file is missing, so it earns nothing."
        fi
    done
    grep -E "^$folder/([A-Za-z0-9_./+-]*\.h|[A-Za-z0-9_.+-]*\.c)$" "$scratch/edits" |
        while read -r file; do
            case $file in
                *.h) echo "$file" ;;
                *) [ -f "$scratch/original/$file" ] || echo "$file" ;;
            esac
        done
}

# Another lab's work is left out on purpose, and needs no remark.
remark_on_the_rest() {
    grep -E "^(common|support|tests|$folder)/" "$scratch/edits" | while IFS= read -r file; do
        if is_packed "$file" || [ -n "$(exercises_in "$file")" ]; then
            continue
        elif [ -f "$scratch/original/$file" ]; then
            remark "The grader will ignore your edit of $file."
        else
            remark "The grader will not get your file $file."
        fi
    done
    answers=$folder/answers.md
    if [ -f "$answers" ]; then
        text "$scratch/original/$answers" >"$scratch/questions"
        text "$answers" | grep -vxFf "$scratch/questions" | grep -v '^[^[:alnum:]]*#' |
            grep -q '[[:alnum:]]' || remark "$answers has no answers in it."
    fi
}

pack() {
    if ! zip -q "$scratch/draft.zip" -@ <"$packed" ||
        ! unzip -q "$scratch/draft.zip" -d "$unzipped"; then
        fail "The zip could not be made, so $zip is as it was."
    fi
}

# try_source FOLDER FILE: one that does not compile is taken back, as the grader takes it.
try_source() {
    trial_put "$1/$2" "$2"
    trial_make "build/obj/${2%.c}.o" && return
    trial_restore "$2"
    return 1
}

# The grader has the other labs solved. The nearest to that is the student's own answers to them.
add_other_labs() {
    while IFS= read -r file; do
        if ! is_packed "$file" && [ -n "$(exercises_in "$file")" ]; then
            try_source . "$file" || :
        fi
    done <"$scratch/edits"
}

# verdict ID: in a few words, from the runner's line for each part.
verdict() {
    (cd "$trial" && build/checks/runner table build/checks . "$1" </dev/null) | awk -F '\t' '
        $2 == "pass" { held++ }
        $2 == "not run" { why = $4 }
        END {
            if (why != "")
                print "cannot be checked here: " why
            else if (NR > 0 && held == NR)
                print "passes"
            else if (held > 0)
                print "holds " held " of its " NR " parts"
            else
                print "fails"
        }'
}

report_lab() {
    passed=0 required=0
    about optional >"$scratch/optional"
    about needs >"$scratch/needs"
    grep "^$lab\." "$scratch/exercises" >"$scratch/ours"
    while read -r id file; do
        needs=$(awk -v id="$id" '$1 == id { printf " %s", $2 }' "$scratch/needs")
        if ! is_packed "$file"; then
            said="is missing"
        elif grep -qxF "$file" "$scratch/broken"; then
            said="does not compile"
        elif ! grep -qxF "$id" "$scratch/linked"; then
            said="does not link"
        else
            said=$(verdict "$id")
            if [ "$said" != passes ] && [ -n "$needs" ]; then
                said="$said here. It also runs$needs, and the grader takes those solved"
            fi
        fi
        if grep -qxF "$id yes" "$scratch/optional"; then
            echo "  $id (optional) $said"
            continue
        fi
        echo "  $id $said"
        required=$((required + 1))
        [ "$said" != passes ] || passed=$((passed + 1))
    done <"$scratch/ours"
    echo "In the zip, $passed of $required pass."
}

try_lab() {
    trial_make check-programs "LAB=$lab" || return

    # The grader builds its checks before it sees the student's headers, so make must think them old.
    grep '\.h$' "$packed" | while read -r file; do
        trial_put "$unzipped/$file" "$file"
        touch -t 198001020000 "$trial/$file"
    done
    : >"$scratch/broken"
    grep '\.c$' "$packed" | while read -r file; do
        try_source "$unzipped" "$file" && continue
        echo "$file" >>"$scratch/broken"
        remark "$file does not compile with what is in the zip, so it earns nothing:"
        show_log
    done
    rm -f "$trial"/build/checks/check_*
    if ! trial_make -k check-programs "LAB=$lab"; then
        remark "What is in the zip does not link:"
        show_log
    fi
    find "$trial/build/checks" -name 'check_*' | sed 's/.*check_//; s/\.exe$//' >"$scratch/linked"
    add_other_labs
    trial_make -k check-programs "LAB=$lab" || :
    report_lab
}

try_film() {
    add_other_labs
    rm -rf "$trial/project" "$trial/build/obj/project"
    cp -R "$unzipped/project" "$trial" || return
    if ! trial_make LAB=project; then
        remark "The film does not build from what is in the zip:"
        show_log
    elif ! (cd "$trial" && build/project --no-overlay --size 64x36 --fps 4 --record build/frames/ \
        2>"$scratch/log" >/dev/null); then
        remark "The film does not run cleanly from what is in the zip:"
        show_log
    else
        echo "The film builds and runs."
    fi
}

unpack_original
edits_in . "$scratch/original" >"$scratch/edits"
if [ "$folder" = project ]; then list_film; else list_lab; fi | sort -u >"$packed"
remark_on_the_rest
pack

echo "Trying what is in the zip, in a fresh copy of the kit."
if [ "$folder" = project ]; then
    start_trial && try_film
else
    start_trial && try_lab
fi || remark "The zip could not be tried, because the kit itself does not build here. Run make doctor."

copy_whole "$scratch/draft.zip" "$zip"
[ ! -s "$scratch/remarks" ] || { echo && cat "$scratch/remarks"; }
printf '\nHand in %s, which holds:\n' "$zip"
sed 's/^/  /' "$packed"
