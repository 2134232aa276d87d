#include "gfx/stamp.h"

#include "gfx/span.h"

// Clear pixels: all round, so that any row can be mixed with the next, and more at the right, so
// that a run can go on to a multiple of eight.
enum { BORDER = 2, SPARE = 6 };

static rect_t area_of(const sprite_t *sprites, int count, float scale) {
    vec2_t low = sprites->low, high = sprites->high;
    for (const sprite_t *sprite = sprites; sprite < sprites + count; sprite++) {
        low = vec2(float_min(low.x, sprite->low.x), float_min(low.y, sprite->low.y));
        high = vec2(float_max(high.x, sprite->high.x), float_max(high.y, sprite->high.y));
    }
    int left = float_floor(low.x * scale), top = float_floor(low.y * scale);
    rect_t area = {left, top, float_floor(high.x * scale) + 1 - left,
                   float_floor(high.y * scale) + 1 - top};
    area = rect_inset(area, -BORDER);
    area.width += SPARE;
    return area;
}

static void make(stamp_t *stamp, const sprite_t *sprites, int count, float scale) {
    rect_t area = area_of(sprites, count, scale);
    bool fits = area.height <= STAMP_MAX_ROWS && area.width * area.height <= STAMP_MAX_PIXELS;
    stamp->scale = scale;
    stamp->area = area = fits ? area : (rect_t){0};
    canvas_t canvas = {stamp->pixels, area.width, area.height, area.width};
    memset(stamp->pixels, 0, (size_t)(area.width * area.height) * sizeof *stamp->pixels);
    for (int i = 0; i < count; i++) {
        sprite_draw(&canvas, &sprites[i],
                    (pose_t){.at = vec2((float)-area.x, (float)-area.y), .scale = scale});
    }
    for (int y = 0; y < area.height; y++) {
        const uint32_t *row = canvas_row(&canvas, y);
        int first = 0, end = area.width;
        while (first < area.width && !row[first]) {
            first++;
        }
        while (end > 0 && !row[end - 1]) {
            end--;
        }
        stamp->painted[y].first = first;
        stamp->painted[y].end = end;
    }
}

static inline span_pixels_t lay_four(const uint32_t *under, const uint32_t *upper,
                                     const uint32_t *lower, uint32_t weight) {
    return span_over(span_load(under), span_mix(span_load(upper), span_load(lower), weight));
}

// `weight` is from 1 to 255.
static void lay_run(uint32_t *to, const uint32_t *upper, const uint32_t *lower, int count,
                    uint32_t weight) {
    const uint32_t *end = to + count;
    for (; end - to >= 8; to += 8, upper += 8, lower += 8) {
        span_pixels_t left = lay_four(to, upper, lower, weight);
        span_pixels_t right = lay_four(to + 4, upper + 4, lower + 4, weight);
        span_store(to, left);
        span_store(to + 4, right);
    }
    for (; to < end; to++, upper++, lower++) {
        colour_t over = colour_blend(*upper, *lower, weight);
        *to = over + colour_blend(0, *to, 256 - (over >> 24));
    }
}

void stamp_draw(const canvas_t *canvas, stamp_t *stamp, const sprite_t *sprites, int count,
                pose_t pose) {
    ASSERT(count > 0 && pose.scale > 0 && pose.stretch.y >= 0);
    if (stamp->scale != pose.scale) {
        make(stamp, sprites, count, pose.scale);
    }
    rect_t area = stamp->area;
    float tall = pose.stretch.y > 0 ? pose.stretch.y : 1;
    int x = float_round(pose.at.x), left = x + area.x;
    for (int i = 0; i < count && !area.width; i++) {
        sprite_draw(canvas, &sprites[i],
                    (pose_t){vec2((float)x, pose.at.y), 0, pose.scale, vec2(1, tall)});
    }
    int top = int_max(canvas->above, float_floor(pose.at.y + (float)area.y * tall));
    for (int y = top; y < canvas_end_row(canvas); y++) {
        int place =
            float_floor(256 * (((float)y + 0.5f - pose.at.y) / tall - (float)area.y - 0.5f));
        int row = int_max(place, 0) / 256;
        if (row + 1 >= area.height) {
            break;
        }
        int first =
            int_max(int_min(stamp->painted[row].first, stamp->painted[row + 1].first), -left);
        int end = int_max(stamp->painted[row].end, stamp->painted[row + 1].end);
        end = int_min(first + ((end - first + 7) & -8), int_min(area.width, canvas->width - left));
        if (first < end) {
            const uint32_t *upper = stamp->pixels + row * area.width + first;
            lay_run(canvas_row(canvas, y) + left + first, upper, upper + area.width, end - first,
                    (uint32_t)int_max(place - 256 * row, 1));
        }
    }
}
