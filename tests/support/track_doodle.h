// Seeded imitations of what people bring: children's drawings, game maps and circuit diagrams.
#pragma once

#include "tests/support/track_route.h"

typedef enum {
    DOODLE_TWO_EDGES,   // shaky, in strokes that miss each other, with a start line and dashes
    DOODLE_CRAYON,      // one broad, grainy stroke
    DOODLE_COLOURED_IN, // two edges, scribbled between
    DOODLE_EXERCISE_BOOK,
    DOODLE_CHALK,    // on rough tarmac
    DOODLE_GAME_MAP, // textures, kerbs, sand, stands and a bridge
    DOODLE_DIAGRAM,  // a cased line in three sectors, with badges
    DOODLE_UNFINISHED,
    DOODLE_BUSY_PAGE,   // two wandering edges, with cars, lettering and scribbled grass
    DOODLE_RETRACED,    // a line gone over several times
    DOODLE_ON_A_DESK,   // a folded page of a spiral pad, among pens, with a thumb on it
    DOODLE_BROAD_ROAD,  // of changing width, with bright edges, on a patterned ground
    DOODLE_TILES,       // packed tight, with kerbs that touch, skid marks and overhanging trees
    DOODLE_PIXEL_MAP,   // coarse textures, and walls of coloured blocks
    DOODLE_PAINTED,     // with a mouse, from narrow to very broad
    DOODLE_LOOSE_EDGES, // two edges that each go their own way
    DOODLE_OPEN_ROAD,   // two edges, or kerbed tarmac, from a start to a finish
    DOODLE_KIND_COUNT
} doodle_kind_t;

extern const char *const DOODLE_NAMES[DOODLE_KIND_COUNT];

// Whether it would come as a photograph of a sheet on a table.
bool track_doodle_is_on_paper(doodle_kind_t kind);

// The caller frees the pixels.
image_t track_doodle(doodle_kind_t kind, uint64_t seed, true_route_t *route);
