// Initials that an owner would not want on show to children.
#pragma once

#include "cabinet/records/scores.h"

// Swearing, slurs and hate signs in English and a few other languages, also when spelled with
// digits, as "A55" is.
bool rude_initials(initials_t initials);
