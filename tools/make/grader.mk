# What proving and grading link a changed exercise with. Student kits do not have this file.

# The main program of a check that goes on to the grader's further cases.
GRADER_MAIN := $(CHECKED)/tests/checks/grader_main.o
$(GRADER_MAIN): tests/checks/check.c $(CHECKED)/tests/checks/check.o
	$(Q)$(CHECK_COMPILE) -include $(CHECK_HEADER) -DGRADER -c $< -o $@

# An exercise with no further cases is graded by the students' check. An answer may call on any of
# the library.
grader_parts = $(addprefix $(CHECKED)/tests/checks/,$(if $(wildcard tests/checks/$(1)/grader.c), \
    $(1)/grader.o grader_main.o,$(1)/check.o check.o)) \
    $(call check_parts,$(1)) $(LIBRARY)

# Tells the tools how make compiles and links.
SETTINGS := $(OBJ)/settings
$(SETTINGS): FORCE
	@mkdir -p $(@D)
	@printf '%s\n' 'COMPILE $(COMPILE) -include $(PRECOMPILED)' 'LINK $(LINK)' 'CGIF $(CGIF)' \
	    'IO_LIBS $(IO_LIBS)' 'GL_LIBS $(GL_LIBS)' 'CHECK_LINK $(CHECK_LINK)' \
	    'CHECK_COMPILE $(CHECK_COMPILE) -include $(CHECK_HEADER)' \
	    $(foreach id,$(ALL_EXERCISES),'CHECK_$(id) $(call grader_parts,$(id)) $(call check_libraries,$(id))') > $@

.PHONY: grader-parts
grader-parts: $(SETTINGS) $(RUNNER) $(foreach id,$(EXERCISES),$(call grader_parts,$(id)))
