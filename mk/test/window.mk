# The desktop window.

# The build without a window is the one that the virtual cabinet runs. Xlib comes from Debian, so
# this needs Debian's own Python.
.PHONY: test-window
test-window: ## test the desktop window under Xvfb, and a build without it
	@tools/install-packages.sh build window test test-window
	@$(MAKE) WINDOW=1 all
	@$(MAKE) BUILD=$(BUILD)/amd64 WINDOW=0 all
	@OMNIBUS_BUILD=$(abspath $(BUILD)) /usr/bin/python3 tests/run.py tests/window/test_window.py
