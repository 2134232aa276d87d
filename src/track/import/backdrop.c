#include "track/import/backdrop.h"

#define ROAD_COLOUR 0xff2c3140U
#define PAPER 0xffffffffU
#define GRASS 0xff58b048U

enum { FADED = 90, ROAD_OPACITY = 230 }; // of 256

static image_t new_image(const track_report_t *report) {
    int longer = int_max(report->width, report->height);
    image_t out = {.width = int_max(report->width * report->backdrop_side / longer, 1),
                   .height = int_max(report->height * report->backdrop_side / longer, 1)};
    out.pixels =
        report->backdrop_side ? calloc((size_t)(out.width * out.height), sizeof(uint32_t)) : NULL;
    return out;
}

static float step_of(const track_report_t *report) {
    return (float)int_max(report->width, report->height) / (float)report->backdrop_side;
}

void backdrop_paint_preview(track_report_t *report, const picture_t *picture) {
    image_t out = report->preview = new_image(report);
    if (out.pixels && picture) {
        sheet_t view = {out, .to_picture = projection_of_scale(step_of(report)),
                        .unit = step_of(report)};
        sheet_resample(&view, picture, sheet_choose_backing(picture->image), out);
    }
    for (int i = 0; out.pixels && !picture && i < out.width * out.height; i++) {
        out.pixels[i] = GRASS;
    }
}

static void paint_track(image_t out, float step, const track_t *track) {
    projection_t to_world =
        projection_chain(projection_of_scale(step), projection_invert(track->to_picture));
    for (int y = 0; y < out.height; y++) {
        for (int x = 0; x < out.width; x++) {
            float edge = track_edge_distance(
                track, projection_apply(&to_world, vec2((float)x + 0.5f, (float)y + 0.5f)));
            float road = float_clamp(0.5f - edge / (step * track->scale), 0, 1);
            out.pixels[y * out.width + x] = sheet_mix(out.pixels[y * out.width + x], ROAD_COLOUR,
                                                      (uint32_t)(road * ROAD_OPACITY));
        }
    }
}

static void paint_open_road(image_t out, float step, const reading_t *open) {
    const sheet_t *sheet = open->sheet;
    size_t mark = sheet->grid.scratch->used;
    uint8_t *mask = ARENA_NEW(sheet->grid.scratch, uint8_t, sheet->grid.count);
    for (int i = 0; i < open->line.count; i++) {
        grid_paint_disc(&sheet->grid, open->line.points[i], open->half_widths[i] + 1.5f, mask);
    }
    projection_t to_sheet =
        projection_chain(projection_of_scale(step), projection_invert(sheet->to_picture));
    for (int y = 0; y < out.height; y++) {
        for (int x = 0; x < out.width; x++) {
            if (mask[grid_cell_at(&sheet->grid,
                                  projection_apply(&to_sheet, vec2((float)x, (float)y)))]) {
                out.pixels[y * out.width + x] =
                    sheet_mix(out.pixels[y * out.width + x], ROAD_COLOUR, ROAD_OPACITY);
            }
        }
    }
    scratch_release(sheet->grid.scratch, mark);
}

void backdrop_paint(track_report_t *report, const track_t *track, const reading_t *open) {
    image_t out = report->backdrop = report->preview.pixels ? new_image(report) : (image_t){0};
    if (!out.pixels) {
        return;
    }
    for (int i = 0; i < out.width * out.height; i++) {
        out.pixels[i] = sheet_mix(PAPER, report->preview.pixels[i], FADED);
    }
    if (track) {
        paint_track(out, step_of(report), track);
    } else if (open) {
        paint_open_road(out, step_of(report), open);
    }
}
