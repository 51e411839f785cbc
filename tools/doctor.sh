#!/bin/sh
# doctor.sh PROGRAM: reports on all that a lab needs, with the fix for whatever is wrong. PROGRAM is
# a lab, which is built to ask it about OpenGL.
set -u
# shellcheck source=tools/packages.sh
. tools/packages.sh

program=$1
faults=0

# report VERDICT SUBJECT FINDING [FIX]
report() {
    printf '%-5s %-14s %s\n' "$1" "$2" "$3"
    [ $# -lt 4 ] || printf '%20s Fix: %s\n' '' "$4"
    [ "$1" != FAULT ] || faults=$((faults + 1))
}

# check_packages GOAL VERDICT: VERDICT is for those that are missing.
check_packages() {
    while read -r probe packages; do
        subject=$(basename "${probe#*:}" .h)
        # shellcheck disable=SC2086 # A list of names.
        if ! is_present "$probe" $packages; then
            report "$2" "$subject" "not found" "make setup (installs $packages)"
        elif [ "${probe%%:*}" = pc ]; then
            report ok "$subject" "$(pkg-config --modversion "$subject")"
        else
            report ok "$subject" found
        fi
    done <<END
$(needs "$1")
END
}

check_compiler() {
    if version=$(${CC:-cc} --version 2>/dev/null); then
        report ok compiler "$(echo "$version" | head -n 1)"
    elif [ "$system" = brew ]; then
        report FAULT compiler "${CC:-cc} does not run" "xcode-select --install"
    else
        report FAULT compiler "${CC:-cc} does not run" "make setup"
    fi
}

check_display() {
    if [ "$system" = brew ] || [ "$system" = msys2 ]; then
        report ok display "the desktop"
    elif [ -n "${DISPLAY:-}" ]; then
        report ok display "DISPLAY=$DISPLAY"
    elif [ -n "${WSL_DISTRO_NAME:-}" ]; then
        report note display "none: WSL has no windows before WSLg" \
            "in PowerShell, run \`wsl --update\`, then \`wsl --shutdown\`"
    elif [ -n "${WAYLAND_DISPLAY:-}" ]; then
        report note display "Wayland alone, and freeglut needs X" \
            "install XWayland and log in again"
    else
        report note display "none: pictures, clips and checks work, a window does not" \
            "use a desktop session, or \`ssh -X\`"
    fi
    [ -z "${LIBGL_ALWAYS_INDIRECT:-}" ] ||
        report note display "LIBGL_ALWAYS_INDIRECT limits OpenGL to 1.4" \
            "unset LIBGL_ALWAYS_INDIRECT, and take it out of ~/.bashrc"
}

driver_advice() {
    if [ "$system" = brew ] || [ "$system" = msys2 ]; then
        echo "install the graphics card maker's driver; in a virtual machine, turn on 3D acceleration"
    else
        echo "update the driver, or draw in software: make setup, then export LIBGL_ALWAYS_SOFTWARE=1"
    fi
}

check_opengl() {
    if [ "$faults" != 0 ]; then
        report note OpenGL "not tried, because of the faults above"
    elif ! ${MAKE:-make} -s "$program" >/dev/null; then
        report FAULT OpenGL "not tried: $program does not build" "mend the error shown above"
    elif answer=$("$program" --gl-info 2>&1); then
        report ok OpenGL "$(echo "$answer" | paste -s -d ' ' -)"
    else
        report FAULT OpenGL "$(echo "$answer" | head -n 1)" "$(driver_advice)"
    fi
}

find_system
check_compiler
check_packages all FAULT
check_packages optional note
check_display
check_opengl
if [ "$faults" != 0 ]; then
    echo "Apply the fixes above, then run \`make doctor\` again."
    exit 1
fi
echo "The labs will run here."
