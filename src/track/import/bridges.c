#include "track/import/ends.h"

enum { GROUND_TOLERANCE = 20 };

static const float NO_MATCH = 1e9f;

// The longest run of bare ground across the whole width of the way from one end to the other.
// Beside the road, the ground may have another colour than it has in most of the picture.
static float bare_length(const sheet_t *sheet, const road_end_t *from, vec2_t to, uint32_t ground,
                         const uint8_t *mask) {
    vec2_t along = vec2_normalise(vec2_sub(to, from->place)), right = vec2_right(along);
    vec2_t behind = vec2_step(from->place, from->heading, -2 * from->half_width);
    vec2_t aside = vec2_scale(vec2_right(from->heading), 2 * from->half_width + 4);
    const uint32_t grounds[] = {ground, sheet_colour(sheet, vec2_add(behind, aside)),
                                sheet_colour(sheet, vec2_sub(behind, aside))};
    int run = 0, longest = 0;
    int tolerance = int_max(GROUND_TOLERANCE + 3 * sheet->noise,
                            sheet_difference(sheet_colour(sheet, from->place), grounds[1]) / 5);
    for (int step = 0; (float)step < vec2_distance(from->place, to); step++) {
        bool bare = true;
        for (int lane = -2; lane <= 2 && bare; lane++) {
            vec2_t at = vec2_step(vec2_step(from->place, along, (float)step), right,
                                  0.3f * (float)lane * from->half_width);
            uint32_t colour = sheet_colour(sheet, at);
            int nearest = int_min(sheet_difference(colour, grounds[0]),
                                  int_min(sheet_difference(colour, grounds[1]),
                                          sheet_difference(colour, grounds[2])));
            bare = !mask[grid_cell_at(&sheet->grid, at)] && nearest < tolerance;
        }
        run = bare ? run + 1 : 0;
        longest = int_max(longest, run);
    }
    return (float)longest;
}

// Low for ends of one width that are close and point at each other.
static float cost_of_joining(const road_end_t *one, const road_end_t *other, float span) {
    vec2_t chord = vec2_sub(other->place, one->place);
    float length = vec2_length(chord), width = one->half_width + other->half_width;
    if (length > float_min(span / 16 + 2 * width, span / 5)) {
        return NO_MATCH;
    }
    // Close ends may be out of line by a part of their width.
    float facing = (float_min(vec2_dot(one->heading, chord), -vec2_dot(other->heading, chord)) +
                    0.2f * width + 2) /
                   (length + 1);
    float unlike = float_abs(one->half_width - other->half_width) / (width + 2);
    return facing < 0.6f || unlike > 0.4f ? NO_MATCH
                                          : length * (2.5f - float_min(facing, 1.2f) + 2 * unlike);
}

// A curve that leaves one place and reaches the other along their headings.
static void paint_bridge(const ends_t *ends, const road_end_t *from, const road_end_t *to,
                         float bare, uint8_t *mask, bridges_t *bridges) {
    float length = vec2_distance(from->place, to->place);
    vec2_t out = vec2_step(from->place, from->heading, length / 3),
           in = vec2_step(to->place, to->heading, length / 3);
    for (int step = 0; (float)step <= length; step++) {
        float t = (float)step / float_max(length, 1);
        vec2_t middle = vec2_lerp(out, in, t);
        vec2_t at = vec2_lerp(vec2_lerp(vec2_lerp(from->place, out, t), middle, t),
                              vec2_lerp(middle, vec2_lerp(in, to->place, t), t), t);
        grid_paint_disc(&ends->sheet->grid, at,
                        float_max(float_lerp(from->half_width, to->half_width, t), 1.3f), mask);
    }
    bridges->count++;
    if (bare > 0.5f * from->half_width + 3 || length > 8 * from->half_width + 16) {
        bridges->places[bridges->guess_count++] = vec2_lerp(from->place, to->place, 0.5f);
    }
}

// Where a pen comes back to its start, it often passes beside it.
static void join_near_miss(const ends_t *ends, const road_end_t *end, uint8_t *mask,
                           bridges_t *bridges) {
    enum { RAYS = 9 };
    const grid_t *grid = &ends->sheet->grid;
    bool left_road[RAYS] = {0};
    for (int step = 1; (float)step < end->half_width + sheet_span(ends->sheet) / 110; step++) {
        for (int ray = 0; ray < RAYS; ray++) {
            float aside = (float)(2 * ray) / (RAYS - 1) - 1;
            vec2_t way =
                vec2_normalise(vec2_rotate(vec2(1 - float_abs(aside), aside), end->heading));
            vec2_t at = vec2_step(end->place, way, (float)step);
            bool is_road = mask[grid_cell_at(grid, at)];
            if (is_road && left_road[ray]) {
                paint_bridge(ends, &(road_end_t){end->place, way, end->half_width},
                             &(road_end_t){at, {0}, end->half_width}, (float)step - end->half_width,
                             mask, bridges);
                return;
            }
            left_road[ray] |= !is_road;
        }
    }
}

bridges_t *ends_bridge(const ends_t *ends, uint32_t ground, float slip, uint8_t *mask) {
    const sheet_t *sheet = ends->sheet;
    bridges_t *bridges = ARENA_NEW(sheet->grid.scratch, bridges_t, 1);
    int partners[ENDS_MOST];
    float bare[ENDS_MOST];
    for (int i = 0; i < ends->count; i++) {
        const road_end_t *end = &ends->list[i];
        float least = NO_MATCH;
        partners[i] = -1;
        for (int k = 0; k < ends->count; k++) {
            float cost =
                k == i ? NO_MATCH : cost_of_joining(end, &ends->list[k], sheet_span(sheet));
            float gap =
                cost < least ? bare_length(sheet, end, ends->list[k].place, ground, mask) : 0;
            if (cost < least && gap <= float_max(slip, 1.5f * end->half_width)) {
                least = cost;
                partners[i] = k;
                bare[i] = gap;
            }
        }
    }
    for (int i = 0; i < ends->count; i++) {
        int partner = partners[i];
        if (partner < 0 || partners[partner] != i) {
            join_near_miss(ends, &ends->list[i], mask, bridges);
        } else if (partner > i) {
            paint_bridge(ends, &ends->list[i], &ends->list[partner], bare[i], mask, bridges);
        }
    }
    return bridges;
}
