// The tongue aims itself at the nearest thing in front. What it swallows can be spat out again.
#include "games/hop/rules/rules.h"
#include "physics/bounce.h"
#include "physics/contact.h"

enum { SPIT_TICKS = 64, SPIT_REST_TICKS = 16 };
// What a hit is multiplied by.
enum { FIRE_TIMES = 4, FIRST_TIMES = 8, MORE_TIMES = 4, MOST_TIMES = 20 };

#define SPIT_SPEED 6.5f
#define SPIT_RANGE 280.0f
// How far up or down a spit can be aimed, for each step forward.
#define SPIT_SLOPE 0.7f

// Anything behind the frog is out of reach.
static void consider(hop_target_t *best, const hop_legs_t *legs, hop_target_kind_t kind, int index,
                     vec2_t at, float radius) {
    vec2_t to = vec2_sub(at, hop_legs_centre(legs));
    float distance = vec2_length(to) - radius;
    if (to.x * (float)legs->facing >= -12 && distance < best->distance) {
        *best = (hop_target_t){kind, index, at, distance};
    }
}

static hop_target_kind_t use_for(const hop_world_t *world, const hop_ball_t *ball) {
    if (!world->rules->swallows || world->phase != STAGE_PLAY || ball->calm ||
        hop_ball_spiky(ball)) {
        return TARGET_BALL;
    }
    return ball->coat == HOP_HELMET  ? TARGET_HAT
           : ball->size == HOP_SMALL ? TARGET_MORSEL
                                     : TARGET_BALL;
}

hop_target_t hop_tongue_target(const hop_world_t *world, int seat) {
    const hop_legs_t *legs = &world->frogs[seat].legs;
    hop_target_t best = {TARGET_NONE, .distance = HOP_TONGUE_REACH};
    for (int i = 0; i < world->ball_count; i++) {
        const hop_ball_t *ball = &world->balls[i];
        consider(&best, legs, use_for(world, ball), i, ball->body.position, hop_ball_radius(ball));
    }
    for (int i = 0; i < HOP_MAX_FRUIT; i++) {
        const hop_fruit_t *fruit = &world->fruit[i];
        if (fruit->kind != FRUIT_NONE && fruit->kind != FRUIT_CONKER) {
            consider(&best, legs, TARGET_FRUIT, i, fruit->body.position, 0);
        }
    }
    for (int turn = 0; turn < SEAT_COUNT; turn++) {
        int other = world->turns[turn];
        vec2_t at = hop_legs_centre(&world->frogs[other].legs);
        if (hop_bubble_can_burst(&world->frogs[other])) {
            consider(&best, legs, TARGET_FRIEND, other, at, HOP_BUBBLE_RADIUS);
        } else if (other != seat && hop_versus_can_stun(world, other)) {
            consider(&best, legs, TARGET_RIVAL, other, at, 0);
        }
    }
    return best;
}

static void turn_ball(hop_t *game, hop_ball_t *ball, int facing) {
    ball->body.velocity.x = float_abs(ball->body.velocity.x) * (float)facing;
    hop_effect_dust(game, ball->body.position, COLOUR_WHITE);
    hop_effect_sound(game, CUE_BOUNCE, ball->body.position, 1, 2);
}

static void flick(hop_t *game, int seat) {
    hop_world_t *world = &game->world;
    hop_frog_t *frog = &world->frogs[seat];
    hop_target_t target = hop_tongue_target(world, seat);
    vec2_t mouth = hop_legs_centre(&frog->legs);
    vec2_t ahead = vec2(mouth.x + 0.7f * HOP_TONGUE_REACH * (float)frog->legs.facing, mouth.y - 8);
    frog->tongue = HOP_TONGUE_TICKS;
    frog->tongue_tip = target.kind == TARGET_NONE ? ahead : target.at;
    hop_effect_sound(game, CUE_SHOT, mouth, 1, 0.6f);
    switch (target.kind) {
    case TARGET_NONE:
        // Or hammering B would do as well as aiming.
        world->extras[seat].rest = world->mode->rivals ? 0 : world->rules->miss_ticks;
        break;
    case TARGET_BALL:
        turn_ball(game, &world->balls[target.index], frog->legs.facing);
        break;
    case TARGET_HAT:
        hop_ball_hit(game, target.index, seat, 1);
        break;
    case TARGET_MORSEL:
        world->extras[seat].mouthful = 1 + world->balls[target.index].bounces;
        hop_ball_swallow(game, target.index, seat);
        break;
    case TARGET_FRUIT:
        hop_fruit_eat(game, &world->fruit[target.index], seat);
        break;
    case TARGET_FRIEND:
        hop_bubble_burst(game, target.index, seat);
        break;
    case TARGET_RIVAL:
        hop_versus_grab(game, seat, target.index);
        break;
    }
}

// Aims ahead of what moves.
static void sight(hop_target_t *best, const hop_legs_t *legs, body_t body, float radius) {
    vec2_t mouth = hop_legs_centre(legs);
    float distance = vec2_distance(body.position, mouth);
    vec2_t at = vec2_step(body.position, body.velocity, distance / SPIT_SPEED);
    float forward = (at.x - mouth.x) * (float)legs->facing;
    if (forward > 0 && float_abs(at.y - mouth.y) < SPIT_SLOPE * forward + radius &&
        distance < best->distance) {
        *best = (hop_target_t){TARGET_BALL, 0, at, distance};
    }
}

