// Plays with one digital stick and two buttons. It flies each of the eight directions in its head
// and takes the best. The clumsy one does the same, but late, seldom and with slips.
#include "games/swarm/rules/rules.h"
#include "math/angle.h"

#include <string.h>

enum {
    DIRECTIONS = 8,
    SAMPLES = 64,
    LOOK_TICKS = 32,
    LOOK_STEP = 8,
    GOOD_THINKS_EVERY = 4,
    CLUMSY_THINKS_EVERY = 14,
    CLUMSY_DELAY = 18,
};

typedef struct {
    int ticks, direction;
    int pick; // in a choice of weapon: a direction, plus 1
    controls_t wish;
    controls_t queue[CLUMSY_DELAY];
} mind_t;

_Static_assert(sizeof(mind_t) <= sizeof((bot_t){0}.memory), "a mind must fit in a bot");

static controls_t push(int direction) {
    static const int8_t signs[DIRECTIONS] = {1, 1, 0, -1, -1, -1, 0, 1};
    return (controls_t){.x = (int8_t)(signs[direction] * CONTROLS_STICK_MAX),
                        .y = (int8_t)(signs[(direction + 6) % DIRECTIONS] * CONTROLS_STICK_MAX)};
}

// 1 on top of where the body will be, a quarter at `range`, and soon nothing.
static float closeness(vec2_t position, body_t body, float ticks, float range) {
    vec2_t apart = vec2_sub(position, vec2_step(body.position, body.velocity, ticks));
    float falloff = 1 / (1 + vec2_dot(apart, apart) / (range * range));
    return falloff * falloff;
}

static float flock_danger(const swarm_t *game, const flock_t *flock, vec2_t position, float ticks) {
    int samples = int_min(SAMPLES, flock->count);
    float sum = 0;
    for (int i = 0; i < samples; i++) {
        int index = i * (flock->count / samples);
        body_t body = {flock_position(flock, index), flock_velocity(flock, index)};
        sum += closeness(position, body, ticks, 70);
    }
    return samples ? sum / (float)samples * (float)flock->count / (float)game->world.wave.size : 0;
}

static float danger(const swarm_t *game, vec2_t position, float ticks) {
    const swarm_world_t *world = &game->world;
    float sum = 12 * flock_danger(game, &game->flock, position, ticks);
    sum += 40 * flock_danger(game, &game->body, position, ticks);
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        const swarm_pilot_t *pilot = &game->arc.pilots[seat];
        sum += pilot->snare_ticks ? 2 * closeness(position, (body_t){pilot->snare}, 0, 90) : 0;
    }
    for (int i = 0; i < SWARM_HOLES; i++) {
        sum += 3 * world->holes[i].size *
               closeness(position, (body_t){world->holes[i].position}, 0, 36);
    }
    for (int i = 0; i < SWARM_ROCKS; i++) {
        sum += world->rocks[i].radius > 0 ? 2 * closeness(position, world->rocks[i].body, ticks, 40)
                                          : 0;
    }
    for (int i = 0; i < SWARM_ENEMIES; i++) {
        sum +=
            world->enemies[i].kind ? 3 * closeness(position, world->enemies[i].body, ticks, 45) : 0;
    }
    for (int i = 0; i < SWARM_BOLTS; i++) {
        sum += world->bolts[i].life ? 2 * closeness(position, world->bolts[i].body, ticks, 30) : 0;
    }
    for (int i = 0; i < world->wave.gate_count && world->wave.reserve > 0; i++) {
        sum += 2 * closeness(position, (body_t){world->wave.gates[i]}, 0, 70);
    }
    return sum;
}

// Just beyond the nearest hole, as the flock sees it.
static vec2_t luring_place(const swarm_t *game, vec2_t position) {
    vec2_t hole = game->world.holes[swarm_nearest_hole(game, position)].position, away = {0};
    int samples = int_min(SAMPLES / 4, game->flock.count);
    for (int i = 0; i < samples; i++) {
        vec2_t tracker = flock_position(&game->flock, i * (game->flock.count / samples));
        away = vec2_add(away, vec2_normalise(vec2_sub(hole, tracker)));
    }
    return vec2_step(hole, vec2_normalise(away), 115);
}

// Cells to catch, and the middle of the field, where whoever is watching can see it.
static float attraction(const swarm_t *game, vec2_t position, float ticks) {
    float sum = 0.3f * closeness(position, (body_t){vec2_scale(game->field, 0.5f)}, 0, 450);
    for (int i = 0; i < SWARM_CELLS; i++) {
        const swarm_mote_t *cell = &game->world.cells[i];
        if (cell->life > 0) {
            sum += 0.7f * closeness(position, cell->body, ticks, 200) +
                   closeness(position, cell->body, ticks, 35);
        }
    }
    return sum;
}

