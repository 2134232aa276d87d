#include "track/course/surface.h"

#include <stdlib.h>

enum {
    FINEST_SPACING = 8,
    MAX_SAMPLES = 1500000,
    REACH = TRACK_ROAD_WIDTH + 6, // distances stop here
    MARGIN = REACH + 16,          // of samples round the picture
    UNITS = 128,                  // to a world pixel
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

// No road lies outside the picture.
static int16_t sample_of(const track_t *track, vec2_t point, float distance) {
    float outside = float_max(float_max(-point.x, point.x - track->size.x),
                              float_max(-point.y, point.y - track->size.y));
    return (int16_t)(float_clamp(float_max(distance, outside), -REACH, REACH) * UNITS);
}

static void store_distances(const field_t *field, const track_t *track) {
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

static void widen(track_t *track, loop_t centre, float half_width) {
    for (int i = 0; i < centre.count; i++) {
        // Looks ahead, where the last stroke has not yet widened the road.
        vec2_t from = centre.points[i], to = loop_at(centre, i + 1);
        if (track_edge_distance(track, to) > -half_width) {
            pave(track, from, to, half_width);
        }
    }
}

// The distance from a road that is a disc at each node, with no branch, so that the compiler can
// widen the loop. Nodes are close enough for its edge to be smooth to a pixel or two.
static void lay_discs(track_t *track, const course_plan_t *plan, float *distances) {
    struct track_surface *surface = track->surface;
    for (int i = 0; i < plan->centre.count; i++) {
        vec2_t centre = plan->centre.points[i];
        float radius = float_max(plan->half_widths[i], plan->half_width) + 1,
              spacing = surface->spacing;
        window_t window = window_round(surface, centre, centre, radius + REACH);
        for (int y = window.top; y <= window.bottom; y++) {
            float down = world_of(surface, y) - centre.y, *row = distances + y * surface->width;
            for (int x = window.left; x <= window.right; x++) {
                float across = (float)x * spacing - MARGIN - centre.x;
                row[x] = float_min(float_sqrt(across * across + down * down) - radius, row[x]);
            }
        }
    }
    for (int y = 0, i = 0; y < surface->height; y++) {
        for (int x = 0; x < surface->width; x++, i++) {
            surface->samples[i] =
                sample_of(track, vec2(world_of(surface, x), world_of(surface, y)), distances[i]);
        }
    }
}

float course_sample_spacing(const course_plan_t *plan) {
    vec2_t span = vec2_add(course_world_size(plan), vec2(2 * MARGIN, 2 * MARGIN));
    return float_max(FINEST_SPACING, float_sqrt(span.x * span.y / MAX_SAMPLES));
}

bool surface_create(track_t *track, const course_plan_t *plan, arena_t *scratch) {
    float spacing = course_sample_spacing(plan);
    int width = float_floor((track->size.x + 2 * MARGIN) / spacing) + 2;
    int height = float_floor((track->size.y + 2 * MARGIN) / spacing) + 2;
    track->surface = calloc(1, sizeof *track->surface + sizeof(int16_t) * (size_t)(width * height));
    if (!track->surface) {
        return false;
    }
    *track->surface = (struct track_surface){width, height, spacing, 1 / spacing};
    field_t field = {track->surface, ARENA_NEW(scratch, float, (width * height))};
    for (int i = 0; i < width * height; i++) {
        field.squares[i] = REACH * REACH;
    }
    if (plan->half_widths) {
        lay_discs(track, plan, field.squares);
        return true;
    }
    for (const loop_t *edge = plan->edges; edge < plan->edges + plan->edge_count; edge++) {
        for (int i = 0; i < edge->count; i++) {
            draw_edge(&field, edge->points[i], loop_at(*edge, i + 1));
        }
    }
    store_distances(&field, track);
    widen(track, plan->centre, plan->half_width);
    return true;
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
