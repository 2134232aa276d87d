# Pictures of the cabinet, and its long soak.

.PHONY: contact-sheet
contact-sheet: $(BUILD)/tools/contact-sheet ## draw every screen at every size in build/contact-sheet
	@mkdir -p $(BUILD)/contact-sheet
	$< $(BUILD)/contact-sheet $(ONLY)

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

SOAK_MINUTES ?= 600
SOAK_SEED ?= 1

.PHONY: soak run-soak
soak: ## mash buttons for SOAK_MINUTES of game time, under ASan and UBSan
	@$(MAKE) $(SANITIZED) run-soak

run-soak: $(BUILD)/tools/soak
	$< $(SOAK_MINUTES) $(SOAK_SEED)

$(BUILD)/tests/slow/test_cabinet_screens: EXTRA_LDFLAGS := \
	-Wl,--wrap=text_draw,--wrap=text_print,--wrap=text_wrap
