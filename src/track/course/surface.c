#include "track/course/surface.h"

#include <stdlib.h>

enum {
    FINEST_SPACING = 8,
    MAX_SAMPLES = 1500000,
    REACH = TRACK_ROAD_WIDTH + 6, // distances stop here
    MARGIN = REACH + 16,          // of samples round the picture
    UNITS = 128,                  // to a world pixel
    EDGE_SEGMENT = 14,            // world pixels
};

struct track_surface {
    int width, height;
    float spacing, per_pixel;
    int16_t samples[];
};

// While edges are being drawn, the surface's own samples count crossings of the edge.
typedef struct {
    struct track_surface *surface;
    float *squares; // of the distance to the nearest edge
} field_t;

typedef struct {
    int left, top, right, bottom; // inclusive
} window_t;

static float world_of(const struct track_surface *surface, int sample) {
    return (float)sample * surface->spacing - MARGIN;
}

// The first sample after a place.
static int sample_after(const struct track_surface *surface, float world) {
    return float_floor((world + MARGIN) * surface->per_pixel) + 1;
}

static window_t window_round(const struct track_surface *surface, vec2_t a, vec2_t b, float reach) {
    return (window_t){
        int_max(sample_after(surface, float_min(a.x, b.x) - reach), 0),
        int_max(sample_after(surface, float_min(a.y, b.y) - reach), 0),
        int_min(sample_after(surface, float_max(a.x, b.x) + reach), surface->width) - 1,
        int_min(sample_after(surface, float_max(a.y, b.y) + reach), surface->height) - 1,
    };
}

static void count_crossings(struct track_surface *surface, vec2_t a, vec2_t b) {
    int from = sample_after(surface, a.y), to = sample_after(surface, b.y);
    int last = int_min(int_max(from, to), surface->height);
    for (int y = int_max(int_min(from, to), 0); y < last; y++) {
        float part = float_clamp((world_of(surface, y) - a.y) / (b.y - a.y), 0, 1);
        int x = int_clamp(sample_after(surface, float_lerp(a.x, b.x, part)), 0, surface->width - 1);
        surface->samples[y * surface->width + x] += from > to ? 1 : -1;
    }
}

static void draw_edge(const field_t *field, vec2_t a, vec2_t b) {
    const struct track_surface *surface = field->surface;
    window_t window = window_round(surface, a, b, REACH);
    float half = vec2_distance(a, b) / 2;
    vec2_t along = half > 1e-3f ? vec2_normalise(vec2_sub(b, a)) : vec2(1, 0);
    vec2_t middle = vec2_lerp(a, b, 0.5f), step = vec2_scale(along, surface->spacing);
    for (int y = window.top; y <= window.bottom; y++) {
        vec2_t offset =
            vec2_sub(vec2(world_of(surface, window.left), world_of(surface, y)), middle);
        float ahead = vec2_dot(along, offset), aside = vec2_cross(along, offset);
        float *squares = field->squares + y * surface->width;
        for (int x = window.left; x <= window.right; x++) {
            // Twice max(excess, 0), without a branch.
            float excess = float_abs(ahead) - half, beyond = excess + float_abs(excess);
            squares[x] = float_min(0.25f * beyond * beyond + aside * aside, squares[x]);
            ahead += step.x;
            aside -= step.y;
        }
    }
    count_crossings(field->surface, a, b);
}

// Where the edge lies between a road cell and the one outside it, judged by how covered they are.
static vec2_t edge_point(const survey_t *survey, int inside, int outside) {
    // A mended cell has little of the road's colour, but is all road.
    int inner = survey->cover[inside] < 128 ? 255 : survey->cover[inside];
    float part = (float)(inner + survey->cover[outside]) / 255 - 0.5f;
    return vec2_lerp(grid_position(&survey->grid, inside), grid_position(&survey->grid, outside),
                     float_min(part, 1));
}

// Follows an edge clockwise round the road from the top of cell `start`, marking the tops passed.
static loop_t follow_edge(const survey_t *survey, int start, uint8_t *followed, vec2_t *room) {
    const int steps[4] = {1, survey->grid.width, -1, -survey->grid.width};
    loop_t edge = {room, 0};
    int cell = start, heading = 0;
    do {
        int ahead = steps[heading], left = steps[(heading + 3) % 4];
        followed[cell] |= heading == 0;
        edge.points[edge.count++] = edge_point(survey, cell, cell + left);
        if (!survey->mask[cell + ahead]) {
            heading = (heading + 1) % 4;
        } else if (survey->mask[cell + ahead + left]) {
            cell += ahead + left;
            heading = (heading + 3) % 4;
        } else {
            cell += ahead;
        }
    } while (cell != start || heading != 0);
    return edge;
}

