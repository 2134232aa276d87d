// store-plan NAME.png NAME.plan: reads a built-in track's picture, once, and stores its centre line
// and edges. The game loads only the plan, so a change to the reader cannot change the course.
#include "platform/image/png.h"
#include "track/import/plan.h"
#include "track/import/retouch.h"
#include "track/stored_plan.h"

#include <stdio.h>

static bool write_plan(const char *path, const course_plan_t *plan, uint64_t pixel_hash) {
    stored_plan_t stored = {pixel_hash,        plan->picture_width, plan->picture_height,
                            plan->scale,       plan->half_width,    plan->edge_count,
                            plan->centre.count};
    for (int i = 0; i < plan->edge_count; i++) {
        stored.point_count += plan->edges[i].count;
    }
    FILE *file = fopen(path, "wbe");
    if (!file) {
        return false;
    }
    fwrite(&stored, sizeof stored, 1, file);
    for (int i = -1; i < plan->edge_count; i++) {
        loop_t loop = i < 0 ? plan->centre : plan->edges[i];
        fwrite(&loop.count, sizeof(int32_t), 1, file);
        fwrite(loop.points, sizeof(vec2_t), (size_t)loop.count, file);
    }
    bool written = !ferror(file);
    return fclose(file) == 0 && written;
}

int main(int argc, char **argv) {
    static image_t picture;
    static arena_t scratch;
    fault_t fault = {"usage: store-plan NAME.png NAME.plan"};
    if (argc != 3 || !png_load(argv[1], &picture, &fault) ||
        !arena_create(&scratch, survey_scratch_bytes(&picture))) {
        fprintf(stderr, "%s\n", fault.text);
        return 1;
    }
    uint64_t pixel_hash = retouch_hash_pixels(&picture);
    track_overrides_t overrides = {0};
    track_report_t report = {0};
    survey_t survey;
    course_plan_t plan;
    track_look_t look;
    if (!survey_picture(&survey, &picture, &overrides, &scratch, &fault) ||
        !plan_from_survey(&plan, &look, &survey, &overrides, &report, &fault)) {
        fprintf(stderr, "%s: %s\n", argv[1], fault.text);
        return 1;
    }
    if (!write_plan(argv[2], &plan, pixel_hash)) {
        perror(argv[2]);
        return 1;
    }
    return 0;
}
