#include "engine/buttons.h"
#include "games/hop/rules/rules.h"
#include "gfx/badge.h"
#include "physics/contact.h"
#include "physics/fall.h"

#include <float.h>

enum { SHIELD_TICKS = 170, TOP_SCORE = 99999999 };

#define RETURN_HEIGHT 190.0f

static float home_of(const hop_world_t *world, int seat) {
    static const float offsets[SEAT_COUNT] = {-16, 16, -48, 48};
    return world->width / 2 + offsets[seat];
}

static void set_down(hop_world_t *world, int seat, float height, int shield) {
    hop_frog_t *frog = &world->frogs[seat];
    frog->legs = (hop_legs_t){.body.position = {home_of(world, seat), -height},
                              .footing = height > 0 ? HOP_IN_AIR : HOP_ON_GROUND,
                              .facing = seat % 2 ? 1 : -1,
                              .holding = frog->legs.holding};
    frog->phase = FROG_ALIVE;
    frog->phase_ticks = frog->combo = frog->tongue = 0;
    frog->shield = shield;
}

void hop_frog_join(hop_t *game, int seat) {
    hop_frog_t *frog = &game->world.frogs[seat];
    *frog = (hop_frog_t){.lives = game->difficulty == DIFFICULTY_EASY ? 5 : 3,
                         .buttons = frog->buttons};
    set_down(&game->world, seat, RETURN_HEIGHT, SHIELD_TICKS);
}

void hop_frog_place(hop_t *game, int seat) {
    set_down(&game->world, seat, 0, 0);
}

void hop_frog_score(hop_t *game, int seat, int points, vec2_t at) {
    hop_frog_t *frog = &game->world.frogs[seat];
    frog->score = int_min(frog->score + points, TOP_SCORE);
    particles_add(&game->show.particles,
                  (particle_t){PARTICLE_SCORE, colour_lighten(badge_colour(seat), 0.7f), at,
                               vec2(0, -1.1f), .drag = 0.05f, .life = 50, .number = points});
}

void hop_frog_hurt(hop_t *game, int seat) {
    hop_frog_t *frog = &game->world.frogs[seat];
    if (frog->shield) {
        return;
    }
    frog->lives--;
    frog->phase = FROG_TUMBLING;
    frog->phase_ticks = frog->tongue = 0;
    frog->legs.body.velocity = vec2(-1.2f * (float)frog->legs.facing, -7);
    vec2_t at = hop_legs_centre(&frog->legs);
    hop_effect_burst(game, at, 20, COLOUR_WHITE);
    hop_effect_sound(game, CUE_LIFE_LOST, at, 1, 1);
    particles_shake(&game->show.particles, 7);
    game->events->rumble[seat] = 1;
}

static void tumble(hop_t *game, int seat) {
    hop_frog_t *frog = &game->world.frogs[seat];
    fall_step(&frog->legs.body, HOP_FROG_GRAVITY);
    if (frog->phase_ticks < HOP_TUMBLE_TICKS) {
        return;
    }
    if (frog->lives > 0) {
        set_down(&game->world, seat, RETURN_HEIGHT, SHIELD_TICKS);
    } else {
        frog->phase = FROG_OUT;
    }
}

// How far it is to something that the tongue could reach; anything behind is out of reach.
static float tongue_distance(const hop_legs_t *legs, vec2_t target, float radius) {
    vec2_t to = vec2_sub(target, hop_legs_centre(legs));
    return to.x * (float)legs->facing < -12 ? FLT_MAX : vec2_length(to) - radius;
}

