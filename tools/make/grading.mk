# The grader's targets, which run the tools in tools/grading/. Those build on tools/course/.

grading_tool = $(Q)BUILD='$(BUILD)' EXE='$(EXE)' PYTHONPATH=tools/course \
    $(PYTHON) -B -X utf8 tools/grading/$(1).py

.PHONY: grade gradescope

# bash has a GROUPS of its own.
grade: export GROUPS_FILE := $(GROUPS)

# With no SUBMISSIONS, it takes in the marks that were entered in grades.csv.
grade: ## Instructor: grade a folder of submissions (LAB=3, project or all; SUBMISSIONS=DIR, ROSTER=FILE)
	$(need_lab_number)
	$(if $(and $(SUBMISSIONS),$(CHOSEN_LAB)),@$(MAKE) $(if $(EXERCISES),soundness check-programs) all $(OBJ)/settings STARTER= EX=)
	$(call grading_tool,grade) $(or $(CHOSEN_LAB),$(LAB)) --submissions="$$SUBMISSIONS" \
	    --roster="$$ROSTER" --column="$$COLUMN" --groups="$$GROUPS_FILE" --marks="$$MARKS"

gradescope: ## Instructor: write a lab's autograder for Gradescope (LAB=3)
	$(need_lab_number)
	@$(MAKE) soundness STARTER= EX=
	$(call grading_tool,gradescope) $(CHOSEN_LAB)
