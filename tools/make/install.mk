# Installing the labs and the library, and packing the sources.

VERSION := 2.0.0
PREFIX ?= /usr/local

# Not every shell expands PREFIX=~/.local, and pkg-config has no use for a relative path.
ROOT = $(if $(filter /%,$(firstword $(PREFIX))),$(DESTDIR)$(PREFIX),$(error \
    PREFIX must be a full path, such as "$$HOME/.local", not $(PREFIX)))

.PHONY: install uninstall dist
install: all $(LIBRARY) ## Maintainer: install the labs and the library (PREFIX, DESTDIR)
	$(Q)for folder in $(sort $(dir $(wildcard $(LAYERS:%=%/*.h)))); do \
	    target="$(ROOT)/include/inbetween/$${folder#*/}"; \
	    install -d "$$target" && install -m 644 "$$folder"/*.h "$$target" || exit; \
	done
	$(Q)install -m 644 support/inbetween.h "$(ROOT)/include/inbetween"
	$(Q)install -d "$(ROOT)/bin" "$(ROOT)/lib/pkgconfig" "$(ROOT)/share/inbetween/template"
	$(Q)install -m 755 $(LABS:%=$(BUILD)/%$(EXE)) "$(ROOT)/bin"
	$(Q)install -m 644 $(LIBRARY) "$(ROOT)/lib"
	$(Q)cp -R project/. "$(ROOT)/share/inbetween/template" && chmod -R a+rX "$(ROOT)/share/inbetween"
	$(Q)install -m 644 LICENSE $(wildcard support/*/data/*.LICENSE lab*/data/*.LICENSE) \
	    "$(ROOT)/share/inbetween"
	$(Q)printf '%s\n' "prefix=$$(echo "$(PREFIX)" | sed 's/ /\\ /g')" '' 'Name: inbetween' \
	    'Description: The library of a lab kit for computer animation' 'Version: $(VERSION)' \
	    'Cflags: -I$${prefix}/include/inbetween -ffp-contract=off $(PUBLIC_CFLAGS)' \
	    'Libs: -L$${prefix}/lib -linbetween $(GL_LIBS) $(IO_LIBS)' > $(BUILD)/inbetween.pc
	$(Q)install -m 644 $(BUILD)/inbetween.pc "$(ROOT)/lib/pkgconfig"
	@echo "Installed in $(ROOT)."

# pkg-config drops a repeated word, so each -isystem is joined to its folder.
PUBLIC_CFLAGS = $(subst -isystem ,-isystem,$(strip $(LIBRARY_CFLAGS)))

uninstall: ## Maintainer: remove what `make install` put in place
	$(Q)rm -f $(foreach lab,$(ALL_LABS),"$(ROOT)/bin/$(lab)$(EXE)") \
	    "$(ROOT)/lib/libinbetween.a" "$(ROOT)/lib/pkgconfig/inbetween.pc"
	$(Q)rm -rf "$(ROOT)/include/inbetween" "$(ROOT)/share/inbetween"

# Every folder but the build's, and the files at the top that are not a lab's stray output.
DIST := inbetween-$(VERSION)
DIST_FILES := $(filter-out build $(BUILD),$(patsubst %/.,%,$(wildcard */.))) \
    $(wildcard Makefile LICENSE *.md setup.cfg .ci .clang-* .gitignore .gitattributes)

dist: ## Maintainer: write a source archive in build/
	$(Q)rm -rf "$(BUILD)/$(DIST)" && mkdir -p $(BUILD)/$(DIST) && cp -R $(DIST_FILES) $(BUILD)/$(DIST)
	$(Q)cd $(BUILD) && tar --exclude __pycache__ -czf $(DIST).tar.gz $(DIST) && rm -rf $(DIST)
	@echo "The archive is $(BUILD)/$(DIST).tar.gz"
