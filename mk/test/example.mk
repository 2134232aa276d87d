# The game in docs/adding-a-game.md, built as a reader would add it: one folder and one line.

EXAMPLE := $(BUILD)/example

.PHONY: test-new-game
test-new-game: $(EXAMPLE)/omnibus $(EXAMPLE)/test_every_game ## build and play the game in docs/adding-a-game.md
	@$< sim tag --record $(EXAMPLE)/tag.rec --json | grep -Eq '"finished": true.*"score": [1-9]'
	@$< replay $(EXAMPLE)/tag.rec > /dev/null
	@python3 tests/run.py $(EXAMPLE)/test_every_game

$(EXAMPLE)/games/tag.c: docs/adding-a-game.md
	@mkdir -p $(@D)
	@sed -n '/^```c$$/,/^```$$/{/^```/!p}' $< > $@

# The list is found here first, and the linker takes these objects before the library's.
$(EXAMPLE)/games/list.h: src/games/list.h
	@mkdir -p $(@D)
	@{ cat $<; echo 'GAME(tag)'; } > $@

EXAMPLE_PARTS := $(EXAMPLE)/games/tag.c src/games/games.c $(EXAMPLE)/games/list.h $(LIBRARY)
$(EXAMPLE)/omnibus: $(BUILD)/obj/src/cli/main.o $(EXAMPLE_PARTS)
$(EXAMPLE)/test_every_game: $(BUILD)/obj/tests/games/test_every_game.o $(EXAMPLE_PARTS)
$(EXAMPLE)/omnibus $(EXAMPLE)/test_every_game:
	$(call SAY,LD)$(COMPILE) -iquote $(EXAMPLE) $(filter-out %.h,$^) $(call package_libs,cmocka) \
		$(OMNIBUS_LIBS) -o $@
