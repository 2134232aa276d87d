# Controllers described in .case files (tests/data/devices/README.md).

$(BUILD)/tests/unit/test_device_cases: EXTRA_LDFLAGS := -Wl,--wrap=panel_tick

.PHONY: test-devices run-device-cases
test-devices: ## play the controller cases in tests/data/devices, or in CASES=DIR
	@tools/install-packages.sh build test $(if $(filter 1,$(WINDOW)),window)
	@$(MAKE) $(SANITIZED) run-device-cases

run-device-cases: $(BUILD)/tests/unit/test_device_cases
	@CASES="$(CASES)" $<

$(BUILD)/tests/unit/test_audio_cards: EXTRA_LDFLAGS := \
	-Wl,--wrap=audio_cards_list,--wrap=audio_cards_forget,--wrap=audio_stream_open
