#include "games/race/draw/ground.h"

#include "games/race/draw/fixtures.h"

#include <limits.h>
#include <string.h>

// The camera swings ahead of the bus, so it can outrun it by about this much.
#define HASTE 1.3f

enum { CATCH_UP_FRAMES = 60, CATCH_UP_TILES = 20 }; // in each of those frames

static canvas_t view_store(const ground_t *ground, int view) {
    int width = ground->columns * GROUND_TILE;
    int height = ground->rows * GROUND_TILE;
    return (canvas_t){(uint32_t *)ground->pixels + view * width * height, width, height, width};
}

// The one place where a view may keep a tile, whatever is there now.
static ground_tile_t *tile_slot(ground_t *ground, int view, int x, int y) {
    int row = view * ground->rows + int_wrap(y, ground->rows);
    return &ground->tiles[row * ground->columns + int_wrap(x, ground->columns)];
}

static canvas_t tile_pixels(ground_t *ground, int view, int x, int y) {
    canvas_t store = view_store(ground, view);
    return canvas_view(&store,
                       (rect_t){int_wrap(x, ground->columns) * GROUND_TILE,
                                int_wrap(y, ground->rows) * GROUND_TILE, GROUND_TILE, GROUND_TILE});
}

static bool has_tile(ground_t *ground, int view, int x, int y) {
    const ground_tile_t *tile = tile_slot(ground, view, x, y);
    return tile->painted && tile->x == x && tile->y == y;
}

static bool has_fine_tile(ground_t *ground, int view, int x, int y) {
    return has_tile(ground, view, x, y) && !tile_slot(ground, view, x, y)->rough;
}

static void fetch_tile(ground_t *ground, int view, int x, int y) {
    canvas_t pixels = tile_pixels(ground, view, x, y);
    // Racers bunch, so the view of one just ahead often has it already.
    int owner = 0;
    while (owner < ground->views && !has_fine_tile(ground, owner, x, y)) {
        owner++;
    }
    if (owner == ground->views && ground->catch_up && ground->job_count >= CATCH_UP_TILES) {
        if (!has_tile(ground, view, x, y)) {
            scenery_paint_roughly(ground->scenery, &pixels, x * GROUND_TILE, y * GROUND_TILE,
                                  ground->zoom);
            *tile_slot(ground, view, x, y) = (ground_tile_t){x, y, .painted = true, .rough = true};
        }
        return;
    }
    int job = owner < ground->views ? tile_slot(ground, owner, x, y)->job : ++ground->job_count;
    if (job) {
        int others = owner < ground->views ? ground->jobs[job - 1].views : 0;
        ground->jobs[job - 1] = (ground_job_t){x, y, others | 1 << view};
    } else {
        canvas_t source = tile_pixels(ground, owner, x, y);
        canvas_copy(&pixels, 0, 0, &source);
    }
    *tile_slot(ground, view, x, y) = (ground_tile_t){x, y, .painted = true, .job = job};
}

static void paint_job(void *context, int index, int thread) {
    (void)thread;
    ground_t *ground = context;
    ground_job_t job = ground->jobs[index];
    int first = __builtin_ctz((unsigned)job.views);
    int left = job.x * GROUND_TILE, top = job.y * GROUND_TILE;
    canvas_t pixels = tile_pixels(ground, first, job.x, job.y);
    scenery_paint(ground->scenery, &pixels, left, top, ground->zoom);
    fixtures_paint(ground->race,
                   &(camera_t){pixels, vec2((float)-left, (float)-top), ground->zoom});
    rubber_paint(&ground->rubber, &pixels, left, top, ground->zoom);
    for (int view = first; view < ground->views; view++) {
        if (job.views >> view & 1) {
            tile_slot(ground, view, job.x, job.y)->job = 0;
            canvas_t copy = tile_pixels(ground, view, job.x, job.y);
            if (view != first) {
                canvas_copy(&copy, 0, 0, &pixels);
            }
        }
    }
}

void ground_paint_requests(ground_t *ground, const parallel_t *parallel) {
    parallel_for(parallel, paint_job, ground, ground->job_count);
    ground->job_count = 0;
    ground->catch_up = int_max(ground->catch_up - 1, 0);
}

