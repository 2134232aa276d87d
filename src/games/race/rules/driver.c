#include "games/race/rules/driver.h"

#include "games/race/rules/cab.h"
#include "games/race/rules/driving.h"
#include "games/race/rules/items.h"
#include "games/race/rules/lanes.h"
#include "games/race/rules/progress.h"
#include "games/race/rules/rivals.h"
#include "games/race/rules/rush.h"
#include "math/angle.h"
#include "physics/steering.h"

// The waypoint is this far ahead, and further at speed.
#define LOOK_AHEAD 52.0f
#define LOOK_AHEAD_TICKS 26.0f
#define SLIDE_GAIN 1.6f
// The sideways force counted on in a corner, as multiples of the thrust and of the tyres' grip.
// They are generous, because looking ahead rounds a corner off.
#define CORNER_THRUST 1.15f
#define CORNER_GRIP 0.68f
// Sliding scrubs off speed too, so a bus slows by more than its brake.
#define BRAKING_GAIN 1.4f
#define REACTION_TICKS 5.0f
// A road with no room to spare takes this share off the speed.
#define NARROW_CAUTION 0.6f
#define GREATEST_SLIDE 1.1f
#define OFF_LINE_CAUTION 0.23f
#define AMPLE_ROOM 45.0f
#define TYPICAL_SPEED 5.0f

#define SHIFT_RATE 1.6f
#define THREAT_RANGE 320.0f
#define FLEE_WEIGHT 0.3f
#define MISSILE_RANGE 650.0f
#define HORN_MOBBING 0.4f
#define CONTENT_LEAD 900.0f
#define EASED_PACE 0.8f
#define CHASER_RANGE 420.0f
#define HONKING_RANGE 110.0f
#define HALT_SPEED 0.8f
#define HALT_BRAKING 0.6f
#define HUMP_SPEED (LAYOUT_HUMP_SPEED - 0.1f)
#define HUMP_BRAKING 1.05f

enum { CORNER_NODES = 26 };

driver_t driver_create(const race_t *race, difficulty_t level, float standing) {
    const driver_t *best = &race->rules->drivers[level].best;
    const driver_t *worst = &race->rules->drivers[level].worst;
    return (driver_t){.daring = float_lerp(best->daring, worst->daring, standing),
                      .cruise = float_lerp(best->cruise, worst->cruise, standing),
                      .alertness = float_lerp(best->alertness, worst->alertness, standing)};
}

// The line that a bus is following, and how far along it the bus is.
typedef struct {
    const waypoints_t *line;
    int node;
    float distance;
} path_t;

static path_t choose_path(const race_t *race, int index, bool wants_short_cut) {
    const racer_t *racer = &race->play.racers[index];
    const race_layout_t *layout = race_layout(race);
    const short_cut_t *cut = &layout->short_cut;
    path_t road = {&layout->line, racer->progress.node, racer->progress.distance};
    int node = int_wrap(road.node, layout->line.track->node_count);
    bool open = cut->exists &&
                (node <= cut->from ||
                 (node < cut->to &&
                  short_cut_edge_distance(cut, racer->bus.body.position) < FLEET_HALF_WIDTH));
    if (!racer->in_short_cut && !(wants_short_cut && open)) {
        return road;
    }
    float distance = (float)node + road.distance - (float)road.node;
    if (node > cut->from) {
        distance = (float)cut->from +
                   vec2_dot(vec2_sub(racer->bus.body.position, cut->entry), cut->along) /
                       cut->line.spacing;
    }
    return (path_t){&cut->line, float_round(distance), distance};
}

// The speed at which a bend needs all the sideways force there is: v^2 bend = push + grip v.
static float corner_speed(const bus_handling_t *handling, const waypoint_t *node) {
    float push = CORNER_THRUST * handling->thrust;
    float grip = CORNER_GRIP * (1 - handling->road.sideways);
    float bend = float_max(node->bend, 1e-4f);
    float speed = (grip + float_sqrt(grip * grip + 4 * bend * push)) / (2 * bend);
    return speed * (1 - NARROW_CAUTION * float_max(1 - node->room / AMPLE_ROOM, 0));
}

