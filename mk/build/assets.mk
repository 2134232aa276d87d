# Assets that a generator makes. They are committed, so an ordinary build needs none of this.

.PHONY: tracks
tracks: $(BUILD)/tools/draw_tracks ## redraw the built-in tracks' pictures
	$< assets/tracks

.PHONY: track-plans
# A released track's plan is never made again: records and recordings depend on it.
track-plans: $(BUILD)/tools/store-plan ## store the course of each built-in track that has no plan yet
	@for picture in assets/tracks/*.png; do plan=$${picture%.png}.plan; \
		[ -e $$plan ] || $< $$picture $$plan || exit 1; done
