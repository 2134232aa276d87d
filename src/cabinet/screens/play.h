// The two ways in which the screens of a game end it.
#pragma once

#include "cabinet/screen.h"

// With its results, or with nobody there to see them.
outcome_t play_finish(context_t *context);
outcome_t play_abandon(context_t *context);
