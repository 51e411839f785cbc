# The workbench: a kit as a static site. Its tools are in tools/workbench/.

# npm's packages go under $(BUILD), where a link leads to the page's code, so that it finds them.
NODE := $(BUILD)/node
NODE_SETTINGS := $(addprefix tools/workbench/,package.json package-lock.json .npmrc)
PORT ?= 8000

$(NODE)/installed: $(NODE_SETTINGS)
	$(call say,npm ci)
	@command -v npm >/dev/null || { echo "npm is missing: run \`make setup workbench\`."; exit 1; }
	$(Q)cp $^ $(@D) && ln -sfn "$$PWD/tools/workbench/page" $(@D)/page
	$(Q)cd $(@D) && npm ci --loglevel=error >/dev/null && touch installed

# `make lint` covers the page whenever it covers this folder or a file of the page.
PAGE_FILES = $(patsubst tools/workbench/%,%,$(shell find tools/workbench/page -name '*.js'))
.PHONY: lint-page
lint: $(if $(filter tools tools/workbench tools/workbench/page%,$(LINT_ROOTS:%/=%)),lint-page)
lint-page: $(NODE)/installed
	$(Q)cp tools/workbench/tsconfig.json tools/workbench/eslint.config.js $(NODE)
	$(Q)$(NODE)/node_modules/.bin/prettier --log-level=warn --check "tools/workbench/page/**/*.{js,ts,css}"
	$(Q)cd $(NODE) && node_modules/.bin/eslint $(PAGE_FILES) && node_modules/.bin/tsc

# The scripts of a lab's own page share one scope. glut.js has Emscripten's macros, so is left out.
WEB_FILES := address.js files.js page.js
.PHONY: lint-web
lint: $(if $(filter tools tools/web tools/web/%.js,$(LINT_ROOTS:%/=%)),lint-web)
lint-web: $(NODE)/installed
	$(Q)cp tools/workbench/eslint.config.js $(NODE) && mkdir -p $(NODE)/web
	$(Q)cp $(addprefix tools/web/,$(WEB_FILES) emscripten.d.ts tsconfig.json) $(NODE)/web
	$(Q)cd $(NODE) && node_modules/.bin/prettier --log-level=warn --check "web/*.{js,ts}"
	$(Q)cd $(NODE) && node_modules/.bin/eslint $(WEB_FILES:%=web/%) && node_modules/.bin/tsc -p web

# These need Emscripten's headers, so only their format is linted.
$(LINT)/tools/workbench/%.c.ok: tools/workbench/%.c .clang-format
	@mkdir -p $(@D)
	$(Q)$(CHECK_FORMAT) && touch $@

.PHONY: workbench serve
workbench: ## Instructor: write a kit as a site for browsers (LAB=3 for that week's)
	@command -v emcc >/dev/null || { echo "Emscripten is missing: run \`make setup workbench\`."; exit 1; }
	@$(MAKE) soundness labs-so-far $(NODE)/installed $(SOURCE_PACKAGES)/ready STARTER= EX=
	$(Q)BUILD='$(BUILD)' SOURCE_PACKAGES='$(SOURCE_PACKAGES)' PYTHONPATH=tools/course \
	    $(PYTHON) -B -X utf8 tools/workbench/publish.py $(CHOSEN_LAB)

serve: ## Instructor: show the workbench on this computer (PORT=8000)
	@[ -f $(BUILD)/workbench/index.html ] || { echo "There is none yet: run \`make workbench\`."; exit 1; }
	@echo "The workbench is at http://localhost:$(PORT)/. Ctrl-C ends it."
	@$(PYTHON) -m http.server --bind 127.0.0.1 --directory $(BUILD)/workbench $(PORT) 2>&1 | grep -v '"GET '
