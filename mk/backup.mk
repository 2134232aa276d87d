# The test of backups cuts a restore short at each of these calls.

BACKUP_CALLS := rename renameat rmdir remove syncfs capacity_measure
$(BUILD)/tests/cli/test_backup: EXTRA_LDFLAGS := $(BACKUP_CALLS:%=-Wl,--wrap=%)
