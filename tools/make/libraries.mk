# Where this system keeps the libraries that the kit uses. Each file in systems/ sets:
#   LIBRARY_CFLAGS  how to find their headers, and which optional ones there are
#   IO_LIBS         what every program links
#   GL_LIBS         what a program that draws links as well
#   EXE             how a program's name ends

ifndef SYSTEM
SYSTEM := $(if $(filter Darwin,$(shell uname -s)),macos,$(if $(MINGW_PREFIX),msys2,linux))
endif

PKG_CONFIG ?= pkg-config
package_found = $(shell $(PKG_CONFIG) --exists $(1) 2>/dev/null && echo 1)
package_libs = $(shell $(PKG_CONFIG) --libs $(1) 2>/dev/null)

# Their headers are included as system headers, so that their warnings are not taken for ours.
package_cflags = $(patsubst -I%,-isystem %,$(shell $(PKG_CONFIG) --cflags $(1) 2>/dev/null))

# The optional ones. `make ASSIMP=0 CGIF=0` builds as if they were not installed.
ifndef ASSIMP
ASSIMP := $(call package_found,assimp)
endif
ifndef CGIF
CGIF := $(call package_found,cgif)
endif
OPTIONAL_PACKAGES := $(if $(filter 1,$(ASSIMP)),assimp) $(if $(filter 1,$(CGIF)),cgif)
OPTIONAL_CFLAGS := $(if $(filter 1,$(ASSIMP)),-DHAVE_ASSIMP) $(if $(filter 1,$(CGIF)),-DHAVE_CGIF)

include tools/make/systems/$(SYSTEM).mk

# Debian compiles stb into a library. Elsewhere it is headers alone, and is compiled here.
STB_OBJECTS := $(if $(filter -lstb,$(IO_LIBS)),,$(addprefix $(BUILD)/obj/stb/, \
    stb_image.o stb_image_write.o stb_truetype.o))

$(BUILD)/obj/stb/%.o: $(BUILD)/obj/command
	$(call say,cc $*.h)
	$(Q)echo '#include <$*.h>' | \
	    $(COMPILE) -w -D$$(echo $* | tr a-z A-Z)_IMPLEMENTATION -x c -c - -o $@
