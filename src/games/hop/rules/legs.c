#include "games/hop/rules/rules.h"
#include "physics/contact.h"
#include "physics/fall.h"

enum { GRACE_TICKS = 7, EAGER_TICKS = 7, PUSHED = CONTROLS_STICK_MAX * 3 / 4 };

#define RUN 2.8f
#define MUD_RUN 1.1f
#define GRIP 0.5f
#define ICE_GRIP 0.075f
#define JUMP 8.0f
#define SHORT_JUMP 3.6f
#define REBOUND 5.6f
#define SPRING 11.6f
#define MOON_GRAVITY 0.21f
#define FASTEST_FALL 9.0f
// Toes count: a frog stands on a log this far past its end.
#define TOES 7.0f
// Level with a ball's middle is 0 and straight above it is 1; from here up, a touch is a landing.
#define ABOVE 0.15f

bool hop_legs_in_mud(const hop_legs_t *legs, const hop_world_t *world) {
    vec2_t patch = hop_mud_patch(world, legs->body.position.x > world->width / 2);
    return legs->footing == HOP_ON_GROUND && hop_has(world, HOP_MUD) &&
           float_abs(legs->body.position.x - patch.x) < patch.y;
}

static void run(hop_legs_t *legs, controls_t controls, const hop_world_t *world, int tick) {
    body_t *body = &legs->body;
    bool standing = legs->footing != HOP_IN_AIR;
    // A diagonal runs as fast as a level push.
    float push = float_clamp((float)controls.x / PUSHED, -1, 1);
    float wanted = push * (hop_legs_in_mud(legs, world) ? MUD_RUN : RUN) +
                   hop_wind(world, tick) * (standing ? 0.4f : 1);
    float grip = !standing ? HOP_AIR_GRIP : hop_has(world, HOP_ICE) ? ICE_GRIP : GRIP;
    body->velocity.x = float_approach(body->velocity.x, wanted, grip);
    legs->facing = float_abs(push) > 0.2f ? (push > 0 ? 1 : -1) : legs->facing;
    if (legs->footing >= 0) {
        body->position.x +=
            hop_log_x(world, legs->footing, tick) - hop_log_x(world, legs->footing, tick - 1);
    }
}

static bool jump_or_fall(hop_legs_t *legs, bool held, const hop_world_t *world) {
    body_t *body = &legs->body;
    legs->eager = held && !legs->holding ? EAGER_TICKS : int_max(legs->eager - 1, 0);
    legs->grace = legs->footing != HOP_IN_AIR ? GRACE_TICKS : int_max(legs->grace - 1, 0);
    legs->holding = held;
    if (legs->eager && legs->grace) {
        legs->eager = legs->grace = 0;
        legs->rising = true;
        fall_jump(body, JUMP);
        return true;
    }
    if (legs->rising && !held) {
        body->velocity.y = float_max(body->velocity.y, -SHORT_JUMP);
        legs->rising = false;
    }
    float gravity = hop_has(world, HOP_MOON) ? MOON_GRAVITY : HOP_FROG_GRAVITY;
    body->velocity.y = float_min(body->velocity.y, FASTEST_FALL - gravity);
    fall_step(body, gravity);
    return false;
}

static int find_footing(body_t *body, bool dropping, const hop_world_t *world, int tick) {
    for (int i = 0; i < world->log_count && !dropping; i++) {
        const hop_log_t *log = &world->logs[i];
        body_t landed = *body;
        if (fall_land(&landed, log->y) && hop_log_holds(log) &&
            float_abs(body->position.x - hop_log_x(world, i, tick)) < log->half_length + TOES) {
            *body = landed;
            return i;
        }
    }
    return fall_land(body, 0) ? HOP_ON_GROUND : HOP_IN_AIR;
}

static bool meets_spring(body_t *body, const hop_world_t *world) {
    float x = hop_spring_x(world, body->position.x > world->width / 2);
    return hop_has(world, HOP_SPRINGS) && float_abs(body->position.x - x) < HOP_SPRING_REACH &&
           fall_land(body, HOP_SPRING_TOP);
}

hop_legs_event_t hop_legs_step(hop_legs_t *legs, controls_t controls, const hop_world_t *world,
                               int tick) {
    body_t *body = &legs->body;
    bool was_in_air = legs->footing == HOP_IN_AIR;
    run(legs, controls, world, tick);
    bool jumped = jump_or_fall(legs, controls.buttons & BUTTON_A, world);
    float inside = float_clamp(body->position.x, HOP_FROG_RADIUS, world->width - HOP_FROG_RADIUS);
    body->velocity.x = inside == body->position.x ? body->velocity.x : 0;
    body->position.x = inside;
    if (meets_spring(body, world)) {
        body->velocity.y = -SPRING;
        legs->rising = false;
        legs->grace = 0;
        return LEGS_SPRUNG;
    }
    // Only straight down drops through a log: a child's diagonal means run.
    bool dropping = controls.y > PUSHED && controls.x > -PUSHED / 2 && controls.x < PUSHED / 2;
    legs->footing = find_footing(body, dropping, world, tick);
    return jumped                                      ? LEGS_JUMPED
           : was_in_air && legs->footing != HOP_IN_AIR ? LEGS_LANDED
                                                       : LEGS_QUIET;
}

bool hop_legs_flap(hop_legs_t *legs, controls_t controls, int32_t *flaps) {
    bool flapped = *flaps > 0 && legs->footing == HOP_IN_AIR && legs->grace <= 1 &&
                   !legs->holding && controls.buttons & BUTTON_A;
    *flaps -= flapped;
    legs->grace = flapped ? 2 : legs->grace;
    return flapped;
}

void hop_legs_rebound(hop_legs_t *legs) {
    legs->body.velocity.y = legs->holding ? -JUMP : -REBOUND;
    legs->footing = HOP_IN_AIR;
    legs->rising = false;
    legs->grace = 0;
}

hop_meeting_t hop_legs_meet(const hop_legs_t *legs, vec2_t before, vec2_t now, float radius) {
    // Seen from the ball, so that both may be moving fast.
    vec2_t to = vec2_sub(hop_legs_centre(legs), now);
    vec2_t from = vec2_sub(vec2_sub(hop_legs_centre(legs), legs->body.velocity), before);
    if (!contact_swept(from, to, HOP_FROG_RADIUS, vec2(0, 0), radius + 3)) {
        return MEETING_NONE;
    }
    if (from.y < -ABOVE * vec2_length(from)) {
        return MEETING_FROM_ABOVE;
    }
    // A graze is forgiven.
    return contact_swept(from, to, HOP_FROG_RADIUS, vec2(0, 0), radius - 4) ? MEETING_HURTS
                                                                            : MEETING_NONE;
}
