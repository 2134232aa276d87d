#include "games/race/sound.h"

#include "games/race/rules/knockout.h"
#include "games/race/rules/rush.h"

#define EARSHOT 700.0f
#define LOUDEST_SLIDE 5.0f
#define GRASS_RUMBLE 0.15f

enum { GRASS_RUMBLE_TICKS = 8 };

typedef enum {
    HEARD_NEARBY, // by how far the nearest player is
    HEARD_OWN,    // only if it happened to a player
    HEARD_ALWAYS,
} heard_t;

static const struct {
    cue_kind_t cue;
    heard_t heard;
    float rumble;
} sounds[INCIDENT_KINDS] = {
    [INCIDENT_MOVE] = {CUE_MOVE, HEARD_OWN, 0},
    [INCIDENT_CHOOSE] = {CUE_CHOOSE, HEARD_OWN, 0.3f},
    [INCIDENT_COUNT] = {CUE_COUNT_DOWN, HEARD_ALWAYS, 0},
    [INCIDENT_GO] = {CUE_GO, HEARD_ALWAYS, 0},
    [INCIDENT_LAP] = {CUE_LAP, HEARD_OWN, 0},
    [INCIDENT_FINISH] = {CUE_FANFARE, HEARD_OWN, 0.5f},
    [INCIDENT_BUMP] = {CUE_BUMP, HEARD_NEARBY, 0.8f},
    [INCIDENT_JUMP] = {CUE_JUMP, HEARD_NEARBY, 0},
    [INCIDENT_LAND] = {CUE_LAND, HEARD_NEARBY, 0.6f},
    [INCIDENT_PICK_UP] = {CUE_PICK_UP, HEARD_OWN, 0.2f},
    [INCIDENT_BOOST] = {CUE_BOOST, HEARD_NEARBY, 0.6f},
    [INCIDENT_LAUNCH] = {CUE_MISSILE, HEARD_NEARBY, 0.4f},
    [INCIDENT_BLAST] = {CUE_EXPLOSION, HEARD_NEARBY, 1},
    [INCIDENT_HORN] = {CUE_HORN, HEARD_NEARBY, 0},
    [INCIDENT_SCATTER] = {CUE_FLUTTER, HEARD_NEARBY, 0},
    [INCIDENT_RESCUE] = {CUE_POP, HEARD_OWN, 0},
    [INCIDENT_WARNING] = {CUE_WARNING, HEARD_OWN, 0.3f},
    [INCIDENT_OUT] = {CUE_GAME_OVER, HEARD_OWN, 0},
    [INCIDENT_SPILL] = {CUE_SWALLOW, HEARD_NEARBY, 0.2f},
    [INCIDENT_SLIP] = {CUE_HURT, HEARD_NEARBY, 0.7f},
    [INCIDENT_SHIELD] = {CUE_POWER_UP, HEARD_NEARBY, 0.2f},
    [INCIDENT_BLOCK] = {CUE_POP, HEARD_NEARBY, 0.4f},
    [INCIDENT_THROW] = {CUE_BOUNCE, HEARD_NEARBY, 0.2f},
    [INCIDENT_THUNDER] = {CUE_BOMB, HEARD_ALWAYS, 0.4f},
    [INCIDENT_SPLASH] = {CUE_SPLASH, HEARD_OWN, 0.3f},
    [INCIDENT_FLUSH] = {CUE_FLUTTER, HEARD_OWN, 0.15f},
    [INCIDENT_JOLT] = {CUE_BUMP, HEARD_NEARBY, 1},
    [INCIDENT_BOARD] = {CUE_PICK_UP, HEARD_OWN, 0.2f},
    [INCIDENT_DELIVER] = {CUE_COIN, HEARD_OWN, 0},
    [INCIDENT_BOUT_WON] = {CUE_FANFARE, HEARD_ALWAYS, 0.4f},
};

static cue_t hear_nearby(const race_t *race, cue_t cue, vec2_t position) {
    float nearest = EARSHOT;
    for (int i = 0; i < race->player_count; i++) {
        vec2_t offset = vec2_sub(position, race->play.racers[i].bus.body.position);
        if (vec2_length(offset) < nearest) {
            nearest = vec2_length(offset);
            cue.pan = offset.x / EARSHOT;
        }
    }
    cue.level *= 1 - nearest / EARSHOT;
    return cue;
}

