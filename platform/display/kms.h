// The output on a DRM card: two dumb buffers, flipped at the refresh.
#pragma once

#include "platform/display/card.h"
#include "platform/display/output.h"

// Sets the report's chosen mode on `card`, which must outlive the output. Blocks. If it fails, it
// returns NULL with errno set.
output_t *kms_open(card_t *card, const display_report_t *report);

// Whether the kernel asks for the mode to be set again, as it does when an HDMI link degrades.
bool kms_link_is_bad(const card_t *card, uint32_t connector);
