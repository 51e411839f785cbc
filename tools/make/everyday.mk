# What everyone uses: setup, doctor, run and help.

.PHONY: setup doctor run film first help

setup: ## Everyone: install missing packages (`make setup test` also those that the tests need)
	@CC='$(CC)' sh tools/setup.sh $(GOALS)

# The lab that runs when none is named.
DEFAULT_LAB ?= $(firstword $(ALL_LABS))
RUN_LAB := $(if $(LAB),$(LABS),$(DEFAULT_LAB))

doctor: ## Everyone: report on the compiler, libraries, display and OpenGL, with fixes
	@CC='$(CC)' MAKE='$(MAKE)' sh tools/doctor.sh $(BUILD)/$(RUN_LAB)$(EXE)

run: $(call program_of,$(RUN_LAB)) ## Everyone: run a lab (LAB=3, ARGS=...); with no display, record a clip
	@program="$$(cd $(<D) && pwd)/$(<F)"; tools="$$PWD/tools"; cd ./$(STARTED_IN) && \
	    sh "$$tools/run.sh" "$$program" $(if $(filter 1,$(CGIF)),.gif,-frames/) $(ARGS)

# The project's, unless a lab is named. A part has a name of its own, and so spares the whole film.
FILM_ENDING = $(if $(FROM)$(UNTIL),-part).mp4
FILM_OPTIONS = $(if $(FROM),--time '$(FROM)') $(if $(UNTIL),--until '$(UNTIL)') \
    $(if $(BLUR),--blur '$(BLUR)')
film: $(BUILD)/$(if $(LAB),$(LABS),project)$(EXE) ## Everyone: record an MP4 (LAB=project, FROM=4 UNTIL=8, BLUR=8, ARGS=...)
	@echo "Recording $(<:.exe=)$(FILM_ENDING). That takes a minute or so."
	@program="$$(cd $(<D) && pwd)/$(<F)"; cd ./$(STARTED_IN) && "$$program" --size 1280x720 \
	    --no-overlay --record "$${program%.exe}$(FILM_ENDING)" $(FILM_OPTIONS) $(ARGS)

first: $(BUILD)/first$(EXE) ## Student: build and run handouts/first.c, the program of handout 0
	@$<

# A target's help is the comment on its rule: `target: ## Who: what it does`.
help: ## Everyone: list these targets
	@for who in Everyone Student Instructor Maintainer; do \
	    sed -n "s/^\([a-z-]*\):.* ## $$who: /\1 /p" $(filter %.mk,$(MAKEFILE_LIST)) | \
	    awk -v who=$$who 'NR == 1 { print who } \
	        { target = $$1; sub(/^[^ ]* /, ""); printf "  make %-12s %s\n", target, $$0 }'; \
	done
	@echo "LAB=3 or LAB=project picks one, and is implied in its folder. V=1 shows the commands."
	@echo "PLAIN=1 has run and watch start the lab's plain.c, not its explorer."
	@echo "STARTER=1 builds as a student first sees it. All output goes under $(BUILD)/."
