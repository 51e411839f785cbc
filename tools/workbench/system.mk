# The system that a copy of the kit is built for, to give the page its objects. In that copy,
# `sysroot` leads to Emscripten's C library and `workbench` to this folder.

include tools/make/systems/foreign.mk

# Emscripten's own clang, without the wrapper that takes longer to start than it does to compile.
override CC := $(shell emcc -v -E workbench/runtime.c 2>&1 >/dev/null | \
    sed -n 's/^ "\([^"]*\)" -target.*/\1/p')
override AR := emar
export NODE_PATH := /usr/share/nodejs

# The checks' stand-in answers freeglut's GLUT_INIT_STATE, which Emscripten's header does not name.
LIBRARY_CFLAGS := --target=wasm32-unknown-emscripten -mcpu=mvp -nostdinc -isystem sysroot/include \
    -DGLUT_INIT_STATE=0x007C $(FOREIGN_CFLAGS)