// The greatest speed from which the bus can still brake for every corner in sight.
static float safe_speed(const race_t *race, int index, path_t path, float daring) {
    const racer_t *racer = &race->play.racers[index];
    const waypoints_t *line = path.line;
    const bus_handling_t *handling = &race_model(race, index)->handling;
    float slowing = BRAKING_GAIN * handling->brake_strength *
                    (handling->brake == BUS_BRAKE_FIXED ? 1 : TYPICAL_SPEED);
    float reaction = REACTION_TICKS * racer_speed(racer);
    float least_squared = 1e6f;
    for (int ahead = 0; ahead < CORNER_NODES; ahead++) {
        float corner = daring * corner_speed(handling, waypoints_node(line, path.node + ahead));
        float run = float_max((float)ahead * line->spacing - reaction, 0);
        least_squared = float_min(least_squared, corner * corner + 2 * slowing * run);
    }
    float to_hump = float_max(
        race_layout_distance_to_hump(race_layout(race), racer->progress.distance) - reaction, 0);
    least_squared =
        float_min(least_squared, HUMP_SPEED * HUMP_SPEED + 2 * HUMP_BRAKING * slowing * to_hump);
    if (race->mode->passengers && racer->fate == FATE_RACING) {
        float run = float_max(rush_distance_to_stop(race, index) - reaction, 0);
        least_squared = float_min(least_squared,
                                  HALT_SPEED * HALT_SPEED +
                                      2 * HALT_BRAKING * driving_lightness(racer) * slowing * run);
    }
    return float_sqrt(least_squared);
}

static float look_ahead(const racer_t *racer) {
    return LOOK_AHEAD + LOOK_AHEAD_TICKS * racer_speed(racer);
}

static vec2_t follow_waypoints(const racer_t *racer, path_t path, float shift, float speed) {
    float node = path.distance + look_ahead(racer) / path.line->spacing;
    return steering_seek(racer->bus.body, waypoints_at(path.line, node, shift), speed);
}

// A bus cannot be pushed sideways at will: it must point further round than it means to go, and
// let thrust and tyres do the pushing.
static float heading_for(const race_t *race, int index, vec2_t steering) {
    const racer_t *racer = &race->play.racers[index];
    const bus_handling_t *handling = &race_model(race, index)->handling;
    vec2_t velocity = racer->bus.body.velocity;
    float wanted = angle_of(vec2_add(velocity, steering));
    float speed = racer_speed(racer);
    float force_per_radian = handling->thrust + (1 - handling->road.sideways) * speed;
    float gain = SLIDE_GAIN * 2 * speed * speed / (look_ahead(racer) * force_per_radian);
    float error = angle_between(angle_of(velocity), wanted);
    float spare = float_max(GREATEST_SLIDE - float_abs(error), 0);
    return wanted + float_clamp(error * float_max(gain - 1, 0), -spare, spare);
}

float driver_road_heading(const race_t *race, int index) {
    return heading_for(race, index,
                       follow_waypoints(&race->play.racers[index], choose_path(race, index, false),
                                        0, TYPICAL_SPEED));
}

float driver_lane_heading(const race_t *race, int index) {
    const racer_t *racer = &race->play.racers[index];
    path_t path = choose_path(race, index, false);
    float shift = waypoints_lane_of(path.line, path.node, racer->bus.body.position) -
                  waypoints_node(path.line, path.node)->lane;
    return heading_for(race, index, follow_waypoints(racer, path, shift, TYPICAL_SPEED));
}

static const missile_t *find_threat(const race_t *race, int index) {
    for (int i = 0; i < RACE_MAX_MISSILES; i++) {
        const missile_t *missile = &race->play.missiles[i];
        if (missile->life && missile->target == index &&
            vec2_distance(missile->tracker.position, race->play.racers[index].bus.body.position) <
                THREAT_RANGE) {
            return missile;
        }
    }
    return NULL;
}

// Below the hardest level, the computer is content not to leave every player out of sight.
static bool far_ahead_of_players(const race_t *race, int index) {
    if (race_is_player(race, index) || race->rules->paces ||
        race->options.difficulty == DIFFICULTY_HARD) {
        return false;
    }
    for (int i = 0; i < race->player_count; i++) {
        float lead =
            race->play.racers[index].progress.distance - race->play.racers[i].progress.distance;
        if (lead * race_waypoints(race)->spacing < CONTENT_LEAD) {
            return false;
        }
    }
    return true;
}

static bool has_bus_near(const race_t *race, int index, int places_behind, float range) {
    const racer_t *racer = &race->play.racers[index];
    int other = progress_racer_in(race, racer->place + places_behind);
    return other != RACE_NOBODY && vec2_distance(race->play.racers[other].bus.body.position,
                                                 racer->bus.body.position) < range;
}

static bool horn_worth_sounding(const race_t *race, int index, const missile_t *threat) {
    const racer_t *racer = &race->play.racers[index];
    const rival_t *rival = rivals_of(race, index);
    bool missile =
        threat && race_layout(race)->parcels &&
        vec2_distance(threat->tracker.position, racer->bus.body.position) < ITEMS_HORN_REACH;
    bool pigeons = items_bread_landed(racer) ||
                   (racer->mobbed > HORN_MOBBING && !racer->horn_wait && !racer->flurry);
    bool blocked = rival && rival->honks &&
                   race->play.clock % (2 * RACE_SECOND) < RACE_SECOND / 2 &&
                   has_bus_near(race, index, -1, HONKING_RANGE);
    // Like a player with two buttons, it must be rid of its pick-up first.
    return (missile || pigeons || blocked) &&
           (race->rules->double_taps || racer->item == ITEM_NONE);
}