// It aims itself: at the nearest apple, which it takes, or ball, which it sends the other way.
static void flick_tongue(hop_t *game, int seat) {
    hop_world_t *world = &game->world;
    hop_frog_t *frog = &world->frogs[seat];
    hop_ball_t *ball = NULL;
    hop_fruit_t *apple = NULL;
    float nearest = world->rules->tongue_reach;
    for (hop_ball_t *it = world->balls; it < world->balls + world->ball_count; it++) {
        float distance = tongue_distance(&frog->legs, it->body.position, hop_ball_radius(it));
        ball = distance < nearest ? it : ball;
        nearest = float_min(distance, nearest);
    }
    for (hop_fruit_t *it = world->fruit; it < world->fruit + HOP_MAX_FRUIT; it++) {
        float distance = tongue_distance(&frog->legs, it->body.position, 0);
        if ((it->kind == FRUIT_RED || it->kind == FRUIT_GREEN) && distance < nearest) {
            apple = it;
            nearest = distance;
        }
    }
    vec2_t mouth = hop_legs_centre(&frog->legs);
    frog->tongue = HOP_TONGUE_TICKS;
    frog->tongue_tip =
        vec2(mouth.x + 0.7f * world->rules->tongue_reach * (float)frog->legs.facing, mouth.y - 8);
    hop_effect_sound(game, CUE_SHOT, mouth, 1, 0.6f);
    if (apple) {
        frog->tongue_tip = apple->body.position;
        hop_fruit_eat(game, apple, seat);
    } else if (ball) {
        frog->tongue_tip = ball->body.position;
        ball->body.velocity.x = float_abs(ball->body.velocity.x) * (float)frog->legs.facing;
        hop_effect_dust(game, ball->body.position, COLOUR_WHITE);
        hop_effect_sound(game, CUE_BOUNCE, ball->body.position, 1, 2);
    }
}

static void leapfrog(hop_t *game, int seat) {
    hop_legs_t *legs = &game->world.frogs[seat].legs;
    for (int other = 0; other < SEAT_COUNT && legs->body.velocity.y > 1; other++) {
        const hop_frog_t *below = &game->world.frogs[other];
        vec2_t head = vec2(below->legs.body.position.x, below->legs.body.position.y - 18);
        if (other != seat && below->phase == FROG_ALIVE &&
            contact_boxes(legs->body.position, vec2(6, 0), head, vec2(8, 5))) {
            hop_legs_rebound(legs);
            game->show.squash[other] = 0.5f;
            hop_effect_sound(game, CUE_BOUNCE, head, 0.8f, 1.5f);
        }
    }
}

static void move(hop_t *game, int seat, controls_t controls) {
    hop_world_t *world = &game->world;
    hop_frog_t *frog = &world->frogs[seat];
    hop_legs_event_t event = hop_legs_step(&frog->legs, controls, world, world->tick);
    vec2_t feet = frog->legs.body.position;
    if (event == LEGS_JUMPED) {
        game->show.squash[seat] = -0.3f;
        hop_effect_sound(game, CUE_JUMP, feet, 0.8f, 1 + 0.12f * (float)seat);
    } else if (event == LEGS_LANDED) {
        bool muddy = hop_legs_in_mud(&frog->legs, world);
        frog->combo = 0;
        game->show.squash[seat] = 0.35f;
        hop_effect_dust(game, feet, muddy ? COLOUR_BROWN : COLOUR_CREAM);
        hop_effect_sound(game, muddy ? CUE_SPLASH : CUE_LAND, feet, 0.6f, 1);
    } else if (event == LEGS_SPRUNG) {
        game->show.sprung[feet.x > world->width / 2] = world->tick;
        hop_effect_sound(game, CUE_BOOST, feet, 0.7f, 1.6f);
    }
    leapfrog(game, seat);
}

void hop_frog_tick(hop_t *game, int seat, controls_t controls) {
    hop_frog_t *frog = &game->world.frogs[seat];
    int pressed = buttons_pressed(&frog->buttons, controls);
    if (buttons_join(pressed, hop_frog_playing(frog))) {
        hop_frog_join(game, seat);
    }
    frog->phase_ticks += frog->phase != FROG_ABSENT;
    game->show.squash[seat] *= 0.82f;
    if (frog->phase == FROG_TUMBLING) {
        tumble(game, seat);
    } else if (frog->phase == FROG_ALIVE) {
        frog->shield = int_max(frog->shield - 1, 0);
        frog->tongue = int_max(frog->tongue - 1, 0);
        move(game, seat, controls);
        if (pressed & (BUTTON_B | BUTTON_C) && !frog->tongue) {
            flick_tongue(game, seat);
        }
    }
}
