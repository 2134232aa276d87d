#include "games/race/rules/items.h"

#include "games/race/rules/progress.h"
#include "math/angle.h"
#include "physics/contact.h"

enum { MISSILE_TICKS = 3 * RACE_SECOND };

#define MISSILE_TURN (3.5f * ANGLE_DEGREE)
#define MISSILE_RADIUS 8.0f

#define BLAST_SPEED_KEPT 0.45f
#define SLICK_SPEED_KEPT 0.9f

int items_target(const race_t *race, int index) {
    int ahead = progress_racer_in(race, race->play.racers[index].place - 1);
    bool racing = ahead != RACE_NOBODY && race->play.racers[ahead].fate == FATE_RACING;
    return racing && !race->mode->against_clock ? ahead : RACE_NOBODY;
}

// False if the sky is full.
static bool launch(race_t *race, int index) {
    const bus_t *bus = &race->play.racers[index].bus;
    for (int i = 0; i < RACE_MAX_MISSILES; i++) {
        if (!race->play.missiles[i].life) {
            vec2_t nose =
                vec2_add(bus->body.position, angle_polar(bus->heading, FLEET_HALF_LENGTH));
            race->play.missiles[i] = (missile_t){.tracker = {nose, bus->heading},
                                                 .life = MISSILE_TICKS,
                                                 .owner = index,
                                                 .target = items_target(race, index)};
            return true;
        }
    }
    return false;
}

// In place of the oldest, if the road is full of them.
static void spill_oil(race_t *race, int index) {
    const racer_t *racer = &race->play.racers[index];
    slick_t *slick = race->play.slicks;
    for (int i = 1; i < RACE_MAX_SLICKS; i++) {
        slick = race->play.slicks[i].life < slick->life ? &race->play.slicks[i] : slick;
    }
    vec2_t tail =
        vec2_sub(racer->bus.body.position, angle_polar(racer->bus.heading, FLEET_HALF_LENGTH));
    *slick = (slick_t){tail, ITEMS_SLICK_TICKS, index, racer->progress.node - 1};
}

// At the bus ahead. The leader throws it at the bus behind, and so is rid of the flock.
static void throw_bread(race_t *race, int index) {
    int target = items_target(race, index);
    if (target == RACE_NOBODY) {
        target = progress_racer_in(race, race->play.racers[index].place + 1);
    }
    if (target != RACE_NOBODY) {
        race->play.racers[target].bread = ITEMS_BREAD_TICKS;
        race->play.racers[target].bread_from = index;
    }
}

static void send_storm(race_t *race, int index) {
    for (int i = 0; i < race->racer_count; i++) {
        if (race->play.racers[i].place < race->play.racers[index].place) {
            race->play.racers[i].storm = ITEMS_STORM_TICKS;
        }
    }
}

void items_use(race_t *race, int index) {
    static const incident_kind_t incidents[ITEM_KINDS] = {
        [ITEM_BOOST] = INCIDENT_BOOST, [ITEM_MISSILE] = INCIDENT_LAUNCH,
        [ITEM_OIL] = INCIDENT_SPILL,   [ITEM_SHIELD] = INCIDENT_SHIELD,
        [ITEM_BREAD] = INCIDENT_THROW, [ITEM_STORM] = INCIDENT_THUNDER};
    racer_t *racer = &race->play.racers[index];
    int item = racer->item;
    if (item == ITEM_NONE || (item == ITEM_MISSILE && !launch(race, index))) {
        return;
    }
    if (item == ITEM_BOOST) {
        racer->boost = ITEMS_BOOST_TICKS;
    } else if (item == ITEM_OIL) {
        spill_oil(race, index);
    } else if (item == ITEM_SHIELD) {
        racer->bubble = ITEMS_BUBBLE_TICKS;
    } else if (item == ITEM_BREAD) {
        throw_bread(race, index);
    } else if (item == ITEM_STORM) {
        send_storm(race, index);
    }
    racer->item = ITEM_NONE;
    race_note(race, incidents[item], index);
}

static bool blocked(race_t *race, int index) {
    racer_t *racer = &race->play.racers[index];
    if (!racer->bubble) {
        return false;
    }
    racer->bubble = 0;
    race_note(race, INCIDENT_BLOCK, index);
    return true;
}

