# The instructor's targets, which run the tools in tools/course/.

PYTHON ?= python3
course_tool = $(Q)BUILD='$(BUILD)' EXE='$(EXE)' $(PYTHON) -B -X utf8 tools/course/$(1).py

CHOSEN_LAB := $(if $(LAB),$(call number_of_lab,$(LABS)))
LABS_SO_FAR = $(if $(CHOSEN_LAB),$(shell printf '%s\n' $(ALL_LABS) | sed '/$(LABS)/q'),$(ALL_LABS))
need_lab_number = $(if $(LAB),,$(error Name the lab: make $@ LAB=1))

.PHONY: labs-so-far soundness prove handouts student
labs-so-far: $(patsubst %,$(BUILD)/%$(EXE),$(LABS_SO_FAR) project) $(OBJ)/settings ; @:

# Kits, marks and autograders are made only from a course that passes its own checks.
soundness: grader-parts
	$(call course_tool,soundness) $(EXERCISES)

prove: grader-parts ## Instructor: prove the exercises sound (LAB=3 or EX=3.2)
	$(call course_tool,prove) $(EXERCISES)

# Figures, ghosts and clips come from the solutions, even under STARTER=1. Lab 1 brings handout 0.
handouts: ## Instructor: build the handouts (LAB=3 for one, PDF=0 for HTML only)
	@$(MAKE) labs-so-far STARTER=
	$(call course_tool,handouts) $(CHOSEN_LAB) $(if $(filter 1,$(CHOSEN_LAB)),0)

student: ## Instructor: write the student kit and its zip (LAB=3 for that week's)
	@$(MAKE) soundness labs-so-far STARTER= EX=
	$(call course_tool,kit) $(CHOSEN_LAB)
