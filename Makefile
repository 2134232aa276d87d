# Builds build/omnibus. `make help` lists the targets; mk/ has a folder for each kind.

VERSION := 1.1.0
BUILD ?= build
# WINDOW=0 leaves out the SDL2 desktop window.
WINDOW ?= 1
# WERROR=1 makes warnings errors; off by default so that a newer compiler cannot stop an owner.
WERROR ?= 0
# A list for -fsanitize=.
SANITIZE ?=
PKG_CONFIG ?= pkg-config
CFLAGS ?= -O2 -g

# A job for each core, but only as many as fit in memory: a Zero 2 has four cores and 512 MB.
JOBS ?= $(shell awk -v cores="$$(nproc)" '/^MemTotal/ { fit = int($$2 / 200000); \
	print (fit < 1 ? 1 : fit < cores ? fit : cores) }' /proc/meminfo)
ifeq ($(MAKELEVEL),0)
MAKEFLAGS += -j$(JOBS)
endif
MAKEFLAGS += --no-print-directory --no-builtin-rules
.DELETE_ON_ERROR:
.SECONDARY:

# ONLY=word narrows tests, fuzzers and linters to the paths that contain it.
only = $(strip $(if $(ONLY),$(foreach path,$(1),$(if $(findstring $(ONLY),$(path)),$(path))),$(1)))

.PHONY: all run clean help
all: $(BUILD)/omnibus ## build build/omnibus

include mk/build/compile.mk
include $(filter-out mk/build/compile.mk,$(sort $(wildcard mk/*/*.mk)))

run: ## install what is missing, build and play
	@tools/install-packages.sh build $(if $(filter 1,$(WINDOW)),window)
	@$(MAKE) all
	@tools/run.sh $(BUILD)

clean: ## remove everything that was built
	rm -rf $(BUILD)

help: ## list the targets
	@for place in Makefile mk/*/; do echo "$$place"; grep -rhE '^[a-z-]+:.*## ' "$$place" | sort | \
		sed -E 's/^/  /; s/:.*## /\t/' | expand -t 22; done
