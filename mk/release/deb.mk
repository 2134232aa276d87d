# The Debian packages, and the checks of what they and `make install` hold.

NATIVE_ARCH = $(shell dpkg --print-architecture)
DEB_ARCHES ?= $(NATIVE_ARCH) $(if $(filter amd64,$(NATIVE_ARCH)),arm64 armhf)
DEB_SOURCES := Makefile assets debian docs launchers mk platform src systemd tools
deb_file = $(BUILD)/omnibus_$(VERSION)_$(1).deb

.PHONY: deb test-deb
deb: ## build build/omnibus_*.deb for this machine, and on amd64 for arm64 and armhf too
	@tools/install-packages.sh build deb $(if $(filter-out $(NATIVE_ARCH),$(DEB_ARCHES)),cross)
	@$(foreach arch,$(DEB_ARCHES),$(MAKE) $(call deb_file,$(arch)) &&) :

test-deb: deb ## check the packages with lintian, and install and uninstall in a scratch folder
	@tools/install-packages.sh test test-deb window
	@OMNIBUS_BUILD=$(abspath $(BUILD)) python3 tests/run.py $(call only,$(wildcard tests/deb/test_*.py))

# dpkg-buildpackage litters its source folder and the one above, so it is given a copy. Folders are
# prerequisites too, so that a deleted file counts as a change.
$(call deb_file,%): $(shell find $(DEB_SOURCES))
	@rm -rf $(BUILD)/deb/$*/source $(BUILD)/deb/$*/omnibus*
	@mkdir -p $(BUILD)/deb/$*/source
	@cp -a $(DEB_SOURCES) $(BUILD)/deb/$*/source
	@cd $(BUILD)/deb/$*/source && unset MAKEFLAGS MAKELEVEL BUILD CFLAGS && \
		$(if $(filter $(NATIVE_ARCH),$*),,tools/cross.sh $*) \
		dpkg-buildpackage --build=binary --host-arch=$* --jobs-try=$(JOBS) --no-sign \
		--no-check-builddeps --no-pre-clean > ../log 2>&1 || { tail -n 40 ../log; exit 1; }
	@cp $(BUILD)/deb/$*/$(@F) $@
	@echo '  DEB $@'
