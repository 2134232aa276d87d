#include "track/build.h"

#include "base/hash.h"
#include "track/import/backdrop.h"
#include "track/import/reader.h"
#include "track/stored_plan.h"

#include <stdlib.h>
#include <string.h>

enum {
    CLEAR_GROUND = 0x4c9a40,
    MOST_KEPT_PIXELS = 2400000, // of a picture that is raced on; a cup holds four
};

static track_t *no_memory(fault_t *fault) {
    fault_set(fault, "there is not enough memory for it. Scale the picture down.");
    return NULL;
}

static void lay_on_grass(image_t *picture) {
    uint32_t *end = picture->pixels + picture->width * picture->height;
    for (uint32_t *pixel = picture->pixels; pixel < end; pixel++) {
        uint32_t alpha = *pixel >> 24, mixed = 0xff000000;
        if (alpha < 255) {
            for (int shift = 0; shift < 24; shift += 8) {
                uint32_t over = *pixel >> shift & 0xff, under = CLEAR_GROUND >> shift & 0xff;
                mixed |= (over * alpha + under * (255 - alpha)) / 255 << shift;
            }
            *pixel = mixed;
        }
    }
}

// Everything that changes the race, and nothing that only changes how it looks.
static uint64_t identify(uint64_t id, const track_overrides_t *overrides) {
    id = hash_bytes(id, &overrides->scale, sizeof overrides->scale);
    id = hash_number(id, overrides->direction == TRACK_DIRECTION_ANTICLOCKWISE);
    id = hash_number(id, (uint64_t)overrides->laps);
    id = hash_bytes(id, &overrides->start, overrides->has_start ? sizeof(vec2_t) : 0);
    id = hash_number(id, overrides->has_road_colour ? overrides->road_colour + 1 : 0);
    id = hash_number(id, overrides->has_grey_tolerance ? overrides->grey_tolerance + 1 : 0);
    id = hash_number(id, overrides->has_ramps);
    id = overrides->reading > 1 ? hash_number(id, (uint64_t)overrides->reading) : id;
    return hash_bytes(id, overrides->ramps, sizeof(vec2_t) * (size_t)overrides->ramp_count);
}

static track_t *build(const course_plan_t *plan, uint64_t pixel_hash, track_look_t look,
                      const track_overrides_t *overrides, track_report_t *report, fault_t *fault) {
    track_t *track = calloc(1, sizeof *track);
    if (!track || !course_build(track, plan, overrides, report)) {
        track_free(track);
        return no_memory(fault);
    }
    track->id = identify(pixel_hash, overrides);
    track->look = overrides->has_look ? overrides->look : look;
    track->laps = overrides->laps;
    track->picture = (image_t){NULL, plan->picture_width, plan->picture_height};
    memcpy(track->title, overrides->title, sizeof track->title);
    return track;
}

// Moves the picture into the track, or makes a straightened copy of its page.
static bool keep_picture(track_t *track, picture_t *picture, const sheet_t *page) {
    picture_shrink_image(&picture->image, MOST_KEPT_PIXELS);
    if (!page) {
        lay_on_grass(&picture->image);
        track->picture = picture->image;
        picture->image.pixels = NULL;
        return true;
    }
    float zoom = page->unit * (float)picture->image.width / (float)picture->width;
    image_t out = {NULL, int_max(float_round(zoom * (float)page->image.width), 1),
                   int_max(float_round(zoom * (float)page->image.height), 1)};
    out.pixels = malloc(sizeof(uint32_t) * (size_t)(out.width * out.height));
    if (out.pixels) {
        sheet_resample(page, picture, CLEAR_GROUND, out);
        light_even_out(out, page->grid.scratch);
    }
    track->picture = out;
    return out.pixels != NULL;
}

static track_t *read_and_build(picture_t *picture, const track_overrides_t *overrides,
                               arena_t *scratch, track_report_t *report, fault_t *fault) {
    backdrop_paint_preview(report, picture);
    reader_result_t found;
    if (!reader_read(picture, overrides, scratch, &found, report, fault)) {
        backdrop_paint(report, NULL, report->has_gap ? &found.open : NULL);
        return NULL;
    }
    track_t *track = build(&found.plan, picture->hash, found.look, overrides, report, fault);
    if (!track ||
        (track->look == TRACK_LOOK_PICTURE && !keep_picture(track, picture, found.page))) {
        track_free(track);
        return no_memory(fault);
    }
    track->is_corrected = found.is_corrected;
    backdrop_paint(report, track, NULL);
    return track;
}

track_t *track_build_picture(picture_t picture, const track_overrides_t *overrides,
                             track_report_t *report, fault_t *fault) {
    static const track_overrides_t no_overrides;
    track_report_t unwanted = {0};
    report = report ? report : &unwanted;
    report->width = picture.width;
    report->height = picture.height;
    arena_t scratch;
    track_t *track = arena_create(&scratch, READER_SCRATCH_BYTES)
                         ? read_and_build(&picture, overrides ? overrides : &no_overrides, &scratch,
                                          report, fault)
                         : no_memory(fault);
    arena_destroy(&scratch);
    picture_free(&picture);
    return track;
}

track_t *track_build(image_t image, const track_overrides_t *overrides, track_report_t *report,
                     fault_t *fault) {
    return track_build_picture(picture_of_image(image), overrides, report, fault);
}

track_t *track_build_stored(const uint8_t *bytes, const track_overrides_t *overrides,
                            track_report_t *report, fault_t *fault) {
    stored_plan_t stored;
    memcpy(&stored, bytes, sizeof stored);
    if (memcmp(stored.magic, STORED_PLAN_MAGIC, sizeof stored.magic) != 0 ||
        stored.version != STORED_PLAN_VERSION) {
        fault_set(fault,
                  "a built-in track's plan is not of version %d, the one that this build reads.",
                  STORED_PLAN_VERSION);
        return NULL;
    }
    bytes += sizeof stored;
    size_t loop_count = 1 + (size_t)stored.edge_count;
    loop_t *loops =
        malloc(sizeof(loop_t) * loop_count + sizeof(vec2_t) * (size_t)stored.point_count);
    if (!loops) {
        return no_memory(fault);
    }
    vec2_t *points = (vec2_t *)(loops + loop_count);
    for (size_t i = 0; i < loop_count; points += loops[i++].count) {
        memcpy(&loops[i].count, bytes, sizeof(int32_t));
        size_t size = sizeof(vec2_t) * (size_t)loops[i].count;
        loops[i].points = memcpy(points, bytes + sizeof(int32_t), size);
        bytes += sizeof(int32_t) + size;
    }
    course_plan_t plan = {stored.picture_width,
                          stored.picture_height,
                          stored.scale,
                          stored.half_width,
                          loops[0],
                          loops + 1,
                          stored.edge_count,
                          .to_picture = projection_of_scale(1)};
    report->width = plan.picture_width;
    report->height = plan.picture_height;
    track_t *track = build(&plan, stored.pixel_hash, TRACK_LOOK_MEADOW, overrides, report, fault);
    free(loops);
    if (track && track->look == TRACK_LOOK_PICTURE) {
        track->look = TRACK_LOOK_MEADOW;
    }
    report->reading_count = 1;
    backdrop_paint_preview(report, NULL);
    backdrop_paint(report, track, NULL);
    return track;
}

void track_free(track_t *track) {
    if (track) {
        free(track->picture.pixels);
        free(track->nodes);
        free(track->surface);
        free(track);
    }
}
