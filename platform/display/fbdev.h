// The output on a framebuffer, for boards without KMS and for SPI panels. It has one page and no
// dependable way to wait for the refresh, so frames are paced by the clock and may tear.
#pragma once

#include "platform/display/output.h"

// Takes the first of /dev/fb0 to fb7. With `panel_only` it passes over those that a card emulates
// or the firmware left. NULL, with `trouble` and `fault` filled in, if it cannot be used.
output_t *fbdev_open(bool panel_only, display_trouble_t *trouble, fault_t *fault);

// Whether it has vanished or changed its mode since it was opened.
bool fbdev_is_stale(const output_t *output);

// Says what it is in `text`, or what is wrong in `fault`, and leaves its picture alone.
display_trouble_t fbdev_survey(bool panel_only, char *text, size_t size, fault_t *fault);
