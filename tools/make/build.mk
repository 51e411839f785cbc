# Compiling the library and the labs. Everything is written under $(BUILD).

ALL_LABS := $(sort $(patsubst %/main.c,%,$(wildcard lab[0-9][0-9]_*/main.c)))
PROGRAMS := $(ALL_LABS) $(patsubst %/main.c,%,$(wildcard project/main.c))
LABS := $(if $(LAB),$(filter $(LAB) lab$(LAB)_% lab0$(LAB)_%,$(PROGRAMS)),$(ALL_LABS))
ifneq ($(filter-out $(if $(filter grade,$(MAKECMDGOALS)),all),$(LAB)),)
ifeq ($(LABS),)
$(error There is no lab $(LAB). The labs are: $(PROGRAMS))
endif
endif

OBJ := $(BUILD)/obj
LIBRARY := $(BUILD)/libinbetween.a

CFLAGS ?= -O2
WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wstrict-prototypes -Wmissing-prototypes

# -ffp-contract=off keeps a*b+c two roundings on every processor, so that a replay has the same bits
# everywhere.
KIT_CFLAGS := -std=c11 -D_POSIX_C_SOURCE=200809L -ffp-contract=off -fno-math-errno -Icommon \
    -Isupport $(LIBRARY_CFLAGS) $(WARNINGS)
COMPILE = $(CC) $(KIT_CFLAGS) $(CPPFLAGS) $(CFLAGS)
LINK = $(CC) $(CFLAGS) $(LDFLAGS)

# `make V=1` shows the commands in full.
Q := $(if $(V),,@)
make_folder = [ -d $(@D) ] || mkdir -p $(@D)
say = @$(make_folder); $(if $(V),:,echo '  $(1)')

# make cannot work with a name such as `main (1).c` or `my keys.csv`, so those are passed over. A film
# reads its data as it runs, and there any name will do.
USABLE := $(sort $(shell find common support $(PROGRAMS) tests -path project/data -prune -o ! -type d -print | \
    LC_ALL=C grep -v '[^A-Za-z0-9_./+-]'))
usable = $(filter $(wildcard $(1)),$(USABLE))
sources_in = $(call usable,$(foreach folder,$(1),$(addprefix $(folder)/,*.c scenes/*.c scenes/*/*.c)))
assets_in = $(filter-out %.LICENSE,$(call usable,$(addsuffix /data/*,$(1))))
objects_in = $(patsubst %.c,$(OBJ)/%.o,$(call sources_in,$(1))) \
    $(patsubst %,$(OBJ)/%.asset.o,$(call assets_in,$(1)))

# A lab, its checks and its tests include its headers by their bare names.
lab_includes = $(foreach lab,$(1),-iquote $(lab) -iquote $(lab)/scenes)

# Each folder of the library that holds code.
LAYERS := $(filter-out %/data,$(patsubst %/.,%,$(wildcard common/*/. support/*/. support/*/*/.)))
SOURCES := $(call sources_in,$(LAYERS) $(PROGRAMS))

# lab03_path/plain.c becomes lab03_plain. The web and Windows cross-builds leave these out.
PLAIN_LABS := $(if $(FOREIGN_CFLAGS),,$(patsubst %/plain.c,%,$(wildcard $(ALL_LABS:%=%/plain.c))))
plain_program = $(BUILD)/$(firstword $(subst _, ,$(1)))_plain$(EXE)

# What `make run` and `make watch` start for a lab: its explorer, or with PLAIN=1 its plain program.
program_of = $(if $(filter 1,$(PLAIN)),$(call plain_program,$(1)),$(BUILD)/$(1)$(EXE))

.PHONY: all clean FORCE
all: $(LABS:%=$(BUILD)/%$(EXE)) ## Everyone: build the labs (LAB=3 for one)
all: $(foreach lab,$(filter $(PLAIN_LABS),$(LABS)),$(call plain_program,$(lab)))
all: $(if $(LAB)$(FOREIGN_CFLAGS),,$(if $(wildcard handouts/first.c),$(BUILD)/first$(EXE)) \
    $(PROGRAMS:%=$(BUILD)/%$(EXE)))

# Marks are not something that was built, so they stay.
clean: ## Everyone: delete all that was built, but not grades
	@[ ! -d "$(BUILD)" ] || find "$(BUILD)/" -mindepth 1 -maxdepth 1 ! -name grades -exec rm -rf {} +
	@rmdir "$(BUILD)" 2>/dev/null || :

# A recipe for a file that holds the text $(1) and is touched only when that text changes. What
# depends on it is rebuilt when a setting changes. Apple's make 3.81 compares whole seconds, so there
# the file waits for the next one.
remember = @$(make_folder); echo '$(1)' | cmp -s - $@ || \
    { $(if $(filter 3.%,$(MAKE_VERSION)),sleep 1;) echo '$(1)' > $@; }

$(OBJ)/command: FORCE
	$(call remember,$(COMPILE) $(LDFLAGS))

$(OBJ)/files: FORCE
	$(call remember,$(call objects_in,$(LAYERS) $(PROGRAMS)))

# STARTER=1 turns every exercise back into its starter; STARTER=3.2 turns just that one.
EXERCISE_SOURCES := $(shell grep -lE '^ *.ifn?def STARTER_' $(SOURCES) /dev/null)
STARTER_FLAGS := $(addprefix -D,$(if $(filter 1,$(STARTER)), \
    $(sort $(shell grep -ho 'STARTER_[0-9_]*[0-9]' $(EXERCISE_SOURCES) /dev/null)), \
    $(addprefix STARTER_,$(subst .,_,$(filter-out 0,$(STARTER))))))

