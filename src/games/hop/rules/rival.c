// How a frog plays Versus by itself: the computer's frog, and the bots.
#include "games/hop/rules/rules.h"

#define FULL CONTROLS_STICK_MAX

static int toward(float gap, float slack) {
    return (gap > slack) - (gap < -slack);
}

// The nearest frog that can be flattened, or else the nearest of all. The leader seems nearer.
static int choose_prey(const hop_world_t *world, int seat) {
    int prey = HOP_NOBODY, leader = hop_leader(world, true);
    float nearest = 1e9f;
    for (int turn = 0; turn < SEAT_COUNT; turn++) {
        int other = world->turns[turn];
        float distance = vec2_distance(world->frogs[other].legs.body.position,
                                       world->frogs[seat].legs.body.position);
        distance +=
            (hop_versus_can_flatten(world, other) ? 0 : 400) - (other == leader ? 60.0f : 0);
        if (other != seat && world->frogs[other].phase == FROG_ALIVE && distance < nearest) {
            prey = other;
            nearest = distance;
        }
    }
    return prey;
}

static const hop_fruit_t *gift_near(const hop_world_t *world, vec2_t at) {
    for (const hop_fruit_t *fruit = world->fruit; fruit < world->fruit + HOP_MAX_FRUIT; fruit++) {
        if (fruit->kind != FRUIT_NONE && vec2_distance(fruit->body.position, at) < 120) {
            return fruit;
        }
    }
    return NULL;
}

static void decide(hop_rival_t *mind, const hop_world_t *world, int seat, int prey, rng_t *rng) {
    const hop_legs_t *legs = &world->frogs[seat].legs;
    const body_t *own = &legs->body, *other = &world->frogs[prey].legs.body;
    const hop_fruit_t *gift = gift_near(world, own->position);
    vec2_t gap = vec2_sub(other->position, own->position);
    bool standing = legs->footing != HOP_IN_AIR, open = hop_versus_can_flatten(world, prey);
    bool starred = world->extras[seat].power == FRUIT_STAR;
    bool threatened =
        world->extras[prey].power == FRUIT_STAR ||
        (gap.y < -20 && float_abs(gap.x) < 45 && world->frogs[prey].legs.footing == HOP_IN_AIR);
    float ahead = gap.x + 6 * (other->velocity.x - own->velocity.x);
    bool jump = false;
    if (threatened && !starred && !world->frogs[seat].shield) {
        bool cornered = float_abs(own->position.x - world->width / 2) > world->width / 2 - 30;
        mind->push = toward(cornered ? world->width / 2 - own->position.x : -gap.x, 0);
    } else if (gift && !starred) {
        mind->push = toward(gift->body.position.x - own->position.x, 6);
        jump = gift->body.position.y < own->position.y - 40;
    } else {
        mind->push = open || float_abs(gap.x) > 90 ? toward(ahead, 5) : rng_below(rng, 3) - 1;
        jump =
            float_abs(gap.x) < 75 ? gap.y < 30 && (!starred || gap.y < -20) : rng_chance(rng, 0.1f);
    }
    mind->drop = standing && gap.y > 30 && float_abs(gap.x) < 25;
    if (jump && standing && !mind->hold) {
        mind->hold = world->extras[prey].stunned && gap.y > -20 ? 5 : 22;
    }
    hop_target_t target = hop_spits(&world->extras[seat]) ? hop_spit_target(world, seat)
                                                          : hop_tongue_target(world, seat);
    mind->flick =
        target.kind != TARGET_NONE && hop_tongue_ready(world, seat) && rng_chance(rng, 0.5f);
}

controls_t hop_rival_controls(hop_rival_t *mind, const hop_world_t *world, int seat, int slowness,
                              rng_t *rng) {
    int prey = choose_prey(world, seat);
    mind->flick = false;
    if (prey == HOP_NOBODY || world->phase != STAGE_PLAY) {
        return (controls_t){0};
    }
    if (--mind->wait <= 0) {
        decide(mind, world, seat, prey, rng);
        mind->wait = slowness - slowness / 3 + rng_below(rng, 2 * (slowness / 3) + 1);
    }
    mind->hold = int_max(mind->hold - 1, 0);
    return (controls_t){.x = (int8_t)(mind->drop ? 0 : mind->push * FULL),
                        .y = mind->drop ? FULL : 0,
                        .buttons = (mind->hold ? BUTTON_A : 0) | (mind->flick ? BUTTON_B : 0)};
}
