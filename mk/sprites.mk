.PHONY: sprite-sheet
sprite-sheet: $(BUILD)/tools/sprite-sheet ## draw every game's sprites in build/sprites/
	@mkdir -p $(BUILD)/sprites
	@$< $(BUILD)/sprites

$(BUILD)/tools/sprite-sheet: private OMNIBUS_LIBS += -Wl,--wrap=sprite_bake
