#include "games/race/draw/fixtures.h"

#include "games/race/draw/art.h"
#include "games/race/rules/fence.h"
#include "games/race/rules/hazards.h"
#include "games/race/rules/rush.h"
#include "gfx/draw.h"
#include "gfx/text.h"

// How far ahead of what they warn of, in nodes.
enum { SIGN_NODES = 15, BRAKE_BARS = 3, BRAKE_BAR_NODES = 3 };

#define MARK_PITCH 26.0f
#define LUMP_PITCH 30.0f
#define LUMP_RADIUS 16.0f

static const struct {
    colour_t rim, fill, marks;
} paints[SURFACE_KINDS] = {
    [SURFACE_ICE] = {COLOUR_WHITE, 0xff9ce0f8U, COLOUR_WHITE},
    [SURFACE_MUD] = {0xff4a2c1cU, 0xff7c5030U, 0xff5a3820U},
    [SURFACE_WATER] = {0xffe4f8ffU, 0xff34b0dcU, 0xffb4e8ffU},
    [SURFACE_BOOST] = {COLOUR_INK, COLOUR_ORANGE, COLOUR_YELLOW},
};

static void stroke(const camera_t *camera, vec2_t from, vec2_t to, float width, colour_t colour) {
    if (fixtures_in_view(camera, vec2_lerp(from, to, 0.5f),
                         (vec2_distance(from, to) + width) / 2 + 2)) {
        draw_line(&camera->canvas, camera_point(camera, from), camera_point(camera, to),
                  width * camera->zoom, colour);
    }
}

// Arrows on a strip; elsewhere glints, ruts or ripples, strewn evenly.
static void draw_marks(const camera_t *camera, road_patch_t patch) {
    colour_t colour = paints[patch.surface].marks;
    vec2_t along = vec2_normalise(vec2_sub(patch.to, patch.from)), right = vec2_right(along);
    int count = float_round(vec2_distance(patch.from, patch.to) / MARK_PITCH);
    for (int i = 0; i <= count; i++) {
        vec2_t at = vec2_lerp(patch.from, patch.to, (float)i / (float)int_max(count, 1));
        if (patch.surface == SURFACE_BOOST) {
            vec2_t tip = vec2_step(at, along, 10), back = vec2_step(at, along, -4);
            stroke(camera, tip, vec2_step(back, right, 14), 8, colour);
            stroke(camera, tip, vec2_step(back, right, -14), 8, colour);
            continue;
        }
        at = vec2_step(at, right, (patch.radius - 16) * angle_sin(2.4f * (float)i));
        vec2_t half = patch.surface == SURFACE_ICE   ? vec2(7, -7)
                      : patch.surface == SURFACE_MUD ? vec2_scale(along, 9)
                                                     : vec2(8, 0);
        stroke(camera, vec2_sub(at, half), vec2_add(at, half), patch.surface == SURFACE_MUD ? 8 : 3,
               colour);
    }
}

// All but a strip have a lumpy edge, which strays a little either side of the true one.
static void draw_body(const camera_t *camera, road_patch_t patch, float grown, colour_t colour) {
    bool lumpy = patch.surface != SURFACE_BOOST;
    float core = patch.radius - (lumpy ? LUMP_RADIUS / 3 : 0);
    stroke(camera, patch.from, patch.to, 2 * (core + grown), colour);
    vec2_t along = vec2_normalise(vec2_sub(patch.to, patch.from));
    int sides = float_round(vec2_distance(patch.from, patch.to) / LUMP_PITCH);
    int ends = float_round(ANGLE_PI * core / LUMP_PITCH);
    for (int i = 0; lumpy && i < 2 * (sides + ends); i++) {
        int step = i / 2;
        float share = float_min((float)step / (float)int_max(sides, 1), 1);
        float turn =
            ANGLE_PI * ((float)int_max(step - sides, 0) / (float)ends - (i % 2 ? -0.5f : 0.5f));
        float radius = LUMP_RADIUS * (1 + 0.3f * angle_sin(1.9f * (float)(i + patch.node)));
        vec2_t at =
            vec2_step(vec2_lerp(patch.from, patch.to, i % 2 ? 1 - share : share),
                      vec2_rotate(along, angle_direction(turn)), patch.radius - 0.8f * LUMP_RADIUS);
        if (fixtures_in_view(camera, at, radius + 4)) {
            draw_disc(&camera->canvas, camera_point(camera, at), (radius + grown) * camera->zoom,
                      colour);
        }
    }
}

void fixtures_draw_patch(const camera_t *camera, road_patch_t patch) {
    if (fixtures_in_view(camera, vec2_lerp(patch.from, patch.to, 0.5f),
                         vec2_distance(patch.from, patch.to) / 2 + patch.radius + LUMP_RADIUS)) {
        draw_body(camera, patch, 2, paints[patch.surface].rim);
        draw_body(camera, patch, -2, paints[patch.surface].fill);
        draw_marks(camera, patch);
    }
}

// Blocks of two colours from edge to edge, `half_length` each way along the road.
static void paint_blocks(const race_layout_t *layout, const camera_t *tile, int node,
                         float half_length, colour_t first, colour_t second) {
    const track_node_t *place = waypoints_track_node(&layout->line, node);
    int count = 2 * float_round(place->half_width / 18) + 1;
    float pitch = 2 * (place->half_width - 6) / (float)count;
    for (int i = 0; i < count && fixtures_in_view(tile, place->centre, place->half_width + 40);
         i++) {
        vec2_t at = race_layout_point(layout, node, ((float)i - (float)(count - 1) / 2) * pitch);
        if (i % 2 ? second : first) {
            stroke(tile, vec2_step(at, place->along, -half_length),
                   vec2_step(at, place->along, half_length), pitch, i % 2 ? second : first);
        }
    }
}

