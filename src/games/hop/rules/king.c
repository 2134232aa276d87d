// The finale. The King bounces, leaps, hangs over a frog and drops. That knocks his crown off, and
// until he has it back he can be hit.
#include "games/hop/rules/rules.h"
#include "physics/bounce.h"

enum { BOUNCES = 2, CROUCH_TICKS = 30, TRACK_TICKS = 70, WARN_TICKS = 40, CALM_TICKS = 22 };
enum { HEALTH_ALONE = 12, HEALTH_PER_FRIEND = 3, HITS_PER_DROP = 3, HIT_POINTS = 500 };
enum { ENTRANCE_TICKS = 90 }; // he glares for this long, while his banner is up
enum { CROWDED = 6 };         // with this many balls about, he calls for no more

#define GRAVITY 0.11f
#define PEAK 150.0f
#define HOVER 190.0f
#define WAVE_SPEED 2.6f

// From 0 to 1 as he is worn down.
static float anger_of(const hop_king_t *king) {
    return 1 - (float)king->health / (float)king->full_health;
}

static void enter(hop_king_t *king, hop_king_phase_t phase) {
    king->phase = phase;
    king->ticks = king->count = 0;
}

static void bounce_off(hop_king_t *king, const hop_world_t *world, float direction) {
    king->body.velocity = vec2(direction * world->tempo * (1 + 0.7f * anger_of(king)),
                               -float_sqrt(2 * GRAVITY * (PEAK - HOP_KING_RADIUS)));
}

void hop_king_begin(hop_world_t *world, int frogs) {
    int health = HEALTH_ALONE + HEALTH_PER_FRIEND * (frogs - 1);
    vec2_t at = vec2(world->width - HOP_KING_RADIUS - 10, -HOP_KING_RADIUS);
    world->king = (hop_king_t){
        {at}, at, KING_CROUCHING, -ENTRANCE_TICKS, .health = health, .full_health = health};
}

static void bounce(hop_king_t *king, const hop_world_t *world) {
    body_step(&king->body, vec2(0, GRAVITY));
    if (bounce_in_box(&king->body, HOP_KING_RADIUS, vec2(0, -1e6f), vec2(world->width, 0)) &
        BOUNCE_FLOOR) {
        bounce_off(king, world, king->body.velocity.x < 0 ? -1 : 1);
        if (++king->count == BOUNCES) {
            king->body = (body_t){{king->body.position.x, -HOP_KING_RADIUS}};
            enter(king, KING_CROUCHING);
        }
    }
}

static void aim(hop_king_t *king, const hop_world_t *world, float prey_x) {
    vec2_t *at = &king->body.position;
    at->y = float_approach(at->y, -HOVER, 7);
    if (king->ticks < TRACK_TICKS) {
        prey_x = float_clamp(prey_x, HOP_KING_RADIUS, world->width - HOP_KING_RADIUS);
        at->x = float_approach(at->x, prey_x, 2 + 1.5f * anger_of(king));
    } else if (king->ticks == TRACK_TICKS + WARN_TICKS) {
        enter(king, KING_DROPPING);
    }
}

static void drop(hop_king_t *king) {
    vec2_t *at = &king->body.position;
    at->y = float_approach(at->y, -HOP_KING_RADIUS, 2 + 0.8f * (float)king->ticks);
    if (at->y >= -HOP_KING_RADIUS) {
        // The first drops teach the pattern; the later ones send a ripple along the ground.
        king->wave_x = at->x;
        king->wave_reach = anger_of(king) > 0.3f ? HOP_KING_RADIUS : 0;
        enter(king, KING_DIZZY);
    }
}

int hop_king_dizzy_left(const hop_king_t *king) {
    return king->count == HITS_PER_DROP ? king->calm
                                        : 230 - (int)(50 * anger_of(king)) - king->ticks;
}

bool hop_king_is_open(const hop_king_t *king) {
    return king->phase == KING_DIZZY && !king->calm && king->count < HITS_PER_DROP;
}

bool hop_king_has_aimed(const hop_king_t *king) {
    return king->phase == KING_DROPPING ||
           (king->phase == KING_AIMING && king->ticks >= TRACK_TICKS);
}

void hop_king_step(hop_king_t *king, const hop_world_t *world, float prey_x) {
    king->before = king->body.position;
    king->ticks++;
    king->calm = int_max(king->calm - 1, 0);
    king->wave_reach =
        king->wave_reach > 0 && king->wave_reach < world->width ? king->wave_reach + WAVE_SPEED : 0;
    if (king->phase == KING_BOUNCING) {
        bounce(king, world);
    } else if (king->phase == KING_CROUCHING && king->ticks == CROUCH_TICKS) {
        enter(king, KING_AIMING);
    } else if (king->phase == KING_AIMING) {
        aim(king, world, prey_x);
    } else if (king->phase == KING_DROPPING) {
        drop(king);
    } else if (king->phase == KING_DIZZY && hop_king_dizzy_left(king) <= 0) {
        // Whoever is still on his head has time to get off.
        enter(king, KING_BOUNCING);
        king->calm = 3 * CALM_TICKS;
        bounce_off(king, world, king->body.position.x < world->width / 2 ? 1 : -1);
    }
}

