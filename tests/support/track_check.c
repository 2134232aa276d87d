#include "tests/support/track_check.h"

#include "app/track_library.h"
#include "base/hash.h"
#include "tests/support/check.h"
#include "tests/support/track_maker.h"

#include <stdio.h>

enum { BUS_HALF_LENGTH = 30, BUS_HALF_WIDTH = 13, LEAST_HALF_WIDTH = 38, TIGHTEST_RADIUS = 32 };

static bool bus_fits(const track_t *track, vec2_t position, vec2_t along) {
    for (int corner = 0; corner < 4; corner++) {
        vec2_t offset = vec2(corner % 2 ? BUS_HALF_LENGTH : -BUS_HALF_LENGTH,
                             corner / 2 ? BUS_HALF_WIDTH : -BUS_HALF_WIDTH);
        if (!(track_edge_distance(track, vec2_add(position, vec2_rotate(offset, along))) < 0)) {
            return false;
        }
    }
    return true;
}

static const char *check_node(const track_t *track, int index) {
    const track_node_t *node = &track->nodes[index];
    const track_node_t *before = &track->nodes[int_wrap(index - 1, track->node_count)];
    const track_node_t *after = &track->nodes[int_wrap(index + 1, track->node_count)];
    vec2_t in = vec2_sub(node->line, before->line), out = vec2_sub(after->line, node->line);
    float turn = vec2_distance(vec2_normalise(in), vec2_normalise(out));
    if (!(float_abs(vec2_distance(node->centre, after->centre) - TRACK_NODE_SPACING) < 3)) {
        return "nodes are unevenly spaced";
    }
    if (!(node->half_width >= LEAST_HALF_WIDTH)) {
        return "the road is too narrow";
    }
    if (!bus_fits(track, node->line, vec2_normalise(vec2_add(in, out)))) {
        return "a bus on the racing line has a wheel on the grass";
    }
    if (!(turn * TIGHTEST_RADIUS < (vec2_length(in) + vec2_length(out)) / 2)) {
        return "the racing line has a kink";
    }
    return NULL;
}

static const char *check_places(const track_t *track) {
    for (int i = 0; i < TRACK_GRID_PLACES; i++) {
        if (!bus_fits(track, track->grid[i].position, track->grid[i].along)) {
            return "a grid place is off the road";
        }
        if (track->grid[i].node >= (i ? track->grid[i - 1].node : track->node_count) ||
            track->grid[i].node < track->node_count / 2) {
            return "the grid is not in order behind the line";
        }
    }
    for (int i = 0; i < track->stop_count; i++) {
        if (!(track_edge_distance(track, track->stops[i].position) < 0)) {
            return "a bus stop is off the road";
        }
    }
    for (int i = 1; i < track->checkpoint_count; i++) {
        if (track->checkpoints[i] <= track->checkpoints[i - 1]) {
            return "checkpoints are out of order";
        }
    }
    return track->stop_count >= 3 && track->checkpoint_count >= 4 ? NULL : "places are missing";
}

const char *track_check(const track_t *track) {
    const char *broken = check_places(track);
    for (int i = 0; i < track->node_count && !broken; i++) {
        broken = check_node(track, i);
    }
    return broken;
}

// Takes over `track`, which is NULL if the picture was refused.
static float check_lap(const char *name, track_t *track, const fault_t *refusal, float lap_px,
                       float tolerance) {
    const char *broken = track ? track_check(track) : refusal->text;
    float error = track ? float_abs(track->length / track->scale / lap_px - 1) : 1;
    track_free(track);
    if (broken || error > tolerance) {
        fail_msg("%s: the lap is out by %.1f%%; %s", name, 100 * error, broken ? broken : "");
    }
    return error;
}

float track_check_generated(int number, float tolerance) {
    made_track_t made = track_maker_numbered(number);
    fault_t fault;
    track_t *track = track_build(made.picture, NULL, NULL, &fault);
    return check_lap(made.name, track, &fault, made.lap_px, tolerance);
}

int track_check_folder(const char *folder, float tolerance) {
    char path[256], line[128];
    snprintf(path, sizeof path, "%sexpected.csv", folder);
    FILE *list = fopen(path, "re");
    assert_non_null(list);
    assert_non_null(fgets(line, sizeof line, list));
    int count = 0;
    for (; fgets(line, sizeof line, list); count++) {
        int length = (int)strcspn(line, ",");
        float lap_px = strtof(line + length + 1, NULL);
        snprintf(path, sizeof path, "%s%.*s", folder, length, line);
        fault_t fault;
        track_report_t report = {0};
        track_t *track = track_library_load(path, &report, &fault);
        if (lap_px > 0) {
            check_lap(path, track, &fault, lap_px, tolerance);
        } else if (track || report.width == 0) {
            fail_msg("%s should be read and then refused", path);
        }
    }
    fclose(list);
    return count;
}

uint64_t track_check_fingerprint(const track_t *track) {
    size_t node_bytes = sizeof *track->nodes * (size_t)track->node_count;
    uint64_t hash = hash_bytes(HASH_START, track->nodes, node_bytes);
    hash = hash_bytes(hash, track->grid, sizeof track->grid);
    hash = hash_bytes(hash, track->stops, sizeof track->stops);
    hash = hash_bytes(hash, track->ramps, sizeof track->ramps);
    hash = hash_bytes(hash, track->checkpoints, sizeof track->checkpoints);
    enum { LOOKS = 300 }; // each way, over the whole world
    for (int i = 0; i < LOOKS * LOOKS; i++) {
        int column = i % LOOKS, row = i / LOOKS;
        vec2_t at = vec2(track->size.x * (float)column / LOOKS, track->size.y * (float)row / LOOKS);
        float distance = track_edge_distance(track, at);
        hash = hash_bytes(hash, &distance, sizeof distance);
    }
    return hash;
}
