# The virtual cabinet (docs/testing.md). Each tests/vm/test_*.py boots guests in QEMU, and each
# tests/vm/*.c is a program for them to run.

# EXCEPT='sound visit' leaves those out. The longest go first, so that no core waits at the end.
VM_CHOSEN := $(filter-out $(EXCEPT:%=tests/vm/test_%.py),$(call only,$(wildcard tests/vm/test_*.py)))
VM_LONGEST := tests/vm/test_visit.py tests/vm/test_systemd_%
VM_SCRIPTS := $(filter $(VM_LONGEST),$(VM_CHOSEN)) $(filter-out $(VM_LONGEST),$(VM_CHOSEN))
GUEST_PROGRAMS := $(patsubst tests/vm/%.c,$(BUILD)/guest/%,$(wildcard tests/vm/*.c))
# The packages and their images are made only if a test that needs them is to run.
VM_SYSTEMD := $(filter tests/vm/test_systemd_%,$(VM_SCRIPTS))
VM_ARM64 := $(filter tests/vm/test_arm64.py,$(VM_SCRIPTS))
VM_IMAGES := kernel-amd64 $(if $(VM_SYSTEMD),system-amd64) $(if $(VM_ARM64),kernel-arm64)

.PHONY: test-vm test-vm-long vm-programs guest-programs
test-vm: ## test the binary and the packages on real kernels in QEMU
	@tools/install-packages.sh build test vm $(if $(VM_SYSTEMD)$(VM_ARM64),deb) \
		$(if $(VM_ARM64),cross)
	@$(MAKE) $(VM_IMAGES:%=image-%) vm-programs
	@OMNIBUS_BUILD=$(abspath $(BUILD)) python3 tests/run.py $(VM_SCRIPTS)

test-vm-long: ## the same with every repeat at full length
	@OMNIBUS_LONG=1 TEST_TIME_LIMIT=7200 $(MAKE) test-vm

image-%: FORCE
	@tools/images/get.sh $(subst -, ,$*) > /dev/null

vm-programs:
	@$(MAKE) BUILD=$(BUILD)/amd64 WINDOW=0 guest-programs
ifneq ($(VM_SYSTEMD),)
	@$(MAKE) $(call deb_file,amd64)
	@rm -rf $(BUILD)/amd64/staged
	@$(MAKE) BUILD=$(BUILD)/amd64 WINDOW=0 DESTDIR=$(BUILD)/amd64/staged install > /dev/null
endif
ifneq ($(VM_ARM64),)
	@tools/cross.sh arm64 $(MAKE) BUILD=$(BUILD)/arm64 guest-programs \
		GUEST_PROGRAMS='$(addprefix $(BUILD)/arm64/guest/,agent controllers)'
	@$(MAKE) $(call deb_file,arm64)
endif

guest-programs: $(BUILD)/omnibus $(GUEST_PROGRAMS)

$(BUILD)/guest/%: $(BUILD)/obj/tests/vm/%.o $(LIBRARY)
	@mkdir -p $(@D)
	$(call SAY,LD)$(LINK) $^ $(OMNIBUS_LIBS) -o $@

$(BUILD)/guest/controllers: $(BUILD)/obj/tests/support/specimens.o
