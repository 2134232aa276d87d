#include "track/import/backdrop.h"

#include <stdlib.h>

enum { LONGER_SIDE = 1200, ROAD_COLOUR = 0x2c3140, PAPER = 0xffffff };
#define GRASS 0xff58b048U

static uint32_t mix(uint32_t from, uint32_t to, float part) {
    uint32_t mixed = 0xff000000;
    for (int shift = 0; shift < 24; shift += 8) {
        float level = float_lerp((float)(from >> shift & 0xff), (float)(to >> shift & 0xff), part);
        mixed |= (uint32_t)float_round(level) << shift;
    }
    return mixed;
}

image_t backdrop_paint(const track_report_t *report, const survey_t *survey, const track_t *track) {
    int longer = int_max(report->width, report->height);
    image_t out = {.width = int_max(report->width * LONGER_SIDE / longer, 1),
                   .height = int_max(report->height * LONGER_SIDE / longer, 1)};
    out.pixels = malloc(sizeof(uint32_t) * (size_t)(out.width * out.height));
    float step = (float)longer / LONGER_SIDE;
    for (int y = 0; y < out.height && out.pixels; y++) {
        for (int x = 0; x < out.width; x++) {
            vec2_t point = vec2_scale(vec2((float)x + 0.5f, (float)y + 0.5f), step);
            uint32_t pixel = GRASS;
            float road = 0;
            if (survey) {
                int row = int_min((int)point.y, report->height - 1);
                pixel =
                    survey->picture
                        ->pixels[row * report->width + int_min((int)point.x, report->width - 1)];
                road = survey->mask[grid_cell_at(&survey->grid, point)];
            }
            if (track) {
                float edge = track_edge_distance(track, vec2_scale(point, track->scale));
                road = float_clamp(0.5f - edge / (step * track->scale), 0, 1);
            }
            uint32_t faded = mix(PAPER, pixel, 0.35f * (float)(pixel >> 24) / 255);
            out.pixels[y * out.width + x] = mix(faded, ROAD_COLOUR, 0.9f * road);
        }
    }
    return out;
}
