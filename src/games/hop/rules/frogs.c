#include "base/count.h"
#include "engine/buttons.h"
#include "games/hop/rules/rules.h"
#include "gfx/badge.h"
#include "physics/contact.h"
#include "physics/fall.h"

#include <float.h>

enum { SHIELD_TICKS = 170, TOP_SCORE = 99999999, LONGEST_COMBO = 8, FLAPS = 2 };

#define RETURN_HEIGHT 190.0f

static float home_of(const hop_world_t *world, int seat) {
    static const float offsets[SEAT_COUNT] = {-0.5f, 0.5f, -1.5f, 1.5f};
    return world->width / 2 + offsets[world->homes[seat]] * world->mode->spacing;
}

static void set_down(hop_world_t *world, int seat, vec2_t at, int shield) {
    hop_frog_t *frog = &world->frogs[seat];
    hop_extra_t *extra = &world->extras[seat];
    // Friends stand back to back, and rivals face to face.
    frog->legs = (hop_legs_t){.body.position = at,
                              .footing = at.y < 0 ? HOP_IN_AIR : HOP_ON_GROUND,
                              .facing = world->homes[seat] % 2 != world->mode->rivals ? 1 : -1,
                              .holding = frog->legs.holding};
    frog->phase = FROG_ALIVE;
    frog->phase_ticks = frog->combo = frog->tongue = 0;
    frog->shield = shield;
    extra->stunned = extra->flat = 0;
}

void hop_frog_return(hop_t *game, int seat, vec2_t at) {
    set_down(&game->world, seat, at, SHIELD_TICKS);
}

static void drop_in(hop_t *game, int seat) {
    hop_frog_return(game, seat, vec2(home_of(&game->world, seat), -RETURN_HEIGHT));
}

void hop_frog_join(hop_t *game, int seat) {
    hop_world_t *world = &game->world;
    hop_frog_t *frog = &world->frogs[seat];
    *frog = (hop_frog_t){.lives = game->difficulty == DIFFICULTY_EASY ? 5 : 3,
                         .buttons = frog->buttons};
    world->extras[seat] = (hop_extra_t){0};
    world->computer = world->computer == seat ? HOP_NOBODY : world->computer;
    drop_in(game, seat);
}

void hop_frog_place(hop_t *game, int seat) {
    // The sign of this zero is in the hashes of released recordings.
    set_down(&game->world, seat, vec2(home_of(&game->world, seat), -0.0f), 0);
}

int hop_count_frogs(const hop_world_t *world) {
    int count = 0;
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        count += hop_frog_playing(&world->frogs[seat]);
    }
    return count;
}

int hop_nearest_frog(const hop_world_t *world, vec2_t to) {
    int found = HOP_NOBODY;
    float nearest = FLT_MAX;
    for (int turn = 0; turn < SEAT_COUNT; turn++) {
        const hop_frog_t *frog = &world->frogs[world->turns[turn]];
        float distance = vec2_distance(frog->legs.body.position, to);
        if (frog->phase == FROG_ALIVE && distance < nearest) {
            found = world->turns[turn];
            nearest = distance;
        }
    }
    return found;
}

int hop_frog_extend_combo(hop_frog_t *frog) {
    frog->combo = int_min(frog->combo + 1, LONGEST_COMBO);
    return frog->combo;
}

int hop_frog_rebound(hop_t *game, int seat) {
    hop_legs_rebound(&game->world.frogs[seat].legs);
    game->show.squash[seat] = 0.4f;
    return hop_frog_extend_combo(&game->world.frogs[seat]);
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
    hop_extra_t *extra = &game->world.extras[seat];
    if (frog->shield || extra->power == FRUIT_STAR || game->world.king.phase == KING_BEATEN ||
        hop_in_safe_start(&game->world)) {
        return;
    }
    extra->power = extra->mouthful = 0;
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
        drop_in(game, seat);
    } else if (game->world.rules->revives && hop_anyone_standing(&game->world)) {
        hop_bubble_begin(game, seat);
    } else {
        frog->phase = FROG_OUT;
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
    hop_extra_t *extra = &world->extras[seat];
    if (extra->power != FRUIT_FEATHER || frog->legs.footing != HOP_IN_AIR) {
        extra->flaps = extra->power == FRUIT_FEATHER ? FLAPS : 0;
    }
    if (hop_legs_flap(&frog->legs, controls, &extra->flaps)) {
        hop_effect_dust(game, frog->legs.body.position, COLOUR_WHITE);
    }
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
    if (!world->mode->rivals) {
        leapfrog(game, seat);
    }
}

static void count_down(hop_t *game, int seat) {
    hop_frog_t *frog = &game->world.frogs[seat];
    hop_extra_t *extra = &game->world.extras[seat];
    int32_t *timers[] = {&frog->shield,   &frog->tongue, &extra->rest,
                         &extra->stunned, &extra->flat,  &extra->slippery};
    for (int i = 0; i < COUNT_OF(timers); i++) {
        *timers[i] = int_max(*timers[i] - 1, 0);
    }
    if (extra->power && game->world.phase == STAGE_PLAY && --extra->power_ticks == 0) {
        extra->power = FRUIT_NONE;
    }
    if (extra->power == FRUIT_STAR) {
        hop_effect_trail(game, hop_legs_centre(&frog->legs),
                         colour_wheel((float)(game->world.tick % 40) / 40));
    }
}

void hop_frog_tick(hop_t *game, int seat, controls_t controls) {
    hop_world_t *world = &game->world;
    hop_frog_t *frog = &world->frogs[seat];
    const hop_extra_t *extra = &world->extras[seat];
    int pressed = buttons_pressed(&frog->buttons, controls);
    bool taken = hop_frog_playing(frog) && seat != world->computer;
    if (buttons_join(pressed, taken) && world->phase != STAGE_WON) {
        hop_frog_join(game, seat);
    }
    frog->phase_ticks += frog->phase != FROG_ABSENT;
    game->show.squash[seat] *= 0.82f;
    if (frog->phase == FROG_TUMBLING) {
        tumble(game, seat);
    } else if (frog->phase == FROG_BUBBLED) {
        hop_bubble_tick(game, seat, controls, pressed);
    } else if (frog->phase == FROG_ALIVE) {
        count_down(game, seat);
        bool helpless = extra->stunned || extra->flat;
        move(game, seat, helpless ? (controls_t){0} : controls);
        if (pressed & (BUTTON_B | BUTTON_C) && !helpless) {
            hop_tongue_press(game, seat);
        }
    }
}
