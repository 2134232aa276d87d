#include "games/race/rules/items.h"

#include "games/race/rules/progress.h"
#include "math/angle.h"
#include "physics/contact.h"

enum { MISSILE_TICKS = 3 * RACE_SECOND };

#define MISSILE_TURN (3.5f * ANGLE_DEGREE)
#define MISSILE_RADIUS 8.0f
#define MISSILE_CHANCE 0.55f
// About one whole turn by the time that it dies away, so a child ends up facing the right way.
#define BLAST_SPIN 0.4f
#define BLAST_SPEED_KEPT 0.45f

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

void items_use(race_t *race, int index) {
    racer_t *racer = &race->play.racers[index];
    if (racer->item == ITEM_BOOST) {
        racer->item = ITEM_NONE;
        racer->boost = ITEMS_BOOST_TICKS;
        race_note(race, INCIDENT_BOOST, index);
    } else if (racer->item == ITEM_MISSILE && launch(race, index)) {
        racer->item = ITEM_NONE;
        race_note(race, INCIDENT_LAUNCH, index);
    }
}

static void serve_stop(race_t *race, int stop) {
    play_t *play = &race->play;
    vec2_t position = race_track(race)->stops[stop].position;
    play->stop_waits[stop] = int_max(play->stop_waits[stop] - 1, 0);
    for (int i = 0; i < race->racer_count && !play->stop_waits[stop]; i++) {
        racer_t *racer = &play->racers[i];
        if (racer_solid(racer) && racer->item == ITEM_NONE &&
            contact_circles(racer->bus.body.position, 0, position, ITEMS_STOP_RADIUS)) {
            bool missile =
                items_target(race, i) != RACE_NOBODY && rng_chance(&play->rng, MISSILE_CHANCE);
            racer->item = missile ? ITEM_MISSILE : ITEM_BOOST;
            play->stop_waits[stop] = race->mode->against_clock ? 0 : ITEMS_STOP_WAIT_TICKS;
            race_note_at(race, (incident_t){INCIDENT_PICK_UP, i, position, 1});
        }
    }
}

static void blast(race_t *race, int index, const missile_t *missile) {
    racer_t *racer = &race->play.racers[index];
    vec2_t from = vec2_sub(missile->tracker.position, racer->bus.body.position);
    bool from_right = vec2_cross(angle_direction(racer->bus.heading), from) > 0;
    racer->spin = from_right ? BLAST_SPIN : -BLAST_SPIN;
    racer->bus.body.velocity = vec2_scale(racer->bus.body.velocity, BLAST_SPEED_KEPT);
    racer->boost = 0;
    racer->shielded = RACE_SECOND;
    race_note(race, INCIDENT_BLAST, index);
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
            blast(race, i, missile);
            missile->life = 0;
            return;
        }
    }
    if (--missile->life == 0) {
        race_note_at(race,
                     (incident_t){INCIDENT_BLAST, RACE_NOBODY, missile->tracker.position, 0.4f});
    }
}

void items_step(race_t *race) {
    if (race->reference) {
        return;
    }
    for (int stop = 0; stop < race_track(race)->stop_count; stop++) {
        serve_stop(race, stop);
    }
    for (int i = 0; i < RACE_MAX_MISSILES; i++) {
        if (race->play.missiles[i].life) {
            fly_missile(race, &race->play.missiles[i]);
        }
    }
}
