# The track pipeline's benchmark, and the pictures of docs/tracks.md.

.PHONY: bench-track track-pictures
bench-track: $(BUILD)/tools/bench-track ## time and weigh turning large pictures into tracks
	@$< $(BUILD)/bench-track.png

track-pictures: $(BUILD)/omnibus $(BUILD)/tools/track-sheet ## redraw the pictures of docs/tracks.md
	@mkdir -p docs/pictures
	$(BUILD)/tools/track-sheet docs/pictures/track-kinds.png
	cd tests/data/tracks && $(abspath $<) track figure-eight.png \
		--explain $(CURDIR)/docs/pictures/track-explained.png
	cd tests/data/tracks && ! $(abspath $<) track open-loop.png \
		--explain $(CURDIR)/docs/pictures/track-gap.png