// How well the guns bear on enemies when the nose points this way.
static float bearing(const swarm_t *game, const swarm_ship_t *ship, vec2_t facing) {
    float sum = 0;
    for (int i = 0; i < SWARM_ENEMIES; i++) {
        const swarm_enemy_t *enemy = &game->world.enemies[i];
        vec2_t toward = vec2_normalise(vec2_sub(enemy->body.position, ship->body.position));
        sum += swarm_enemy_active(enemy) && vec2_dot(toward, facing) > 0.93f ? 0.5f : 0;
    }
    int samples = int_min(SAMPLES / 2, game->body.count);
    for (int i = 0; i < samples; i++) {
        vec2_t toward = vec2_sub(flock_position(&game->body, i * (game->body.count / samples)),
                                 ship->body.position);
        sum += vec2_dot(vec2_normalise(toward), facing) > 0.93f ? 3 / (float)samples : 0;
    }
    return sum;
}

static int best_direction(const swarm_t *game, const swarm_ship_t *ship, int present) {
    int best = present;
    float best_worth = -1e9f;
    vec2_t lure = luring_place(game, ship->body.position);
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        swarm_ship_t trial = *ship;
        vec2_t stick = controls_stick(push(direction));
        float worth = bearing(game, ship, stick) + (direction == present ? 0.1f : 0);
        for (int ticks = 1; ticks <= LOOK_TICKS; ticks++) {
            swarm_ship_fly(game, &trial, stick);
            if (ticks % LOOK_STEP == 0) {
                worth += attraction(game, trial.body.position, (float)ticks) -
                         danger(game, trial.body.position, (float)ticks);
                worth += game->mode->unarmed
                             ? 3 * closeness(trial.body.position, (body_t){lure}, 0, 160)
                             : 0;
            }
        }
        if (worth > best_worth) {
            best_worth = worth;
            best = direction;
        }
    }
    return best;
}

static void think_well(const swarm_t *game, const swarm_ship_t *ship, mind_t *mind) {
    mind->direction = best_direction(game, ship, mind->direction);
    mind->wish = push(mind->direction);
    bool desperate = ship->wound > 0.03f && ship->shield - ship->wound < 0.25f;
    mind->wish.buttons = BUTTON_A | (desperate && !(ship->buttons & BUTTON_B) ? BUTTON_B : 0);
}

static void think_clumsily(const swarm_t *game, const swarm_ship_t *ship, mind_t *mind,
                           rng_t *rng) {
    mind->direction = best_direction(game, ship, mind->direction);
    if (rng_chance(rng, 0.4f)) {
        mind->direction = (mind->direction + DIRECTIONS - 2 + rng_below(rng, 5)) % DIRECTIONS;
    }
    mind->wish = rng_chance(rng, 0.15f) ? (controls_t){0} : push(mind->direction);
    mind->wish.buttons = rng_chance(rng, 0.8f) ? BUTTON_A : 0;
    if (rng_chance(rng, ship->shield < 0.5f ? 0.1f : 0.005f)) {
        mind->wish.buttons |= BUTTON_B;
    }
}

// A whistle brakes the ship, so it waits until the hole is sheltering it.
static void herd(const swarm_t *game, const swarm_ship_t *ship, mind_t *mind) {
    bool sheltered =
        vec2_distance(ship->body.position, luring_place(game, ship->body.position)) < 70;
    mind->wish.buttons &= (uint8_t) ~(sheltered ? 0 : BUTTON_A);
}

controls_t swarm_bot(const void *state, int seat, bot_t *bot) {
    const swarm_t *game = state;
    const swarm_ship_t *ship = &game->world.ships[seat];
    bool good = bot->skill != BOT_CLUMSY;
    mind_t mind;
    memcpy(&mind, bot->memory, sizeof mind);
    // Seats think in different ticks, to keep frames even.
    bool due = (mind.ticks + seat) % (good ? GOOD_THINKS_EVERY : CLUMSY_THINKS_EVERY) == 0;
    if (due && swarm_ship_present(ship)) {
        if (good) {
            think_well(game, ship, &mind);
        } else {
            think_clumsily(game, ship, &mind, &bot->rng);
        }
        if (game->mode->unarmed) {
            herd(game, ship, &mind);
        }
    }
    // It picks blindly, so that every weapon is tried.
    bool choosing = game->arc.stage == STAGE_CHOICE;
    mind.pick = !choosing   ? 0
                : mind.pick ? mind.pick
                            : 1 + 2 * rng_below(&bot->rng, DIRECTIONS / 2);
    mind.wish = choosing ? push(mind.pick - 1) : mind.wish;
    controls_t *slot = &mind.queue[mind.ticks++ % CLUMSY_DELAY];
    controls_t controls = good ? mind.wish : *slot;
    *slot = mind.wish;
    memcpy(bot->memory, &mind, sizeof mind);
    return controls;
}
