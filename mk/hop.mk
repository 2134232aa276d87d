.PHONY: hop-picture
hop-picture: $(BUILD)/omnibus ## redraw the picture of docs/hop.md
	$< sim hop --players 2 --seed 3 --ticks 3900 --size 960x540 --screenshot docs/images/hop.png
