# Read after the Makefile of a kit's copy: the two things that Emscripten links ahead of time.

# The checks' guards. There is no AddressSanitizer; the page itself answers UBSan's calls. This malloc
# aligns less than cglm asks, which WebAssembly does not mind.
.PHONY: guards
guards:
	@mkdir -p $(CHECKED); echo '-DCHECK_TRAPPED $(UNDEFINED) -fno-sanitize=function,alignment' \
	    '-ftrivial-auto-var-init=pattern -g0' > $(CHECKED)/new-guards
	@cmp -s $(CHECKED)/new-guards $(CHECKED)/guards || \
	    { rm -rf $(CHECKED)/*/ $(CHECK_HEADER).gch; cp $(CHECKED)/new-guards $(CHECKED)/guards; }

# Guards in the checks' own code would only lengthen the download.
$(CHECKED)/tests/checks/%.o: FILE_FLAGS += -fno-sanitize=all

# The stand-in calls a plain program's main by way of page/run/program.js.
$(OBJ)/tests/checks/driver/%.o: FILE_FLAGS += -Dplain_main=call_plain_main

EMCC_MODULE := -sMODULARIZE -sEXPORT_ES6 -sUSE_ES6_IMPORT_META=0 -sINVOKE_RUN=0 -sASSERTIONS=0 \
    -sALLOW_MEMORY_GROWTH -sWASM_BIGINT

# WebGL cannot map a buffer.
$(BUILD)/gl_names.h: workbench/parts.mk
	$(Q)sed -n 's/^GL_APICALL.*GL_APIENTRY \(gl[A-Za-z0-9_]*\) .*/(Function)\1,/p' \
	    sysroot/include/GLES3/gl3.h | grep -Ev '[Mm]ap(ped)?Buffer|BufferPointer' > $@

# Unoptimised, this JavaScript runs any program that imports no more than runtime.c does.
$(BUILD)/runtime.js: workbench/runtime.c $(BUILD)/gl_names.h workbench/parts.mk
	$(call say,link $@)
	$(Q)emcc -O0 -I$(BUILD) $< $(EMCC_MODULE) -sENVIRONMENT=worker -sERROR_ON_WASM_CHANGES_AFTER_LINK \
	    -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 \
	    -sEXPORTED_RUNTIME_METHODS=FS,GL,callMain,UTF8ToString -o $@

# The runner waits for each check, which in a page takes Asyncify.
$(OBJ)/workbench/process.o: FILE_FLAGS += -Itests/checks
$(BUILD)/runner.js: $(filter-out %/process.o,$(call objects_in,tests/checks/runner)) \
        $(OBJ)/workbench/process.o $(LIBRARY) workbench/parts.mk
	$(call say,link $@)
	$(Q)emcc -O1 -g0 $(filter %.o %.a,$^) $(EMCC_MODULE) -sENVIRONMENT=web -sSINGLE_FILE -sASYNCIFY \
	    -sEXPORTED_RUNTIME_METHODS=FS,ccall -o $@
