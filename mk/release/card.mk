# The card image (docs/card.md), built from card/ and tested by tests/card/.

CARD := $(abspath $(BUILD))/card
CARD_IMAGE := $(BUILD)/omnibus-$(VERSION)-rpi.img.xz

.PHONY: image test-image test-image-recipe card-packages
image: card-packages ## build build/omnibus-VERSION-rpi.img.xz, to write to a Pi's card
	@$(MAKE) $(CARD_IMAGE)

test-image: card-packages ## boot the image on an emulated Pi 3, and cut its power (half an hour)
	@tools/install-packages.sh test vm
	@$(MAKE) $(CARD_IMAGE)
	@test $$(stat -c %s $(CARD_IMAGE)) -lt 300000000 || { echo "The image is over 300 MB." >&2; exit 1; }
	@OMNIBUS_BUILD=$(abspath $(BUILD)) TEST_TIME_LIMIT=7200 python3 tests/run.py \
		$(call only,$(wildcard tests/card/test_*.py))

test-image-recipe: card-packages ## build the image unpacked and check its files, without booting it
	@tools/install-packages.sh test
	@$(MAKE) $(CARD)/work/card.img
	@OMNIBUS_BUILD=$(abspath $(BUILD)) python3 tests/run.py tests/card/test_files.py

card-packages:
	@tools/install-packages.sh build deb cross image

# Debian is fetched again only when the recipe or the libraries that Omnibus needs have changed.
$(CARD)/libraries: $(BUILD)/omnibus_$(VERSION)_arm64.deb
	@mkdir -p $(@D)
	@dpkg-deb --field $< Depends | sed -E 's/ *(\([^)]*\)|\|[^,]*)//g; s/,//g' > $@.new
	@cmp -s $@.new $@ || mv $@.new $@

$(CARD)/fetched/packages.txt: card/fetch.sh $(CARD)/libraries
	$(call SAY,FETCH)card/fetch.sh $(@D) $$(cat $(CARD)/libraries)

$(CARD)/work/card.img: $(CARD)/fetched/packages.txt $(BUILD)/omnibus_$(VERSION)_arm64.deb \
		$(shell find card -type f 2>/dev/null)
	$(call SAY,IMAGE)fakeroot card/build.sh $(<D) $(word 2,$^) $(@D)

$(CARD_IMAGE): $(CARD)/work/card.img
	$(call SAY,XZ)xz --threads=0 -3 --stdout $< > $@
