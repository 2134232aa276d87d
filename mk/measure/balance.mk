# Each tools/balance-GAME.c has bots play its game, prints the figures, and exits with 1 if one
# misses its target. `make balance ONLY=hop` runs one.

BALANCE_PROGRAMS := $(patsubst %.c,$(BUILD)/%,$(call only,$(sort $(wildcard tools/balance-*.c))))

.PHONY: balance
balance: $(BALANCE_PROGRAMS) ## print the play figures of every game, mode and bot, and check their targets
	@test -n '$^' || { echo "No tools/balance-*.c matches ONLY=$(ONLY)." >&2; exit 2; }
	@status=0; for program in $^; do $$program || status=1; done; exit $$status

.PHONY: swarm-balance
swarm-balance: $(BUILD)/tools/balance-swarm ## the same as `make balance ONLY=swarm` (minutes)
	@$<
