# The frames that a plain program's check expects are the solution's own. This records them, by
# running that check on the solution. A kit has no solutions, so it has the frames as files, in
# tests/checks/frames/, and lacks these rules.

# A cross-build cannot run its programs, and takes the frames of the build that it is inside.
# The name is compiled in, so it is kept relative, for a copy of the project to use its own.
FRAMES := $(patsubst $(CURDIR)/%,%,$(BUILD:%/$(SYSTEM)=%))/checks/frames
PLAIN_EXERCISES := $(foreach id,$(ALL_EXERCISES),$(if $(call plain_file,$(id)),$(id)))
frames_of = $(if $(FOREIGN_CFLAGS),,$(patsubst %,$(FRAMES)/%.recorded,$(filter $(PLAIN_EXERCISES),$(1))))

FRAMES_READER := $(OBJ)/tests/checks/driver/frames.o
FRAMES_WRITER := $(OBJ)/tests/checks/driver/frames_recording.o
$(FRAMES_READER) $(FRAMES_WRITER): FILE_FLAGS += -DFRAMES_FOLDER='"$(FRAMES)"'
$(FRAMES_READER): $(OBJ)/frames-folder
$(OBJ)/frames-folder: FORCE
	$(call remember,$(FRAMES))
$(FRAMES_WRITER): tests/checks/driver/frames.c $(FRAMES_READER)
	$(Q)$(COMPILE) $(FILE_FLAGS) -DRECORDING=1 -c $< -o $@

# Under STARTER= the checks' own objects are starters, so the solutions are compiled once more.
$(CHECKS)/solved/%.o: %.c $(CHECKED)/%.o
	$(call say,cc $< for the frames)
	$(Q)$(CHECK_COMPILE) -include $(CHECK_HEADER) -w $(call lab_includes,$(<D)) -Dmain=plain_main -c $< -o $@
solved = $(if $(STARTER_FLAGS), \
    $(patsubst %.c,$(CHECKS)/solved/%.o,$(filter common/% $(call lab_of_exercise,$(1))/%,$(EXERCISE_FILES))), \
    $(patsubst %.c,$(CHECKED)/%.o,$(call plain_file,$(1))))

# A part that fails leaves frames out, and the check then says so. With no OpenGL there are none, and
# the next make tries again.
define frames_rules
$(CHECKS)/record_$(1)$(EXE): $(call solved,$(1)) $(FRAMES_WRITER) \
        $$(filter-out $(FRAMES_READER),$$(call grader_parts,$(1)))
	$(Q)$$(CHECK_LINK) $$^ $$(call check_libraries,$(1)) -o $$@

$(FRAMES)/$(1).recorded: $(CHECKS)/record_$(1)$(EXE)
	$$(call say,record the frames of $(1))
	$(Q)rm -rf $$@ $(FRAMES)/$(1) && mkdir $(FRAMES)/$(1)
	$(Q)for part in 1 2 3 4 5 6 7 8; do $$< $$$$part >/dev/null 2>&1; done; \
	    rmdir $(FRAMES)/$(1) 2>/dev/null || touch $$@
endef
$(foreach id,$(PLAIN_EXERCISES),$(eval $(call frames_rules,$(id))))

check-programs grader-parts: $(call frames_of,$(EXERCISES))

.PHONY: frames
soundness: frames
frames: $(call frames_of,$(call exercises_of,$(LABS_SO_FAR))) ## Instructor: record the plain programs' expected frames
