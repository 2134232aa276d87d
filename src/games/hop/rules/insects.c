#include "games/hop/rules/rules.h"
#include "math/angle.h"
#include "physics/follower.h"

enum { WASP_POINTS = 50, WASP_RETURN_TICKS = 240 };

#define WASP_TOP_SPEED 5.0f
#define WASP_TURN (3.5f * ANGLE_DEGREE)

static int patience_of(const hop_t *game) {
    // Where the balls are soft, or there is a King to wait for, there is no hurry.
    const hop_stage_t *layout = game->world.layout;
    bool lenient = layout->balls[0].coat == HOP_SOFT || layout->features & HOP_KING;
    return (game->difficulty == DIFFICULTY_EASY ? 1200 : 900) * (lenient ? 2 : 1);
}

// It grows faster for as long as it is out, so that no game can go on for ever.
static float chase_speed(const hop_wasp_t *wasp) {
    return float_min(1.4f + (float)wasp->age / 600, WASP_TOP_SPEED);
}

float hop_wasp_speed(const hop_wasp_t *wasp) {
    return wasp->leaving ? WASP_TOP_SPEED : chase_speed(wasp);
}

void hop_wasp_step(hop_wasp_t *wasp, vec2_t target) {
    tracker_step(&wasp->flight, target, hop_wasp_speed(wasp), WASP_TURN * chase_speed(wasp) / 2);
    wasp->age++;
}

static void sting(hop_t *game, int seat, vec2_t before) {
    hop_world_t *world = &game->world;
    vec2_t at = world->wasp.flight.position;
    hop_legs_t *legs = &world->frogs[seat].legs;
    hop_meeting_t meeting = hop_legs_meet(legs, before, at, HOP_WASP_RADIUS);
    // Only a frog that is coming down squashes it; one that it flies up into is stung.
    bool landing = meeting == MEETING_FROM_ABOVE && legs->body.velocity.y > 1;
    if (landing && !hop_wasp_is_prickly(world)) {
        world->swats++;
        hop_legs_rebound(legs);
        hop_frog_score(game, seat, WASP_POINTS, at);
        hop_effect_burst(game, at, HOP_WASP_RADIUS, COLOUR_YELLOW);
        hop_effect_sound(game, CUE_POP, at, 1, 1.8f);
        world->wasp.age = 0;
        world->dawdling = patience_of(game) - WASP_RETURN_TICKS;
    } else if (meeting != MEETING_NONE) {
        hop_frog_hurt(game, seat);
    }
}

static void tick_wasp(hop_t *game) {
    hop_world_t *world = &game->world;
    hop_wasp_t *wasp = &world->wasp;
    world->dawdling += world->phase == STAGE_PLAY;
    bool due = world->phase == STAGE_PLAY && world->dawdling >= patience_of(game);
    vec2_t nest = vec2(world->width / 2, -world->sky - 30);
    if (due && !wasp->age) {
        *wasp = (hop_wasp_t){{nest, ANGLE_PI / 2}, 1};
        cues_play(&game->events->sound, CUE_WARNING);
    }
    if (!wasp->age) {
        return;
    }
    wasp->leaving = !due;
    int prey = due ? hop_nearest_frog(world, wasp->flight.position) : HOP_NOBODY;
    vec2_t before = wasp->flight.position;
    hop_wasp_step(wasp, prey >= 0 ? hop_legs_centre(&world->frogs[prey].legs)
                                  : vec2(nest.x, due ? -150 : 2 * nest.y));
    game->events->sound.drones[DRONE_FLOCK] = (drone_t){due ? 0.7f : 0.3f, 1};
    if (prey >= 0) {
        sting(game, prey, before);
    } else if (!due && wasp->flight.position.y < nest.y) {
        wasp->age = 0;
    }
}

static void tick_fly(hop_world_t *world) {
    const hop_frog_t *leader = NULL;
    for (const hop_frog_t *frog = world->frogs; frog < world->frogs + SEAT_COUNT; frog++) {
        if (frog->phase == FROG_ALIVE && (!leader || frog->score > leader->score)) {
            leader = frog;
        }
    }
    vec2_t target = world->fly;
    if (leader) {
        vec2_t dance = angle_polar(0.13f * (float)(world->tick % 2900), 7);
        vec2_t behind = vec2(-24 * (float)leader->legs.facing, -34);
        target = vec2_add(vec2_add(leader->legs.body.position, behind), dance);
    }
    world->fly_before = world->fly;
    world->fly = follower_step(world->fly, target, 0.25f);
}

void hop_insects_tick(hop_t *game) {
    tick_wasp(game);
    tick_fly(&game->world);
}
