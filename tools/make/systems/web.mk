# The browser, built with Emscripten: each lab is one HTML file that runs from disk.

include tools/make/systems/foreign.mk

override CC := emcc
override AR := emar
EXE := .html

# Debian's Emscripten looks for its JavaScript tools here, which another build of Node.js does not.
export NODE_PATH := /usr/share/nodejs

LIBRARY_CFLAGS := $(FOREIGN_CFLAGS)
IO_LIBS := -sALLOW_MEMORY_GROWTH -sTOTAL_STACK=8MB -sINITIAL_MEMORY=64MB

# What the page's scripts call. They are kept from the optimiser, which drops `const [a, b]`.
comma := ,
EXPORTS := _main _page_open _page_state _page_say _page_set_full_screen _screen_set_touch \
    _page_magnify _page_let_go
GL_LIBS := -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sENVIRONMENT=web -sSINGLE_FILE \
    -sMINIFY_HTML=0 --shell-file tools/web/page.html --js-library tools/web/glut.js \
    $(patsubst %,--extern-pre-js tools/web/%.js,address files page) \
    -sEXPORTED_RUNTIME_METHODS=ccall,FS \
    -sEXPORTED_FUNCTIONS=$(subst $() ,$(comma),$(EXPORTS))

$(BUILD)/libinbetween.a: $(BUILD)/obj/tools/web/page.o $(wildcard tools/web/*)
-include $(BUILD)/obj/tools/web/page.d
