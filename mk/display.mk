# These tests run the display code, libdrm included, on a simulated kernel and a simulated clock.
# The simulation replaces ioctl itself, so it is kept out of the library that all tests share.
SIMULATED_TESTS := $(addprefix $(BUILD)/tests/unit/test_display_,kms recovery fbdev)
SIMULATED_OBJECTS := $(call objects_of,$(wildcard tests/unit/simulated_display/*.c))
SIMULATED_CALLS := open64 close read mmap64 poll clock_now clock_nanosleep present watch_start \
	watch_nudge watch_stop

$(SIMULATED_TESTS): $(BUILD)/tests/%: $(BUILD)/obj/tests/%.o $(SIMULATED_OBJECTS) $(LIBRARY)
	@mkdir -p $(@D)
	$(call SAY,LD)$(LINK) $(addprefix -Xlinker --wrap=,$(SIMULATED_CALLS)) $^ \
		$(call package_libs,cmocka) $(OMNIBUS_LIBS) -o $@
