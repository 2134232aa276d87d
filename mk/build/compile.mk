# Sources, flags and the rules that compile them. Every .c under src/ and platform/ is picked up.

PACKAGES := libdrm libevdev libpng libjpeg libexif zlib alsa libudev libsystemd inih jansson \
	libarchive $(if $(filter 1,$(WINDOW)),sdl2)
package_cflags = $(patsubst -I%,-isystem %,$(shell $(PKG_CONFIG) --cflags $(1) 2>/dev/null))
package_libs = $(shell $(PKG_CONFIG) --libs $(1) 2>/dev/null)

WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wvla \
	-Wformat=2 -Wundef -Wwrite-strings -Wfloat-conversion -Wno-missing-field-initializers \
	-Wno-overlength-strings $(if $(filter 1,$(WERROR)),-Werror)
# Cutting text to fit its buffer is what snprintf is used for here; only gcc objects.
WARNINGS += $(if $(findstring clang,$(shell $(CC) --version 2>/dev/null)),,-Wno-format-truncation)
SANITIZE_FLAGS := $(if $(SANITIZE),-fsanitize=$(SANITIZE) -fno-sanitize-recover=all \
	-fno-omit-frame-pointer -DOMNIBUS_CHECKED)

# Fused multiply-add would make ARM's results differ from x86's. DRM offsets need a 64-bit off_t.
OMNIBUS_CPPFLAGS := -Isrc -I. -D_GNU_SOURCE -D_FILE_OFFSET_BITS=64 -DOMNIBUS_WINDOW=$(WINDOW) \
	-DOMNIBUS_VERSION='"$(VERSION)"' $(call package_cflags,$(PACKAGES))
OMNIBUS_CFLAGS := -std=c11 -ffp-contract=off -fno-math-errno -pthread $(WARNINGS) $(SANITIZE_FLAGS)
# libunistring has no pkg-config file.
OMNIBUS_LIBS := -Wl,--as-needed $(call package_libs,$(PACKAGES)) -lunistring -lm
COMPILE = $(CC) $(OMNIBUS_CPPFLAGS) $(CPPFLAGS) $(CFLAGS) $(OMNIBUS_CFLAGS)
LINK = $(CC) $(CFLAGS) $(LDFLAGS) -pthread $(SANITIZE_FLAGS)

# V=1 prints whole commands.
SAY = $(if $(V),,@echo '  $(1) $@';)

# A file named *_wide.c is compiled once for each kernel of the target (see src/math/kernel.h).
MACHINE := $(shell $(CC) -dumpmachine 2>/dev/null)
# For 32-bit ARM, gcc 12 turns four bytes' `a * b >> 8` into one wrong multiplication of a word.
OMNIBUS_CFLAGS += $(if $(filter arm%,$(MACHINE)),-fno-tree-vectorize)
ARMV7 := $(if $(filter arm%,$(MACHINE)),$(shell $(CC) $(CFLAGS) -E -dM src/math/kernel.h | \
	grep -o KERNEL_HAS_NEON))
KERNELS := scalar $(if $(filter x86_64-%,$(MACHINE)),sse2 avx2) \
	$(if $(filter aarch64-%,$(MACHINE))$(ARMV7),neon)
KERNEL_FLAGS_scalar := -DWIDE_SCALAR
KERNEL_FLAGS_sse2 := -DWIDE_SSE2
KERNEL_FLAGS_avx2 := -DWIDE_AVX2 -mavx2
# src/math/wide.h says why ARMv7 only draws with it.
KERNEL_FLAGS_neon = -DWIDE_NEON $(if $(ARMV7),-mfpu=neon $(if $(filter src/gfx/%,$<),,-DWIDE_ONE_LANE))

objects_of = $(patsubst %.c,$(BUILD)/obj/%.o,$(filter-out %_wide.c,$(1))) \
	$(foreach k,$(KERNELS),$(patsubst %.c,$(BUILD)/obj/%.$(k).o,$(filter %_wide.c,$(1))))

# Files named *_sdl.c belong to the desktop window.
SOURCES := $(filter-out src/cli/main.c $(if $(filter 1,$(WINDOW)),,%_sdl.c), \
	$(sort $(shell find src platform -name '*.c')))
ASSETS := $(sort $(shell find assets -type f 2>/dev/null))
OBJECTS := $(call objects_of,$(SOURCES)) $(BUILD)/obj/assets.o
LIBRARY := $(BUILD)/libomnibus.a
# Code shared by tests and tools.
SUPPORT := $(BUILD)/libsupport.a
SUPPORT_OBJECTS := $(call objects_of,$(wildcard tests/support/*.c))

# $(call remember,FILE,TEXT) rewrites FILE only when TEXT changes, so that rules can depend on TEXT.
remember = mkdir -p $(dir $(1)); echo '$(subst ',,$(2))' | cmp -s - $(1) || \
	echo '$(subst ',,$(2))' > $(1)
.PHONY: FORCE
$(BUILD)/flags: FORCE
	@$(PKG_CONFIG) --exists $(PACKAGES) || { echo "Libraries are missing: $(PACKAGES) are needed." \
		"'make run' and 'make test' install them." >&2; exit 1; }
	@$(call remember,$@,$(COMPILE) $(LDFLAGS))
$(BUILD)/files: FORCE
	@$(call remember,$@,$(SOURCES) $(ASSETS))

$(BUILD)/obj/%.o: %.c $(BUILD)/flags
	@mkdir -p $(@D)
	$(call SAY,CC)$(COMPILE) $(EXTRA_CFLAGS) -MMD -MP -c $< -o $@

define kernel_rule
$$(BUILD)/obj/%.$(1).o: %.c $$(BUILD)/flags
	@mkdir -p $$(@D)
	$$(call SAY,CC)$$(COMPILE) $$(KERNEL_FLAGS_$(1)) -MMD -MP -c $$< -o $$@
endef
$(foreach k,$(KERNELS),$(eval $(call kernel_rule,$(k))))

$(BUILD)/assets.c: tools/embed-assets.sh $(ASSETS) $(BUILD)/files
	$(call SAY,GEN)tools/embed-assets.sh $(ASSETS) > $@
$(BUILD)/obj/assets.o: $(BUILD)/assets.c $(BUILD)/flags
	@mkdir -p $(@D)
	$(call SAY,CC)$(COMPILE) -c $< -o $@

# A thin archive keeps objects of the same name from different folders apart.
$(LIBRARY): $(OBJECTS) $(BUILD)/files
	@rm -f $@
	$(call SAY,AR)$(AR) rcsTP $@ $(OBJECTS)

$(SUPPORT): $(SUPPORT_OBJECTS)
	@rm -f $@
	$(call SAY,AR)$(AR) rcsTP $@ $^

$(BUILD)/omnibus: $(BUILD)/obj/src/cli/main.o $(LIBRARY)
	$(call SAY,LD)$(LINK) $^ $(OMNIBUS_LIBS) -o $@

# tools/NAME.c is a developer's program, built as $(BUILD)/tools/NAME.
$(BUILD)/tools/%: $(BUILD)/obj/tools/%.o $(SUPPORT) $(LIBRARY)
	@mkdir -p $(@D)
	$(call SAY,LD)$(LINK) $^ $(OMNIBUS_LIBS) -o $@

-include $(shell find $(BUILD)/obj -name '*.d' 2>/dev/null)

# The passes over a picture's cells are several times quicker when the compiler widens them.
ifneq ($(findstring -O2,$(CFLAGS)),)
$(call objects_of,src/track/course/surface.c $(wildcard src/track/import/*.c)): EXTRA_CFLAGS += -O3
endif
