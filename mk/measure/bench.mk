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

.PHONY: estimate
estimate: ## the hot loops' cycles on each Pi's core, by llvm-mca
	@tools/install-packages.sh cross estimate
	@tools/estimate_boards.py aarch64-linux-gnu-gcc -Isrc -O2 -std=c11 -ffp-contract=off \
		-fno-math-errno

COUNTED_PROGRAMS := $(BUILD)/counted/omnibus $(BUILD)/counted/visit
COUNTED_FLAGS := -no-pie -Wl,--wrap=video_show,--wrap=pool_parallel
COUNTED_MARKS := $(BUILD)/obj/tests/bench/arm/marks.o

.PHONY: bench-arm counted-programs
bench-arm: $(BUILD)/counter.so ## count arm64 instructions a frame against their budgets; ONLY=row, PROFILE=1
	@tools/install-packages.sh build cross test-cross
	@tools/cross.sh arm64 $(MAKE) BUILD=$(BUILD)/arm64 counted-programs
	@tools/cross.sh arm64 tools/bench_arm.py $(BUILD) --only '$(ONLY)' $(if $(PROFILE),--profile)

counted-programs: $(COUNTED_PROGRAMS)

$(BUILD)/counter.so: tests/bench/arm/counter.c tests/bench/arm/mark.h
	@mkdir -p $(@D)
	$(call SAY,CC)$(CC) -I. -O2 -std=c11 $(WARNINGS) -shared -fPIC $< -o $@

$(BUILD)/counted/omnibus: $(BUILD)/obj/src/cli/main.o
$(BUILD)/counted/visit: $(BUILD)/obj/tests/bench/arm/visit.o
$(BUILD)/counted/visit: COUNTED_FLAGS += -Wl,--wrap=cabinet_create
$(COUNTED_PROGRAMS): $(COUNTED_MARKS) $(LIBRARY)
	@mkdir -p $(@D)
	$(call SAY,LD)$(LINK) $(COUNTED_FLAGS) $(filter %.o,$^) $(LIBRARY) $(OMNIBUS_LIBS) -o $@

.PHONY: bench-track
bench-track: $(BUILD)/tools/bench-track ## time and weigh turning large pictures into tracks
	@$< $(BUILD)/bench-track.png

MEASURED_FRAMES ?= 30000

.PHONY: measure-play
measure-play: $(BUILD)/omnibus $(BUILD)/guest/frame_audit ## audit start-up, memory and the frame thread
	@python3 tools/measure-play.py $^ $(MEASURED_FRAMES)