// Whether the next row of parcels is so near that what it holds had better go.
static bool parcels_coming(const race_t *race, int index) {
    const track_t *track = race_track(race);
    const racer_t *racer = &race->play.racers[index];
    for (int i = 0; race_layout(race)->parcels && i < track->stop_count; i++) {
        if (racer->last_stop != i + 1 &&
            race_nodes_ahead(race, index, track->stops[i].node) < 2 * CORNER_NODES) {
            return true;
        }
    }
    return false;
}

static bool item_worth_using(const race_t *race, int index, float safe) {
    const racer_t *racer = &race->play.racers[index];
    if (racer->item >= ITEM_SHIELD ||
        (racer->item != ITEM_NONE && racer->item != ITEM_BOOST && parcels_coming(race, index))) {
        return true;
    }
    if (racer->item == ITEM_OIL) {
        return has_bus_near(race, index, 1, CHASER_RANGE);
    }
    if (racer->item == ITEM_BOOST) {
        return safe > race_model(race, index)->handling.top_speed &&
               (!racer->skidding || parcels_coming(race, index));
    }
    int target = racer->item == ITEM_MISSILE ? items_target(race, index) : RACE_NOBODY;
    if (target == RACE_NOBODY) {
        return false;
    }
    vec2_t apart = vec2_sub(race->play.racers[target].bus.body.position, racer->bus.body.position);
    return vec2_length(apart) < MISSILE_RANGE &&
           vec2_dot(vec2_normalise(apart), angle_direction(racer->bus.heading)) > 0.7f;
}

static void work_pedals(const racer_t *racer, vec2_t steering, driver_plan_t *plan) {
    vec2_t velocity = racer->bus.body.velocity;
    vec2_t wanted = vec2_add(velocity, steering);
    float off_line = float_abs(vec2_cross(vec2_normalise(wanted), velocity));
    float excess = racer_speed(racer) - vec2_length(wanted) + OFF_LINE_CAUTION * off_line;
    // In a slide the engine does much of the turning, so it stays on against the brake.
    plan->throttle = float_clamp(float_max(0.6f - 2 * excess, off_line - 0.5f), 0, 1);
    plan->brake = float_clamp(2 * excess - 0.3f, 0, 1);
    // After a spin, come round before driving on.
    if (float_abs(angle_between(racer->bus.heading, plan->heading)) > ANGLE_PI / 2) {
        plan->throttle = 0;
        plan->brake = vec2_dot(velocity, wanted) < 0 ? 1 : plan->brake;
    }
}

driver_plan_t driver_plan(const race_t *race, int index, driver_t *driver, bool short_cut,
                          rng_t *rng) {
    const racer_t *racer = &race->play.racers[index];

    path_t path =
        choose_path(race, index, short_cut && !race->mode->passengers && !race->mode->one_view);
    float shift = racer->in_short_cut ? 0 : lanes_choose(race, index, driver->habit);
    driver->shift = float_approach(driver->shift, shift, SHIFT_RATE);

    float safe = safe_speed(race, index, path, driver->daring);
    float speed = racer->boost ? safe : float_min(safe, driver->cruise);
    speed *= far_ahead_of_players(race, index) ? EASED_PACE : 1;
    speed = float_max(speed, float_min(race_least_speed(race) + 1, safe / driver->daring));
    speed = float_min(speed, rivals_nerve(race, index));

    vec2_t steering = follow_waypoints(racer, path, driver->shift, speed);
    const missile_t *threat = find_threat(race, index);
    if (threat) {
        vec2_t flee = steering_flee(racer->bus.body, threat->tracker.position, safe);
        steering = vec2_lerp(steering, flee, FLEE_WEIGHT);
    }

    driver_plan_t plan = {.heading = heading_for(race, index, steering)};
    work_pedals(racer, steering, &plan);
    if (rng_chance(rng, driver->alertness)) {
        plan.use_item = item_worth_using(race, index, safe);
        plan.sound_horn = horn_worth_sounding(race, index, threat);
    }
    return plan;
}

controls_t driver_controls(const race_t *race, int index, driver_plan_t plan) {
    float stick = cab_stick_toward(race, index, plan.heading);
    return (controls_t){
        .x = (int8_t)float_round(stick * CONTROLS_STICK_MAX),
        .go = (uint8_t)float_round(plan.throttle * CONTROLS_PEDAL_MAX),
        .brake = (uint8_t)float_round(plan.brake * CONTROLS_PEDAL_MAX),
        .buttons = (uint8_t)((plan.use_item ? BUTTON_C : 0) | (plan.sound_horn ? BUTTON_D : 0))};
}
