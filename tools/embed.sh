#!/bin/sh
# Prints a C file that holds FILE as an Asset (see common/base/asset.h).
set -eu

name=$(basename "$1")
echo '#include "base/asset.h"'
echo 'static const char BYTES[] = ""'
od -An -v -to1 "$1" | tr -s " " "\\\\" | sed -e 's/\\$//' -e 's/.*/"&"/'
echo ';'
echo "const Asset asset_$(printf %s "$name" | tr -c 'A-Za-z0-9' _) = {\"$name\", BYTES, sizeof BYTES - 1};"
