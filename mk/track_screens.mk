# The track screens.

TRACK_SCREEN_CALLS := statvfs64 fread present cabinet_draw capacity_measure
$(BUILD)/tests/cli/test_track_screens: EXTRA_LDFLAGS := $(TRACK_SCREEN_CALLS:%=-Wl,--wrap=%)
