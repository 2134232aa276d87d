#include "games/race/rules/layout.h"

#include "games/race/rules/fence.h"

#include <stdlib.h>

// In nodes.
enum {
    SEARCH = 36,
    CLEAR_BEFORE_START = 20,
    CLEAR_AFTER_START = 34,
    CLEAR_OF_OTHERS = 14,
    RAMP_FLIGHT = 28,
    NODES_PER_SITE = 170,
    NODES_PER_ROOST = 250,
    MOST_TAKEN = 64,
    HUMP_RUN_UP = 16,
    HUMP_TO_APEX = 10,
    HUMP_SETBACK = 2,
};

#define STRAIGHT_BEND (1 / 450.0f)
#define HAIRPIN_BEND (1 / 215.0f)

// Each look's own rule, and the patches that lie about on it.
static const struct {
    hazard_kind_t hazard;
    surface_kind_t surface;
    int patches;
    bool tidal, low_gravity;
} looks[TRACK_LOOK_COUNT] = {
    [TRACK_LOOK_PICTURE] = {HAZARD_SHEEP, SURFACE_MUD, 2},
    [TRACK_LOOK_MEADOW] = {HAZARD_SHEEP, SURFACE_MUD, 2},
    [TRACK_LOOK_SEASIDE] = {HAZARD_NONE, SURFACE_WATER, 3, .tidal = true},
    [TRACK_LOOK_DESERT] = {HAZARD_DEVIL, SURFACE_MUD, 1},
    [TRACK_LOOK_SNOW] = {HAZARD_NONE, SURFACE_ICE, 5},
    [TRACK_LOOK_CITY] = {HAZARD_CAR, SURFACE_WATER, 2},
    [TRACK_LOOK_MOON] = {HAZARD_CRATER, .low_gravity = true},
};

typedef struct {
    race_layout_t *layout;
    const track_t *track;
    int taken[MOST_TAKEN]; // nodes that already have something
    int taken_count;
} planner_t;

static int nodes_apart(const track_t *track, int a, int b) {
    int ahead = int_wrap(a - b, track->node_count);
    return int_min(ahead, track->node_count - ahead);
}

static bool is_free(const planner_t *planner, int node) {
    const track_t *track = planner->track;
    bool vacant = node >= CLEAR_AFTER_START && node < track->node_count - CLEAR_BEFORE_START;
    for (int i = 0; vacant && i < track->ramp_count; i++) {
        vacant = int_wrap(node - track->ramps[i].node + CLEAR_OF_OTHERS, track->node_count) >
                 RAMP_FLIGHT + CLEAR_OF_OTHERS;
    }
    for (int i = 0; vacant && i < planner->taken_count; i++) {
        vacant = nodes_apart(track, node, planner->taken[i]) >= CLEAR_OF_OTHERS;
    }
    return vacant;
}

// Whether another stretch of the lap runs through here.
static bool is_crossing(const track_t *track, int node) {
    for (int other = 0; other < track->node_count; other += 4) {
        if (vec2_distance(track->nodes[node].centre, track->nodes[other].centre) <
                TRACK_ROAD_WIDTH &&
            nodes_apart(track, node, other) > 2 * CLEAR_OF_OTHERS) {
            return true;
        }
    }
    return false;
}

// Takes a free node near `share` of the way round, where the road is wide and has been straight for
// long enough to see what is coming. Returns -1 if there is none.
static int take_node(planner_t *planner, float share) {
    const track_t *track = planner->track;
    int ideal = float_round(share * (float)track->node_count);
    int best = -1;
    float least = 1e9f;
    for (int node = ideal - SEARCH; node <= ideal + SEARCH; node += 3) {
        if (!is_free(planner, node)) {
            continue;
        }
        float cost = 0.004f * (float)(abs(node - ideal)) - 0.004f * track->nodes[node].half_width;
        for (int near = node - 9; near <= node + 9; near += 3) {
            cost += 72 * waypoints_node(&planner->layout->line, near)->bend;
        }
        if (cost < least && !is_crossing(track, node)) {
            least = cost;
            best = node;
        }
    }
    if (best >= 0) {
        planner->taken[planner->taken_count++] = best;
    }
    return best;
}

static int take_nodes(planner_t *planner, int *nodes, int wanted, float offset) {
    int count = 0;
    for (int i = 0; i < wanted; i++) {
        nodes[count] = take_node(planner, ((float)i + offset) / (float)wanted);
        count += nodes[count] >= 0;
    }
    return count;
}

