// A frog that has lost its last life floats in a bubble for as long as a friend is standing. A
// friend's touch frees it at once; on its own it takes eight seconds of wriggling.
#include "games/hop/rules/rules.h"
#include "physics/contact.h"

enum { RESCUE_POINTS = 500, PAID_RESCUES = 2 };

#define FLOAT_HEIGHT 95.0f
#define STEERING 0.7f

bool hop_anyone_standing(const hop_world_t *world) {
    bool anyone = false;
    for (const hop_frog_t *frog = world->frogs; frog < world->frogs + SEAT_COUNT; frog++) {
        anyone |= hop_frog_standing(frog);
    }
    return anyone;
}

void hop_bubble_begin(hop_t *game, int seat) {
    hop_frog_t *frog = &game->world.frogs[seat];
    float x = float_clamp(frog->legs.body.position.x, 30, game->world.width - 30);
    frog->legs.body = (body_t){{x, 30}, {0, -3}};
    frog->phase = FROG_BUBBLED;
    frog->phase_ticks = 0;
    game->world.extras[seat].wriggled = false;
    hop_effect_sound(game, CUE_SPLASH, frog->legs.body.position, 0.8f, 1.3f);
}

void hop_bubble_burst(hop_t *game, int seat, int rescuer) {
    hop_frog_t *frog = &game->world.frogs[seat];
    vec2_t at = hop_legs_centre(&frog->legs);
    frog->lives = 1;
    hop_frog_return(game, seat, vec2(at.x, float_min(frog->legs.body.position.y, -1)));
    // Only the first few pay, or two friends could take turns for ever.
    if (rescuer != HOP_NOBODY && game->world.rescues++ < PAID_RESCUES) {
        hop_frog_score(game, rescuer, RESCUE_POINTS, at);
    }
    hop_effect_notice(game, seat, rescuer == HOP_NOBODY ? "FREE!" : "THANKS!");
    hop_effect_burst(game, at, HOP_BUBBLE_RADIUS, COLOUR_SKY);
    hop_effect_sound(game, CUE_POWER_UP, at, 0.8f, 1.26f);
}

static void drift(body_t *body, controls_t controls, float width) {
    vec2_t wanted = vec2_scale(controls_stick(controls), STEERING);
    wanted.y += 0.02f * (-FLOAT_HEIGHT - body->position.y);
    body->velocity = vec2_lerp(body->velocity, wanted, 0.08f);
    body->position = vec2_add(body->position, body->velocity);
    body->position.x = float_clamp(body->position.x, HOP_BUBBLE_RADIUS, width - HOP_BUBBLE_RADIUS);
}

void hop_bubble_tick(hop_t *game, int seat, controls_t controls, int pressed) {
    hop_world_t *world = &game->world;
    hop_frog_t *frog = &world->frogs[seat];
    drift(&frog->legs.body, controls, world->width);
    if (pressed & (BUTTON_A | BUTTON_B)) {
        world->extras[seat].wriggled = true;
        game->show.squash[seat] = 0.3f;
    }
    for (int turn = 0; turn < SEAT_COUNT && hop_bubble_can_burst(frog); turn++) {
        const hop_frog_t *friend = &world->frogs[world->turns[turn]];
        if (friend->phase == FROG_ALIVE &&
            contact_circles(hop_legs_centre(&frog->legs), HOP_BUBBLE_RADIUS,
                            hop_legs_centre(&friend->legs), HOP_FROG_RADIUS)) {
            hop_bubble_burst(game, seat, world->turns[turn]);
            return;
        }
    }
    bool due = frog->phase_ticks >= HOP_BUBBLE_TICKS, alone = !hop_anyone_standing(world);
    if (!alone && (world->phase == STAGE_CLEAR || world->phase == STAGE_WON ||
                   (due && world->extras[seat].wriggled))) {
        hop_bubble_burst(game, seat, HOP_NOBODY);
    } else if (alone || due) {
        frog->phase = FROG_OUT;
        hop_effect_burst(game, hop_legs_centre(&frog->legs), HOP_BUBBLE_RADIUS, COLOUR_SKY);
        hop_effect_sound(game, CUE_POP, frog->legs.body.position, 0.8f, 0.7f);
    }
}
