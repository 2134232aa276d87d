# Each tests/fuzz/fuzz_NAME.c is a libFuzzer target. It starts from the files in tests/fuzz/NAME/
# and keeps what it learns under the build folder.

FUZZ_SECONDS ?= 10
# Fixed, so that CI explores much the same inputs each time; 0 takes a new one.
FUZZ_SEED ?= 1
FUZZERS := $(patsubst tests/fuzz/fuzz_%.c,%,$(call only,$(wildcard tests/fuzz/fuzz_*.c)))

.PHONY: fuzz run-fuzzers
fuzz: ## run each fuzzer for FUZZ_SECONDS
	@tools/install-packages.sh build fuzz
	@$(MAKE) BUILD=$(BUILD)/fuzz CC=clang WINDOW=0 CFLAGS='-O1 -g1' \
		SANITIZE=fuzzer-no-link,address,undefined run-fuzzers

run-fuzzers: $(FUZZERS:%=fuzzer-%)

fuzzer-%: $(BUILD)/fuzz_% FORCE
	@mkdir -p $(BUILD)/corpus/$*
	@$< -max_total_time=$(FUZZ_SECONDS) -seed=$(FUZZ_SEED) -timeout=60 \
		-artifact_prefix=$(BUILD)/$*- $(BUILD)/corpus/$* $(wildcard tests/fuzz/$*/) > $(BUILD)/$*.log 2>&1 || \
		{ tail -n 60 $(BUILD)/$*.log; exit 1; }
	@echo "fuzz $*: $$(tail -n 1 $(BUILD)/$*.log)"

$(BUILD)/fuzz_%: $(BUILD)/obj/tests/fuzz/fuzz_%.o $(SUPPORT) $(LIBRARY)
	$(call SAY,LD)$(LINK) -fsanitize=fuzzer $^ $(OMNIBUS_LIBS) -o $@

# Tracing every comparison in the loops over pixels would leave a fuzzer a few runs a second.
ifneq ($(findstring fuzzer,$(SANITIZE)),)
$(call objects_of,src/track/build.c src/track/loop.c $(wildcard src/track/*/*.c src/track/*/*/*.c)): \
	EXTRA_CFLAGS += -fno-sanitize-coverage=trace-cmp
endif
