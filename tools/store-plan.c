// store-plan NAME.png NAME.plan: reads a built-in track's picture, once, and stores its centre line
// and edges. The game loads only the plan, so a change to the reader cannot change the course.
#include "platform/image/picture.h"
#include "track/import/reader.h"
#include "track/stored_plan.h"

#include <stdio.h>
#include <string.h>

static bool write_plan(const char *path, const course_plan_t *plan, uint64_t pixel_hash) {
    stored_plan_t stored = {.version = STORED_PLAN_VERSION,
                            pixel_hash,
                            plan->picture_width,
                            plan->picture_height,
                            plan->scale,
                            plan->half_width,
                            plan->edge_count,
                            plan->centre.count};
    memcpy(stored.magic, STORED_PLAN_MAGIC, sizeof stored.magic);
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
    static picture_t picture;
    static arena_t scratch;
    reader_result_t found;
    fault_t fault = {"usage: store-plan NAME.png NAME.plan"};
    if (argc != 3 || !picture_load(argv[1], &picture, &fault) ||
        !arena_create(&scratch, READER_SCRATCH_BYTES) ||
        !reader_read(&picture, &(track_overrides_t){0}, &scratch, &found, &(track_report_t){0},
                     &fault)) {
        fprintf(stderr, "%s\n", fault.text);
        return 1;
    }
    if (found.plan.edge_count == 0) {
        fprintf(stderr, "%s: its road's edges cannot be traced. Draw it in plain grey on green.\n",
                argv[1]);
        return 1;
    }
    if (!write_plan(argv[2], &found.plan, picture.hash)) {
        perror(argv[2]);
        return 1;
    }
    return 0;
}
