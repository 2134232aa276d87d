#include "games/race/rules/short_cut.h"

#include "base/assert.h"
#include "base/count.h"

enum { BLEND_NODES = 14, ARENA_ROUNDING = 256 };

typedef struct {
    uint64_t track;
    vec2_t entry, exit; // in the pixels of the track's picture
    surface_kind_t surface;
    float rough; // the share of its length that has that surface
} lane_t;

static const lane_t lanes[] = {
    {0x1a4c6925f17d05bb, {1030, 122}, {490, 118}, SURFACE_MUD, 0.16f},    // Goose Lane
    {0xdaa980280d2238d6, {1290, 760}, {1275, 230}, SURFACE_WATER, 0.45f}, // Harbour Wall
    {0x33c6ff0111af9ef6, {1110, 880}, {560, 890}, SURFACE_MUD, 0.12f},    // Iron Gulch
    {0x3644e899332ebc89, {1120, 100}, {600, 110}, SURFACE_WATER, 0.36f},  // Jam Street
    {0x985754ff8b9c118c, {95, 230}, {100, 770}, SURFACE_ICE, 0.7f},       // Kettle Ridge
    {0x46f85f7d6b3308b8, {1010, 110}, {470, 120}, SURFACE_MUD, 0.18f},    // Lunar Leap
};

static const lane_t *find_lane(const track_t *track) {
    for (int i = 0; i < COUNT_OF(lanes); i++) {
        if (lanes[i].track == track->id) {
            return &lanes[i];
        }
    }
    return NULL;
}

bool short_cut_known(const track_t *track) {
    return find_lane(track) != NULL;
}

size_t short_cut_memory(const track_t *track) {
    return short_cut_known(track)
               ? sizeof *track + sizeof(track_node_t) * (size_t)track->node_count +
                     waypoints_memory(track) + ARENA_ROUNDING
               : 0;
}

static int nearest_node(const track_t *track, vec2_t pixel) {
    return waypoints_nearest(track, vec2_scale(pixel, track->scale), 0, track->node_count - 1, 0);
}

// The same track with the lane in place of the road that it passes by.
static const track_t *shorten(const track_t *track, const short_cut_t *cut, arena_t *arena) {
    float spacing = track->length / (float)track->node_count;
    int steps = float_round(vec2_distance(cut->entry, cut->exit) / spacing);
    int saved = cut->to - cut->from - steps;
    ASSERT(saved > 0);
    track_t *shorter = ARENA_NEW(arena, track_t, 1);
    *shorter = *track;
    shorter->node_count -= saved;
    shorter->length -= (float)saved * spacing;
    shorter->nodes = ARENA_NEW(arena, track_node_t, shorter->node_count);
    for (int i = 0; i < shorter->node_count; i++) {
        int step = i - cut->from;
        vec2_t centre = vec2_lerp(cut->entry, cut->exit, (float)step / (float)steps);
        shorter->nodes[i] = step < 0 ? track->nodes[i]
                            : step > steps
                                ? track->nodes[i + saved]
                                : (track_node_t){centre, cut->along, centre, SHORT_CUT_HALF_WIDTH};
        // The racing line comes to the middle of the road to meet it.
        track_node_t *node = &shorter->nodes[i];
        int away = int_clamp(int_max(-step, step - steps), 0, BLEND_NODES);
        node->line = vec2_lerp(node->centre, node->line, (float)away / BLEND_NODES);
    }
    return shorter;
}

short_cut_t short_cut_locate(const track_t *track) {
    const lane_t *lane = find_lane(track);
    ASSERT(lane);
    short_cut_t cut = {.exists = true,
                       .from = nearest_node(track, lane->entry),
                       .to = nearest_node(track, lane->exit),
                       .surface = lane->surface};
    cut.entry = track->nodes[cut.from].centre;
    cut.exit = track->nodes[cut.to].centre;
    cut.along = vec2_normalise(vec2_sub(cut.exit, cut.entry));
    cut.rough_from = vec2_lerp(cut.entry, cut.exit, 0.5f - lane->rough / 2);
    cut.rough_to = vec2_lerp(cut.entry, cut.exit, 0.5f + lane->rough / 2);
    return cut;
}

short_cut_t short_cut_create(const track_t *track, arena_t *arena) {
    short_cut_t cut = short_cut_locate(track);
    cut.line = waypoints_create(shorten(track, &cut, arena), arena);
    return cut;
}
