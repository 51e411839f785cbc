# The exercises' checks and hints. Each tests/checks/ID/check.c becomes a program of its own, and
# the runner starts them one by one.

ALL_EXERCISES := $(shell ls tests/checks/*/about.txt | cut -d/ -f3 | sort -t. -k1,1n -k2,2n)
number_of_lab = $(patsubst 0%,%,$(patsubst lab%,%,$(firstword $(subst _, ,$(1)))))
lab_of_exercise = $(filter lab$(basename $(1))_% lab0$(basename $(1))_%,$(ALL_LABS))
exercises_of = $(filter $(foreach lab,$(1),$(call number_of_lab,$(lab)).%),$(ALL_EXERCISES))

# A week's kit sets WEEKS_LAB, which is then the lab that is meant when none is named.
CURRENT_LAB := $(if $(LAB),$(LABS),$(or $(call lab_of_exercise,$(firstword $(EX))),$(WEEKS_LAB)))
EXERCISES := $(or $(EX),$(if $(CURRENT_LAB),$(call exercises_of,$(CURRENT_LAB)),$(ALL_EXERCISES)))
ifneq ($(filter-out $(ALL_EXERCISES),$(EX)),)
$(error There is no exercise $(EX). The exercises are: $(ALL_EXERCISES))
endif

CHECKS := $(BUILD)/checks
RUNNER := $(CHECKS)/runner$(EXE)
RUN_CHECKS := $(RUNNER) check $(CHECKS) . $(EXERCISES)
CHECK_SOURCES := $(wildcard tests/checks/*.c tests/checks/*/*.c)

# Not the whole library: the runner must build while an exercise does not.
$(RUNNER): $(call objects_in,tests/checks/runner) $(OBJ)/support/io/file.o \
        $(OBJ)/common/base/memory.o $(OBJ)/support/base/problems.o
	$(call say,link $@)
	$(Q)$(LINK) $^ -o $@