hop_meeting_t hop_king_meet(const hop_king_t *king, const hop_legs_t *legs) {
    vec2_t feet = legs->body.position;
    if (king->wave_reach > 0 && feet.y > -HOP_WAVE_HEIGHT / 2 &&
        float_abs(float_abs(feet.x - king->wave_x) - king->wave_reach) < 8) {
        return MEETING_HURTS;
    }
    if (king->phase == KING_AWAY || king->phase == KING_BEATEN || king->calm) {
        return MEETING_NONE;
    }
    hop_meeting_t meeting = hop_legs_meet(legs, king->before, king->body.position, HOP_KING_RADIUS);
    if (king->phase == KING_DIZZY) {
        bool landing = meeting == MEETING_FROM_ABOVE && legs->body.velocity.y > 0;
        return landing && hop_king_is_open(king) ? MEETING_FROM_ABOVE : MEETING_NONE;
    }
    return meeting == MEETING_NONE ? MEETING_NONE : MEETING_HURTS;
}

void hop_king_hit(hop_t *game, int seat, int times) {
    hop_world_t *world = &game->world;
    hop_king_t *king = &world->king;
    vec2_t top = vec2(king->body.position.x, king->body.position.y - HOP_KING_RADIUS);
    king->calm = CALM_TICKS;
    king->count++;
    world->dawdling = 0;
    hop_frog_score(game, seat, HIT_POINTS * times, top);
    hop_effect_burst(game, top, 18, COLOUR_YELLOW);
    hop_effect_sound(game, CUE_BUMP, top, 1, 0.8f + 0.25f * (float)king->count);
    particles_shake(&game->show.particles, 5);
    events_rumble(game->events, seat, 0.7f);
    if (--king->health == 0) {
        enter(king, KING_BEATEN);
        king->wave_reach = 0;
        hop_effect_sound(game, CUE_WARNING, top, 1, 0.7f);
    }
}

// They come only after he has been hit, so there is an end to them.
static void call_guards(hop_t *game, int hits) {
    hop_world_t *world = &game->world;
    int size = anger_of(&world->king) > 0.6f ? HOP_MEDIUM : HOP_SMALL;
    for (int i = 0; i < int_min(hits, 2) && world->ball_count < CROWDED; i++) {
        hop_ball_add(world, world->king.body.position, size, HOP_PLAIN, i ? 1 : -1);
        hop_ball_t *ball = &world->balls[world->ball_count - 1];
        ball->body.velocity.y = -2.5f;
        ball->calm = 2 * CALM_TICKS;
    }
}

static void burst_apart(hop_t *game) {
    hop_world_t *world = &game->world;
    hop_king_t *king = &world->king;
    if (world->ball_count && king->ticks % 6 == 0) {
        const hop_ball_t *ball = &world->balls[--world->ball_count];
        hop_effect_burst(game, ball->body.position, hop_ball_radius(ball),
                         hop_effect_ball_colour(ball));
        hop_effect_sound(game, CUE_POP, ball->body.position, 0.8f, 1);
    }
    if (king->ticks == HOP_KING_BURST_TICKS) {
        king->phase = KING_AWAY;
        world->ball_count = 0;
        hop_effect_confetti(game, king->body.position, 120, 9);
        particles_explode(&game->show.particles, (explosion_t){king->body.position, .radius = 70,
                                                               .colour = COLOUR_VIOLET});
        hop_effect_sound(game, CUE_BOMB, king->body.position, 1, 1.4f);
        particles_shake(&game->show.particles, 12);
    }
}

static void thud(hop_t *game, float strength) {
    vec2_t foot = vec2(game->world.king.body.position.x, 0);
    for (int side = -2; side <= 2; side++) {
        hop_effect_dust(game, vec2(foot.x + 16 * (float)side, 0), COLOUR_CREAM);
    }
    hop_effect_sound(game, strength < 1 ? CUE_BOUNCE : CUE_EXPLOSION, foot, strength, 0.6f);
    particles_shake(&game->show.particles, 9 * strength * strength);
}

void hop_king_tick(hop_t *game) {
    hop_world_t *world = &game->world;
    hop_king_t *king = &world->king, before = *king;
    if (king->phase == KING_AWAY) {
        return;
    }
    int prey = hop_nearest_frog(world, king->body.position);
    hop_king_step(king, world,
                  prey == HOP_NOBODY ? king->body.position.x
                                     : world->frogs[prey].legs.body.position.x);
    if (before.phase == KING_DIZZY && king->phase == KING_BOUNCING) {
        call_guards(game, before.count);
    } else if (before.phase == KING_DROPPING && king->phase == KING_DIZZY) {
        thud(game, 1);
    } else if (before.phase == KING_BOUNCING && king->count != before.count) {
        thud(game, 0.6f);
    } else if (hop_king_has_aimed(king) && !hop_king_has_aimed(&before)) {
        hop_effect_sound(game, CUE_WARNING, king->body.position, 0.7f, 1.3f);
    } else if (king->phase == KING_BEATEN) {
        burst_apart(game);
    }
    for (int turn = 0; turn < SEAT_COUNT; turn++) {
        int seat = world->turns[turn];
        hop_frog_t *frog = &world->frogs[seat];
        hop_meeting_t meeting =
            frog->phase == FROG_ALIVE ? hop_king_meet(king, &frog->legs) : MEETING_NONE;
        if (meeting == MEETING_FROM_ABOVE) {
            hop_king_hit(game, seat, hop_frog_rebound(game, seat));
        } else if (meeting == MEETING_HURTS) {
            hop_frog_hurt(game, seat);
        }
    }
}
