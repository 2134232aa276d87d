// How each figure moves its bones, in each of its phases.
#include "games/swarm/rules/effects.h"
#include "games/swarm/rules/rules.h"
#include "math/angle.h"

enum {
    LUNGE_EVERY = 200,
    LUNGE_TICKS = 55,
    CHARGE_EVERY = 260,
    CHARGE_TICKS = 90,
    REARING_TICKS = 45
};

#define SEGMENT_GAP 27.0f

// Smaller on a field that is narrow.
static float size_of(const swarm_t *game) {
    return float_min(1, float_min(game->field.x / 700, game->field.y / 520));
}

static vec2_t prey_of(const swarm_t *game, vec2_t position) {
    int seat = swarm_boss_active(game) ? swarm_nearest_ship(game, position) : -1;
    return seat < 0 ? vec2_scale(game->field, 0.5f) : game->world.ships[seat].body.position;
}

static vec2_t keep_inside(const swarm_t *game, vec2_t position, vec2_t margin) {
    return vec2(float_clamp(position.x, margin.x, game->field.x - margin.x),
                float_clamp(position.y, margin.y, game->field.y - margin.y));
}

// It hangs back for a moment before a rush, so that the rush can be seen coming.
static float rush_speed(swarm_t *game, int every, int ticks, float usual, float rushing) {
    const swarm_boss_t *boss = &game->arc.boss;
    int left = every - boss->phase_ticks % every;
    if (left == ticks + REARING_TICKS) {
        swarm_sound(game, CUE_HORN, boss->body.position, 0.8f, 0.7f);
    }
    return left <= ticks ? rushing : left <= ticks + REARING_TICKS ? 0.3f * usual : usual;
}

static void slither(const swarm_t *game, flock_bone_t *head, vec2_t prey, float speed, float sway) {
    prey = keep_inside(game, prey, vec2(70, 70));
    vec2_t ahead =
        vec2_add(head->origin, vec2_rotate(vec2_sub(prey, head->origin), angle_direction(sway)));
    tracker_t flight = {head->origin, angle_of(head->axis)};
    tracker_step(&flight, ahead, speed, 2 * ANGLE_DEGREE);
    *head = (flock_bone_t){flight.position, angle_polar(flight.heading, vec2_length(head->axis))};
}

// It hunts; then it lunges too; then its tail half breaks away and hunts by itself.
static void pose_serpent(swarm_t *game) {
    swarm_boss_t *boss = &game->arc.boss;
    flock_bone_t *bones = boss->bones;
    vec2_t middle = vec2_scale(game->field, 0.5f);
    for (int i = 0; i < SWARM_SERPENT_BONES && boss->ticks == 0; i++) {
        float angle = -0.17f * (float)i;
        bones[i] = (flock_bone_t){vec2_add(middle, angle_polar(angle, 160)),
                                  angle_direction(angle + ANGLE_PI / 2)};
    }
    float sway = 0.8f * angle_sin(0.045f * (float)boss->ticks);
    float speed = boss->phase > 0 ? rush_speed(game, LUNGE_EVERY, LUNGE_TICKS, 2.6f, 5.6f) : 2.4f;
    slither(game, &bones[0], prey_of(game, bones[0].origin), swarm_boss_active(game) ? speed : 0.8f,
            speed > 5 ? 0 : sway);
    for (int i = 1; i < SWARM_SERPENT_BONES; i++) {
        if (i == SWARM_SERPENT_SECOND_HEAD && boss->phase == 2) {
            // It circles the far side of the field, and strikes at whoever comes near.
            vec2_t prey = prey_of(game, bones[i].origin);
            bool near = vec2_distance(prey, bones[i].origin) < 200;
            slither(game, &bones[i], near ? prey : vec2_sub(game->field, bones[0].origin), 3.2f,
                    -sway);
            continue;
        }
        float back = (float)i / SWARM_SERPENT_BONES, size = 1.05f - 0.7f * back * back;
        vec2_t ahead = angle_direction(angle_of(vec2_sub(bones[i - 1].origin, bones[i].origin)));
        float gap = SEGMENT_GAP * size * (i == 1 ? 2 : 1);
        bones[i] =
            (flock_bone_t){vec2_step(bones[i - 1].origin, ahead, -gap), vec2_scale(ahead, size)};
    }
    boss->body.position = bones[0].origin;
    boss->mouth = vec2_step(bones[0].origin, bones[0].axis, 60);
}

