// The bot imagines a few dozen short plans, plays each out on a copy of its frog, and follows the
// best. Its hands are a tick or two late; a clumsy one thinks less often, and is much later.
#include "games/hop/bot.h"

#include "games/hop/rules/rules.h"

#include <string.h>

enum { HORIZON = 56, NEAR_BALLS = 10, LATEST = 16 };

typedef struct {
    int8_t first, second; // which way to push, before and after `turn`
    int8_t turn, jump, hold;
    bool drop;
} plan_t;

typedef struct {
    plan_t plan;
    int age, wait;
    controls_t hands[LATEST];
    int late;
    hop_rival_t rival;
} mind_t;

_Static_assert(sizeof(mind_t) <= sizeof(((bot_t *)0)->memory), "the mind fits");

// What will happen if the frog does nothing about it.
typedef struct {
    hop_ball_t balls[HORIZON][NEAR_BALLS];
    int ball_count;
    hop_fruit_t fruit[HORIZON][HOP_MAX_FRUIT];
} forecast_t;

static void forecast_make(forecast_t *forecast, const hop_world_t *world, vec2_t from) {
    hop_ball_t balls[HOP_MAX_BALLS];
    hop_fruit_t fruit[HOP_MAX_FRUIT];
    memcpy(fruit, world->fruit, sizeof fruit);
    for (int i = 0; i < world->ball_count; i++) {
        int place = i;
        float distance = float_abs(world->balls[i].body.position.x - from.x);
        for (; place > 0 && float_abs(balls[place - 1].body.position.x - from.x) > distance;
             place--) {
            balls[place] = balls[place - 1];
        }
        balls[place] = world->balls[i];
    }
    forecast->ball_count = int_min(world->ball_count, NEAR_BALLS);
    for (int ahead = 0; ahead < HORIZON; ahead++) {
        bool waiting = world->phase == STAGE_READY && world->phase_ticks + ahead < HOP_READY_TICKS;
        for (int i = 0; i < forecast->ball_count; i++) {
            if (ahead + 1 < world->frozen) {
                hop_ball_rest(&balls[i]);
            } else if (!waiting) {
                hop_ball_step(&balls[i], world);
            }
            forecast->balls[ahead][i] = balls[i];
            forecast->balls[ahead][i].calm += waiting;
        }
        for (int i = 0; i < HOP_MAX_FRUIT; i++) {
            if (fruit[i].kind != FRUIT_NONE) {
                hop_fruit_step(&fruit[i], world, world->tick + 1 + ahead);
            }
            forecast->fruit[ahead][i] = fruit[i];
        }
    }
}

static controls_t plan_controls(plan_t plan, int age) {
    int push = age < plan.turn ? plan.first : plan.second;
    return (controls_t){.x = (int8_t)(push * CONTROLS_STICK_MAX),
                        .y = plan.drop && age < 4 ? CONTROLS_STICK_MAX : 0,
                        .buttons = age >= plan.jump && age < plan.jump + plan.hold ? BUTTON_A : 0};
}

static plan_t plan_imagine(rng_t *rng) {
    plan_t plan = {0};
    plan.first = (int8_t)(rng_below(rng, 3) - 1);
    plan.second = (int8_t)(rng_below(rng, 3) - 1);
    plan.turn = (int8_t)rng_below(rng, 40);
    plan.jump = (int8_t)(rng_chance(rng, 0.5f) ? rng_below(rng, 3) : rng_below(rng, 24));
    plan.hold = (int8_t)(rng_chance(rng, 0.35f) ? 0 : 3 + rng_below(rng, 30));
    plan.drop = plan.first == 0 && rng_chance(rng, 0.3f);
    return plan;
}

// With nothing to land on yet, it is best to be near a ball, and a little above its bounce.
static float judge_place(const forecast_t *forecast, const hop_legs_t *legs) {
    float best = forecast->ball_count ? -1000 : 0;
    for (int i = 0; i < forecast->ball_count; i++) {
        const hop_ball_t *ball = &forecast->balls[HORIZON - 1][i];
        float across = float_abs(float_abs(ball->body.position.x - legs->body.position.x) - 50);
        float below = float_abs(hop_ball_peak(ball) + legs->body.position.y);
        best = float_max(best, -0.1f * across - 0.05f * below);
    }
    return best;
}

// Nearer is better to a friend in a bubble, and to the King while he is down.
static float judge_errands(const hop_world_t *world, const hop_king_t *king,
                           const hop_legs_t *legs) {
    float worth =
        king->phase == KING_DIZZY
            ? -0.2f * float_abs(float_abs(king->body.position.x - legs->body.position.x) - 50)
            : 0;
    for (const hop_frog_t *frog = world->frogs; frog < world->frogs + SEAT_COUNT; frog++) {
        if (frog->phase == FROG_BUBBLED) {
            worth -= 0.15f * vec2_distance(frog->legs.body.position, legs->body.position);
        }
    }
    return worth;
}

