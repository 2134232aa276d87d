#include "tests/support/track_route.h"

#include "track/loop.h"

#include <stdlib.h>
#include <string.h>

enum { POINTS = 400 };

bool true_route_read(FILE *list, char path[128], true_route_t *route) {
    static char line[16 * TRUE_ROUTE_MAX_POINTS];
    if (!fgets(line, sizeof line, list)) {
        return false;
    }
    char *at = line + strcspn(line, " \n");
    snprintf(path, 128, "tests/data/%.*s", (int)(at - line), line);
    route->road_width = strtof(at, &at);
    for (route->count = 0; *at == ' '; route->count++) {
        route->points[route->count].x = strtof(at, &at);
        route->points[route->count].y = strtof(at + 1, &at);
    }
    return true;
}

static float frechet(loop_t one, loop_t other, int first, int way) {
    float row[POINTS + 1];
    for (int i = 0; i <= POINTS; i++) {
        float diagonal = i ? 1e9f : 0, left = 1e9f;
        for (int j = 0; j <= POINTS; j++) {
            float above = i ? row[j] : 1e9f;
            float apart = vec2_distance(loop_at(one, i), loop_at(other, first + way * j));
            left = row[j] = float_max(apart, float_min(diagonal, float_min(above, left)));
            diagonal = above;
        }
    }
    return row[POINTS];
}

float true_route_error(const true_route_t *route, const track_t *track) {
    arena_t arena;
    if (!arena_create(&arena, 1 << 20)) {
        abort();
    }
    loop_t truth = {ARENA_NEW(&arena, vec2_t, route->count), route->count};
    memcpy(truth.points, route->points, sizeof(vec2_t) * (size_t)route->count);
    loop_t found = {ARENA_NEW(&arena, vec2_t, track->node_count), track->node_count};
    for (int i = 0; i < found.count; i++) {
        found.points[i] = track_to_picture(track, track->nodes[i].centre);
    }
    float allowed = 0.4f * route->road_width + loop_length(truth) / 150, least = 1e9f;
    truth = loop_resample(truth, POINTS, &arena);
    found = loop_resample(found, POINTS, &arena);
    // The lap may pass its first point twice, so every nearest approach is tried as the start.
    for (int i = 0; i < POINTS; i++) {
        float here = vec2_distance(truth.points[0], found.points[i]);
        if (here <= vec2_distance(truth.points[0], loop_at(found, i - 1)) &&
            here <= vec2_distance(truth.points[0], loop_at(found, i + 1)) && here < least) {
            least = float_min(least,
                              float_min(frechet(truth, found, i, 1), frechet(truth, found, i, -1)));
        }
    }
    arena_destroy(&arena);
    return least / allowed;
}
