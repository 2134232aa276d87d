#include "track/import/reading.h"

#include <string.h>

enum { LOOKS = 120 };

static int compare_floats(const void *a, const void *b) {
    float first = *(const float *)a, second = *(const float *)b;
    return (first > second) - (first < second);
}

float reading_percentile(float *values, int count, float share) {
    qsort(values, (size_t)count, sizeof *values, compare_floats);
    return values[int_min((int)(share * (float)count), count - 1)];
}

float reading_usual_half(const reading_t *reading, const float *half_widths, int index) {
    enum { NEAR = 9 };
    int step =
        reading_points_in(reading, float_min(0.4f * reading->width + 2, reading->length / 100));
    float sorted[NEAR];
    for (int look = 0; look < NEAR; look++) {
        float half = half_widths[reading_index(reading, index + (look - NEAR / 2) * step)];
        int at = look;
        for (; at > 0 && sorted[at - 1] > half; at--) {
            sorted[at] = sorted[at - 1];
        }
        sorted[at] = half;
    }
    return sorted[NEAR / 2];
}

// Points too far along the line to be nearer than the best so far are skipped.
int reading_nearest(const reading_t *reading, vec2_t place) {
    enum { FIRST_LOOKS = 16 };
    float least = 1e9f, per_pixel = 0.7f * (float)reading->line.count / reading->length;
    int best = 0;
    for (int look = 0; look < FIRST_LOOKS; look++) {
        least = float_min(
            least,
            vec2_distance(place, reading->line.points[look * reading->line.count / FIRST_LOOKS]));
    }
    for (int i = 0; i < reading->line.count; i++) {
        float distance = vec2_distance(place, reading->line.points[i]);
        best = distance <= least ? i : best;
        least = float_min(least, distance);
        i += (int)((distance - least) * per_pixel);
    }
    return best;
}

static projection_t between(const reading_t *from, const reading_t *to) {
    return projection_chain(from->sheet->to_picture, projection_invert(to->sheet->to_picture));
}

vec2_t reading_place_from(const reading_t *reading, const reading_t *other, vec2_t place) {
    projection_t onto = between(other, reading);
    return projection_apply(&onto, place);
}

float reading_share_on(const reading_t *reading, const reading_t *road, float slack) {
    projection_t onto = between(reading, road);
    int on = 0;
    for (int look = 0; look < LOOKS; look++) {
        vec2_t at =
            projection_apply(&onto, reading->line.points[look * reading->line.count / LOOKS]);
        int nearest = reading_nearest(road, at);
        on += vec2_distance(at, road->line.points[nearest]) <=
              road->half_widths[nearest] + 2 + slack * sheet_span(road->sheet);
    }
    return (float)on / LOOKS;
}

float reading_farthest_from(const reading_t *reading, const reading_t *other, vec2_t *place) {
    projection_t onto = between(reading, other);
    float farthest = -1;
    for (int i = 0; i < reading->line.count; i += 3) {
        vec2_t at = projection_apply(&onto, reading->line.points[i]);
        float distance = vec2_distance(at, other->line.points[reading_nearest(other, at)]);
        if (distance > farthest) {
            farthest = distance;
            *place = projection_apply(&reading->sheet->to_picture, reading->line.points[i]);
        }
    }
    return farthest * other->sheet->unit;
}

// A false crossing covers the same ground as the true lap, but drives part of it backwards.
bool reading_same_route(const reading_t *one, const reading_t *other) {
    const float slack = 0.008f;
    float ratio = one->length * one->sheet->unit / (other->length * other->sheet->unit);
    if (ratio < 0.8f || ratio > 1.25f ||
        float_max(reading_share_on(one, other, slack), reading_share_on(other, one, slack)) <
            0.99f ||
        float_min(reading_share_on(one, other, 5 * slack),
                  reading_share_on(other, one, 5 * slack)) < 0.97f) {
        return false;
    }
    projection_t onto = between(one, other);
    int forwards = 0, last = 0;
    for (int look = 0; look <= LOOKS; look++) {
        int nearest = reading_nearest(
            other, projection_apply(&onto, loop_at(one->line, look * one->line.count / LOOKS)));
        forwards += look > 0 && 2 * int_wrap(nearest - last, other->line.count) < other->line.count;
        last = nearest;
    }
    return 12 * int_min(forwards, LOOKS - forwards) < LOOKS;
}

static bool is_at_border(const reading_t *reading, vec2_t end) {
    image_t image = reading->sheet->image;
    vec2_t far = vec2_sub(vec2((float)image.width, (float)image.height), end);
    return float_min(float_min(end.x, end.y), float_min(far.x, far.y)) < reading->width + 3;
}

bool reading_leaves_sheet(const reading_t *reading) {
    return reading->is_open && (is_at_border(reading, reading->line.points[0]) ||
                                is_at_border(reading, loop_at(reading->line, -1)));
}

void reading_paint(const reading_t *reading, uint8_t *mask) {
    const grid_t *grid = &reading->sheet->grid;
    memset(mask, 0, (size_t)grid->count);
    for (int i = 0; i < reading->line.count; i++) {
        grid_paint_disc(grid, reading->line.points[i], 1.3f * reading->half_widths[i] + 4, mask);
    }
}
