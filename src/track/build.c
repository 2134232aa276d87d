#include "track/build.h"

#include "base/hash.h"
#include "track/import/backdrop.h"
#include "track/import/plan.h"
#include "track/import/retouch.h"
#include "track/stored_plan.h"

#include <stdlib.h>
#include <string.h>

enum { CLEAR_GROUND = 0x4c9a40 };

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

track_t *track_build(image_t picture, const track_overrides_t *overrides, track_report_t *report,
                     fault_t *fault) {
    static const track_overrides_t no_overrides;
    track_report_t unwanted = {0};
    overrides = overrides ? overrides : &no_overrides;
    report = report ? report : &unwanted;
    report->width = picture.width;
    report->height = picture.height;
    arena_t scratch;
    if (!arena_create(&scratch, survey_scratch_bytes(&picture))) {
        free(picture.pixels);
        return no_memory(fault);
    }
    uint64_t pixel_hash = retouch_hash_pixels(&picture);
    // A road_colour was picked from the picture as it is.
    if (!overrides->has_road_colour) {
        retouch_picture(&picture, &scratch);
    }
    survey_t survey;
    course_plan_t plan;
    track_look_t look;
    bool found = survey_picture(&survey, &picture, overrides, &scratch, fault) &&
                 plan_from_survey(&plan, &look, &survey, overrides, report, fault);
    track_t *track = found ? build(&plan, pixel_hash, look, overrides, report, fault) : NULL;
    report->has_gap = survey.has_gap;
    memcpy(report->gap, survey.open.ends, sizeof report->gap);
    if (report->wants_backdrop) {
        report->backdrop = backdrop_paint(report, &survey, track);
    }
    arena_destroy(&scratch);
    if (track && track->look == TRACK_LOOK_PICTURE) {
        lay_on_grass(&picture);
        track->picture = picture;
    } else {
        free(picture.pixels);
    }
    return track;
}

track_t *track_build_stored(const uint8_t *bytes, const track_overrides_t *overrides,
                            track_report_t *report, fault_t *fault) {
    stored_plan_t stored;
    memcpy(&stored, bytes, sizeof stored);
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
                          stored.edge_count};
    report->width = plan.picture_width;
    report->height = plan.picture_height;
    track_t *track = build(&plan, stored.pixel_hash, TRACK_LOOK_MEADOW, overrides, report, fault);
    free(loops);
    if (track && track->look == TRACK_LOOK_PICTURE) {
        track->look = TRACK_LOOK_MEADOW;
    }
    if (track && report->wants_backdrop) {
        report->backdrop = backdrop_paint(report, NULL, track);
    }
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
