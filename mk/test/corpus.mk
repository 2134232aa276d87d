# Tests against third-party data, read where it lies: each tests/corpus/test_*.c is a cmocka
# program that finds the folder in $CORPUS.

CORPUS_PROGRAMS := $(patsubst %.c,$(BUILD)/%,$(call only,$(wildcard tests/corpus/test_*.c)))

.PHONY: test-corpus run-corpus
test-corpus: ## test against PngSuite and SDL_GameControllerDB in CORPUS=DIR
	@test -d "$(CORPUS)" || { echo "Give CORPUS=DIR, a folder that holds pngsuite/ and" \
		"gamecontrollerdb.txt." >&2; exit 2; }
	@tools/install-packages.sh build test $(if $(filter 1,$(WINDOW)),window)
	@$(MAKE) $(SANITIZED) run-corpus

run-corpus: $(CORPUS_PROGRAMS)
	@CORPUS="$(CORPUS)" python3 tests/run.py $^
