// The machine's sound cards.
#pragma once

#include "base/fault.h"
#include "platform/audio/choice.h"

// Those that can play. Returns how many; if none, `fault` says why.
int audio_cards_list(audio_card_t cards[AUDIO_MAX_CARDS], fault_t *fault);

// Many cards start muted or at zero, and a cabinet has no shell to change that from. A level that
// is already above zero is the owner's, and stays.
void audio_cards_unmute(const audio_card_t *card);

// Frees what ALSA keeps between calls, such as each card's configuration. Open streams play on.
void audio_cards_forget(void);
