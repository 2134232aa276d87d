# The headless tests. Each tests/{unit,games,cli}/test_*.c is one cmocka program, and each
# tests/cli/test_*.py runs the binary as a user would. `make test ONLY=track` runs those whose
# path contains "track".

TEST_PROGRAMS := $(patsubst %.c,$(BUILD)/%, \
	$(call only,$(wildcard $(addsuffix /test_*.c,tests/unit tests/games tests/cli))))
TEST_SCRIPTS := $(call only,$(wildcard tests/cli/test_*.py))
SANITIZED := BUILD=$(BUILD)/sanitized SANITIZE=address,undefined,float-cast-overflow CFLAGS='-O1 -g1'

.PHONY: test test-programs run-tests
test: ## install what is missing and run the headless tests under ASan and UBSan
	@tools/install-packages.sh build test $(if $(filter 1,$(WINDOW)),window)
	@$(MAKE) $(SANITIZED) run-tests

test-programs: $(TEST_PROGRAMS) $(if $(TEST_SCRIPTS),$(BUILD)/omnibus)

run-tests: test-programs
	@OMNIBUS=$(abspath $(BUILD)/omnibus) python3 tests/run.py $(TEST_PROGRAMS) $(TEST_SCRIPTS)

$(BUILD)/tests/%: $(BUILD)/obj/tests/%.o $(SUPPORT) $(LIBRARY)
	@mkdir -p $(@D)
	$(call SAY,LD)$(LINK) $(EXTRA_LDFLAGS) $^ $(call package_libs,cmocka) $(OMNIBUS_LIBS) -o $@

# Suites too slow for `make test`: each tests/slow/test_*.c is a cmocka program, built optimised.
SLOW_PROGRAMS := $(patsubst %.c,$(BUILD)/%,$(call only,$(wildcard tests/slow/test_*.c)))

.PHONY: test-slow run-slow
test-slow: ## run the slower headless suites: many seeds, many tracks
	@tools/install-packages.sh build test $(if $(filter 1,$(WINDOW)),window)
	@$(MAKE) run-slow

run-slow: $(SLOW_PROGRAMS)
	@python3 tests/run.py $^

.PHONY: test-devices run-device-cases
test-devices: ## play the controller cases in tests/data/devices, or in CASES=DIR
	@tools/install-packages.sh build test $(if $(filter 1,$(WINDOW)),window)
	@$(MAKE) $(SANITIZED) run-device-cases

run-device-cases: $(BUILD)/tests/unit/test_device_cases
	@CASES="$(CASES)" $<

SOAK_MINUTES ?= 600
SOAK_SEED ?= 1

.PHONY: soak run-soak
soak: ## mash buttons for SOAK_MINUTES of game time, under ASan and UBSan
	@$(MAKE) $(SANITIZED) run-soak

run-soak: $(BUILD)/tools/soak
	$< $(SOAK_MINUTES) $(SOAK_SEED)
