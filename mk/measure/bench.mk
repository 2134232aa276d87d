# Benchmarks against other libraries, which the product itself never links.

BENCH_PEERS := sdl2 pixman-1

.PHONY: bench
bench: ## `omnibus bench` with SDL2 and pixman as baselines; ONLY=row or ONLY='swarm*'
	@tools/install-packages.sh build bench
	@$(MAKE) $(BUILD)/bench
	@$(BUILD)/bench $(if $(ONLY),--only '$(ONLY)')

$(BUILD)/obj/tests/bench/peers.o: EXTRA_CFLAGS = $(call package_cflags,$(BENCH_PEERS))
$(BUILD)/bench: $(BUILD)/obj/tests/bench/peers.o $(LIBRARY)
	$(call SAY,LD)$(LINK) $^ $(call package_libs,$(BENCH_PEERS)) $(OMNIBUS_LIBS) -o $@

FIRST_BENCH := $(BUILD)/bench-1/build/bench

.PHONY: bench-compare
bench-compare: ## `make bench` against 1.0.0's and against one core; needs git's history
	@tools/install-packages.sh build bench
	@$(MAKE) $(BUILD)/bench $(FIRST_BENCH)
	@tools/bench_compare.py $(FIRST_BENCH) $(BUILD)/bench $(if $(RUNS),--runs $(RUNS))

$(FIRST_BENCH):
	@mkdir -p $(BUILD)/bench-1
	@git archive $(FIRST_RELEASE) | tar -x -C $(BUILD)/bench-1
	@unset MAKEFLAGS MAKELEVEL BUILD && make -C $(BUILD)/bench-1 WINDOW=$(WINDOW) build/bench

.PHONY: estimate
estimate: ## the hot loops' cycles on each Pi's core, by llvm-mca
	@tools/install-packages.sh cross estimate
	@tools/estimate_boards.py aarch64-linux-gnu-gcc -Isrc -O2 -std=c11 -ffp-contract=off \
		-fno-math-errno

COUNTED_PROGRAMS := $(BUILD)/counted/omnibus $(BUILD)/counted/visit
COUNTED_OBJECTS := $(BUILD)/obj/tests/bench/arm

.PHONY: bench-arm counted-programs
bench-arm: $(BUILD)/counter.so ## count arm64 instructions a frame against their budgets; ONLY=row, PROFILE=1
	@tools/install-packages.sh build cross test-cross
	@tools/cross.sh arm64 $(MAKE) BUILD=$(BUILD)/arm64 counted-programs
	@tools/cross.sh arm64 tools/bench_arm.py $(BUILD) --only '$(ONLY)' $(if $(PROFILE),--profile)

counted-programs: $(COUNTED_PROGRAMS)

$(BUILD)/counter.so: tests/bench/arm/counter.c tests/bench/arm/mark.h
	@mkdir -p $(@D)
	$(call SAY,CC)$(CC) -I. -O2 -std=c11 $(WARNINGS) -shared -fPIC $< -o $@

$(BUILD)/counted/omnibus: $(BUILD)/obj/src/cli/main.o $(COUNTED_OBJECTS)/scene.o
$(BUILD)/counted/omnibus: WRAPPED := pool_parallel game_draw video_show
$(BUILD)/counted/visit: $(COUNTED_OBJECTS)/visit.o
$(BUILD)/counted/visit: WRAPPED := pool_parallel games_at cabinet_event track_library_order \
	track_library_built_in
$(COUNTED_PROGRAMS): $(COUNTED_OBJECTS)/mark.o $(LIBRARY)
	@mkdir -p $(@D)
	$(call SAY,LD)$(LINK) -no-pie $(WRAPPED:%=-Wl,--wrap=%) $(filter %.o,$^) $(LIBRARY) \
		$(OMNIBUS_LIBS) -o $@

.PHONY: bench-track
bench-track: $(BUILD)/tools/bench-track ## time and weigh turning large pictures into tracks
	@$< $(BUILD)/bench-track.png

MEASURED_FRAMES ?= 30000

.PHONY: measure-play
measure-play: $(BUILD)/omnibus $(BUILD)/guest/frame_audit ## audit start-up, memory and the frame thread
	@python3 tools/measure-play.py $^ $(MEASURED_FRAMES)
