#include "games/hop/rules/rules.h"
#include "physics/contact.h"
#include "physics/fall.h"

enum { TICKS_APART = 110, RED_POINTS = 300, GREEN_POINTS = 100 };

#define RED_GRAVITY 0.07f
#define GREEN_SINKING 0.8f
#define BRANCH_DEPTH 44.0f

void hop_fruit_step(hop_fruit_t *fruit, const hop_world_t *world, int tick) {
    if (++fruit->age < HOP_RIPEN_TICKS) {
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
    hop_frog_score(game, seat, fruit->kind == FRUIT_RED ? RED_POINTS : GREEN_POINTS, at);
    hop_effect_burst(game, at, HOP_FRUIT_RADIUS, juice_of(fruit));
    hop_effect_sound(game, CUE_PICK_UP, at, 1, fruit->kind == FRUIT_RED ? 1.26f : 1);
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
    for (int i = 0; i < HOP_MAX_FRUIT && hop_has(world, features[kind]); i++) {
        if (world->fruit[i].kind == FRUIT_NONE) {
            world->fruit[i] =
                (hop_fruit_t){.body.position = {x, BRANCH_DEPTH - world->sky}, .kind = kind};
            return;
        }
    }
}

static void meet_frogs(hop_t *game, hop_fruit_t *fruit) {
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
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
        if (fruit->kind != FRUIT_NONE && fall_land(&fruit->body, -HOP_FRUIT_RADIUS / 2)) {
            hop_effect_dust(game, fruit->body.position, juice_of(fruit));
            hop_effect_sound(game, CUE_LAND, fruit->body.position, 0.4f, 1.4f);
            *fruit = (hop_fruit_t){0};
        }
    }
}
