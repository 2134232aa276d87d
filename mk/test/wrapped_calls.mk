# The calls that each test program replaces with its own.

STORAGE_CALLS := open64 read write fstat64 lstat64 statfs64 fcntl64 flock unlink mkdir rename \
	fsync close
$(BUILD)/tests/unit/test_storage: EXTRA_LDFLAGS := $(STORAGE_CALLS:%=-Wl,--wrap=%)

$(BUILD)/tests/unit/test_controls_hotplug: EXTRA_LDFLAGS := -Wl,--wrap=evdev_open

$(BUILD)/tests/cli/test_saves: EXTRA_LDFLAGS := \
	-Wl,--wrap=open64,--wrap=rename,--wrap=fsync,--wrap=arcade_apply_settings

BOARD_CALLS := clock_now clock_nanosleep cabinet_tick cabinet_draw present capacity_measure
$(BUILD)/tests/cli/test_frame_loop: EXTRA_LDFLAGS := $(BOARD_CALLS:%=-Wl,--wrap=%)

$(BUILD)/guest/frame_audit: OMNIBUS_LIBS += -Wl,--wrap=cabinet_create

BACKUP_CALLS := rename renameat rmdir remove syncfs capacity_measure
$(BUILD)/tests/cli/test_backup: EXTRA_LDFLAGS := $(BACKUP_CALLS:%=-Wl,--wrap=%)

$(BUILD)/tests/unit/test_device_cases: EXTRA_LDFLAGS := -Wl,--wrap=panel_tick

$(BUILD)/tests/unit/test_audio_cards: EXTRA_LDFLAGS := \
	-Wl,--wrap=audio_cards_list,--wrap=audio_cards_forget,--wrap=audio_stream_open

TRACK_SCREEN_CALLS := statvfs64 fread present cabinet_draw capacity_measure
$(BUILD)/tests/cli/test_track_screens: EXTRA_LDFLAGS := $(TRACK_SCREEN_CALLS:%=-Wl,--wrap=%)

$(BUILD)/tests/unit/test_audio: EXTRA_LDFLAGS := -Wl,--wrap=snd_pcm_open

$(BUILD)/tests/slow/test_cabinet_screens: EXTRA_LDFLAGS := \
	-Wl,--wrap=text_draw,--wrap=text_print,--wrap=text_wrap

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
