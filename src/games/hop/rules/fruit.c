#include "games/hop/rules/rules.h"
#include "physics/contact.h"
#include "physics/fall.h"

enum { TICKS_APART = 110, RED_POINTS = 300, GREEN_POINTS = 100 };

#define RED_GRAVITY 0.07f
#define GREEN_SINKING 0.8f
#define GIFT_SINKING 1.1f
#define GIFT_REST (-14.0f)
#define BRANCH_DEPTH 44.0f

bool hop_fruit_add(hop_world_t *world, vec2_t at, int kind) {
    for (int i = 0; i < HOP_MAX_FRUIT; i++) {
        if (world->fruit[i].kind == FRUIT_NONE) {
            world->fruit[i] = (hop_fruit_t){.body.position = at, .kind = kind};
            return true;
        }
    }
    return false;
}

void hop_fruit_step(hop_fruit_t *fruit, const hop_world_t *world, int tick) {
    if (++fruit->age < HOP_RIPEN_TICKS) {
        return;
    }
    if (hop_is_gift(fruit->kind)) {
        fall_sink(&fruit->body, GIFT_SINKING);
        fall_land(&fruit->body, GIFT_REST);
        return;
    }
    fruit->body.velocity.x = 0.5f * hop_wind(world, tick);
    if (fruit->kind == FRUIT_GREEN) {
        fall_sink(&fruit->body, GREEN_SINKING);
    } else {
        fall_step(&fruit->body, RED_GRAVITY);
    }
}

bool hop_fruit_touches(const hop_fruit_t *fruit, const hop_legs_t *legs) {
    // An apple is easy to catch, and a conker easy to miss.
    float half = fruit->kind == FRUIT_CONKER ? 4 : HOP_FRUIT_RADIUS + 4;
    return fruit->kind != FRUIT_NONE && fruit->age >= HOP_RIPEN_TICKS &&
           contact_boxes(fruit->body.position, vec2(half, half), hop_legs_centre(legs),
                         vec2(HOP_FROG_RADIUS, HOP_FROG_RADIUS));
}

static colour_t juice_of(const hop_fruit_t *fruit) {
    return fruit->kind == FRUIT_RED     ? COLOUR_RED
           : fruit->kind == FRUIT_GREEN ? COLOUR_LIME
                                        : COLOUR_BROWN;
}

void hop_fruit_eat(hop_t *game, hop_fruit_t *fruit, int seat) {
    vec2_t at = fruit->body.position;
    if (hop_is_gift(fruit->kind)) {
        hop_gift_take(game, fruit->kind, seat);
    } else {
        hop_frog_score(game, seat, fruit->kind == FRUIT_RED ? RED_POINTS : GREEN_POINTS, at);
        hop_effect_burst(game, at, HOP_FRUIT_RADIUS, juice_of(fruit));
        hop_effect_sound(game, CUE_PICK_UP, at, 1, fruit->kind == FRUIT_RED ? 1.26f : 1);
    }
    *fruit = (hop_fruit_t){0};
}

static void grow(hop_t *game) {
    static const int features[] = {[FRUIT_RED] = HOP_RED_APPLES,
                                   [FRUIT_GREEN] = HOP_GREEN_APPLES,
                                   [FRUIT_CONKER] = HOP_CONKERS};
    hop_world_t *world = &game->world;
    int kind = FRUIT_RED + rng_below(&game->rng, 2);
    kind = hop_has(world, features[kind]) ? kind : FRUIT_RED;
    kind = hop_has(world, HOP_CONKERS) && rng_chance(&game->rng, 0.55f) ? FRUIT_CONKER : kind;
    float x = world->width * rng_range(&game->rng, 0.08f, 0.92f);
    // Apples run out, or waiting for them would pay for ever.
    bool in_season = kind == FRUIT_CONKER || world->fruit_grown < world->rules->fruit_per_stage;
    if (hop_has(world, features[kind]) && in_season &&
        hop_fruit_add(world, vec2(x, BRANCH_DEPTH - world->sky), kind)) {
        world->fruit_grown += kind != FRUIT_CONKER;
    }
}

static void meet_frogs(hop_t *game, hop_fruit_t *fruit) {
    for (int turn = 0; turn < SEAT_COUNT; turn++) {
        int seat = game->world.turns[turn];
        const hop_frog_t *frog = &game->world.frogs[seat];
        if (frog->phase != FROG_ALIVE || !hop_fruit_touches(fruit, &frog->legs)) {
            continue;
        }
        if (fruit->kind != FRUIT_CONKER) {
            hop_fruit_eat(game, fruit, seat);
        } else if (game->world.phase == STAGE_PLAY) {
            hop_frog_hurt(game, seat);
        }
    }
}

void hop_fruit_tick(hop_t *game) {
    hop_world_t *world = &game->world;
    if (world->phase == STAGE_PLAY && world->phase_ticks % TICKS_APART == 1) {
        grow(game);
    }
    for (hop_fruit_t *fruit = world->fruit; fruit < world->fruit + HOP_MAX_FRUIT; fruit++) {
        if (fruit->kind == FRUIT_NONE) {
            continue;
        }
        hop_fruit_step(fruit, world, world->tick);
        meet_frogs(game, fruit);
        if (hop_is_gift(fruit->kind) && fruit->age == HOP_GIFT_LIFE_TICKS) {
            *fruit = (hop_fruit_t){0};
        } else if (fruit->kind != FRUIT_NONE && fall_land(&fruit->body, -HOP_FRUIT_RADIUS / 2)) {
            hop_effect_dust(game, fruit->body.position, juice_of(fruit));
            hop_effect_sound(game, CUE_LAND, fruit->body.position, 0.4f, 1.4f);
            *fruit = (hop_fruit_t){0};
        }
    }
}
