# The first release's package against this one, in the virtual cabinet.

FIRST_RELEASE := f10f412
FIRST_PACKAGE := $(BUILD)/release-1/omnibus_1.0.0_amd64.deb

.PHONY: test-upgrade
test-upgrade: ## upgrade a played-on 1.0.0 cabinet, go back and go forward again; needs git's history
	@tools/install-packages.sh build test vm deb cross test-cross
	@$(MAKE) image-kernel-amd64 image-system-amd64 vm-programs $(FIRST_PACKAGE)
	@OMNIBUS_BUILD=$(abspath $(BUILD)) python3 tests/run.py tests/upgrade/test_upgrade.py

$(FIRST_PACKAGE):
	@rm -rf $(@D) && mkdir -p $(@D)/source
	@git archive --output $(@D)/source.tar $(FIRST_RELEASE)
	@tar -xf $(@D)/source.tar -C $(@D)/source
	@unset MAKEFLAGS MAKELEVEL BUILD CFLAGS && make -C $(@D)/source build/$(@F)
	@cp $(@D)/source/build/$(@F) $@
