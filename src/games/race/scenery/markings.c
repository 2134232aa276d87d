// Paint on the road: the centre line, arrows before bends, the start line and the grid.
#include "games/race/scenery/parts.h"

#include "gfx/draw.h"
#include "math/angle.h"

enum { CHEQUER = 14, DASH_NODES = 3, ARROW_NODES = 15, GRID_NODES = 14 };

// Two squares each way. Each piece's dark ground overlaps the last, so that no seam shows.
static const shape_t chequer[] = {
    BOX(0, 0.5f, CHEQUER, CHEQUER + 0.5f, 0, COLOUR_INK),
    BOX(-7, -7, 7, 7, 0, COLOUR_WHITE),
    BOX(7, 7, 7, 7, 0, COLOUR_WHITE),
};

static const shape_t grid_box[] = {
    LINE(37, -20, 37, 20, 1.6f, COLOUR_CREAM),
    LINE(37, 20, 16, 20, 1.6f, COLOUR_CREAM, .mirror = true),
};

static const shape_t arrow[] = {
    LINE(16, 0, -2, 18, 3.6f, COLOUR_WHITE, .mirror = true),
    LINE(-2, 0, -20, 18, 3.6f, COLOUR_WHITE, .mirror = true),
};

void markings_bake(scenery_art_t *art, arena_t *arena) {
    art->chequer = SPRITE_BAKE(arena, chequer, 1.5f);
    art->grid_box = SPRITE_BAKE(arena, grid_box, 1.5f);
    art->arrow = SPRITE_BAKE(arena, arrow, 1.5f);
}

static pose_t pose_on_road(const scenery_patch_t *patch, vec2_t world, vec2_t along) {
    return (pose_t){
        .at = patch_place(patch, world), .angle = angle_of(along), .scale = patch->zoom};
}

// Dashes, and now and then an arrow, so that a lost driver can tell which way to go.
static void paint_centre_line(const scenery_patch_t *patch) {
    const track_t *track = patch->scenery->track;
    colour_t paint = patch->scenery->look->paint;
    for (int i = DASH_NODES; (i = patch_next_node(patch, i, 40)) < track->node_count - GRID_NODES;
         i++) {
        const track_node_t *node = &track->nodes[i];
        if (i % ARROW_NODES == 0) {
            pose_t pose = pose_on_road(patch, node->centre, node->along);
            pose.tint = paint;
            pose.fade = 0.45f;
            sprite_draw(&patch->canvas, &patch->scenery->art->arrow, pose);
        } else if (i % DASH_NODES == 0) {
            draw_line(&patch->canvas, patch_place(patch, vec2_step(node->centre, node->along, -14)),
                      patch_place(patch, vec2_step(node->centre, node->along, 14)), 4 * patch->zoom,
                      colour_fade(paint, 0.55f));
        }
    }
}

static void paint_start(const scenery_patch_t *patch) {
    const track_t *track = patch->scenery->track;
    const scenery_art_t *art = patch->scenery->art;
    for (int i = 0; i < TRACK_GRID_PLACES; i++) {
        if (patch_near(patch, track->grid[i].position, 48)) {
            pose_t pose = pose_on_road(patch, track->grid[i].position, track->grid[i].along);
            pose.fade = 0.3f;
            sprite_draw(&patch->canvas, &art->grid_box, pose);
        }
    }
    const track_node_t *start = &track->nodes[0];
    int pieces = int_max(1, float_round(start->half_width / CHEQUER));
    float half_piece = start->half_width / (float)pieces;
    for (int i = 0; i < pieces && patch_near(patch, start->centre, start->half_width + 2 * CHEQUER);
         i++) {
        float across = (float)(2 * i + 1 - pieces) * half_piece;
        pose_t pose = pose_on_road(
            patch, vec2_step(start->centre, vec2_right(start->along), across), start->along);
        pose.stretch.y = half_piece / CHEQUER;
        sprite_draw(&patch->canvas, &art->chequer, pose);
    }
}

void markings_paint(const scenery_patch_t *patch) {
    if (patch->scenery->track->look != TRACK_LOOK_PICTURE) {
        paint_centre_line(patch);
    }
    paint_start(patch);
}