// It drifts after a ship and pulls; then it swells and shrinks too; then its arms break away and
// wheel round it.
static void pose_whirlpool(swarm_t *game) {
    swarm_boss_t *boss = &game->arc.boss;
    vec2_t *centre = &boss->body.position;
    *centre = boss->ticks == 0 ? vec2_scale(game->field, 0.5f) : *centre;
    vec2_t goal = keep_inside(game, prey_of(game, *centre), vec2(170, 170));
    *centre = vec2_add(*centre, vec2_limit(vec2_sub(goal, *centre), 0.9f));
    boss->spread = float_approach(boss->spread, boss->phase == 2, 1.0f / 120);
    boss->spin = angle_wrap(boss->spin + 0.018f + 0.016f * boss->spread);
    boss->heading = angle_wrap(boss->heading + 0.008f);
    boss->pull = swarm_boss_active(game) ? 0.17f : 0;
    float swell = boss->phase == 1 ? 0.3f * angle_sin(0.03f * (float)boss->phase_ticks) : 0;
    float size = size_of(game) * (1 + swell) * (1 - 0.35f * boss->spread);
    boss->bones[0] = (flock_bone_t){*centre, angle_polar(2 * boss->spin, size)};
    for (int arm = 0; arm < SWARM_WHIRLPOOL_ARMS; arm++) {
        float round = (float)arm * (ANGLE_TURN / SWARM_WHIRLPOOL_ARMS);
        boss->bones[1 + arm] = (flock_bone_t){
            vec2_add(*centre, angle_polar(boss->heading + round, 190 * boss->spread)),
            angle_polar(boss->spin + round, size)};
    }
    boss->mouth = *centre;
}

// It drives to and fro, changing lanes after a ship; then it lets off passengers; then it rears up
// and charges. `heading` is the way that it wants to go, 1 or -1, and `spread` its tilt.
static void pose_bus(swarm_t *game) {
    swarm_boss_t *boss = &game->arc.boss;
    body_t *body = &boss->body;
    float size = size_of(game), end = 130 * size;
    if (boss->ticks == 0) {
        body->position = vec2_scale(game->field, 0.5f);
        boss->heading = 1;
    }
    boss->heading = body->position.x < end                   ? 1
                    : body->position.x > game->field.x - end ? -1
                                                             : boss->heading;
    boss->mirror = float_approach(boss->mirror, boss->heading, 0.04f);
    float speed =
        boss->phase == 2 ? rush_speed(game, CHARGE_EVERY, CHARGE_TICKS, 2.2f, 5.5f) : 1.9f;
    speed = swarm_boss_active(game) ? speed : 0;
    float lane = keep_inside(game, prey_of(game, body->position), vec2(0, 110 * size)).y;
    body->velocity.x = float_approach(body->velocity.x, speed * boss->mirror, 0.2f);
    body->velocity.y = float_approach(
        body->velocity.y, float_clamp((lane - body->position.y) / 60, -0.9f, 0.9f), 0.04f);
    body->position = vec2_add(body->position, body->velocity);
    boss->spread = float_approach(boss->spread, boss->phase == 2 && speed != 2.2f, 0.03f);
    boss->spin = angle_wrap(boss->spin + body->velocity.x / 60);
    float tilt =
        0.02f * angle_sin(0.11f * (float)boss->ticks) - 0.26f * boss->spread * boss->mirror;
    vec2_t axis = angle_polar(tilt, size);
    boss->bones[0] = (flock_bone_t){body->position, axis};
    for (int wheel = 1; wheel <= 2; wheel++) {
        vec2_t place = vec2((wheel == 1 ? -96.0f : 112.0f) * boss->mirror, 72);
        boss->bones[wheel] = (flock_bone_t){vec2_add(body->position, vec2_rotate(place, axis)),
                                            angle_polar(boss->spin, size)};
    }
    boss->mouth = vec2_add(body->position, vec2_rotate(vec2(-150 * boss->mirror, 30), axis));
}

// The letters bob in a wave.
static void pose_victory(swarm_t *game) {
    swarm_boss_t *boss = &game->arc.boss;
    float size = float_min(1, float_min(game->field.x / 540, game->field.y / 480));
    boss->body.position = vec2_scale(game->field, 0.5f);
    for (int letter = 0; letter < 6; letter++) {
        float beat = 0.05f * (float)boss->ticks - 0.8f * (float)letter;
        vec2_t place = vec2(145 * (float)(letter % 3 - 1),
                            (letter < 3 ? -105.0f : 55.0f) + 7 * angle_sin(beat));
        boss->bones[letter] = (flock_bone_t){vec2_step(boss->body.position, place, size),
                                             angle_polar(0.06f * angle_cos(beat), size)};
    }
}

void swarm_figure_pose(swarm_t *game) {
    static void (*const poses[FIGURE_COUNT])(swarm_t * game) = {NULL, pose_serpent, pose_whirlpool,
                                                                pose_bus, pose_victory};
    poses[game->arc.boss.figure](game);
}
