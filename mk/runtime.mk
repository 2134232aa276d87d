# Storage and the running program.

STORAGE_CALLS := open64 read write fstat64 lstat64 statfs64 fcntl64 flock unlink mkdir rename \
	fsync close
$(BUILD)/tests/unit/test_storage: EXTRA_LDFLAGS := $(STORAGE_CALLS:%=-Wl,--wrap=%)

$(BUILD)/tests/unit/test_controls_hotplug: EXTRA_LDFLAGS := -Wl,--wrap=evdev_open

$(BUILD)/tests/cli/test_saves: EXTRA_LDFLAGS := \
	-Wl,--wrap=open64,--wrap=rename,--wrap=fsync,--wrap=arcade_apply_settings

BOARD_CALLS := clock_now clock_nanosleep cabinet_tick cabinet_draw present capacity_measure
$(BUILD)/tests/cli/test_frame_loop: EXTRA_LDFLAGS := $(BOARD_CALLS:%=-Wl,--wrap=%)

$(BUILD)/guest/frame_audit: OMNIBUS_LIBS += -Wl,--wrap=cabinet_create

MEASURED_FRAMES ?= 30000

.PHONY: measure-play
measure-play: $(BUILD)/omnibus $(BUILD)/guest/frame_audit ## audit start-up, memory and the frame thread
	@python3 tools/measure-play.py $^ $(MEASURED_FRAMES)
