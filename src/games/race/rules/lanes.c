#include "games/race/rules/lanes.h"

#include "games/race/rules/hazards.h"
#include "games/race/rules/items.h"
#include "games/race/rules/pick_ups.h"
#include "games/race/rules/rivals.h"
#include "games/race/rules/surfaces.h"

#define PASSING_GAP 40.0f
#define BARGING_GAP 16.0f
#define PASSING_TICKS 45.0f
#define CLEARANCE 28.0f

enum { STOP_NODES = 25, SIGHT_NODES = 22 };

// The shift that leads through the next stop, if one is near and worth calling at.
static float shift_for_stop(const race_t *race, int index, float otherwise) {
    const racer_t *racer = &race->play.racers[index];
    const waypoints_t *line = race_waypoints(race);
    const track_t *track = line->track;
    bool wanted = race->mode->passengers || (pick_ups_at_stops(race) && racer->item == ITEM_NONE);
    if (!wanted) {
        return otherwise;
    }
    for (int i = 0; i < track->stop_count; i++) {
        const track_place_t *stop = &track->stops[i];
        if (race_nodes_ahead(race, index, stop->node) < STOP_NODES) {
            float apart = waypoints_lane_of(line, stop->node, stop->position) -
                          waypoints_node(line, stop->node)->lane;
            return float_approach(apart, 0, PICK_UPS_STOP_RADIUS / 2);
        }
    }
    return otherwise;
}

// The shift that clears the nearest bus in the way, on the side with room.
static float shift_for_passing(const race_t *race, int index, float otherwise) {
    const racer_t *racer = &race->play.racers[index];
    const waypoints_t *line = race_waypoints(race);
    float own_lane = waypoints_lane_of(line, racer->progress.node, racer->bus.body.position);
    const rival_t *rival = rivals_of(race, index);
    float berth = rival && rival->barges ? BARGING_GAP : PASSING_GAP;
    float nearest = 1e9f;
    float shift = otherwise;
    for (int i = 0; i < race->racer_count; i++) {
        const racer_t *other = &race->play.racers[i];
        int nodes = race_nodes_ahead(race, index, other->progress.node + 1);
        float gap = (float)(nodes - 1) * line->spacing;
        float closing = float_max(racer_speed(racer) - racer_speed(other), 0);
        if (i == index || racer->pulling_in || !racer_in_the_way(other) || gap >= nearest ||
            gap > 3 * FLEET_HALF_LENGTH + closing * PASSING_TICKS) {
            continue;
        }
        const waypoint_t *node = waypoints_node(line, other->progress.node);
        float lane = waypoints_lane_of(line, other->progress.node, other->bus.body.position);
        if (float_abs(lane - node->lane - otherwise) < PASSING_GAP) {
            float side = own_lane < lane ? -berth : berth;
            shift = (float_abs(lane + side) > node->room ? lane - side : lane + side) - node->lane;
            nearest = gap;
        }
    }
    return shift;
}

// The nearest thing in sight that lies in the way.
typedef struct {
    const race_t *race;
    int index;
    float wanted, shift;
    int nearest; // in nodes
} lookout_t;

static void avoid(lookout_t *lookout, int node, vec2_t position, float radius) {
    const waypoints_t *line = race_waypoints(lookout->race);
    const waypoint_t *plan = waypoints_node(line, node);
    float lane = waypoints_lane_of(line, node, position), gap = radius + CLEARANCE;
    float aim = float_clamp(plan->lane + lookout->wanted, -plan->room, plan->room);
    int ahead = race_nodes_ahead(lookout->race, lookout->index, node);
    if (ahead < lookout->nearest && float_abs(lane - aim) < gap) {
        float side = aim < lane ? -gap : gap;
        bool fits = float_abs(lane + side) <= float_max(plan->room, float_abs(lane - side));
        lookout->shift = (fits ? lane + side : lane - side) - plan->lane;
        lookout->nearest = ahead;
    }
}

static float shift_for_hazards(const race_t *race, int index, float otherwise) {
    const race_layout_t *layout = race_layout(race);
    float speed = float_max(racer_speed(&race->play.racers[index]), 3);
    lookout_t lookout = {race, index, otherwise, otherwise, SIGHT_NODES};
    for (int i = 0; i < layout->patch_count; i++) {
        if (layout->patches[i].surface != SURFACE_BOOST &&
            race_nodes_ahead(race, index, layout->patches[i].node) < SIGHT_NODES) {
            road_patch_t patch = surfaces_patch_at(layout, i, race->play.clock);
            avoid(&lookout, patch.node, vec2_lerp(patch.from, patch.to, 0.5f),
                  patch.radius - FLEET_HALF_WIDTH);
        }
    }
    for (int i = 0; i < hazards_count(layout); i++) {
        int ahead = race_nodes_ahead(race, index, race->play.hazards[i].node);
        if (ahead < SIGHT_NODES) {
            float ticks = (float)ahead * layout->line.spacing / speed;
            hazard_t then = hazards_at(layout, i, race->play.clock + float_round(ticks));
            avoid(&lookout, then.node, then.body.position, hazards_radius(layout->hazard));
        }
    }
    for (int i = 0; i < RACE_MAX_SLICKS; i++) {
        const slick_t *slick = &race->play.slicks[i];
        if (slick->life) {
            avoid(&lookout, slick->node, slick->position, ITEMS_SLICK_RADIUS);
        }
    }
    return lookout.shift;
}

static float shift_for_strip(const race_t *race, int index, float otherwise) {
    const race_layout_t *layout = race_layout(race);
    for (int i = 0; i < layout->patch_count; i++) {
        const road_patch_t *patch = &layout->patches[i];
        if (patch->surface == SURFACE_BOOST &&
            race_nodes_ahead(race, index, patch->node) < STOP_NODES) {
            return waypoints_lane_of(&layout->line, patch->node, patch->from) -
                   waypoints_node(&layout->line, patch->node)->lane;
        }
    }
    return otherwise;
}

float lanes_choose(const race_t *race, int index, float habit) {
    const rival_t *rival = rivals_of(race, index);
    float shift = rival && rival->tidy ? 0 : shift_for_strip(race, index, habit);
    shift = shift_for_passing(race, index, shift_for_stop(race, index, shift));
    return shift_for_hazards(race, index, shift);
}
