# Linting. A file that passes gets a stamp, and is looked at again only when it, a header that it
# includes or a setting changes.

LINT := $(BUILD)/lint
LINT_GOAL := $(filter lint,$(MAKECMDGOALS))

# FILES may name files and folders.
LINT_ROOTS := $(or $(FILES),$(if $(LAB),$(LABS)),.ci common support $(ALL_LABS) $(wildcard handouts \
    project tests tools))
LINT_FILES := $(if $(LINT_GOAL),$(patsubst ./%,%,$(shell find $(LINT_ROOTS:%/=%) -type f \
    \( -name '*.[ch]' -o -name '*.cpp' -o -name '*.py' -o -name '*.sh' -o -path .ci/run \))))

.PHONY: lint
lint: $(LINT_FILES:%=$(LINT)/%.ok) ## Maintainer: check format, warnings and types (FILES=...)
	@[ -n "$(LINT_FILES)" ] || { echo "There is nothing to lint in: $(LINT_ROOTS)"; exit 1; }
	@echo "$(words $(LINT_FILES)) files are clean."

# A file belongs to a lab if one of its folders is named after that lab or an exercise of it.
LINT_CFLAGS = $(KIT_CFLAGS) $(addprefix -I,tests/unit tests/checks tests/bench) \
    $(call lab_includes,$(filter $(ALL_LABS),$(subst /, ,$(<D))) $(call lab_of_exercise,$(notdir $(<D))))
CHECK_FORMAT = clang-format --dry-run --Werror $<

# Left to itself, the analyser spends most of its time on the paths through cglm's inline functions.
ANALYSER_BUDGET := -Xclang -analyzer-config -Xclang max-nodes=20000

$(LINT)/%.c.ok: %.c .clang-format .clang-tidy
	$(call say,lint $<)
	$(Q)$(CHECK_FORMAT)
	$(Q)$(CC) $(LINT_CFLAGS) -Werror -fsyntax-only -MMD -MP -MT $@ -MF $(@:.ok=.d) $<
	$(Q)clang-tidy --quiet $< -- $(LINT_CFLAGS) -fno-caret-diagnostics $(ANALYSER_BUDGET)
	@touch $@

$(LINT)/%.h.ok: %.h .clang-format
	@mkdir -p $(@D)
	$(Q)$(CHECK_FORMAT) && touch $@

$(LINT)/%.cpp.ok: %.cpp .clang-format
	@mkdir -p $(@D)
	$(Q)$(CHECK_FORMAT) && touch $@

CHECK_SHELL = $(Q)shellcheck --external-sources $< && touch $@

$(LINT)/%.sh.ok: %.sh
	$(call say,lint $<)
	$(CHECK_SHELL)

$(LINT)/.ci/run.ok: .ci/run
	$(call say,lint $<)
	$(CHECK_SHELL)

$(LINT)/%.py.ok: %.py setup.cfg
	$(call say,lint $<)
	$(Q)flake8 $< && touch $@

# The tools have types; tests need none. mypy has a cache of its own, so it needs no stamp.
TYPED_FILES := $(filter tools/%.py,$(LINT_FILES))
.PHONY: lint-types
lint: $(if $(TYPED_FILES),lint-types)
lint-types:
	$(Q)MYPYPATH=tools:tools/course:tools/grading mypy --cache-dir $(LINT)/mypy --no-error-summary $(TYPED_FILES)

-include $(patsubst %,$(LINT)/%.d,$(filter %.c,$(LINT_FILES)))
