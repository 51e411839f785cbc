#!/bin/sh
# Gradescope runs this once, as root, when it builds the autograder's image.
set -eu

source=$(cd "$(dirname "$0")" && pwd)
if ! command -v make >/dev/null || ! command -v python3 >/dev/null; then
    apt-get update
    DEBIAN_FRONTEND=noninteractive apt-get install -y make python3
fi
cd "$source/kit"
make setup GOALS=grade
python3 -B ../course/autograder.py prepare
