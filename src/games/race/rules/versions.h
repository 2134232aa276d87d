// Every version of the rules that a recording may ask for, oldest first.
#pragma once

#include "games/race/rules/state.h"

enum { RACE_NEWEST_RULES = 2 };

extern const race_rules_t race_versions[RACE_NEWEST_RULES];
