# Builds for ARM on an x86-64 host, and their tests under qemu-user (docs/testing.md).

CROSS_ARCHES := arm64 armhf armv6
# The unit tests that try each kernel; on arm64 and armhf that includes NEON.
KERNEL_TESTS = $(patsubst %.c,$(BUILD)/%, \
	$(call only,$(shell grep -l 'KERNEL_SCALAR' /dev/null $(wildcard tests/unit/test_*.c))))

.PHONY: cross test-cross run-kernel-tests
cross: ## build build/{arm64,armhf,armv6}/omnibus
	@tools/install-packages.sh build cross test-cross
	@$(foreach arch,$(CROSS_ARCHES),tools/cross.sh $(arch) $(MAKE) BUILD=$(BUILD)/$(arch) all &&) :

test-cross: cross ## show that ARM plays each game to the same bits as this machine
	@tools/install-packages.sh test
	@$(MAKE) BUILD=$(BUILD)/amd64 WINDOW=0 all
	@tools/cross.sh arm64 $(MAKE) BUILD=$(BUILD)/arm64 run-kernel-tests
	@tools/cross.sh armhf $(MAKE) BUILD=$(BUILD)/armhf run-kernel-tests
	@OMNIBUS_BUILD=$(abspath $(BUILD)) python3 tests/run.py $(wildcard tests/cross/test_*.py)

run-kernel-tests: $(KERNEL_TESTS)
	@$(if $^,python3 tests/run.py $^)
