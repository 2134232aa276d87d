// A wave is announced, pours through its gates until its reserve is spent, and ends when little of
// it is left. Everything is a share of the wave's size, so the size itself changes nothing.
#include "base/count.h"
#include "games/swarm/rules/effects.h"
#include "games/swarm/rules/rules.h"

enum {
    FIRST_WAVE = 100,
    SHORTEST_TICKS = SWARM_WARNING_TICKS + 300,
    PLACE_TRIES = 12,
    CLEAR_POINTS = 500,
    MOST_HUNTERS = 8,
    MOST_TURRETS = SWARM_ENEMIES - MOST_HUNTERS,
};

int swarm_wave_size(int number, int trackers) {
    static const int sizes[SWARM_FULL_WAVE] = {FIRST_WAVE, 600,   4000,
                                               15000,      40000, SWARM_FULL_FLOCK};
    int designed = sizes[int_min(number, COUNT_OF(sizes)) - 1];
    int scaled = (int)((int64_t)designed * trackers / SWARM_FULL_FLOCK);
    // The early waves are small enough for any board.
    int least = int_min(designed, int_min(trackers, FIRST_WAVE * number * number));
    return number == 1 ? least : int_max(scaled, least);
}

// Early waves are short, so that even a beginner meets the whole flock.
static int longest_ticks(const swarm_wave_t *wave) {
    return SWARM_WARNING_TICKS + (wave->number < SWARM_FULL_WAVE ? 660 : 1200);
}

float swarm_wave_left(const swarm_t *game) {
    const swarm_wave_t *wave = &game->world.wave;
    if (game->arc.boss.size > 0) {
        return swarm_fighting(game) ? swarm_boss_health(game) : 0;
    }
    if (wave->size == 0 || (game->options.hold_flock && game->rules->timed_waves)) {
        return 1 - (float)wave->ticks / (float)longest_ticks(wave);
    }
    int left = wave->reserve + (game->options.hold_flock ? 0 : game->flock.count);
    return float_min(1, (float)left / (float)wave->total);
}

static float room_at(const swarm_t *game, vec2_t place) {
    const swarm_world_t *world = &game->world;
    float room = game->field.x + game->field.y;
    // The scores and the wave's number are written at these shares of the field.
    static const vec2_t captions[] = {{0.1f, 0}, {0.5f, 0}, {0.9f, 0}, {0.1f, 1}, {0.9f, 1}};
    for (int i = 0; i < COUNT_OF(captions); i++) {
        vec2_t caption = vec2(captions[i].x * game->field.x, captions[i].y * game->field.y);
        room = float_min(room, 1.5f * vec2_distance(place, caption));
    }
    for (int i = 0; i < SEAT_COUNT; i++) {
        if (swarm_ship_present(&world->ships[i])) {
            room = float_min(room, 0.6f * vec2_distance(place, world->ships[i].body.position));
        }
    }
    for (int i = 0; i < SWARM_HOLES; i++) {
        room = float_min(room, vec2_distance(place, world->holes[i].goal));
    }
    for (int i = 0; i < world->wave.gate_count; i++) {
        room = float_min(room, vec2_distance(place, world->wave.gates[i]));
    }
    for (int i = 0; i < SWARM_ENEMIES; i++) {
        if (world->enemies[i].kind != ENEMY_NONE) {
            room = float_min(room, 2 * vec2_distance(place, world->enemies[i].body.position));
        }
    }
    return room;
}

vec2_t swarm_clear_place(swarm_t *game, float margin, bool on_rim) {
    vec2_t best = {0}, far = vec2(game->field.x - margin, game->field.y - margin);
    float most_room = -1;
    for (int i = 0; i < PLACE_TRIES; i++) {
        float x = rng_range(&game->rng, margin, far.x);
        float y = rng_range(&game->rng, margin, far.y);
        const vec2_t rim[] = {{margin, y}, {far.x, y}, {x, margin}, {x, far.y}};
        vec2_t place = on_rim ? rim[rng_below(&game->rng, COUNT_OF(rim))] : vec2(x, y);
        float room = room_at(game, place);
        if (room > most_room) {
            most_room = room;
            best = place;
        }
    }
    return best;
}

