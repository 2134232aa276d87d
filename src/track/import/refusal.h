// Why a picture holds no circuit, and what to do about it.
#pragma once

#include "track/import/survey.h"

// Always false.
bool refusal_explain(const survey_t *survey, const track_overrides_t *overrides, fault_t *fault);
