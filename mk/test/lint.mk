# The linters, on all code; and the compilers' strict warnings as errors.

files_named = $(call only,$(sort $(shell find $(1) -type f -name '$(2)' 2>/dev/null)))
LINT_C := $(call files_named,src platform tests tools,*.c)
LINT_HEADERS := $(call files_named,src platform tests tools,*.h)
LINT_PYTHON := $(call files_named,tests tools,*.py)
LINT_SHELL := $(call only,$(shell grep -rlIE '^\#! ?/(usr/)?bin/(env )?(ba)?sh' .ci card debian systemd \
	tests tools 2>/dev/null))
TIDY_FLAGS = $(OMNIBUS_CPPFLAGS) $(call package_cflags,pixman-1) -std=c11

.PHONY: lint run-linters lint-format lint-scripts lint-layers format warnings
lint: ## clang-format, clang-tidy, shellcheck, flake8, mypy and the check of includes
	@tools/install-packages.sh build window test lint
	@$(MAKE) --keep-going run-linters

run-linters: lint-format lint-scripts lint-layers $(LINT_C:%=$(BUILD)/lint/%.ok)

lint-format:
	@$(if $(LINT_C)$(LINT_HEADERS),clang-format --dry-run --Werror $(LINT_C) $(LINT_HEADERS))

lint-scripts:
	@$(if $(LINT_SHELL),shellcheck $(LINT_SHELL))
	@$(if $(LINT_PYTHON),flake8 $(LINT_PYTHON))
	@mypy --strict --cache-dir=$(BUILD)/mypy --no-error-summary tools/*.py

lint-layers:
	@python3 tools/check_layers.py .

# A *_wide.c file is read as the best kernel of this machine.
$(BUILD)/lint/%.c.ok: %.c .clang-tidy
	@mkdir -p $(@D)
	@$(CC) $(TIDY_FLAGS) -DWIDE_SCALAR -MM -MP -MT $@ -MF $@.d $<
	@clang-tidy --quiet $< -- $(TIDY_FLAGS) \
		$(if $(filter %_wide.c,$<),$(KERNEL_FLAGS_$(lastword $(KERNELS)))) > $@.log 2>&1 || \
		{ grep -v 'warnings generated' $@.log; exit 1; }
	@touch $@

-include $(shell find $(BUILD)/lint -name '*.d' 2>/dev/null)

format: ## format the C code in place
	@clang-format -i $(LINT_C) $(LINT_HEADERS)

# With WERROR=1 the ordinary build serves for gcc. Clang finds its warnings before it optimises.
warnings: ## build with warnings as errors under gcc and clang
	@tools/install-packages.sh build window test lint
	@$(MAKE) $(if $(filter 1,$(WERROR)),,CC=gcc WERROR=1 BUILD=$(BUILD)/gcc) all
	@$(MAKE) CC=clang CFLAGS=-O0 WERROR=1 BUILD=$(BUILD)/clang all test-programs