# Every `key: words` of the about.txt files, as ID/key:word. Only these two keys matter here.
ABOUT := $(shell sh tools/about.sh tests/checks/*/about.txt | \
    awk '$$2 == "file" || $$2 == "needs" { for (i = 3; i <= NF; i++) print $$1 "/" $$2 ":" $$i }')
about = $(foreach id,$(1),$(patsubst $(id)/$(2):%,%,$(filter $(id)/$(2):%,$(ABOUT))))
plain_file = $(filter %/plain.c,$(call about,$(1),file))

# The checks and the code that they try are built a second time, here: unoptimised, so that a crash
# has its true line, and with guards. Where AddressSanitizer does not run, as on Windows, UBSan
# can still trap, which needs no library. The headers in shadow/ put the check's OpenGL and clocks
# before the real ones.
CHECKED := $(CHECKS)/obj
UNDEFINED := -fsanitize=undefined,float-cast-overflow \
    -fno-sanitize=nonnull-attribute,pointer-overflow,vla-bound -fno-sanitize-recover=all
SANITIZERS := -DCHECK_SANITIZED -fsanitize=address $(UNDEFINED) -fno-sanitize=alignment,null
TRAPS := -DCHECK_TRAPPED $(UNDEFINED) -fsanitize-undefined-trap-on-error
SHADOWS := -Itests/checks/driver/shadow
CHECK_COMPILE = $(patsubst -Icommon,$(SHADOWS) -Icommon,$(COMPILE)) -O0 -g -fno-builtin @$(CHECKED)/guards

# Older sanitizers crash now and then in a program that a newer Linux may load anywhere.
CHECK_LINK = $(LINK) @$(CHECKED)/guards @$(CHECKED)/linker $(if $(filter linux,$(SYSTEM)),-no-pie)

# Two options only save time, where they work without a warning. With the first, gcc guards an access
# by a call and not by code of its own. gold links a check in a quarter of the time.
GUARD_BY_CALL := --param=asan-instrumentation-with-call-threshold=0
$(CHECKED)/guards: $(OBJ)/command tools/make/check.mk
	@mkdir -p $(@D)
	$(Q)echo 'int main(void) { return 0; }' > $(@D)/probe.c; \
	    builds() { $(filter-out @%,$(CHECK_LINK)) "$$@" $(@D)/probe.c -o $(@D)/probe$(EXE) 2>/dev/null; }; \
	    runs() { (ASAN_OPTIONS=detect_leaks=0 $(@D)/probe$(EXE); exit $$?) >/dev/null 2>&1; }; { \
	    if builds $(SANITIZERS) && runs; then echo $(SANITIZERS); \
	    elif builds $(TRAPS); then echo $(TRAPS); fi; \
	    if builds -ftrivial-auto-var-init=pattern; then echo -ftrivial-auto-var-init=pattern; fi; \
	    if builds -Werror $(GUARD_BY_CALL); then echo $(GUARD_BY_CALL); fi; \
	    echo -fno-omit-frame-pointer; } > $@; \
	    if builds @$@ -fuse-ld=gold -Wl,--fatal-warnings; then echo -fuse-ld=gold; fi > $(@D)/linker

# Here cglm's functions are called, not inlined. That compiles sooner, and grading sees each call.
CHECK_HEADER := $(CHECKED)/precompiled.h
$(CHECK_HEADER).gch: $(CHECKED)/guards common/gl/gl.h
	$(Q)printf '%s\n' '#define always_inline unused' $(PRECOMPILED_LINES) '#undef always_inline' \
	    > $(CHECK_HEADER)
	$(Q)$(CHECK_COMPILE) -x c-header $(CHECK_HEADER) -o $@

$(CHECKED)/%.o: %.c $(CHECK_HEADER).gch
	$(call say,cc $< for the checks)
	$(Q)$(CHECK_COMPILE) -include $(CHECK_HEADER) $(FILE_FLAGS) -MMD -MP -c $< -o $@

$(CHECKED)/tests/checks/%.o $(OBJ)/tests/checks/%.o: FILE_FLAGS += -Itests/checks
$(CHECKED)/tests/checks/%.o: SHADOWS :=
# A check's own code needs only the fences round its arrays.
$(CHECKED)/tests/checks/%.o: FILE_FLAGS += -fno-sanitize=undefined,float-cast-overflow
$(CHECKED)/%/plain.o: FILE_FLAGS += -Dmain=plain_main -Wno-missing-prototypes

EXERCISE_FILES := $(sort $(call about,$(ALL_EXERCISES),file))
$(EXERCISE_FILES:%.c=$(CHECKED)/%.o): $(OBJ)/starters
$(EXERCISE_FILES:%.c=$(CHECKED)/%.o): FILE_FLAGS += $(STARTER_FLAGS)

# What those exercises' checks guard: their files, those of the exercises that they need, and the
# code that draws. Each waits for its ordinary object, so that the compiler says nothing twice.
guarded = $(sort $(filter-out common/gl/gl.c %/plain.c,$(wildcard common/gl/*.c) \
    $(call about,$(1) $(call about,$(1),needs),file)))
CHECKED_SOURCES := $(call guarded,$(ALL_EXERCISES))
$(CHECKED_SOURCES:%.c=$(CHECKED)/%.o): $(CHECKED)/%.o: $(OBJ)/%.o
$(CHECKED_SOURCES:%.c=$(CHECKED)/%.o): CHECK_COMPILE += -w

define checked_lab_rules
$(CHECKED)/$(1)/%.o $(CHECKED)/tests/checks/$(call number_of_lab,$(1)).%.o: \
    FILE_FLAGS += $(call lab_includes,$(1))

$(CHECKED)/$(1).a: $(patsubst %.c,$(CHECKED)/%.o,$(call guarded,$(call exercises_of,$(1))))
	$$(ARCHIVE)
endef
$(foreach lab,$(ALL_LABS),$(eval $(call checked_lab_rules,$(lab))))

# What a check links between its own objects and the library. Later archives supply what the first lacks.
DRIVER := $(call objects_in,tests/checks/driver)
check_parts = $(CHECKED)/tests/checks/fence.o \
    $(if $(call plain_file,$(1)),$(DRIVER),$(filter %/clocks.o,$(DRIVER))) \
    $(foreach lab,$(call lab_of_exercise,$(1)),$(CHECKED)/$(lab).a $(OBJ)/$(lab).a)
check_libraries = $(if $(call plain_file,$(1)),$(filter-out -lglut,$(GL_LIBS))) $(IO_LIBS)

define check_rules
$(CHECKS)/check_$(1)$(EXE): $(CHECKED)/tests/checks/$(1)/check.o $(CHECKED)/tests/checks/check.o \
        $(patsubst %.c,$(CHECKED)/%.o,$(call plain_file,$(1))) $(call check_parts,$(1)) \
        $(call library_of,$(call lab_of_exercise,$(1)),support common)
	$(Q)$$(CHECK_LINK) $$^ $$(call check_libraries,$(1)) -o $$@
endef
$(foreach id,$(ALL_EXERCISES),$(eval $(call check_rules,$(id))))

.PHONY: check check-programs hint
check-programs: $(RUNNER) $(patsubst %,$(CHECKS)/check_%$(EXE), \
    $(filter $(EXERCISES) $(call about,$(EXERCISES),needs),$(ALL_EXERCISES)))

check: check-programs ## Student: check your answers (LAB=3 for one lab, EX=3.2 for one exercise)
	$(if $(EXERCISES),,$(error $(CURRENT_LAB) has no exercises to check))
	@$(RUN_CHECKS)

# The file gains a line each time, so each call shows one hint more.
hint: $(RUNNER) ## Student: the next hint for an exercise (EX=3.2)
	$(if $(filter 1,$(words $(EX))),,$(error Name an exercise: make hint EX=$(firstword $(EXERCISES))))
	@echo >> $(CHECKS)/$(EX).hints
	@$(RUNNER) hint $(EX) $$(wc -l < $(CHECKS)/$(EX).hints)

-include $(CHECK_SOURCES:%.c=$(OBJ)/%.d) $(patsubst %.c,$(CHECKED)/%.d,$(CHECK_SOURCES) $(EXERCISE_FILES))
