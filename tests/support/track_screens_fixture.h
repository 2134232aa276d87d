// The track screens in the cabinet fixture: pretend files that answer them, and ways to reach them.
// Its stick holds a picture with two readings, one with a gap and one that is no picture.
#pragma once

#include "tests/support/cabinet_fixture.h"

// After each tick.
void track_screens_fixture_serve(cabinet_fixture_t *arcade);

// For the tour. The first reaches any track screen by its name, and the rest other states.
void track_screens_fixture_go(cabinet_fixture_t *arcade, const char *screen);
void track_screens_fixture_no_stick(cabinet_fixture_t *arcade, const char *screen);
void track_screens_fixture_gap(cabinet_fixture_t *arcade, const char *screen);
void track_screens_fixture_no_picture(cabinet_fixture_t *arcade, const char *screen);