static void play_incident(const race_t *race, const incident_t *incident, game_events_t *events) {
    bool own = race_is_player(race, incident->racer);
    cue_t cue = {.kind = sounds[incident->kind].cue, .level = incident->strength, .pitch = 1};
    if (sounds[incident->kind].heard == HEARD_NEARBY) {
        cue = hear_nearby(race, cue, incident->position);
    }
    if (incident->kind == INCIDENT_HORN) {
        cue.pitch = 1 / float_sqrt(float_sqrt(race_model(race, incident->racer)->mass));
    }
    if (cue.level > 0 && (own || sounds[incident->kind].heard != HEARD_OWN)) {
        cues_add(&events->sound, cue);
    }
    if (own) {
        events_rumble(events, race->play.entrants[incident->racer].seat,
                      sounds[incident->kind].rumble * incident->strength);
    }
}

static void swell(drone_t *drone, float level, float rate) {
    if (level > drone->level) {
        *drone = (drone_t){float_min(level, 1), float_clamp(rate, 0, 1)};
    }
}

static void play_bus(const race_t *race, int index, game_events_t *events) {
    const racer_t *racer = &race->play.racers[index];
    int seat = race->play.entrants[index].seat;
    drone_t *drones = events->sound.drones;
    float pace = racer_speed(racer) / race_model(race, index)->handling.top_speed;
    float throttle = racer->input.throttle;
    float revs = race->play.clock ? 0.8f * pace + 0.12f * throttle : 0.5f * throttle;
    swell(&drones[DRONE_ENGINE + seat], 0.45f + 0.4f * throttle,
          revs + (racer_airborne(racer) ? 0.2f : 0));
    if (racer->skidding && !racer->input.wheels_on_grass) {
        swell(&drones[DRONE_SKID], racer_slide(racer) / LOUDEST_SLIDE, pace);
    }
    if (racer->boost) {
        swell(&drones[DRONE_THRUST], 0.8f, pace);
    }
    swell(&drones[DRONE_FLOCK], racer->mobbed, racer->mobbed);
    if (racer->input.wheels_on_grass && racer_speed(racer) > 1 &&
        race->play.clock % GRASS_RUMBLE_TICKS == 0) {
        events_rumble(events, seat, GRASS_RUMBLE);
    }
}

enum { LAST_SECONDS = 20 * RACE_SECOND };

// The last lap of any player, the last bout, or the last seconds.
static bool nearly_over(const race_t *race) {
    if (race->mode->one_view) {
        return race->play.knockout.bout + 1 == knockout_bouts(race);
    }
    if (race->mode->passengers) {
        return race->play.clock > RUSH_TICKS - LAST_SECONDS;
    }
    bool last_lap = false;
    for (int i = 0; i < race->player_count && !race->mode->endless; i++) {
        const racer_t *racer = &race->play.racers[i];
        // A race of one lap saves it for the last third.
        last_lap |= race->play.laps > 1 ? racer->timing.laps + 1 >= race->play.laps
                                        : racer->timing.sectors >= RACE_SECTORS;
    }
    return last_lap;
}

void race_sound(const race_t *race, game_events_t *events) {
    int phase = race->play.phase;
    for (int i = 0; i < race->incident_count; i++) {
        // The field races on behind the tables, but quietly.
        if (phase <= PHASE_RACING || race->incidents[i].kind == INCIDENT_BOUT_WON) {
            play_incident(race, &race->incidents[i], events);
        }
    }
    for (int i = 0; i < race->player_count; i++) {
        if ((phase == PHASE_COUNTDOWN || phase == PHASE_RACING) &&
            race->play.racers[i].fate != FATE_OUT) {
            play_bus(race, i, events);
        }
    }
    events->sound.lift = phase == PHASE_RACING && nearly_over(race) ? 1 : 0;
    events->sound.tune = phase == PHASE_COUNTDOWN || phase == PHASE_OVER ? NULL : "race";
}
