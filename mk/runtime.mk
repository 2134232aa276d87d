# Storage and the running program.

STORAGE_CALLS := open64 read write fstat64 lstat64 statfs64 fcntl64 flock unlink mkdir rename \
	fsync close
$(BUILD)/tests/unit/test_storage: EXTRA_LDFLAGS := $(STORAGE_CALLS:%=-Wl,--wrap=%)
