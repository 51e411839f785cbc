# `make test`: the unit tests, the end-to-end tests and the checks. Slower ones have their own targets.

SANITIZED := $(BUILD)/sanitized
SANITIZER_CFLAGS := -O1 -g1 -fno-omit-frame-pointer -fsanitize=address,undefined \
    -fno-sanitize-recover=all

# ONLY=track keeps the tests with that in their path. LAB=3 keeps that lab's.
TEST_WORDS := $(or $(ONLY),$(if $(LAB),$(firstword $(subst _, ,$(LABS)))),/)
chosen = $(sort $(foreach path,$(1),$(foreach word,$(TEST_WORDS), \
    $(if $(findstring $(word),$(path)),$(path)))))
CHOSEN_UNIT := $(patsubst tests/unit/%.c,$(BUILD)/unit/%, \
    $(call chosen,$(wildcard tests/unit/*/test_*.c)))
CHOSEN_E2E := $(call chosen,$(wildcard tests/e2e/test_*.py))

RUN_TESTS = BUILD='$(BUILD)' python3 tools/run_tests.py

.PHONY: test test-sanitized unit-programs
test: ## Maintainer: run the tests (ONLY=track for those with that in their path)
	@$(MAKE) -s unit-programs $(if $(CHOSEN_E2E),all $(SETTINGS) $(RUNNER) $(GRADER_MAIN))
	@$(RUN_TESTS) $(if $(ONLY),,--checks) $(CHOSEN_E2E) $(CHOSEN_UNIT)

test-sanitized: ## Maintainer: run the unit tests under ASan and UBSan (ONLY=track)
	@$(MAKE) -s unit-programs BUILD=$(SANITIZED) CFLAGS='$(SANITIZER_CFLAGS)'
	@$(RUN_TESTS) $(CHOSEN_UNIT:$(BUILD)/%=$(SANITIZED)/%)

unit-programs: $(CHOSEN_UNIT) ; @:

# Each of these builds what it tests. They need a browser, Wine and two cross-compilers.
.PHONY: test-heavy
test-heavy: all $(OBJ)/settings ## Maintainer: test the other builds and the kits (ONLY=web)
	@$(RUN_TESTS) --one-by-one $(call chosen,$(wildcard tests/heavy/test_*.py))
