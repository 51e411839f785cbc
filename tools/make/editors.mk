# How each file is compiled, for editors. clangd finds this list by itself, and VS Code through
# .vscode/settings.json.

EDITED := $(wildcard $(SOURCES) lab*/plain.c handouts/*.c tests/*/*.c tests/*/*/*.c)
lab_of_file = $(filter $(PROGRAMS),$(subst /, ,$(1))) \
    $(call lab_of_exercise,$(patsubst tests/checks/%/,%,$(filter tests/checks/%/,$(dir $(1)))))
EDITOR_FLAGS = $(KIT_CFLAGS) $(CPPFLAGS) -Itests/checks -Itests/unit -Itests/bench

$(LIBRARY) $(PROGRAMS:%=$(OBJ)/%/common.a): | $(BUILD)/compile_commands.json
$(BUILD)/compile_commands.json: $(OBJ)/command $(OBJ)/files
	$(Q)here=$$( (pwd -W || pwd) 2>/dev/null | sed 's/["\\]/\\&/g'); mark='['; \
	printf '%s %s\n' $(foreach file,$(sort $(EDITED)),$(file) '$(strip $(call lab_of_file,$(file)))') | \
	while read -r file lab; do \
	    printf '%s{"directory": "%s", "file": "%s", "command": "%s"}\n' "$$mark" "$$here" "$$file" \
	        "$(CC) $(EDITOR_FLAGS) $${lab:+$(call lab_includes,$$lab)} -c $$file"; mark=','; \
	done > $@; echo ']' >> $@
