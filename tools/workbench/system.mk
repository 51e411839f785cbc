# The system that a copy of the kit is built for, to give the page its objects. In that copy,
# `sysroot` leads to Emscripten's C library and `workbench` to this folder.

include tools/make/systems/foreign.mk

# Emscripten's own clang, without the wrapper that takes longer to start than it does to compile.
override CC := $(shell emcc -v -E workbench/runtime.c 2>&1 >/dev/null | \
    sed -n 's/^ "\([^"]*\)" -target.*/\1/p')
override AR := emar
export NODE_PATH := /usr/share/nodejs

# With freeglut's own headers, a program that builds under make builds here too.
LIBRARY_CFLAGS := --target=wasm32-unknown-emscripten -mcpu=mvp -nostdinc -isystem sysroot/include \
    -idirafter packages/freeglut/include $(FOREIGN_CFLAGS)
