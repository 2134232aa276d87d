# Assets that a generator makes. They are committed, so an ordinary build needs none of this.

.PHONY: tracks
tracks: $(BUILD)/tools/draw_tracks ## redraw the built-in tracks' pictures
	$< assets/tracks
