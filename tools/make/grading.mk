# The grader's targets, which run the tools in tools/grading/. Those build on tools/course/.

grading_tool = $(Q)BUILD='$(BUILD)' EXE='$(EXE)' PYTHONPATH=tools/course \
    $(PYTHON) -B -X utf8 tools/grading/$(1).py

.PHONY: grade gradescope

# With no SUBMISSIONS, it takes in the marks that were entered in grades.csv.
grade: ## Instructor: grade a folder of submissions (LAB=3 or project, SUBMISSIONS=DIR, ROSTER=FILE)
	$(need_lab_number)
	$(if $(SUBMISSIONS),@$(MAKE) $(if $(EXERCISES),soundness) all $(OBJ)/settings STARTER= EX=)
	$(call grading_tool,$(if $(filter project,$(LAB)),films,grade)) $(CHOSEN_LAB) "$$SUBMISSIONS" "$$ROSTER" "$$COLUMN"

gradescope: ## Instructor: write a lab's autograder for Gradescope (LAB=3)
	$(need_lab_number)
	@$(MAKE) soundness STARTER= EX=
	$(call grading_tool,gradescope) $(CHOSEN_LAB)
