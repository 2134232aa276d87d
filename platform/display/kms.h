// The output on a DRM card: two dumb buffers, flipped at the refresh.
#pragma once

#include "platform/display/card.h"
#include "platform/display/output.h"

// Sets the report's chosen mode on `card`, which must outlive the output. Blocks. If it fails, it
// returns NULL with errno set.
output_t *kms_open(card_t *card, const display_report_t *report);

// The same for a second screen, beside one that kms_open has set. It has one buffer, which is on
// show while it is drawn on, and `submit` may block.
output_t *kms_open_still(card_t *card, const display_report_t *report, display_choice_t choice);

// Whether the mode must be set again: the link has degraded, or the console has set its own. It
// does that, whoever is master, when someone puts it in text mode, and flips may then still
// succeed.
bool kms_is_stale(const output_t *output);
