#include "games/hop/rules/rules.h"
#include "physics/bounce.h"

enum { CALM_TICKS = 24, LONGEST_COMBO = 8 };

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

int hop_ball_step(hop_ball_t *ball, const hop_world_t *world) {
    float gravity = GRAVITY * world->tempo * world->tempo;
    ball->before = ball->body.position;
    ball->age++;
    ball->calm = int_max(ball->calm - 1, 0);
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

static void land_on(hop_t *game, int index, int seat) {
    hop_world_t *world = &game->world;
    hop_ball_t *ball = &world->balls[index];
    hop_frog_t *frog = &world->frogs[seat];
    vec2_t at = ball->body.position;
    hop_legs_rebound(&frog->legs);
    frog->combo = int_min(frog->combo + 1, LONGEST_COMBO);
    hop_frog_score(game, seat, sizes[ball->size].points * frog->combo, at);
    world->dawdling = 0;
    game->events->rumble[seat] = 0.4f;
    game->show.squash[seat] = 0.4f;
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
                     1 - 0.17f * (float)ball->size + 0.12f * (float)frog->combo);
    split(world, index);
}

// A landing counts before a hurt: a frog that comes down between two balls gets away with it.
static void meet_frog(hop_t *game, int seat) {
    hop_world_t *world = &game->world;
    bool hurt = false;
    for (int i = 0; i < world->ball_count; i++) {
        hop_meeting_t meeting = hop_ball_meet(&world->balls[i], &world->frogs[seat].legs);
        if (meeting == MEETING_FROM_ABOVE) {
            land_on(game, i, seat);
            return;
        }
        hurt |= meeting == MEETING_HURTS;
    }
    if (hurt) {
        hop_frog_hurt(game, seat);
    }
}

void hop_balls_tick(hop_t *game) {
    hop_world_t *world = &game->world;
    for (hop_ball_t *ball = world->balls; ball < world->balls + world->ball_count; ball++) {
        if (hop_ball_step(ball, world)) {
            hop_effect_sound(game, CUE_BOUNCE, ball->body.position,
                             0.2f + 0.15f * (float)ball->size, 1.5f - 0.28f * (float)ball->size);
        }
    }
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        if (world->frogs[seat].phase == FROG_ALIVE) {
            meet_frog(game, seat);
        }
    }
}
