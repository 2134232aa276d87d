.PHONY: hop-picture
hop-picture: $(BUILD)/omnibus ## redraw the picture of docs/hop.md
	$< sim hop --players 4 --bot late --seed 3 --ticks 3400 --size 960x540 --screenshot docs/images/hop.png