// On alternate sides, leaving clear road to pass by.
static void lay_patches(planner_t *planner, surface_kind_t surface, int wanted, float offset,
                        bool tidal) {
    race_layout_t *layout = planner->layout;
    int nodes[LAYOUT_MAX_SITES];
    int count = take_nodes(planner, nodes, wanted, offset);
    for (int i = 0; i < count; i++) {
        const track_node_t *node = &planner->track->nodes[nodes[i]];
        float width = float_min(node->half_width, TRACK_ROAD_WIDTH);
        float side = i % 2 ? -1.0f : 1.0f;
        bool strip = surface == SURFACE_BOOST;
        float radius = strip ? 25 : (tidal ? 0.75f : 0.5f) * width;
        float lane = side * (tidal ? node->half_width + 0.45f * radius
                                   : node->half_width - radius - (strip ? 14.0f : 2.0f));
        int half_length = strip || surface == SURFACE_MUD ? 2 : 4;
        layout->patches[layout->patch_count++] = (road_patch_t){
            .surface = surface,
            .from = race_layout_point(layout, nodes[i] - half_length, lane),
            .to = race_layout_point(layout, nodes[i] + half_length, lane),
            .radius = radius,
            .sweep = vec2_scale(vec2_right(node->along), tidal ? -side * 0.95f * width : 0),
            .node = nodes[i]};
    }
}

static float sharpest(const waypoints_t *line, int from, int to) {
    float bend = 0;
    for (int node = from; node < to; node++) {
        bend = float_max(bend, waypoints_node(line, node)->bend);
    }
    return bend;
}

// Wherever a straight ends in a hairpin.
static void place_humps(planner_t *planner) {
    race_layout_t *layout = planner->layout;
    const waypoints_t *line = &layout->line;
    for (int node = HUMP_RUN_UP;
         node < planner->track->node_count && layout->hump_count < LAYOUT_MAX_HUMPS; node++) {
        bool passed_by = node > layout->short_cut.from && node < layout->short_cut.to;
        if (!passed_by && waypoints_node(line, node)->bend >= STRAIGHT_BEND &&
            sharpest(line, node - HUMP_RUN_UP, node) < STRAIGHT_BEND &&
            sharpest(line, node, node + HUMP_TO_APEX) > HAIRPIN_BEND) {
            layout->humps[layout->hump_count++] = node - HUMP_SETBACK;
            planner->taken[planner->taken_count++] = node - HUMP_SETBACK;
            planner->taken[planner->taken_count++] = node - HUMP_SETBACK - CLEAR_OF_OTHERS;
        }
    }
}

float race_layout_distance_to_hump(const race_layout_t *layout, float distance) {
    int node = float_floor(distance);
    float least = 1e9f;
    for (int i = 0; i < layout->hump_count; i++) {
        int ahead = int_wrap(layout->humps[i] - node - 1, layout->line.track->node_count) + 1;
        least = float_min(least, ((float)(node + ahead) - distance) * layout->line.spacing);
    }
    return least;
}

bool race_layout_crosses(const race_layout_t *layout, int node, vec2_t from, vec2_t to) {
    const track_node_t *place = waypoints_track_node(&layout->line, node);
    return vec2_dot(vec2_sub(from, place->centre), place->along) < 0 &&
           vec2_dot(vec2_sub(to, place->centre), place->along) >= 0 &&
           vec2_distance(to, place->centre) < place->half_width + FENCE_NEAR;
}

size_t race_layout_memory(const track_t *track) {
    return waypoints_memory(track) + short_cut_memory(track);
}

race_layout_t race_layout_create(const track_t *track, race_layout_wish_t wish, arena_t *arena) {
    race_layout_t layout = {.line = waypoints_create(track, arena), .parcels = wish.parcels};
    planner_t planner = {&layout, track};
    for (int i = 0; i < track->stop_count; i++) {
        planner.taken[planner.taken_count++] = track->stops[i].node;
    }
    if (wish.short_cut && short_cut_known(track)) {
        layout.short_cut = short_cut_create(track, arena);
        planner.taken[planner.taken_count++] = layout.short_cut.from;
        planner.taken[planner.taken_count++] = layout.short_cut.to;
    }
    if (wish.hazards && wish.humps && layout.short_cut.exists) {
        place_humps(&planner);
    }
    if (wish.hazards) {
        layout.hazard = looks[track->look].hazard;
        layout.low_gravity = looks[track->look].low_gravity;
        int sites =
            layout.hazard ? int_clamp(track->node_count / NODES_PER_SITE, 1, LAYOUT_MAX_SITES) : 0;
        layout.site_count = take_nodes(&planner, layout.sites, sites, 0.45f);
        lay_patches(&planner, looks[track->look].surface, looks[track->look].patches, 0.6f,
                    looks[track->look].tidal);
        lay_patches(&planner, SURFACE_BOOST, 2, 0.4f, false);
    }
    // Last, so that a race without pigeons has all else in the same places.
    if (wish.roosts) {
        int roosts = int_clamp(track->node_count / NODES_PER_ROOST, 2, LAYOUT_MAX_ROOSTS);
        layout.roost_count = take_nodes(&planner, layout.roosts, roosts, 0.25f);
    }
    return layout;
}