static void paint_across(const race_layout_t *layout, const camera_t *tile, int node, float width,
                         colour_t colour) {
    float reach = waypoints_track_node(&layout->line, node)->half_width - 12;
    stroke(tile, race_layout_point(layout, node, -reach), race_layout_point(layout, node, reach),
           width, colour);
}

static void paint_hump(const race_layout_t *layout, const camera_t *tile, int node) {
    if (!fixtures_in_view(tile, race_layout_point(layout, node - 4, 0), 2 * TRACK_ROAD_WIDTH)) {
        return;
    }
    for (int bar = 1; bar <= BRAKE_BARS; bar++) {
        paint_across(layout, tile, node - bar * BRAKE_BAR_NODES, 13 - 3 * (float)bar,
                     COLOUR_ALPHA(COLOUR_RED, 215));
    }
    paint_across(layout, tile, node, 36, COLOUR_INK);
    paint_blocks(layout, tile, node, 6, COLOUR_YELLOW, COLOUR_NIGHT);
}

// One on each verge, showing `picture`, or else a hump.
static void paint_signs(const race_t *race, const camera_t *tile, int node,
                        const sprite_t *picture) {
    const race_layout_t *layout = race_layout(race);
    const race_art_t *art = race->host.art;
    for (int side = -1; side <= 1; side += 2) {
        float lane =
            (float)side *
            (waypoints_track_node(&layout->line, node - SIGN_NODES)->half_width + FENCE_FAR - 10);
        vec2_t at = race_layout_point(layout, node - SIGN_NODES, lane);
        if (!fixtures_in_view(tile, at, 48) || race_layout_edge_distance(layout, at) < 30) {
            continue;
        }
        pose_t pose = fixtures_pose(tile, at, 0);
        sprite_draw(&tile->canvas, &art->sign, pose);
        if (picture) {
            pose.scale *= 0.55f;
            pose.at.y += 3 * tile->zoom;
            sprite_draw(&tile->canvas, picture, pose);
        } else {
            stroke(tile, vec2_add(at, vec2(-4, 4)), vec2_add(at, vec2(4, 4)), 11, COLOUR_INK);
            stroke(tile, vec2_add(at, vec2(-12, 8)), vec2_add(at, vec2(12, 8)), 4, COLOUR_INK);
        }
    }
}

static void paint_hazard_sites(const race_t *race, const camera_t *tile) {
    const race_layout_t *layout = race_layout(race);
    const sprite_t *sprite = &((const race_art_t *)race->host.art)->hazards[layout->hazard];
    for (int i = 0; layout->hazard == HAZARD_CRATER && i < hazards_count(layout); i++) {
        vec2_t at = race->play.hazards[i].body.position;
        if (fixtures_in_view(tile, at, 32)) {
            sprite_draw(&tile->canvas, sprite, fixtures_pose(tile, at, 0));
        }
    }
    for (int i = 0; layout->hazard != HAZARD_CAR && i < layout->site_count; i++) {
        if (layout->hazard == HAZARD_SHEEP) {
            paint_blocks(layout, tile, layout->sites[i], 24, COLOUR_ALPHA(COLOUR_YELLOW, 120), 0);
        }
        paint_signs(race, tile, layout->sites[i], sprite);
    }
}

static void paint_bays(const race_t *race, const camera_t *tile) {
    const track_t *track = race_track(race);
    for (int i = 0; i < track->stop_count; i++) {
        const track_place_t *stop = &track->stops[i];
        vec2_t half = vec2_scale(stop->along, RUSH_BAY_HALF_LENGTH);
        vec2_t from = vec2_sub(stop->position, half), to = vec2_add(stop->position, half);
        stroke(tile, from, to, 2 * RUSH_BAY_RADIUS, race_art_stop_colour(i));
        stroke(tile, from, to, 2 * RUSH_BAY_RADIUS - 16, COLOUR_NIGHT);
        int scale = int_max(float_round(3.4f * tile->zoom), 1);
        vec2_t middle = camera_point(tile, stop->position);
        if (fixtures_in_view(tile, stop->position, 2 * RUSH_BAY_RADIUS)) {
            text_draw(&tile->canvas, float_round(middle.x),
                      float_round(middle.y) - TEXT_HEIGHT * scale / 2,
                      (text_style_t){
                          .scale = scale, .colour = race_art_stop_colour(i), .align = TEXT_CENTRE},
                      "STOP");
        }
    }
}

void fixtures_paint(const race_t *race, const camera_t *tile) {
    const race_layout_t *layout = race_layout(race);
    const short_cut_t *cut = &layout->short_cut;
    const track_t *track = layout->line.track;
    if (race->mode->passengers) {
        paint_bays(race, tile);
    }
    for (int i = 0; i < layout->patch_count; i++) {
        fixtures_draw_patch(tile, layout->patches[i]);
    }
    if (cut->exists) {
        fixtures_draw_patch(tile, (road_patch_t){cut->surface, cut->rough_from, cut->rough_to,
                                                 SHORT_CUT_HALF_WIDTH});
    }
    paint_hazard_sites(race, tile);
    for (int i = 0; i < layout->hump_count; i++) {
        paint_hump(layout, tile, layout->humps[i]);
        paint_signs(race, tile, layout->humps[i], NULL);
    }
    for (int i = 0; !race->reference && i < track->ramp_count; i++) {
        const track_place_t *ramp = &track->ramps[i];
        if (fixtures_in_view(tile, ramp->position, 70)) {
            sprite_draw(&tile->canvas, &((const race_art_t *)race->host.art)->ramp,
                        fixtures_pose(tile, ramp->position, angle_of(ramp->along)));
        }
    }
}
