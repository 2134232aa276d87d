# The pictures in docs/images.

# Each scene has one palette of its own, so that what stands still is stored once.
.PHONY: animation
animation: $(BUILD)/tools/film ## film bots playing each game as docs/images/play.gif
	@tools/install-packages.sh animation
	@rm -rf $(BUILD)/film
	@mkdir -p $(BUILD)/film docs/images
	$< $(BUILD)/film
	cd $(BUILD)/film && for first in *-000.png; do scene=$${first%-*}; \
		convert -delay 7 +dither $$scene-*.png +remap gif:- | \
		gifsicle --no-warnings --colors=128 --color-method=blend-diversity -o $$scene.gif || exit; \
	done
	gifsicle --no-warnings -O3 --lossy=80 $(BUILD)/film/*.gif -o docs/images/play.gif

.PHONY: race-picture
race-picture: $(BUILD)/omnibus ## redraw the picture of docs/bus-race.md
	@mkdir -p docs/images
	$< sim race --track beach-road --players 2 --ticks 470 --size 640x360 \
		--screenshot docs/images/bus-race.png

.PHONY: swarm-pictures
swarm-pictures: $(BUILD)/omnibus ## redraw the pictures of docs/swarm.md
	@mkdir -p docs/images
	$< sim swarm --mode storm --party --players 2 --seed 3 --ticks 330 --size 768x432 \
		--screenshot docs/images/swarm.png

.PHONY: hop-picture
hop-picture: $(BUILD)/omnibus ## redraw the picture of docs/hop.md
	$< sim hop --players 4 --bot late --seed 3 --ticks 3400 --size 960x540 --screenshot docs/images/hop.png

TRACK_KINDS := drawings/finger drawings/pencil-scribble drawings/outline-start drawings/photo-desk \
	drawings/lined-paper drawings/striped-map tracks/kerbs-on-clear tracks/lane-marks \
	tracks/pit-lane tracks/figure-eight tracks/scenery tracks/blue-on-sand
SMALL_PNG := +dither -colors 128 -strip -define png:exclude-chunks=date,time

.PHONY: track-pictures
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