$(OBJ)/starters: FORCE
	$(call remember,$(STARTER_FLAGS))

$(EXERCISE_SOURCES:%.c=$(OBJ)/%.o): $(OBJ)/starters
$(EXERCISE_SOURCES:%.c=$(OBJ)/%.o): FILE_FLAGS += $(STARTER_FLAGS)

# Optimising is most of the time of a build, and little of a frame's is spent in this code. The
# files that are named again have loops over pixels, cells or thousands of draws.
# Emscripten knows no -Og, so the cross-builds go without.
SELDOM_HOT := $(addprefix common/,geom/glider.c geom/mesh.c geom/shapes.c gl/% math/view.c) \
    $(addprefix support/,app/% editor/% gfx/% io/% meta/% rewind/% ui/%) \
    $(wildcard lab0[1-5]_*/scenes/*.c) tests/checks/% tests/unit/%
HOT := $(addprefix support/,gfx/draw_graph.c io/gif_file.c io/palette.c io/sheet%) %/picture.c
ifeq ($(CFLAGS)$(FOREIGN_CFLAGS),-O2)
$(patsubst %.c,$(OBJ)/%.o,$(filter-out $(HOT),$(filter $(SELDOM_HOT),$(filter %.c,$(USABLE))))): \
    FILE_FLAGS += -Og
endif

# Reading the headers of cglm and OpenGL is much of the work of compiling a short file, so that is
# done once. A check has another gl/gl.h, which this path passes over.
PRECOMPILED := $(OBJ)/precompiled.h
PRECOMPILED_LINES := '\#include <cglm/struct.h>' '\#include "../common/gl/gl.h"'
$(PRECOMPILED).gch: $(OBJ)/command common/gl/gl.h
	$(Q)printf '%s\n' $(PRECOMPILED_LINES) > $(PRECOMPILED)
	$(Q)$(COMPILE) -x c-header $(PRECOMPILED) -o $@

$(OBJ)/%.o: %.c $(PRECOMPILED).gch
	$(call say,cc $<)
	$(Q)$(COMPILE) -include $(PRECOMPILED) $(FILE_FLAGS) -MMD -MP -c $< -o $@

$(OBJ)/%.asset.o: % tools/embed.sh $(OBJ)/command
	$(call say,embed $<)
	$(Q)sh tools/embed.sh $< | $(COMPILE) -w -x c -c - -o $@

ARCHIVE = $(Q)rm -f $@ && $(AR) rcs $@ $(filter %.o,$^)

LIBRARY_OBJECTS := $(call objects_in,$(LAYERS))
$(LIBRARY): $(LIBRARY_OBJECTS) $(STB_OBJECTS) $(OBJ)/files
	$(ARCHIVE)

# A lab and its checks are linked with archives of just what they need of common/ and of support/, so
# that lab 1 does not wait for cloth and model files. The cross-builds use the whole library, to
# which they add others.
NEEDY := $(PROGRAMS) $(wildcard handouts)
NEEDS := $(shell sh tools/needs.sh $(NEEDY))
needs_of = $(filter $(patsubst $(1):%.c,$(OBJ)/%.o,$(filter $(1):$(2)/%,$(NEEDS))) $(OBJ)/$(2)/%.asset.o, \
    $(LIBRARY_OBJECTS))
library_of = $(if $(FOREIGN_CFLAGS),$(LIBRARY),$(foreach part,$(2),$(OBJ)/$(1)/$(part).a))

define part_rules
$(OBJ)/$(1)/$(2).files: FORCE
	$$(call remember,$(3))

$(OBJ)/$(1)/$(2).a: $(3) $(STB_OBJECTS) $(OBJ)/$(1)/$(2).files
	$$(ARCHIVE)
endef
$(foreach lab,$(NEEDY),$(foreach part,common support, \
    $(eval $(call part_rules,$(lab),$(part),$(call needs_of,$(lab),$(part))))))

lab_parts = $(filter-out %/main.o %/plain.o,$(call objects_in,$(1)))

# All of a lab but its two programs is an archive, from which checks and tests take what they need.
define lab_rules
$(OBJ)/$(1)/%.o: FILE_FLAGS += $(call lab_includes,$(1))

$(OBJ)/$(1).a: $(call lab_parts,$(1)) $(OBJ)/files
	$$(ARCHIVE)

$(BUILD)/$(1)$(EXE): $(OBJ)/$(1)/main.o $(if $(call lab_parts,$(1)),$(OBJ)/$(1).a) \
        $(call library_of,$(1),support common)
	$$(call say,link $$@)
	$(Q)$$(LINK) $$^ $$(GL_LIBS) $$(IO_LIBS) -o $$@
endef
$(foreach lab,$(PROGRAMS),$(eval $(call lab_rules,$(lab))))

# A plain program has common/, and its lab's exercises and data: no scenes, and nothing of support/.
define plain_rules
$(call plain_program,$(1)): $(OBJ)/$(1)/plain.o \
        $(filter-out $(OBJ)/$(1)/scenes/%,$(call lab_parts,$(1))) $(call library_of,$(1),common)
	$$(call say,link $$@)
	$(Q)$$(LINK) $$^ $$(GL_LIBS) $$(IO_LIBS) -o $$@
endef
$(foreach lab,$(PLAIN_LABS),$(eval $(call plain_rules,$(lab))))

# The worked example of handout 0.
$(BUILD)/first$(EXE): $(OBJ)/handouts/first.o $(call library_of,handouts,common)
	$(call say,link $@)
	$(Q)$(LINK) $^ $(GL_LIBS) $(IO_LIBS) -o $@

-include $(OBJ)/handouts/first.d $(SOURCES:%.c=$(OBJ)/%.d)
