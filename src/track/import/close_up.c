#include "track/import/close_up.h"

#include "math/angle.h"
#include "track/import/search.h"

enum { MOST_DEGREES = 45, LOOKS = 100, WIDEST_ROAD = 8 };

static const float MOST_SHARE = 0.2f, LEAST_EXPLAINED = 0.7f;

typedef struct {
    vec2_t turn, low, high; // the corners are before the turn
} turned_box_t;

static turned_box_t box_round(const reading_t *reading, vec2_t turn) {
    turned_box_t box = {turn, {1e9f, 1e9f}, {-1e9f, -1e9f}};
    for (int look = 0; look < LOOKS; look++) {
        vec2_t at = vec2_rotate(reading->line.points[look * reading->line.count / LOOKS],
                                vec2(turn.x, -turn.y));
        box.low = vec2(float_min(box.low.x, at.x), float_min(box.low.y, at.y));
        box.high = vec2(float_max(box.high.x, at.x), float_max(box.high.y, at.y));
    }
    // The first look may have missed a part.
    vec2_t margin = vec2_step(vec2(2 * reading->width + 4, 2 * reading->width + 4),
                              vec2_sub(box.high, box.low), 0.12f);
    return (turned_box_t){turn, vec2_sub(box.low, margin), vec2_add(box.high, margin)};
}

static float area_of(turned_box_t box) {
    return (box.high.x - box.low.x) * (box.high.y - box.low.y);
}

bool close_up_frame(const reading_t *reading, const picture_t *picture, vec2_t corners[4]) {
    if (reading->score == 0) {
        return false;
    }
    const sheet_t *sheet = reading->sheet;
    float pixel = sheet->unit * (float)picture->image.width / (float)picture->width;
    bool may_show_more = pixel > 1.3f || sheet->is_page; // in detail, or beyond the edge
    if (reading->width > WIDEST_ROAD || !may_show_more) {
        return false;
    }
    // It stays upright unless it is long and askew.
    turned_box_t box = box_round(reading, vec2(1, 0));
    float least = area_of(box) / 2;
    for (int degrees = -MOST_DEGREES; degrees < MOST_DEGREES; degrees++) {
        turned_box_t turned = box_round(reading, angle_direction((float)degrees * ANGLE_DEGREE));
        if (area_of(turned) < least) {
            least = area_of(turned);
            box = turned;
        }
    }
    const vec2_t unturned[4] = {
        box.low, {box.high.x, box.low.y}, box.high, {box.low.x, box.high.y}};
    for (int i = 0; i < 4; i++) {
        corners[i] = projection_apply(&sheet->to_picture, vec2_rotate(unturned[i], box.turn));
    }
    return area_of(box) < MOST_SHARE * (float)sheet->grid.count &&
           search_share_explained(reading) > LEAST_EXPLAINED;
}
