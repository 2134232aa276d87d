// What follows a beaten wave: the rest of it burns away, the last one is followed by the ending,
// and then the players choose their weapons.
#include "games/swarm/rules/effects.h"
#include "games/swarm/rules/rules.h"
#include "gfx/badge.h"

enum {
    FADE_TICKS = 45,
    PARKED_SAFE_TICKS = 40,
    POINTS_FOR_A_SPARE_SHIP = 20000,
    FIREWORK_TICKS = 26
};

static void clear_field(swarm_t *game) {
    swarm_world_t *world = &game->world;
    for (int i = 0; i < SWARM_ENEMIES; i++) {
        if (world->enemies[i].kind != ENEMY_NONE) {
            swarm_explosion(game, world->enemies[i].body.position, COLOUR_PINK, 45);
            world->enemies[i].kind = ENEMY_NONE;
        }
    }
    for (int i = 0; i < SWARM_BOLTS; i++) {
        world->bolts[i].life = 0;
    }
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        world->ships[seat].wound = 0;
        game->arc.pilots[seat].snare_ticks = 0;
    }
    if (game->body.count > 0) {
        swarm_explosion(game, game->arc.boss.body.position, COLOUR_ORANGE, 200);
        swarm_sound(game, CUE_BOMB, game->arc.boss.body.position, 1, 0.6f);
    }
}

static void celebrate(swarm_t *game) {
    game->arc.won = true;
    swarm_boss_begin(game, FIGURE_VICTORY);
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        swarm_ship_t *ship = &game->world.ships[seat];
        if (swarm_ship_present(ship)) {
            int points = swarm_ship_earn(ship, (float)(POINTS_FOR_A_SPARE_SHIP * ship->lives));
            swarm_show_points(game, vec2_add(ship->body.position, vec2(0, 44)), seat, points);
        }
    }
    cues_play(&game->events->sound, CUE_FANFARE);
}

void swarm_stage_enter(swarm_t *game, swarm_stage_t stage) {
    game->arc.stage = (int32_t)stage;
    game->arc.stage_ticks = 0;
    if (stage == STAGE_BEATEN) {
        clear_field(game);
        swarm_weapons_offer(game);
        for (int seat = 0; seat < SEAT_COUNT; seat++) {
            game->arc.pilots[seat].pick = SWARM_OFFERS;
        }
    } else if (stage == STAGE_VICTORY) {
        celebrate(game);
    }
}

// Down to nothing by the time that `ticks_left` is 1. A held flock gets them straight back.
static void thin_out(swarm_t *game, int ticks_left) {
    ticks_left = int_max(1, ticks_left);
    game->body.count -= game->body.count / ticks_left;
    if (!game->options.hold_flock) {
        game->flock.count -= game->flock.count / ticks_left;
    }
}

// The offers lie to the left, above and to the right; down keeps the weapon that it has.
static void choose(swarm_t *game, int seat, vec2_t stick) {
    swarm_pilot_t *pilot = &game->arc.pilots[seat];
    if (vec2_length(stick) < 0.5f || !swarm_ship_playing(&game->world.ships[seat])) {
        return;
    }
    // A diagonal counts as sideways.
    bool sideways = 1.2f * float_abs(stick.x) > float_abs(stick.y);
    int pick = sideways ? (stick.x < 0 ? 0 : 2) : (stick.y < 0 ? 1 : SWARM_OFFERS);
    if (pick != pilot->pick) {
        pilot->pick = pick;
        cues_play(&game->events->sound, CUE_MOVE);
    }
}

static void hand_out_weapons(swarm_t *game) {
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        swarm_pilot_t *pilot = &game->arc.pilots[seat];
        if (pilot->pick < SWARM_OFFERS) {
            pilot->weapon = game->arc.offers[pilot->pick];
            swarm_notice(game, seat, swarm_weapons[pilot->weapon].name);
        }
    }
    cues_play(&game->events->sound, CUE_POWER_UP);
}

void swarm_stage_tick(swarm_t *game, const controls_t seats[SEAT_COUNT]) {
    int ticks = ++game->arc.stage_ticks, number = game->world.wave.number;
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        swarm_ship_t *ship = &game->world.ships[seat];
        ship->safe_ticks = int_max(ship->safe_ticks, PARKED_SAFE_TICKS);
    }
    switch ((swarm_stage_t)game->arc.stage) {
    case STAGE_BEATEN:
        thin_out(game, SWARM_BEATEN_TICKS + 1 - ticks);
        if (ticks == SWARM_BEATEN_TICKS && game->options.party) {
            swarm_wave_begin(game, number + 1);
        } else if (ticks == SWARM_BEATEN_TICKS) {
            swarm_stage_enter(game,
                              number == game->rules->last_wave ? STAGE_VICTORY : STAGE_CHOICE);
        }
        break;
    case STAGE_VICTORY:
        if (ticks > SWARM_VICTORY_TICKS - FADE_TICKS) {
            thin_out(game, SWARM_VICTORY_TICKS + 1 - ticks);
        } else if (ticks % FIREWORK_TICKS == 0) {
            swarm_firework(game, badge_colour(ticks / FIREWORK_TICKS));
        }
        if (ticks == SWARM_VICTORY_TICKS) {
            swarm_stage_enter(game, STAGE_CHOICE);
        }
        break;
    case STAGE_CHOICE:
        for (int seat = 0; seat < SEAT_COUNT; seat++) {
            choose(game, seat, controls_stick(seats[seat]));
        }
        if (ticks == SWARM_CHOICE_TICKS) {
            hand_out_weapons(game);
            swarm_wave_begin(game, number + 1);
        }
        break;
    case STAGE_FIGHT:
    case STAGE_TIME_UP:
        break;
    }
    if (game->options.hold_flock) {
        swarm_trackers_scatter(game, game->options.trackers - swarm_trackers_alive(game));
    }
}
