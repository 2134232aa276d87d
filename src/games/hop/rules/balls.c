#include "games/hop/rules/rules.h"
#include "physics/bounce.h"

enum { CALM_TICKS = 24 };

#define GRAVITY 0.075f
#define OPEN_TOP (-1e6f)

static const struct {
    float radius, peak, speed;
    int points;
} sizes[HOP_SIZES] = {
    {11, 42, 1.1f, 200}, {17, 72, 1, 150}, {25, 112, 0.9f, 100}, {38, 140, 0.8f, 500}};

float hop_ball_radius(const hop_ball_t *ball) {
    return sizes[ball->size].radius;
}

float hop_ball_peak(const hop_ball_t *ball) {
    return sizes[ball->size].peak;
}

void hop_ball_add(hop_world_t *world, vec2_t position, int size, int coat, int direction) {
    if (world->ball_count < HOP_MAX_BALLS) {
        position.y = position.y < 0 ? position.y : -sizes[size].peak;
        vec2_t velocity = vec2(sizes[size].speed * world->tempo * (float)direction, 0);
        world->balls[world->ball_count] =
            (hop_ball_t){{position, velocity}, position, size, coat, .bounces = world->ball_count};
        world->ball_count++;
    }
}

void hop_ball_rest(hop_ball_t *ball) {
    ball->before = ball->body.position;
    ball->calm = int_max(ball->calm - 1, 0);
}

int hop_ball_step(hop_ball_t *ball, const hop_world_t *world) {
    float gravity = GRAVITY * world->tempo * world->tempo;
    hop_ball_rest(ball);
    ball->age++;
    body_step(&ball->body, vec2(0, gravity));
    int walls =
        bounce_in_box(&ball->body, hop_ball_radius(ball), vec2(0, OPEN_TOP), vec2(world->width, 0));
    if (walls & BOUNCE_FLOOR) {
        // Each size has one height, whatever height its parent was popped at, so that players can
        // learn it. The half tick of gravity makes up for stepping in whole ticks.
        float climb = float_max(hop_ball_peak(ball) + ball->body.position.y, 0);
        ball->body.velocity.y = -float_sqrt(2 * gravity * climb) - gravity / 2;
    }
    ball->bounces += walls != 0;
    return walls;
}

hop_meeting_t hop_ball_meet(const hop_ball_t *ball, const hop_legs_t *legs) {
    if (ball->calm) {
        return MEETING_NONE;
    }
    hop_meeting_t meeting =
        hop_legs_meet(legs, ball->before, ball->body.position, hop_ball_radius(ball));
    return meeting && hop_ball_spiky(ball) ? MEETING_HURTS : meeting;
}

static void split(hop_world_t *world, int index) {
    hop_ball_t parent = world->balls[index];
    world->balls[index] = world->balls[--world->ball_count];
    for (int direction = -1; direction <= 1 && parent.size > HOP_SMALL; direction += 2) {
        hop_ball_add(world, parent.body.position, parent.size - 1, parent.coat, direction);
        hop_ball_t *child = &world->balls[world->ball_count - 1];
        child->calm = CALM_TICKS;
        child->body.velocity.y = -0.8f * world->tempo;
    }
}

static void count_pop(hop_t *game, float x) {
    hop_world_t *world = &game->world;
    int apart = world->rules->pops_per_gift;
    world->dawdling = 0;
    // A heart is rare: it is in only every third draw.
    if (apart && ++world->pops % apart == 0) {
        hop_gift_drop(game, x, world->pops / apart % 3 ? FRUIT_SNOWFLAKE : FRUIT_HEART);
    }
}

