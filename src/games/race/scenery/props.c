// Stands a look's props about the track. Nothing is stored: each cell of a grid throws its own
// dice, so any patch can work out what stands in it.
#include "games/race/scenery/parts.h"

#include "gfx/draw.h"

enum {
    SCATTER_CELL = 52,
    SCATTER_REACH = 22,
    LAND_CELL = 104,
    TOWN_CELL = 124,
    ROADSIDE_NODES = 6
};

static float dice_unit(uint32_t dice, int byte) {
    return (float)(dice >> (8 * byte) & 255) / 255;
}

// NULL if the dice leave the spot empty.
static const sprite_t *choose(const scenery_t *scenery, place_t place, uint32_t dice) {
    int roll = (int)(scenery_dice(dice, place, 0) % 100);
    for (int i = 0; i < LOOK_PROPS; i++) {
        const prop_t *prop = &scenery->look->props[i];
        roll -= prop->place == place ? prop->share : 0;
        if (roll < 0) {
            return &scenery->art->props[scenery->track->look][i];
        }
    }
    return NULL;
}

static bool clear_of_stand(const scenery_t *scenery, vec2_t point, float radius) {
    return !scenery->has_stand ||
           float_abs(point.x - scenery->stand.x) > STAND_HALF_WIDTH + radius ||
           float_abs(point.y - scenery->stand.y) > STAND_HALF_DEPTH + radius;
}

static void put(const scenery_patch_t *patch, const sprite_t *sprite, vec2_t point, float size) {
    sprite_draw(&patch->canvas, sprite,
                (pose_t){.at = patch_place(patch, point), .scale = size * patch->zoom});
}

static float radius_of(const sprite_t *sprite) {
    return float_max(float_max(sprite->high.x, -sprite->low.x),
                     float_max(sprite->high.y, -sprite->low.y));
}

static void fill_spot(const scenery_patch_t *patch, place_t place, vec2_t point, uint32_t dice) {
    const scenery_t *scenery = patch->scenery;
    float clearance = scenery_clearance(scenery, point);
    if (clearance < FENCE_FAR) {
        return;
    }
    float region = ground_region(scenery, point, clearance);
    bool afloat = region > 40;
    const sprite_t *sprite = choose(scenery,
                                    !afloat               ? place
                                    : place == PLACE_LAND ? PLACE_REGION
                                                          : PLACE_RIPPLE,
                                    dice);
    if (!sprite) {
        return;
    }
    float size = scenery->look->town ? 1 : 0.82f + 0.18f * dice_unit(dice, 2);
    float radius = radius_of(sprite) * size;
    if (clearance > radius + FENCE_FAR && (afloat || region < -0.6f * radius - 10) &&
        clear_of_stand(scenery, point, radius)) {
        put(patch, sprite, point, size);
    }
}

// Row by row from the top, so that nearer props hide those behind.
static void fill_grid(const scenery_patch_t *patch, place_t place, float cell, float jitter,
                      float reach) {
    float margin = reach + (jitter / 2 - 0.5f) * cell;
    int right = float_floor((patch->high.x + margin) / cell),
        bottom = float_floor((patch->high.y + margin) / cell);
    for (int y = float_floor((patch->low.y - margin) / cell); y <= bottom; y++) {
        for (int x = float_floor((patch->low.x - margin) / cell); x <= right; x++) {
            uint32_t dice = scenery_dice(patch->scenery->seed + 2 + place, x, y);
            vec2_t point = vec2(((float)x + 0.5f + jitter * (dice_unit(dice, 0) - 0.5f)) * cell,
                                ((float)y + 0.5f + jitter * (dice_unit(dice, 1) - 0.5f)) * cell);
            if (patch_near(patch, point, reach)) {
                fill_spot(patch, place, point, dice);
            }
        }
    }
}

static void line_the_road(const scenery_patch_t *patch) {
    const scenery_t *scenery = patch->scenery;
    const track_t *track = scenery->track;
    const float verge = FENCE_FAR, lamp_reach = 84, widest = 1.5f * TRACK_ROAD_WIDTH;
    for (int i = 0; (i = patch_next_node(patch, i, widest + lamp_reach)) < track->node_count; i++) {
        const track_node_t *node = &track->nodes[i];
        if (i % ROADSIDE_NODES != ROADSIDE_NODES / 2) {
            continue;
        }
        float out =
            float_min(widest, node->half_width + verge) * (i / ROADSIDE_NODES % 2 ? 1.0f : -1.0f);
        vec2_t point = vec2_step(node->centre, vec2_right(node->along), out);
        const sprite_t *sprite = choose(scenery, PLACE_ROADSIDE, scenery_dice(scenery->seed, i, 0));
        if (!sprite || !patch_near(patch, point, lamp_reach) ||
            scenery_clearance(scenery, point) < verge - 8 || !clear_of_stand(scenery, point, 16)) {
            continue;
        }
        if (scenery->look->lamp) {
            draw_light(&patch->canvas, patch_place(patch, point), lamp_reach * patch->zoom,
                       scenery->look->lamp);
        }
        put(patch, sprite, point, 1);
    }
}

void props_paint(const scenery_patch_t *patch) {
    const scenery_t *scenery = patch->scenery;
    bool town = scenery->look->town;
    fill_grid(patch, PLACE_SCATTER, SCATTER_CELL, 0.8f, SCATTER_REACH);
    fill_grid(patch, PLACE_LAND, town ? TOWN_CELL : LAND_CELL, town ? 0 : 0.55f, PROP_REACH);
    line_the_road(patch);
    if (scenery->has_stand) {
        put(patch, &scenery->art->stand, scenery->stand, 1);
    }
}
