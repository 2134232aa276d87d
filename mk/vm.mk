# The virtual cabinet (docs/testing.md). Each tests/vm/test_*.py boots guests in QEMU, and each
# tests/vm/*.c is a program for them to run.

VM_SCRIPTS := $(call only,$(wildcard tests/vm/test_*.py))
GUEST_PROGRAMS := $(patsubst tests/vm/%.c,$(BUILD)/guest/%,$(wildcard tests/vm/*.c))

.PHONY: test-vm test-vm-long guest-programs
test-vm: ## test the real binary on a real kernel in QEMU
	@tools/install-packages.sh build test vm
	@$(MAKE) BUILD=$(BUILD)/amd64 WINDOW=0 guest-programs
	@tools/images/get.sh kernel amd64 > /dev/null
	@OMNIBUS_BUILD=$(abspath $(BUILD)) python3 tests/run.py $(VM_SCRIPTS)

test-vm-long: ## the same with every repeat at full length
	@OMNIBUS_LONG=1 TEST_TIME_LIMIT=7200 $(MAKE) test-vm

guest-programs: $(BUILD)/omnibus $(GUEST_PROGRAMS)

$(BUILD)/guest/%: $(BUILD)/obj/tests/vm/%.o $(LIBRARY)
	@mkdir -p $(@D)
	$(call SAY,LD)$(LINK) $^ $(OMNIBUS_LIBS) -o $@

$(BUILD)/guest/controllers: $(BUILD)/obj/tests/support/specimens.o