void hop_ball_hit(hop_t *game, int index, int seat, int times) {
    hop_world_t *world = &game->world;
    hop_ball_t *ball = &world->balls[index];
    vec2_t at = ball->body.position;
    hop_frog_score(game, seat, sizes[ball->size].points * times, at);
    count_pop(game, at.x);
    events_rumble(game->events, seat, 0.4f);
    particles_shake(&game->show.particles, 1.5f + 1.5f * (float)ball->size);
    if (ball->coat == HOP_HELMET) {
        ball->coat = HOP_PLAIN;
        ball->calm = CALM_TICKS;
        hop_effect_burst(game, vec2(at.x, at.y - hop_ball_radius(ball)), 12, COLOUR_YELLOW);
        hop_effect_sound(game, CUE_BUMP, at, 1, 2.2f);
        return;
    }
    hop_effect_burst(game, at, hop_ball_radius(ball), hop_effect_ball_colour(ball));
    hop_effect_sound(game, CUE_POP, at, 1,
                     1 - 0.17f * (float)ball->size + 0.12f * (float)int_min(times, 8));
    split(world, index);
}

void hop_ball_swallow(hop_t *game, int index, int seat) {
    hop_world_t *world = &game->world;
    vec2_t at = world->balls[index].body.position;
    // It pays double, and in mid-air it counts toward the combo, as a landing does.
    hop_frog_t *frog = &world->frogs[seat];
    int times = frog->legs.footing == HOP_IN_AIR ? hop_frog_extend_combo(frog) : 1;
    hop_frog_score(game, seat, 2 * sizes[HOP_SMALL].points * times, at);
    count_pop(game, at.x);
    hop_effect_sound(game, CUE_SWALLOW, at, 1, 1.5f);
    split(world, index);
}

// A soft ball only nudges a frog, and turns away.
static void nudge(hop_t *game, hop_ball_t *ball, hop_legs_t *legs) {
    float side = legs->body.position.x < ball->body.position.x ? -1 : 1;
    if (legs->body.velocity.x * side < 2) {
        hop_effect_sound(game, CUE_BOUNCE, ball->body.position, 0.7f, 1.2f);
    }
    legs->body.velocity.x = 3.5f * side;
    ball->body.velocity.x = -side * float_abs(ball->body.velocity.x);
}

// A landing counts before a hurt: a frog that comes down between two balls gets away with it.
static void meet_frog(hop_t *game, int seat) {
    hop_world_t *world = &game->world;
    hop_legs_t *legs = &world->frogs[seat].legs;
    bool hurt = false;
    for (int i = 0; i < world->ball_count; i++) {
        hop_ball_t *ball = &world->balls[i];
        hop_meeting_t meeting = hop_ball_meet(ball, legs);
        if (meeting == MEETING_FROM_ABOVE) {
            hop_ball_hit(game, i, seat, hop_frog_rebound(game, seat));
            return;
        }
        if (meeting == MEETING_HURTS && world->extras[seat].power == FRUIT_STAR) {
            hop_ball_hit(game, i, seat, 2);
            return;
        }
        if (meeting == MEETING_HURTS && ball->coat == HOP_SOFT) {
            nudge(game, ball, legs);
        }
        hurt |= meeting == MEETING_HURTS && ball->coat != HOP_SOFT && !world->frozen;
    }
    if (hurt) {
        hop_frog_hurt(game, seat);
    }
}

void hop_balls_tick(hop_t *game) {
    hop_world_t *world = &game->world;
    world->frozen = int_max(world->frozen - 1, 0);
    for (hop_ball_t *ball = world->balls; ball < world->balls + world->ball_count; ball++) {
        if (world->frozen) {
            hop_ball_rest(ball);
        } else if (hop_ball_step(ball, world)) {
            hop_effect_sound(game, CUE_BOUNCE, ball->body.position,
                             0.2f + 0.15f * (float)ball->size, 1.5f - 0.28f * (float)ball->size);
        }
    }
    for (int turn = 0; turn < SEAT_COUNT; turn++) {
        if (world->frogs[world->turns[turn]].phase == FROG_ALIVE) {
            meet_frog(game, world->turns[turn]);
        }
    }
}