static void draw_edge_loop(const survey_t *survey, const field_t *field, loop_t edge, float scale) {
    arena_t *scratch = survey->grid.scratch;
    size_t mark = scratch->used;
    // Enough to hide the pixels' steps, and a kerb's stripes, without rounding off real corners.
    float cell = scale * (float)survey->grid.cell_pixels;
    int radius = float_round(float_clamp(60 / cell, 2, float_max(5, 20 / cell)));
    loop_smooth(edge, radius, scratch);
    float segment = float_max(EDGE_SEGMENT, field->surface->spacing);
    int count = int_clamp(float_round(loop_length(edge) * scale / segment), 6, 1 << 17);
    edge = loop_resample(edge, count, scratch);
    // Rounds the corners between points that were several segments apart.
    loop_smooth(edge, float_floor(cell / segment), scratch);
    for (int i = 0; i < count; i++) {
        draw_edge(field, vec2_scale(edge.points[i], scale),
                  vec2_scale(loop_at(edge, i + 1), scale));
    }
    scratch_release(scratch, mark);
}

static void draw_edges(const survey_t *survey, const field_t *field, float scale) {
    const grid_t *grid = &survey->grid;
    int sides = 0;
    for (int i = grid->width; i < grid->count; i++) {
        sides += (survey->mask[i] != survey->mask[i - 1]) +
                 (survey->mask[i] != survey->mask[i - grid->width]);
    }
    uint8_t *followed = ARENA_NEW(grid->scratch, uint8_t, grid->count);
    vec2_t *room = ARENA_NEW(grid->scratch, vec2_t, sides);
    for (int i = grid->width; i < grid->count; i++) {
        if (survey->mask[i] && !survey->mask[i - grid->width] && !followed[i]) {
            draw_edge_loop(survey, field, follow_edge(survey, i, followed, room), scale);
        }
    }
}

// No road lies outside the picture.
static int16_t sample_of(const track_t *track, vec2_t point, float distance) {
    float outside = float_max(float_max(-point.x, point.x - track->size.x),
                              float_max(-point.y, point.y - track->size.y));
    return (int16_t)(float_clamp(float_max(distance, outside), -REACH, REACH) * UNITS);
}

static void settle(const field_t *field, const track_t *track) {
    struct track_surface *surface = field->surface;
    for (int y = 0, i = 0; y < surface->height; y++) {
        int winding = 0;
        for (int x = 0; x < surface->width; x++, i++) {
            winding += surface->samples[i];
            float distance = float_sqrt(field->squares[i]);
            vec2_t point = vec2(world_of(surface, x), world_of(surface, y));
            surface->samples[i] = sample_of(track, point, winding > 0 ? -distance : distance);
        }
    }
}

struct track_surface *surface_create(const survey_t *survey, const track_t *track) {
    vec2_t span = vec2_add(track->size, vec2(2 * MARGIN, 2 * MARGIN));
    float spacing = float_max(FINEST_SPACING, float_sqrt(span.x * span.y / MAX_SAMPLES));
    int width = float_floor(span.x / spacing) + 2, height = float_floor(span.y / spacing) + 2;
    struct track_surface *surface =
        calloc(1, sizeof *surface + sizeof(int16_t) * (size_t)(width * height));
    if (!surface) {
        return NULL;
    }
    *surface = (struct track_surface){width, height, spacing, 1 / spacing};
    size_t mark = survey->grid.scratch->used;
    field_t field = {surface, ARENA_NEW(survey->grid.scratch, float, (width * height))};
    for (int i = 0; i < width * height; i++) {
        field.squares[i] = REACH * REACH;
    }
    draw_edges(survey, &field, track->scale);
    settle(&field, track);
    scratch_release(survey->grid.scratch, mark);
    return surface;
}

static void pave(track_t *track, vec2_t a, vec2_t b, float half_width) {
    struct track_surface *surface = track->surface;
    window_t window = window_round(surface, a, b, half_width + REACH);
    for (int y = window.top; y <= window.bottom; y++) {
        for (int x = window.left; x <= window.right; x++) {
            vec2_t point = vec2(world_of(surface, x), world_of(surface, y));
            float distance = vec2_distance(point, vec2_nearest_on_segment(point, a, b));
            int16_t *sample = &surface->samples[y * surface->width + x];
            if ((distance - half_width) * UNITS < (float)*sample) {
                *sample = sample_of(track, point, distance - half_width);
            }
        }
    }
}

void surface_widen(track_t *track, loop_t centre, float half_width) {
    for (int i = 0; i < centre.count; i++) {
        // Looks ahead, where the last stroke has not yet widened the road.
        vec2_t from = centre.points[i], to = loop_at(centre, i + 1);
        if (track_edge_distance(track, to) > -half_width) {
            pave(track, from, to, half_width);
        }
    }
}

float track_edge_distance(const track_t *track, vec2_t point) {
    const struct track_surface *surface = track->surface;
    float x = float_clamp((point.x + MARGIN) * surface->per_pixel, 0, (float)(surface->width - 2));
    float y = float_clamp((point.y + MARGIN) * surface->per_pixel, 0, (float)(surface->height - 2));
    int column = (int)x, row = (int)y;
    const int16_t *above = surface->samples + row * surface->width + column;
    const int16_t *below = above + surface->width;
    float across = x - (float)column;
    return float_lerp(float_lerp(above[0], above[1], across),
                      float_lerp(below[0], below[1], across), y - (float)row) *
           (1.0f / UNITS);
}

bool track_on_road(const track_t *track, vec2_t point) {
    return track_edge_distance(track, point) < 0;
}
