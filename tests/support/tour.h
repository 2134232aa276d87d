// A way to reach every screen of the cabinet, for the contact sheet and for tests that must hold of
// them all.
#pragma once

#include "tests/support/cabinet_fixture.h"

typedef struct {
    const char *name; // of the picture
    const char *screen;
    void (*arrive)(cabinet_fixture_t *arcade, const char *screen);
} tour_stop_t;

// A screen that the menus must suit, and the canvas that they are drawn on for it.
typedef struct {
    const char *name;
    int width, height;
} tour_size_t;

enum { TOUR_SIZES = 10 };
extern const tour_size_t tour_sizes[TOUR_SIZES];

// Puts a score in a table of each game.
void tour_fill_tables(cabinet_fixture_t *arcade);

int tour_length(void);
const tour_stop_t *tour_stop(int index);

// Resets the arcade and goes there, with its things slid into place. Aborts if it ends up
// elsewhere.
void tour_visit(cabinet_fixture_t *arcade, int index);