// Up to `most` of the missing tiles under an area of the zoomed world.
static void fetch_area(ground_t *ground, int view, rect_t area, int most) {
    for (int y = scenery_piece_of(area.y, GROUND_TILE);
         y <= scenery_piece_of(area.y + area.height - 1, GROUND_TILE); y++) {
        for (int x = scenery_piece_of(area.x, GROUND_TILE);
             x <= scenery_piece_of(area.x + area.width - 1, GROUND_TILE) && most > 0; x++) {
            if (!has_fine_tile(ground, view, x, y)) {
                fetch_tile(ground, view, x, y);
                most--;
            }
        }
    }
}

void ground_set_scenery(ground_t *ground, const race_t *race, const scenery_t *scenery) {
    ground->race = race;
    ground->scenery = scenery;
    memset(ground->tiles, 0, sizeof ground->tiles);
    rubber_clear(&ground->rubber);
}

void ground_arrange(ground_t *ground, int views, int width, int height, float zoom, bool moving) {
    int columns = (width + GROUND_TILE - 1) / GROUND_TILE + 2;
    int rows = (height + GROUND_TILE - 1) / GROUND_TILE + 2;
    if (views != ground->views || columns != ground->columns || rows != ground->rows ||
        zoom != ground->zoom) {
        memset(ground->tiles, 0, sizeof ground->tiles);
        ground->views = views;
        ground->columns = columns;
        ground->rows = rows;
        ground->zoom = zoom;
        ground->catch_up = moving ? CATCH_UP_FRAMES : 0;
    }
}

void ground_lay_rubber(ground_t *ground, rubber_mark_t mark) {
    rubber_lay(&ground->rubber, mark);
    rect_t bounds = rubber_mark_bounds(mark, ground->zoom);
    for (int y = scenery_piece_of(bounds.y, GROUND_TILE);
         y <= scenery_piece_of(bounds.y + bounds.height - 1, GROUND_TILE); y++) {
        for (int x = scenery_piece_of(bounds.x, GROUND_TILE);
             x <= scenery_piece_of(bounds.x + bounds.width - 1, GROUND_TILE); x++) {
            for (int view = 0; view < ground->views; view++) {
                if (has_tile(ground, view, x, y)) {
                    canvas_t pixels = tile_pixels(ground, view, x, y);
                    rubber_paint_mark(mark, &pixels, x * GROUND_TILE, y * GROUND_TILE,
                                      ground->zoom);
                }
            }
        }
    }
}

static rect_t area_shown(const camera_t *camera) {
    return (rect_t){-float_round(camera->origin.x), -float_round(camera->origin.y),
                    camera->canvas.width, camera->canvas.height};
}

void ground_draw(const ground_t *ground, int view, const camera_t *camera) {
    const canvas_t *canvas = &camera->canvas;
    int left = area_shown(camera).x, top = area_shown(camera).y;
    canvas_t store = view_store(ground, view);
    int start = int_wrap(left, store.width);
    int before_wrap = int_min(canvas->width, store.width - start);
    for (int y = canvas->above; y < canvas_end_row(canvas); y++) {
        const uint32_t *from = canvas_row(&store, int_wrap(top + y, store.height));
        uint32_t *to = canvas_row(canvas, y);
        // Rows are too short for the processor to learn to fetch ahead by itself.
        const uint32_t *soon = canvas_row(&store, int_wrap(top + y + 2, store.height));
        for (int x = 0; x < store.width; x += 16) {
            __builtin_prefetch(soon + x);
        }
        memcpy(to, from + start, (size_t)before_wrap * sizeof *to);
        memcpy(to + before_wrap, from, (size_t)(canvas->width - before_wrap) * sizeof *to);
    }
}

// How many of a line of tiles to paint in each frame, to be done by the time that it is reached.
static int share_of(int tiles, float speed) {
    return float_round(HASTE * float_abs(speed) * (float)tiles / GROUND_TILE + 0.3f);
}

void ground_request(ground_t *ground, int view, const camera_t *camera, vec2_t velocity) {
    rect_t shown = area_shown(camera);
    vec2_t motion = vec2_scale(velocity, camera->zoom);
    fetch_area(ground, view, shown, INT_MAX);
    int x = motion.x > 0 ? shown.x + shown.width - 1 + GROUND_TILE : shown.x - GROUND_TILE;
    int y = motion.y > 0 ? shown.y + shown.height - 1 + GROUND_TILE : shown.y - GROUND_TILE;
    fetch_area(ground, view, (rect_t){x, shown.y, 1, shown.height},
               share_of(ground->rows, motion.x));
    fetch_area(ground, view, (rect_t){shown.x, y, shown.width, 1},
               share_of(ground->columns, motion.y));
}
