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
estimate: ## estimate the flock's cost on each Pi from its NEON, with llvm-mca
	@tools/install-packages.sh cross estimate
	@tools/estimate_boards.py aarch64-linux-gnu-gcc -Isrc -O2 -std=c11 -ffp-contract=off \
		-fno-math-errno