void swarm_wave_begin(swarm_t *game, int number) {
    swarm_wave_t *wave = &game->world.wave;
    const swarm_plan_t *plan = swarm_plan_of(game, number);
    int trackers = game->options.trackers;
    *wave = (swarm_wave_t){.number = number};
    wave->size = game->options.hold_flock ? trackers : swarm_wave_size(swarm_level(game), trackers);
    // More guns need more to shoot at.
    int players = number == game->first_wave ? game_players(&game->options) : swarm_players(game);
    int crowd = game->rules->crowd;
    wave->total = wave->size * plan->length * (players + crowd - 1) / (2 * crowd);
    wave->reserve = wave->total;
    swarm_holes_arrange(game);
    swarm_gates_arrange(game);
    game->arc.shards = plan->kind == KIND_SPLITTERS ? wave->total : 0;
    swarm_boss_begin(game, plan->boss);
    swarm_stage_enter(game, STAGE_FIGHT);
}

static void send_enemies(swarm_t *game) {
    // Those with no guns, and those who face a boss, have enough to do.
    if (game->options.trackers > 0 && (game->mode->unarmed || swarm_plan(game)->boss)) {
        return;
    }
    int number = game->world.wave.number + (game->options.trackers == 0 ? 2 : 0);
    // The flock is the star, so few come with it.
    if (game->options.trackers > 0 && number > 3) {
        number = 3 + (int)((float)(number - 3) * game->rules->escort);
    }
    int hunters = int_min(number / 2, MOST_HUNTERS);
    int turrets = int_min((number - 1) / 2, MOST_TURRETS);
    for (int i = swarm_enemy_count(game, ENEMY_HUNTER); i < hunters; i++) {
        swarm_enemy_add(game, ENEMY_HUNTER);
    }
    for (int i = swarm_enemy_count(game, ENEMY_TURRET); i < turrets; i++) {
        swarm_enemy_add(game, ENEMY_TURRET);
    }
}

static bool is_beaten(const swarm_t *game) {
    const swarm_wave_t *wave = &game->world.wave;
    if (game->arc.boss.size > 0) {
        return swarm_boss_health(game) <= 0;
    }
    if (wave->size == 0) {
        return swarm_enemy_count(game, ENEMY_HUNTER) + swarm_enemy_count(game, ENEMY_TURRET) == 0;
    }
    return wave->reserve == 0 &&
           (game->options.hold_flock ||
            (float)game->flock.count <= game->rules->stragglers * (float)wave->size);
}

static bool is_over(const swarm_t *game) {
    const swarm_wave_t *wave = &game->world.wave;
    if (game->mode->wave_seconds) {
        return wave->ticks >= game->mode->wave_seconds * GAME_TICKS_PER_SECOND;
    }
    if (game->rules->timed_waves) {
        return wave->ticks >= longest_ticks(wave) ||
               (wave->ticks >= SHORTEST_TICKS && is_beaten(game));
    }
    return wave->ticks >= SWARM_WARNING_TICKS && is_beaten(game);
}

static void reward_survivors(swarm_t *game) {
    int number = game->world.wave.number;
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        swarm_ship_t *ship = &game->world.ships[seat];
        if (swarm_ship_present(ship)) {
            int points = swarm_ship_earn(ship, (float)(CLEAR_POINTS * number));
            swarm_show_points(game, vec2_add(ship->body.position, vec2(0, 44)), seat, points);
            ship->bombs = int_min(ship->bombs + number % 2, SWARM_MAX_BOMBS);
        }
    }
    cues_play(&game->events->sound, CUE_FANFARE);
}

void swarm_wave_tick(swarm_t *game) {
    swarm_wave_t *wave = &game->world.wave;
    wave->ticks++;
    if (wave->ticks == SWARM_WARNING_TICKS / 2) {
        cues_play(&game->events->sound, CUE_WARNING);
    }
    if (wave->ticks == SWARM_WARNING_TICKS) {
        send_enemies(game);
        for (int i = 0; i < wave->gate_count; i++) {
            swarm_ripple(game, wave->gates[i], 14);
        }
        cues_play(&game->events->sound, CUE_FLUTTER);
    }
    swarm_gates_tick(game);
    if (!is_over(game) || game->world.ending_ticks > 0) {
        return;
    }
    if (!game->mode->wave_seconds) {
        reward_survivors(game);
    }
    if (game->mode->wave_seconds || game->rules->timed_waves) {
        swarm_wave_begin(game, wave->number + 1);
    } else {
        swarm_stage_enter(game, STAGE_BEATEN);
    }
}
