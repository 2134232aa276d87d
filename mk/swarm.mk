# The figures and pictures of docs/swarm.md.

.PHONY: swarm-balance swarm-pictures
swarm-balance: $(BUILD)/tools/swarm-balance ## play Swarm with each bot over 50 seeds (minutes)
	@$<

swarm-pictures: $(BUILD)/omnibus ## redraw the pictures of docs/swarm.md
	@mkdir -p docs/images
	$< sim swarm --mode storm --seed 3 --ticks 540 --size 768x432 \
		--screenshot docs/images/swarm.png
