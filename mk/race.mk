# Pictures of Bus Race.

.PHONY: race-picture
race-picture: $(BUILD)/omnibus ## redraw the picture of docs/bus-race.md
	@mkdir -p docs/images
	$< sim race --track beach-road --players 2 --ticks 470 --size 640x360 \
		--screenshot docs/images/bus-race.png

.PHONY: race-sheet
race-sheet: $(BUILD)/tools/race-sheet ## draw runs of frames of the race's hazards, pick-ups and modes
	@mkdir -p $(BUILD)/race-sheet
	$< $(BUILD)/race-sheet $(ONLY)
