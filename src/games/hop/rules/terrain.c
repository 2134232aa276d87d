#include "games/hop/rules/rules.h"
#include "math/angle.h"

enum { DRIFT_TICKS = 420, GUST_TICKS = 600 };

// Room for a full jump between the highest log and the leaves.
#define HEADROOM 150.0f
#define STRONGEST_WIND 1.1f

static void add_log(hop_world_t *world, int place, int tier, int length, hop_wood_t wood) {
    world->logs[world->log_count++] =
        (hop_log_t){world->width * (float)place / 100, world->width * (float)length / 200,
                    -HOP_TIER * (float)tier, wood};
}

void hop_terrain_build(hop_world_t *world) {
    const hop_stage_t *stage = world->layout;
    world->log_count = 0;
    for (int i = 0; i < HOP_STAGE_LOGS && stage->logs[i].place; i++) {
        add_log(world, stage->logs[i].place, stage->logs[i].tier, stage->logs[i].length,
                stage->logs[i].wood);
    }
    // An upright screen has room for a ladder of logs, up toward the fruit.
    for (int tier = 3;
         world->log_count < HOP_MAX_LOGS && HOP_TIER * (float)tier + HEADROOM < world->sky;
         tier++) {
        add_log(world, (tier + world->stage) % 2 ? 33 : 67, tier, 24, HOP_FIRM);
    }
}

static float wave(int tick, int period) {
    return angle_sin(ANGLE_TURN * (float)(tick % period) / (float)period);
}

float hop_log_x(const hop_world_t *world, int log, int tick) {
    const hop_log_t *it = &world->logs[log];
    float reach = it->y < -HOP_TIER ? -0.3f : 0.15f;
    return it->home +
           (it->wood == HOP_DRIFTING ? reach * world->width * wave(tick, DRIFT_TICKS) : 0);
}

bool hop_log_holds(const hop_log_t *log) {
    return log->wear < HOP_CRUMBLE_TICKS;
}

float hop_spring_x(const hop_world_t *world, int side) {
    return world->width * (side ? 0.9f : 0.1f);
}

vec2_t hop_mud_patch(const hop_world_t *world, int side) {
    return vec2(world->width * (side ? 0.76f : 0.24f), world->width * 0.13f);
}

float hop_wind(const hop_world_t *world, int tick) {
    return hop_has(world, HOP_WIND)
               ? STRONGEST_WIND * float_clamp(2 * wave(tick, GUST_TICKS), -1, 1)
               : 0;
}

static bool is_stood_on(const hop_world_t *world, int log) {
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        if (world->frogs[seat].phase == FROG_ALIVE && world->frogs[seat].legs.footing == log) {
            return true;
        }
    }
    return false;
}

void hop_terrain_tick(hop_t *game) {
    hop_world_t *world = &game->world;
    game->show.blown += 4 * hop_wind(world, world->tick);
    if (hop_has(world, HOP_WIND)) {
        float strength = float_abs(hop_wind(world, world->tick)) / STRONGEST_WIND;
        game->events->sound.drones[DRONE_THRUST] = (drone_t){0.4f * strength, strength};
    }
    for (int i = 0; i < world->log_count; i++) {
        hop_log_t *log = &world->logs[i];
        if (log->wood == HOP_ROTTEN && (log->wear || is_stood_on(world, i))) {
            log->wear = (log->wear + 1) % HOP_REGROW_TICKS;
        }
        if (log->wear == HOP_CRUMBLE_TICKS) {
            for (int piece = -2; piece <= 2; piece++) {
                hop_effect_dust(
                    game, vec2(log->home + log->half_length * (float)piece / 2.5f, log->y + 6),
                    COLOUR_BROWN);
            }
            hop_effect_sound(game, CUE_BUMP, vec2(log->home, log->y), 0.6f, 1.4f);
        }
    }
}
