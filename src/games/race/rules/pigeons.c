#include "games/race/rules/pigeons.h"

#include "games/race/rules/items.h"
#include "math/angle.h"

#define SLOWEST 6.0f
#define FASTEST 13.0f
#define LEAST_TURN (1.6f * ANGLE_DEGREE)
#define GREATEST_TURN (5.0f * ANGLE_DEGREE)

// Until the field has got away they wheel round a point this far behind the line.
#define ROOST_DISTANCE 760.0f
#define ROOST_RADIUS 260.0f
// They keep clear of the leader's windscreen, which lets its driver see the road.
#define CLEARING_AHEAD 60.0f
#define CLEARING_RADIUS 105.0f
// They chase points that wheel round the leader: chasing only one would string them out in a line.
#define LURE_RADIUS 130.0f
#define HORN_RADIUS 700.0f

// Mobbing goes by the share of the flock that is near, so that a slow board's smaller flock plays
// the same.
#define MOB_RADIUS 190.0f
#define MOB_LEAST_SHARE 0.08f
#define MOB_FULL_SHARE 0.3f
#define MOB_RISE 0.008f
#define MOB_FALL 0.04f
#define MOB_RUSH 0.05f
#define FLURRY_MOBBING 0.6f

enum { FLURRY_TICKS = 30, LURES = 3, LURE_TICKS = 150, TRUCE_TICKS = 2 * RACE_SECOND };

static vec2_t roost(const race_t *race) {
    const track_node_t *start = waypoints_track_node(race_waypoints(race), 0);
    return vec2_step(start->centre, start->along, -ROOST_DISTANCE);
}

void pigeons_release(race_t *race) {
    flock_t *flock = &race->pigeons;
    rng_t rng = rng_seed(race->options.seed, 1 + (uint32_t)race->play.round);
    race->play.scattered = 0;
    flock->count = 0;
    while (flock->count < flock->capacity) {
        vec2_t outward = angle_direction(rng_range(&rng, -ANGLE_PI, ANGLE_PI));
        flock_member_t pigeon = {.heading = vec2_right(outward)};
        pigeon.position =
            vec2_step(roost(race), outward, ROOST_RADIUS * float_sqrt(rng_unit(&rng)));
        pigeon.speed = rng_range(&rng, SLOWEST, FASTEST);
        pigeon.turn = rng_range(&rng, LEAST_TURN, GREATEST_TURN);
        flock_add(flock, pigeon);
    }
}

// Whoever has bread on the roof, or else the leader.
static int quarry(const race_t *race) {
    for (int i = 0; i < race->racer_count; i++) {
        if (race->play.racers[i].bread) {
            return i;
        }
    }
    return race->play.leader;
}

static flock_forces_t choose_forces(const race_t *race) {
    const play_t *play = &race->play;
    const bus_t *leader = &play->racers[quarry(race)].bus;
    flock_forces_t forces = {.targets = {roost(race)}, .target_count = 1};
    if (play->clock >= TRUCE_TICKS) {
        forces.target_count = LURES;
        for (int i = 0; i < LURES; i++) {
            float turns = (float)(play->clock % LURE_TICKS) / LURE_TICKS + (float)i / LURES;
            forces.targets[i] =
                vec2_add(leader->body.position, angle_polar(ANGLE_TURN * turns, LURE_RADIUS));
        }
        forces.scares[forces.scare_count++] = (flock_scare_t){
            vec2_add(leader->body.position, angle_polar(leader->heading, CLEARING_AHEAD)),
            CLEARING_RADIUS};
    }
    if (play->scattered) {
        forces.scares[forces.scare_count++] =
            (flock_scare_t){play->racers[play->scatterer].bus.body.position, HORN_RADIUS};
    }
    return forces;
}

static float mobbing(const race_t *race, int index) {
    const flock_t *flock = &race->pigeons;
    const racer_t *racer = &race->play.racers[index];
    bool harmless =
        race->reference || race->mode->against_clock || !flock->count || race->play.scattered;
    if (harmless || index != quarry(race) || racer->fate != FATE_RACING) {
        return 0;
    }
    float share =
        (float)flock_count_near(flock, racer->bus.body.position, MOB_RADIUS) / (float)flock->count;
    return float_clamp((share - MOB_LEAST_SHARE) / (MOB_FULL_SHARE - MOB_LEAST_SHARE), 0, 1);
}

// A horn within the last second has already put them up.
static void pass_roosts(race_t *race, int index) {
    const race_layout_t *layout = race_layout(race);
    racer_t *racer = &race->play.racers[index];
    racer->flurry = int_max(racer->flurry - 1, 0);
    for (int i = 0; i < layout->roost_count && !racer->flurry; i++) {
        if (race_layout_crosses(layout, layout->roosts[i], racer->before.body.position,
                                racer->bus.body.position)) {
            racer->flurry =
                racer->horn_wait > PIGEONS_HORN_WAIT_TICKS - RACE_SECOND || racer->bubble
                    ? 1
                    : FLURRY_TICKS;
            race_note(race, INCIDENT_FLUSH, index);
        }
    }
}

void pigeons_step(race_t *race) {
    flock_forces_t forces = choose_forces(race);
    flock_step(&race->pigeons, &forces);
    for (int i = 0; i < race->racer_count; i++) {
        racer_t *racer = &race->play.racers[i];
        pass_roosts(race, i);
        float sudden = items_bread_landed(racer) ? 1 : racer->flurry ? FLURRY_MOBBING : 0;
        float now = float_max(mobbing(race, i), sudden);
        float rise = sudden > 0 ? MOB_RUSH : MOB_RISE;
        racer->mobbed = float_approach(racer->mobbed, now, now > racer->mobbed ? rise : MOB_FALL);
    }
    race->play.scattered = int_max(race->play.scattered - 1, 0);
}

static bool any_in_earshot(const race_t *race, vec2_t horn) {
    const race_layout_t *layout = race_layout(race);
    for (int i = 0; i < layout->roost_count; i++) {
        if (vec2_distance(race_layout_point(layout, layout->roosts[i], 0), horn) < HORN_RADIUS) {
            return true;
        }
    }
    return flock_count_near(&race->pigeons, horn, HORN_RADIUS) > 0;
}

void pigeons_sound_horn(race_t *race, int index) {
    racer_t *racer = &race->play.racers[index];
    race_note(race, INCIDENT_HORN, index);
    if (!racer->horn_wait && any_in_earshot(race, racer->bus.body.position)) {
        racer->horn_wait = PIGEONS_HORN_WAIT_TICKS;
        race->play.scattered = PIGEONS_SCATTER_TICKS;
        race->play.scatterer = index;
        race_note(race, INCIDENT_SCATTER, index);
    }
}
