# `make bench`: our code beside its peers. Only these programs link the peers.

BENCH_JOBS := $(patsubst tests/bench/job_%.c,%,$(sort $(wildcard tests/bench/job_*.c)))
CHOSEN_JOBS := $(or $(JOB),$(BENCH_JOBS) whole_kit workbench)
BENCH_PROGRAMS := $(addprefix $(BUILD)/bench/,$(filter-out whole_kit workbench,$(CHOSEN_JOBS)))

# A peer's source names its packages, and a job's the lab whose code it runs, in comments:
#     // Packages: openscenegraph-osg
#     // Lab: lab07_physics
bench_note = $(if $(wildcard $(2)),$(shell sed -n 's|^// $(1): ||p' $(2)))
peer_packages = $(call bench_note,Packages,tests/bench/peer_$(1).cpp)

$(OBJ)/tests/bench/peer_%.o: tests/bench/peer_%.cpp $(wildcard tests/bench/*.h)
	$(call say,c++ $<)
	@$(PKG_CONFIG) --exists $(call peer_packages,$*) || { echo "The benchmark needs \
	libopenscenegraph-dev and libbullet-dev: run make setup bench"; exit 1; }
	$(Q)$(CXX) -std=c++17 -O3 -DNDEBUG -Wall -Wextra -Icommon -Isupport \
	    $(call package_cflags,$(call peer_packages,$*)) -c $< -o $@

define bench_rules
$(OBJ)/tests/bench/job_$(1).o: FILE_FLAGS += $(call lab_includes,$(2))
$(BUILD)/bench/$(1): $(OBJ)/tests/bench/job_$(1).o $(OBJ)/tests/bench/bench.o \
        $(patsubst %.cpp,$(OBJ)/%.o,$(wildcard tests/bench/peer_$(1).cpp)) \
        $(2:%=$(OBJ)/%.a) $(LIBRARY)
	$$(call say,link $$@)
	$(Q)$$(CXX) $$(CFLAGS) $$(LDFLAGS) $$^ $$(call package_libs,$$(call peer_packages,$(1))) \
	    $$(GL_LIBS) $$(IO_LIBS) -o $$@
endef
ifneq ($(filter bench% $(BUILD)/bench/%,$(MAKECMDGOALS)),)
$(foreach job,$(BENCH_JOBS), \
    $(eval $(call bench_rules,$(job),$(call bench_note,Lab,tests/bench/job_$(job).c))))
-include $(wildcard $(OBJ)/tests/bench/*.d)
endif

$(BUILD)/bench/frames_%: $(OBJ)/%/main.o $(OBJ)/tests/bench/frame_times.o \
        $(OBJ)/tests/bench/bench.o $(OBJ)/%.a $(LIBRARY)
	$(call say,link $@)
	$(Q)$(LINK) $^ $(GL_LIBS) $(IO_LIBS) -o $@

# A display of its own and software GL, so that the figures mean the same on any machine.
ON_BENCH := BUILD='$(BUILD)' LIBGL_ALWAYS_SOFTWARE=1 xvfb-run -a -s '-screen 0 1920x1080x24 -noreset'

.PHONY: bench bench-programs
bench: ## Maintainer: race OpenSceneGraph and Bullet, and print CSV (JOB=tree for one)
	@$(MAKE) -s bench-programs >&2
	@echo job,ours,peer,unit,ratio
	@for program in $(BENCH_PROGRAMS); do $(ON_BENCH) $$program || exit; done
	@$(if $(filter whole_kit,$(CHOSEN_JOBS)),$(ON_BENCH) sh tests/bench/whole_kit.sh)
	@$(if $(filter workbench,$(CHOSEN_JOBS)),$(MAKE) -s workbench >&2 && \
	    BUILD='$(BUILD)' PYTHONPATH=tests/e2e:tests/heavy $(PYTHON) -B tests/bench/job_workbench.py)

bench-programs: $(BENCH_PROGRAMS) $(if $(filter launch whole_kit,$(CHOSEN_JOBS)),all) \
        $(if $(filter whole_kit,$(CHOSEN_JOBS)),$(LABS:%=$(BUILD)/bench/frames_%))
	@:
