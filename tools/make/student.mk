# Working on a lab and handing it in.

need_a_lab = $(if $(CURRENT_LAB),,$(error Name the lab: make $@ LAB=1))

.PHONY: watch submit carry
watch: ## Student: on each save, rebuild, check and reopen the lab (LAB=3, PLAIN=1, ARGS=...)
	$(need_a_lab)
	@mkdir -p $(BUILD)
	+@MAKE='$(MAKE)' RUN_CHECKS='$(if $(EXERCISES),$(RUN_CHECKS))' sh tools/watch.sh $(call program_of,$(CURRENT_LAB)) $(ARGS)

SUBMISSION := $(BUILD)/$(firstword $(subst _, ,$(CURRENT_LAB)))-submission.zip

submit: ## Student: pack a lab or the film, and try the zip as the grader will (LAB=3, LAB=project)
	$(need_a_lab)
	+@MAKE='$(MAKE)' sh tools/submit.sh $(CURRENT_LAB) $(SUBMISSION)

carry: ## Student: bring your work from an older kit into this one (FROM=../older-kit)
	$(if $(FROM),,$(error Name the older kit: make carry FROM=../older-kit))
	+@MAKE='$(MAKE)' sh tools/carry.sh "$$FROM" $(WEEKS_LAB)

# The runner reads the exercises' about.txt files from this table.
$(RUNNER): | $(CHECKS)/about.tsv
$(CHECKS)/about.tsv: FORCE
	@mkdir -p $(@D)
	@sh tools/about.sh tests/checks/*/about.txt > $@.$$$$ && mv $@.$$$$ $@
