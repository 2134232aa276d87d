// The scenery and the rubber on it, for about the price of a copy. Each view keeps the tiles that
// it shows in a store that wraps round both ways, so scrolling paints only those that come into
// view.
#pragma once

#include "controls/controls.h"
#include "engine/camera.h"
#include "games/race/draw/rubber.h"
#include "games/race/rules/state.h"
#include "games/race/scenery/scenery.h"

enum {
    GROUND_TILE = 32,
    // Four views of the largest canvas, each with up to three tiles to spare each way.
    GROUND_MAX_TILES =
        (CANVAS_MAX_PIXELS + 4 * GROUND_TILE * 3 * CANVAS_MAX_SIDE) / (GROUND_TILE * GROUND_TILE),
};

typedef struct {
    int x, y;
    bool painted; // or about to be
    bool rough;   // a stand-in, until there is time to paint it
    int job;      // that will paint it, counted from 1; 0 once it is done
} ground_tile_t;

typedef struct {
    int x, y;
    int views; // a bit for each that wants it
} ground_job_t;

// Ready for ground_set_scenery when zeroed.
typedef struct {
    _Alignas(64) uint32_t pixels[GROUND_MAX_TILES * GROUND_TILE * GROUND_TILE];
    ground_tile_t tiles[GROUND_MAX_TILES];
    ground_job_t jobs[GROUND_MAX_TILES];
    int job_count;
    int catch_up; // frames left in which tiles may be rough
    const race_t *race;
    const scenery_t *scenery;
    int views, columns, rows;
    float zoom;
    rubber_t rubber;
} ground_t;

// Forgets all tiles and all rubber.
void ground_set_scenery(ground_t *ground, const race_t *race, const scenery_t *scenery);

// Makes room for views of up to this size, which together fit a canvas. Free if nothing changed.
// If it did and the picture is `moving`, the next frames share the work of painting it afresh.
void ground_arrange(ground_t *ground, int views, int width, int height, float zoom, bool moving);

void ground_lay_rubber(ground_t *ground, rubber_mark_t mark);

// Asks for the tiles that the camera shows, and a frame's share of those that `velocity` is taking
// it toward, so that no frame has to paint a whole row of them.
void ground_request(ground_t *ground, int view, const camera_t *camera, vec2_t velocity);

// Paints what all views have asked for, on the pool.
void ground_paint_requests(ground_t *ground, const parallel_t *parallel);

void ground_draw(const ground_t *ground, int view, const camera_t *camera);