static float judge(const hop_world_t *world, const forecast_t *forecast, int seat, plan_t plan,
                   int age) {
    const hop_frog_t *frog = &world->frogs[seat];
    hop_legs_t legs = frog->legs;
    hop_wasp_t wasp = world->wasp;
    hop_king_t king = world->king;
    int32_t flaps = world->extras[seat].flaps;
    unsigned popped = 0, eaten = 0;
    float worth = plan.hold ? -1 : 0;
    for (int ahead = 0; ahead < HORIZON; ahead++) {
        controls_t controls = plan_controls(plan, age + ahead);
        hop_legs_flap(&legs, controls, &flaps);
        hop_legs_step(&legs, controls, world, world->tick + 1 + ahead);
        bool hurt = false;
        for (int i = 0; i < forecast->ball_count; i++) {
            const hop_ball_t *ball = &forecast->balls[ahead][i];
            if (popped >> i & 1 || float_abs(ball->body.position.x - legs.body.position.x) > 64) {
                continue;
            }
            hop_meeting_t meeting = hop_ball_meet(ball, &legs);
            hurt |= meeting == MEETING_HURTS;
            if (meeting == MEETING_FROM_ABOVE) {
                popped |= 1U << i;
                worth += (float)(100 - ahead);
                hop_legs_rebound(&legs);
                break;
            }
        }
        for (int i = 0; i < HOP_MAX_FRUIT; i++) {
            const hop_fruit_t *fruit = &forecast->fruit[ahead][i];
            if (fruit->kind != FRUIT_NONE && !(eaten >> i & 1) && hop_fruit_touches(fruit, &legs)) {
                eaten |= 1U << i;
                hurt |= fruit->kind == FRUIT_CONKER;
                worth += hop_is_gift(fruit->kind) ? 60 : 20;
            }
        }
        if (wasp.age && !wasp.leaving) {
            vec2_t before = wasp.flight.position;
            hop_wasp_step(&wasp, hop_legs_centre(&legs));
            hurt |= hop_legs_meet(&legs, before, wasp.flight.position, HOP_WASP_RADIUS) ==
                    MEETING_HURTS;
        }
        if (king.phase != KING_AWAY && world->phase == STAGE_PLAY) {
            hop_king_step(&king, world, legs.body.position.x);
            hop_meeting_t meeting = hop_king_meet(&king, &legs);
            hurt |= meeting == MEETING_HURTS;
            if (meeting == MEETING_FROM_ABOVE) {
                king.calm = HORIZON;
                worth += (float)(100 - ahead);
                hop_legs_rebound(&legs);
            }
        }
        if (hurt && ahead + 1 >= frog->shield) {
            return (float)(5 * ahead - 1000);
        }
    }
    return worth + judge_place(forecast, &legs) + judge_errands(world, &king, &legs);
}

static void think(mind_t *mind, const hop_world_t *world, int seat, int ideas, rng_t *rng) {
    forecast_t forecast;
    forecast_make(&forecast, world, world->frogs[seat].legs.body.position);
    float best = judge(world, &forecast, seat, mind->plan, mind->age) + 2;
    for (int idea = 0; idea < ideas; idea++) {
        plan_t plan = plan_imagine(rng);
        float worth = judge(world, &forecast, seat, plan, 0);
        if (worth > best) {
            best = worth;
            mind->plan = plan;
            mind->age = 0;
        }
    }
}

static bool sees_apple(const hop_world_t *world, const hop_legs_t *legs) {
    for (const hop_fruit_t *fruit = world->fruit; fruit < world->fruit + HOP_MAX_FRUIT; fruit++) {
        vec2_t to = vec2_sub(fruit->body.position, hop_legs_centre(legs));
        if ((fruit->kind == FRUIT_RED || fruit->kind == FRUIT_GREEN) &&
            to.x * (float)legs->facing > 0 && vec2_length(to) < 0.8f * HOP_TONGUE_REACH) {
            return true;
        }
    }
    return false;
}

static bool wants_b(const hop_world_t *world, int seat) {
    if (!hop_tongue_ready(world, seat)) {
        return false;
    }
    if (!world->rules->swallows) {
        return sees_apple(world, &world->frogs[seat].legs);
    }
    if (hop_spits(&world->extras[seat])) {
        return hop_spit_target(world, seat).kind != TARGET_NONE;
    }
    hop_target_t target = hop_tongue_target(world, seat);
    return target.kind > TARGET_BALL && target.distance < 0.9f * HOP_TONGUE_REACH;
}

static controls_t pass_to_hands(mind_t *mind, bot_t *bot, controls_t controls) {
    memmove(mind->hands + 1, mind->hands, sizeof mind->hands - sizeof mind->hands[0]);
    mind->hands[0] = controls;
    memcpy(bot->memory, mind, sizeof *mind);
    return mind->hands[mind->late];
}

controls_t hop_bot_stages(const hop_t *game, int seat, bot_t *bot) {
    const hop_world_t *world = &game->world;
    const hop_frog_t *frog = &world->frogs[seat];
    if (frog->phase != FROG_ALIVE) {
        return (controls_t){
            .buttons = frog->phase == FROG_BUBBLED && world->tick % 20 < 10 ? BUTTON_A : 0};
    }
    mind_t mind;
    memcpy(&mind, bot->memory, sizeof mind);
    bool clumsy = bot->skill == BOT_CLUMSY;
    if (--mind.wait <= 0) {
        think(&mind, world, seat, clumsy ? 16 : 20, &bot->rng);
        mind.wait = (clumsy ? 10 : 5) + rng_below(&bot->rng, clumsy ? 10 : 3);
        mind.late = clumsy ? 3 + rng_below(&bot->rng, 8) : rng_below(&bot->rng, 3);
    }
    controls_t controls = plan_controls(mind.plan, mind.age++);
    controls.buttons |= wants_b(world, seat) ? BUTTON_B : 0;
    return pass_to_hands(&mind, bot, controls);
}

controls_t hop_bot_versus(const hop_t *game, int seat, bot_t *bot) {
    mind_t mind;
    memcpy(&mind, bot->memory, sizeof mind);
    bool clumsy = bot->skill == BOT_CLUMSY;
    mind.late = clumsy ? 7 : 1;
    controls_t controls =
        hop_rival_controls(&mind.rival, &game->world, seat, clumsy ? 15 : 5, &bot->rng);
    return pass_to_hands(&mind, bot, controls);
}
