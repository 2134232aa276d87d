# These tests run the display code, libdrm included, on a simulated kernel and a simulated clock.
# The simulation replaces ioctl itself, so it is kept out of the library that all tests share.
SIMULATED_TESTS := $(addprefix $(BUILD)/tests/unit/test_display_,kms recovery fbdev)
SIMULATED_OBJECTS := $(call objects_of,$(wildcard tests/unit/simulated_display/*.c))
SIMULATED_CALLS := open64 close read mmap64 poll clock_now clock_nanosleep present \
	device_watch_start device_watch_wake device_watch_stop window_open

$(SIMULATED_TESTS): $(BUILD)/tests/%: $(BUILD)/obj/tests/%.o $(SIMULATED_OBJECTS) $(LIBRARY)
	@mkdir -p $(@D)
	$(call SAY,LD)$(LINK) $(addprefix -Xlinker --wrap=,$(SIMULATED_CALLS)) $^ \
		$(call package_libs,cmocka) $(OMNIBUS_LIBS) -o $@

# The build without a window is the one that the virtual cabinet runs. Xlib comes from Debian, so
# this needs Debian's own Python.
.PHONY: test-window
test-window: ## test the desktop window under Xvfb, and a build without it
	@tools/install-packages.sh build window test test-window
	@$(MAKE) WINDOW=1 all
	@$(MAKE) BUILD=$(BUILD)/amd64 WINDOW=0 all
	@OMNIBUS_BUILD=$(abspath $(BUILD)) /usr/bin/python3 tests/run.py tests/window/test_window.py
