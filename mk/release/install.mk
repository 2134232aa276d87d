# Installing from source. docs/install.md is the guide.

PREFIX ?= /usr/local
UNITDIR ?= $(PREFIX)/lib/systemd/system
SETTINGS_FILE := $(DESTDIR)/etc/omnibus.ini

# Each is MODE:SOURCE:DESTINATION. A source named *.in has its @NAMES@ filled in.
INSTALLED := \
	755:$(BUILD)/omnibus:$(PREFIX)/bin/omnibus \
	755:systemd/omnibus-cabinet.in:$(PREFIX)/sbin/omnibus-cabinet \
	644:systemd/omnibus.service.in:$(UNITDIR)/omnibus.service \
	644:systemd/omnibus-console.service.in:$(UNITDIR)/omnibus-console.service \
	644:systemd/run-omnibus-stick.mount:$(UNITDIR)/run-omnibus-stick.mount \
	644:systemd/run-omnibus-stick.automount:$(UNITDIR)/run-omnibus-stick.automount \
	644:systemd/omnibus-stick.rules:$(UNITDIR:/systemd/system=)/udev/rules.d/70-omnibus-stick.rules \
	644:systemd/sysusers.conf:$(PREFIX)/lib/sysusers.d/omnibus.conf \
	644:systemd/tmpfiles.conf:$(PREFIX)/lib/tmpfiles.d/omnibus.conf \
	644:docs/man/omnibus.6:$(PREFIX)/share/man/man6/omnibus.6 \
	644:docs/man/omnibus-cabinet.8:$(PREFIX)/share/man/man8/omnibus-cabinet.8 \
	755:launchers/Omnibus.sh:$(PREFIX)/share/omnibus/Omnibus.sh
DESKTOP_FILES := \
	644:launchers/omnibus.desktop.in:$(PREFIX)/share/applications/omnibus.desktop \
	644:launchers/omnibus.svg:$(PREFIX)/share/icons/hicolor/scalable/apps/omnibus.svg

field = $(word $(1),$(subst :, ,$(2)))
destination = "$(DESTDIR)$(call field,3,$(1))"
fill_in = sed -e 's|@PREFIX@|$(PREFIX)|g' -e 's|@UNITDIR@|$(UNITDIR)|g'
define install_one
@echo '  INSTALL' $(call destination,$(1))
@$(if $(filter %.in,$(call field,2,$(1))),$(fill_in),cat) $(call field,2,$(1)) | \
	install -D -m $(call field,1,$(1)) /dev/stdin $(call destination,$(1))

endef

IS_ROOT = $(filter 0,$(shell id -u))
# Root's own system, as against a staging folder or a user's PREFIX.
IS_LIVE = $(if $(DESTDIR),,$(IS_ROOT))
if_booted = $(if $(and $(IS_LIVE),$(wildcard /run/systemd/system)),$(1))

.PHONY: install uninstall cabinet
install: ## install under PREFIX (/usr/local) and DESTDIR; starts nothing
	@$(if $(DESTDIR),,tools/install-packages.sh build $(if $(filter 1,$(WINDOW)),window))
	@$(MAKE) all
	$(foreach entry,$(INSTALLED) $(if $(filter 1,$(WINDOW)),$(DESKTOP_FILES)),$(call install_one,$(entry)))
	@$(if $(DESTDIR)$(IS_ROOT),test -e "$(SETTINGS_FILE)" || \
		install -D -m 644 systemd/omnibus.ini "$(SETTINGS_FILE)")
	@$(if $(IS_LIVE),sync)
	@$(call if_booted,systemctl daemon-reload && systemctl try-restart omnibus.service 2> /dev/null || :)

uninstall: ## remove what install added, but keep scores and edited settings
	@$(if $(and $(IS_LIVE),$(wildcard $(PREFIX)/sbin/omnibus-cabinet)),$(PREFIX)/sbin/omnibus-cabinet off)
	rm -f $(foreach entry,$(INSTALLED) $(DESKTOP_FILES),$(call destination,$(entry)))
	@$(if $(DESTDIR)$(IS_ROOT),! cmp -s systemd/omnibus.ini "$(SETTINGS_FILE)" || rm "$(SETTINGS_FILE)")
	@$(call if_booted,systemctl daemon-reload)

cabinet: ## build, install, and boot into the arcade from now on
	@tools/install-packages.sh build
	@$(MAKE) BUILD=$(BUILD)/cabinet WINDOW=0 all
	$(if $(IS_ROOT),,sudo) $(MAKE) BUILD=$(BUILD)/cabinet WINDOW=0 PREFIX=$(PREFIX) install
	$(if $(IS_ROOT),,sudo) $(PREFIX)/sbin/omnibus-cabinet on

.PHONY: test-fresh
test-fresh: ## follow the README in a minimal Debian root that has only make and git
	@tools/install-packages.sh fresh
	@tools/fresh-root.sh
