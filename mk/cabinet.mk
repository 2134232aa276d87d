# Pictures of the cabinet's screens, and its long soak.

.PHONY: contact-sheet
contact-sheet: $(BUILD)/tools/contact-sheet ## draw every screen at every size in build/contact-sheet
	@mkdir -p $(BUILD)/contact-sheet
	$< $(BUILD)/contact-sheet $(ONLY)
