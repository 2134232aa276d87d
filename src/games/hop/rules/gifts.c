// Power-ups. They sink like green apples, and lie on the ground for a while.
#include "base/count.h"
#include "games/hop/rules/rules.h"

enum { GIFT_POINTS = 250, FREEZE_TICKS = 240 };

#define GIFT_HEIGHT 175.0f

// From FRUIT_FEATHER on.
static const struct {
    const char *notice;
    int ticks; // for which the frog has it
} gifts[] = {
    {"[A] IN MID-AIR: FLAP!", 900},
    {"[B]: SPIT FIRE!", 420},
    {"UNSTOPPABLE!", 330},
    {"FREEZE!"},
    {"EXTRA LIFE"},
};

_Static_assert(FRUIT_FEATHER + COUNT_OF(gifts) == FRUIT_KINDS, "a row for each gift");

int hop_gift_ticks(int kind) {
    return gifts[kind - FRUIT_FEATHER].ticks;
}

void hop_gift_drop(hop_t *game, float x, int last_kind) {
    hop_world_t *world = &game->world;
    int kinds = last_kind - FRUIT_FEATHER + 1;
    // Never the same twice running.
    world->last_gift = (world->last_gift + 1 + rng_below(&game->rng, kinds - 1)) % kinds;
    vec2_t at = vec2(float_clamp(x, 30, world->width - 30), -GIFT_HEIGHT);
    if (hop_fruit_add(world, at, FRUIT_FEATHER + world->last_gift)) {
        hop_effect_burst(game, at, 10, COLOUR_YELLOW);
        hop_effect_sound(game, CUE_LAP, at, 0.6f, 1.5f);
    }
}

void hop_gift_take(hop_t *game, int kind, int seat) {
    hop_world_t *world = &game->world;
    hop_frog_t *frog = &world->frogs[seat];
    vec2_t at = hop_legs_centre(&frog->legs);
    if (kind == FRUIT_SNOWFLAKE) {
        world->frozen = FREEZE_TICKS;
    } else if (kind == FRUIT_HEART) {
        frog->lives = int_min(frog->lives + 1, HOP_MAX_LIVES);
    } else {
        world->extras[seat].power = kind;
        world->extras[seat].power_ticks = hop_gift_ticks(kind);
    }
    if (!world->mode->rivals) {
        hop_frog_score(game, seat, GIFT_POINTS, at);
    }
    hop_effect_notice(game, seat, gifts[kind - FRUIT_FEATHER].notice);
    hop_effect_burst(game, at, 14, COLOUR_YELLOW);
    hop_effect_sound(game, CUE_POWER_UP, at, 1, 1);
}