bool items_strike(race_t *race, int index, vec2_t from, float spin, float speed_kept) {
    racer_t *racer = &race->play.racers[index];
    racer->shielded = RACE_SECOND;
    if (blocked(race, index)) {
        return false;
    }
    bool from_right = vec2_cross(angle_direction(racer->bus.heading),
                                 vec2_sub(from, racer->bus.body.position)) > 0;
    racer->spin = from_right ? spin : -spin;
    racer->bus.body.velocity = vec2_scale(racer->bus.body.velocity, speed_kept);
    racer->boost = 0;
    return true;
}

void items_hear_horn(race_t *race, int index) {
    racer_t *racer = &race->play.racers[index];
    racer->bread = 0;
    for (int i = 0; race_layout(race)->parcels && i < RACE_MAX_MISSILES; i++) {
        missile_t *missile = &race->play.missiles[i];
        if (missile->life && missile->owner != index &&
            vec2_distance(missile->tracker.position, racer->bus.body.position) < ITEMS_HORN_REACH) {
            missile->life = 0;
            race_note_at(
                race, (incident_t){INCIDENT_BLAST, RACE_NOBODY, missile->tracker.position, 0.6f});
        }
    }
}

static void fly_missile(race_t *race, missile_t *missile) {
    vec2_t from = missile->tracker.position;
    bool homing = missile->target != RACE_NOBODY;
    vec2_t target = homing ? race->play.racers[missile->target].bus.body.position : from;
    tracker_step(&missile->tracker, target, ITEMS_MISSILE_SPEED, homing ? MISSILE_TURN : 0);
    for (int i = 0; i < race->racer_count; i++) {
        const racer_t *racer = &race->play.racers[i];
        if (i != missile->owner && racer_solid(racer) &&
            contact_swept(from, missile->tracker.position, MISSILE_RADIUS, racer->bus.body.position,
                          FLEET_HALF_WIDTH)) {
            if (items_strike(race, i, missile->tracker.position, ITEMS_FULL_SPIN,
                             BLAST_SPEED_KEPT)) {
                race_note(race, INCIDENT_BLAST, i);
            }
            missile->life = 0;
            return;
        }
    }
    if (--missile->life == 0) {
        race_note_at(race,
                     (incident_t){INCIDENT_BLAST, RACE_NOBODY, missile->tracker.position, 0.4f});
    }
}

// One bus uses it up. Whoever spilt it has a second to get clear.
static void lie_in_wait(race_t *race, slick_t *slick) {
    slick->life--;
    for (int i = 0; i < race->racer_count && slick->life; i++) {
        const racer_t *racer = &race->play.racers[i];
        bool spared = i == slick->owner && slick->life > ITEMS_SLICK_TICKS - RACE_SECOND;
        if (!spared && racer_solid(racer) &&
            contact_circles(racer->bus.body.position, FLEET_HALF_WIDTH / 2, slick->position,
                            ITEMS_SLICK_RADIUS)) {
            slick->life = 0;
            if (items_strike(race, i, slick->position, ITEMS_FULL_SPIN, SLICK_SPEED_KEPT)) {
                race_note(race, INCIDENT_SLIP, i);
            }
        }
    }
}

// A shield stops either as it lands.
static void count_down(race_t *race, int index, int32_t *ticks, int from) {
    *ticks = int_max(*ticks - 1, 0);
    if (*ticks == from - ITEMS_WARNING_TICKS && blocked(race, index)) {
        *ticks = 0;
    }
}

void items_step(race_t *race) {
    for (int i = 0; i < RACE_MAX_MISSILES; i++) {
        if (race->play.missiles[i].life) {
            fly_missile(race, &race->play.missiles[i]);
        }
    }
    for (int i = 0; i < RACE_MAX_SLICKS; i++) {
        if (race->play.slicks[i].life) {
            lie_in_wait(race, &race->play.slicks[i]);
        }
    }
    for (int i = 0; i < race->racer_count; i++) {
        racer_t *racer = &race->play.racers[i];
        racer->bubble = int_max(racer->bubble - 1, 0);
        count_down(race, i, &racer->bread, ITEMS_BREAD_TICKS);
        count_down(race, i, &racer->storm, ITEMS_STORM_TICKS);
    }
}
