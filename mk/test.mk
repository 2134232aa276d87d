# The headless tests. Each tests/{unit,games,cli}/test_*.c is one cmocka program, and each
# tests/cli/test_*.py runs the binary as a user would. `make test ONLY=track` runs those whose
# path contains "track". A test sets EXTRA_LDFLAGS on its own program to wrap system calls.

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
