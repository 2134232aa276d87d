# The figures and pictures of docs/swarm.md.

.PHONY: swarm-balance swarm-pictures
swarm-balance: $(BUILD)/tools/balance-swarm ## the same as `make balance ONLY=swarm` (minutes)
	@$<

swarm-pictures: $(BUILD)/omnibus ## redraw the pictures of docs/swarm.md
	@mkdir -p docs/images
	$< sim swarm --mode storm --party --players 2 --seed 3 --ticks 330 --size 768x432 \
		--screenshot docs/images/swarm.png
