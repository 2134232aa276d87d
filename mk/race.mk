# The picture of docs/bus-race.md.

.PHONY: race-picture
race-picture: $(BUILD)/omnibus ## redraw the picture of docs/bus-race.md
	@mkdir -p docs/images
	$< sim race --track beach-road --players 2 --ticks 470 --size 640x360 \
		--screenshot docs/images/bus-race.png
