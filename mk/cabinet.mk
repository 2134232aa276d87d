# Pictures of the cabinet's screens, and its long soak.

.PHONY: contact-sheet
contact-sheet: $(BUILD)/tools/contact-sheet ## draw every screen at every size in build/contact-sheet
	@mkdir -p $(BUILD)/contact-sheet
	$< $(BUILD)/contact-sheet $(ONLY)

SOAK_MINUTES ?= 600
SOAK_SEED ?= 1

.PHONY: soak run-soak
soak: ## mash buttons for SOAK_MINUTES of game time, under ASan and UBSan
	@$(MAKE) $(SANITIZED) run-soak

run-soak: $(BUILD)/tools/soak
	$< $(SOAK_MINUTES) $(SOAK_SEED)

$(BUILD)/tests/slow/test_cabinet_screens: EXTRA_LDFLAGS := -Wl,--wrap=text_draw,--wrap=text_wrap