hop_target_t hop_spit_target(const hop_world_t *world, int seat) {
    const hop_legs_t *legs = &world->frogs[seat].legs;
    hop_target_t best = {TARGET_NONE, .distance = SPIT_RANGE};
    for (const hop_ball_t *ball = world->balls; ball < world->balls + world->ball_count; ball++) {
        body_t body = {ball->body.position, vec2_sub(ball->body.position, ball->before)};
        sight(&best, legs, body, hop_ball_radius(ball));
    }
    if (world->king.phase == KING_DIZZY) {
        sight(&best, legs, world->king.body, HOP_KING_RADIUS);
    }
    for (int turn = 0; turn < SEAT_COUNT; turn++) {
        int other = world->turns[turn];
        if (other != seat && hop_versus_can_stun(world, other)) {
            sight(&best, legs, (body_t){hop_legs_centre(&world->frogs[other].legs)},
                  HOP_FROG_RADIUS);
        }
    }
    return best;
}

static void spit(hop_t *game, int seat) {
    hop_world_t *world = &game->world;
    const hop_legs_t *legs = &world->frogs[seat].legs;
    hop_extra_t *extra = &world->extras[seat];
    hop_target_t target = hop_spit_target(world, seat);
    vec2_t mouth = hop_legs_centre(legs);
    vec2_t way =
        target.kind == TARGET_NONE ? vec2((float)legs->facing, -0.1f) : vec2_sub(target.at, mouth);
    hop_spit_t *oldest = world->spits;
    for (hop_spit_t *it = world->spits; it < world->spits + HOP_MAX_SPITS; it++) {
        oldest = it->ticks < oldest->ticks ? it : oldest;
    }
    *oldest = (hop_spit_t){
        {mouth, vec2_scale(vec2_normalise(way), SPIT_SPEED)}, SPIT_TICKS, seat, extra->mouthful};
    extra->mouthful = 0;
    extra->rest = SPIT_REST_TICKS;
    game->show.squash[seat] = -0.25f;
    hop_effect_sound(game, CUE_MISSILE, mouth, 0.8f, 2.2f);
}

void hop_tongue_press(hop_t *game, int seat) {
    const hop_extra_t *extra = &game->world.extras[seat];
    if (!hop_tongue_ready(&game->world, seat)) {
        return;
    }
    if (hop_spits(extra)) {
        spit(game, seat);
    } else {
        flick(game, seat);
    }
}

// A swallowed ball goes on through all that it meets, for more points each time. Fire is spent by
// its first hit.
static void strike(hop_t *game, hop_spit_t *spit) {
    hop_world_t *world = &game->world;
    vec2_t at = spit->body.position;
    for (int i = 0; i < world->ball_count; i++) {
        const hop_ball_t *ball = &world->balls[i];
        if (!ball->calm &&
            contact_circles(at, HOP_SPIT_RADIUS, ball->body.position, hop_ball_radius(ball))) {
            int times = int_min(FIRST_TIMES + MORE_TIMES * spit->hits++, MOST_TIMES);
            hop_ball_hit(game, i, spit->seat, spit->mouthful ? times : FIRE_TIMES);
            spit->ticks = spit->mouthful ? spit->ticks : 0;
            return;
        }
    }
    if (hop_king_is_open(&world->king) &&
        contact_circles(at, HOP_SPIT_RADIUS, world->king.body.position, HOP_KING_RADIUS)) {
        hop_king_hit(game, spit->seat, spit->mouthful ? FIRST_TIMES : FIRE_TIMES);
        spit->ticks = 0;
    }
    for (int turn = 0; turn < SEAT_COUNT && spit->ticks; turn++) {
        int other = world->turns[turn];
        if (other != spit->seat && hop_versus_can_stun(world, other) &&
            contact_circles(at, HOP_SPIT_RADIUS, hop_legs_centre(&world->frogs[other].legs),
                            HOP_FROG_RADIUS)) {
            hop_versus_stun(game, other, vec2(0.4f * spit->body.velocity.x, -3));
            spit->ticks = 0;
        }
    }
}

void hop_spits_tick(hop_t *game) {
    hop_world_t *world = &game->world;
    for (int turn = 0; turn < SEAT_COUNT; turn++) {
        for (hop_spit_t *spit = world->spits; spit < world->spits + HOP_MAX_SPITS; spit++) {
            if (!spit->ticks || spit->seat != world->turns[turn]) {
                continue;
            }
            spit->ticks--;
            body_step(&spit->body, vec2(0, 0));
            bounce_in_box(&spit->body, HOP_SPIT_RADIUS, vec2(0, -world->sky),
                          vec2(world->width, 0));
            hop_effect_trail(game, spit->body.position,
                             spit->mouthful ? COLOUR_WHITE : COLOUR_ORANGE);
            if (world->phase == STAGE_PLAY) {
                strike(game, spit);
            }
        }
    }
}
