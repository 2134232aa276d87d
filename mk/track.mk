# The track pipeline's benchmark, and the pictures of docs/tracks.md.

# Tracing every comparison in the loops over pixels would leave a fuzzer a few runs a second.
ifneq ($(findstring fuzzer,$(SANITIZE)),)
$(call objects_of,src/track/build.c src/track/loop.c $(wildcard src/track/*/*.c src/track/*/*/*.c)): \
	EXTRA_CFLAGS += -fno-sanitize-coverage=trace-cmp
endif

# The passes over a picture's cells are several times quicker when the compiler widens them.
ifneq ($(findstring -O2,$(CFLAGS)),)
$(call objects_of,src/track/course/surface.c $(wildcard src/track/import/*.c)): EXTRA_CFLAGS += -O3
endif

TRACK_KINDS := drawings/finger drawings/pencil-scribble drawings/outline-start drawings/photo-desk \
	drawings/lined-paper drawings/striped-map tracks/kerbs-on-clear tracks/lane-marks \
	tracks/pit-lane tracks/figure-eight tracks/scenery tracks/blue-on-sand
SMALL_PNG := +dither -colors 128 -strip -define png:exclude-chunks=date,time

.PHONY: bench-track track-pictures track-plans
# A released track's plan is never made again: records and recordings depend on it.
track-plans: $(BUILD)/tools/store-plan ## store the course of each built-in track that has no plan yet
	@for picture in assets/tracks/*.png; do plan=$${picture%.png}.plan; \
		[ -e $$plan ] || $< $$picture $$plan || exit 1; done

bench-track: $(BUILD)/tools/bench-track ## time and weigh turning large pictures into tracks
	@$< $(BUILD)/bench-track.png

track-pictures: $(BUILD)/omnibus ## redraw the pictures of docs/tracks.md
	@tools/install-packages.sh pictures
	@mkdir -p docs/images
	$< sim race --track tests/data/drawings/finger.png --ticks 330 --size 640x360 \
		--screenshot $(BUILD)/track-raced.png
	convert \( tests/data/drawings/finger.png -resize x360 \) $(BUILD)/track-raced.png +append \
		$(SMALL_PNG) docs/images/track-raced.png
	montage $(TRACK_KINDS:%=tests/data/%.png) -background '#dde' -geometry 180x135+3+3 -tile 6x \
		png:- | convert - $(SMALL_PNG) docs/images/track-kinds.png
	cd tests/data/tracks && $(abspath $<) track figure-eight.png \
		--explain $(abspath $(BUILD))/track-found.png
	cd tests/data/tracks && ! $(abspath $<) track open-loop.png \
		--explain $(abspath $(BUILD))/track-gap.png
	convert $(BUILD)/track-found.png $(BUILD)/track-gap.png -background '#14122b' +append \
		-resize 60% $(SMALL_PNG) docs/images/track-explained.png
