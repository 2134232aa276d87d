# Pictures for developers to look at, made in the build folder.

.PHONY: contact-sheet
contact-sheet: $(BUILD)/tools/contact-sheet ## draw every screen at every size in build/contact-sheet
	@mkdir -p $(BUILD)/contact-sheet
	$< $(BUILD)/contact-sheet $(ONLY)

.PHONY: sprite-sheet
sprite-sheet: $(BUILD)/tools/sprite-sheet ## draw every game's sprites in build/sprites/
	@mkdir -p $(BUILD)/sprites
	@$< $(BUILD)/sprites

$(BUILD)/tools/sprite-sheet: private OMNIBUS_LIBS += -Wl,--wrap=sprite_bake

.PHONY: race-sheet
race-sheet: $(BUILD)/tools/race-sheet ## draw runs of frames of the race's hazards, pick-ups and modes
	@mkdir -p $(BUILD)/race-sheet
	$< $(BUILD)/race-sheet $(ONLY)
