// The output on /dev/fb0, for boards without KMS. It has one page and no dependable way to wait for
// the refresh, so frames are paced by the clock and may tear.
#pragma once

#include "platform/display/output.h"

// NULL, with `trouble` and `fault` filled in, if it cannot be used.
output_t *fbdev_open(display_trouble_t *trouble, fault_t *fault);

// Whether it has vanished or changed its mode since it was opened.
bool fbdev_is_stale(const output_t *output);

// Says what it is in `text`, or what is wrong in `fault`, and leaves its picture alone.
display_trouble_t fbdev_survey(char *text, size_t size, fault_t *fault);
