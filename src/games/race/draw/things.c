#include "games/race/draw/things.h"

#include "games/race/draw/fixtures.h"
#include "games/race/rules/fence.h"
#include "games/race/rules/hazards.h"
#include "games/race/rules/items.h"
#include "games/race/rules/pick_ups.h"
#include "games/race/rules/rush.h"
#include "games/race/rules/surfaces.h"
#include "gfx/draw.h"
#include "math/ease.h"

#define SHELTER_SETBACK (FENCE_FAR + 16)
#define SMALLEST_ZOOM 0.3f // below it things are drawn larger than life

enum { DEVIL_TURNS = 5, RAIN_DROPS = 9 };

static pose_t bold_pose(const camera_t *camera, vec2_t world, float angle) {
    pose_t pose = fixtures_pose(camera, world, angle);
    pose.scale = float_max(pose.scale, SMALLEST_ZOOM);
    return pose;
}

static float wave(const race_t *race, int period, float offset) {
    return angle_sin(ANGLE_TURN * (float)(race->play.ticks % period) / (float)period + offset);
}

static void draw_shelter(const scene_t *scene, const race_t *race, const camera_t *camera,
                         int index) {
    const race_layout_t *layout = race_layout(race);
    const track_place_t *stop = &layout->line.track->stops[index];
    float side = waypoints_lane_of(&layout->line, stop->node, stop->position) < 0 ? -1.0f : 1.0f;
    float width = waypoints_track_node(&layout->line, stop->node)->half_width;
    vec2_t shelter = race_layout_point(layout, stop->node, side * (width + SHELTER_SETBACK));
    if (race_layout_edge_distance(layout, shelter) > FENCE_NEAR) {
        sprite_draw(&camera->canvas, &scene->art->shelter, fixtures_pose(camera, shelter, 0));
    }
    for (int i = 0; race->mode->passengers && i < RUSH_QUEUE; i++) {
        vec2_t feet =
            race_layout_point(layout, stop->node + i - RUSH_QUEUE / 2, side * (width + 36));
        feet.y -= 3 * float_abs(wave(race, 50, (float)i));
        vec2_t at = camera_point(camera, feet);
        float zoom = float_max(camera->zoom, SMALLEST_ZOOM);
        draw_oval(&camera->canvas, at, vec2_scale(vec2(9, 12), zoom), COLOUR_INK);
        draw_oval(&camera->canvas, at, vec2_scale(vec2(7, 10), zoom),
                  race_art_stop_colour(rush_destination(race, index, i)));
        at.y -= 13 * zoom;
        draw_disc(&camera->canvas, at, 8 * zoom, COLOUR_INK);
        draw_disc(&camera->canvas, at, 6.2f * zoom, i % 2 ? 0xfff0c098U : 0xffa86c44U);
    }
}

static void draw_waiting_passenger(const scene_t *scene, const race_t *race, const camera_t *camera,
                                   int index) {
    int wait = race->play.stop_waits[index];
    float bob = wave(race, 40, 0);
    pose_t pose = fixtures_pose(camera, race_track(race)->stops[index].position, 0);
    draw_ring(&camera->canvas, pose.at, (PICK_UPS_STOP_RADIUS - 8 + 2 * bob) * camera->zoom,
              4 * camera->zoom, colour_fade(COLOUR_YELLOW, wait ? 0.3f : 0.9f));
    float grown = ease_pop(1 - (float)wait / 12);
    if (grown > 0.05f) {
        pose.at.y += (6 - 3 * float_abs(bob)) * camera->zoom;
        pose.angle = 0.08f * bob;
        pose.scale *= 0.85f * grown;
        sprite_draw(&camera->canvas, &scene->art->passenger, pose);
    }
}

// Each ducks as a bus comes over it, and pops up again behind.
static void draw_parcels(const scene_t *scene, const race_t *race, const camera_t *camera,
                         int stop) {
    for (int i = 0; i < pick_ups_row_length(race_layout(race), stop); i++) {
        vec2_t at = pick_ups_parcel(race_layout(race), stop, i);
        float nearest = 1e9f;
        for (int bus = 0; bus < race->racer_count; bus++) {
            nearest =
                float_min(nearest, vec2_distance(race->play.racers[bus].bus.body.position, at));
        }
        pose_t pose = bold_pose(camera, at, 0.14f * wave(race, 50, 1.3f * (float)i));
        pose.scale *= ease_out((nearest - 20) / 25) * (1.08f + 0.06f * wave(race, 25, (float)i));
        if (pose.scale > 0.05f) {
            sprite_draw(&camera->canvas, &scene->art->parcel, pose);
        }
    }
}

static void draw_stops(const scene_t *scene, const race_t *race, const camera_t *camera) {
    const track_t *track = race_track(race);
    for (int i = 0; i < track->stop_count && !race->reference; i++) {
        if (!fixtures_in_view(camera, track->stops[i].position, 2 * TRACK_ROAD_WIDTH)) {
            continue;
        }
        if (race_layout(race)->parcels) {
            draw_parcels(scene, race, camera, i);
        } else {
            draw_shelter(scene, race, camera, i);
        }
        if (pick_ups_at_stops(race)) {
            draw_waiting_passenger(scene, race, camera, i);
        }
    }
}

// A sheep that is struck or honked at leaps, and a car spins; neither is hurt.
static void draw_hazard(const scene_t *scene, const race_t *race, const camera_t *camera,
                        const hazard_t *hazard) {
    hazard_kind_t kind = race_layout(race)->hazard;
    const sprite_t *sprite = &scene->art->hazards[kind];
    float struck = (float)hazard->struck / HAZARDS_STRUCK_TICKS;
    pose_t pose = bold_pose(camera, hazard->body.position, 0);
    pose.at = camera_body(camera, hazard->body);
    if (kind == HAZARD_CAR) {
        pose.angle = angle_of(hazard->body.velocity) + ANGLE_TURN * struck * struck;
        pose.scale *= 1.2f;
        sprite_draw(&camera->canvas, sprite, pose);
        return;
    }
    draw_oval(&camera->canvas, vec2_step(pose.at, vec2(2, 14), pose.scale),
              vec2_scale(vec2(20, 7), pose.scale), COLOUR_ALPHA(COLOUR_INK, 80));
    if (kind == HAZARD_SHEEP) {
        pose.at.y -=
            (70 * angle_sin(ANGLE_PI * struck) + 1.5f * float_abs(wave(race, 24, 0))) * pose.scale;
        pose.angle = ANGLE_TURN * struck;
        pose.stretch.x = hazard->body.velocity.x < 0 ? -1 : 1;
        pose.scale *= 1.1f;
        sprite_draw(&camera->canvas, sprite, pose);
        return;
    }
    for (int i = 0; i < DEVIL_TURNS; i++) {
        pose_t turn = pose;
        turn.at = vec2_step(
            pose.at,
            vec2((2 + 1.5f * (float)i) * wave(race, 22, 1.1f * (float)i), 10 - 12 * (float)i),
            pose.scale);
        turn.scale *= 0.5f + 0.22f * (float)i;
        turn.stretch.x = (race->play.ticks / 4 + i) % 2 ? -1 : 1;
        sprite_draw(&camera->canvas, sprite, turn);
    }
}

static void draw_hazards(const scene_t *scene, const race_t *race, const camera_t *camera) {
    for (int i = 0; i < hazards_count(race_layout(race)); i++) {
        if (fixtures_in_view(camera, race->play.hazards[i].body.position, 130)) {
            draw_hazard(scene, race, camera, &race->play.hazards[i]);
        }
    }
}

void things_draw_low(const scene_t *scene, const race_t *race, const camera_t *camera) {
    const race_layout_t *layout = race_layout(race);
    for (int i = 0; i < layout->patch_count; i++) {
        if (vec2_length(layout->patches[i].sweep) > 0) {
            fixtures_draw_patch(camera, surfaces_patch_at(layout, i, race->play.clock));
        }
    }
    for (int i = 0; i < RACE_MAX_SLICKS; i++) {
        const slick_t *slick = &race->play.slicks[i];
        if (slick->life && fixtures_in_view(camera, slick->position, 50)) {
            pose_t pose = bold_pose(camera, slick->position, 0);
            pose.scale *=
                0.1f +
                0.9f * ease_out((float)int_min(ITEMS_SLICK_TICKS - slick->life, slick->life) / 12);
            sprite_draw(&camera->canvas, &scene->art->slick, pose);
        }
    }
    draw_stops(scene, race, camera);
    if (layout->hazard == HAZARD_SHEEP || layout->hazard == HAZARD_CAR) {
        draw_hazards(scene, race, camera);
    }
}

// It is lobbed from the thrower, and then sits on the roof.
static void draw_bread(const scene_t *scene, const race_t *race, const race_view_t *view,
                       const racer_t *racer) {
    float flown = float_min((float)(ITEMS_BREAD_TICKS - racer->bread) / ITEMS_WARNING_TICKS, 1);
    vec2_t from = view_bus(view->frame, &race->play.racers[racer->bread_from]).body.position;
    pose_t pose = bold_pose(
        &view->camera, vec2_lerp(from, view_bus(view->frame, racer).body.position, ease_out(flown)),
        2 * ANGLE_TURN * flown);
    float height = angle_sin(ANGLE_PI * flown);
    pose.at.y -= 60 * height * pose.scale;
    pose.scale *= 1 + 0.7f * height;
    sprite_draw(&view->camera.canvas, &scene->art->items[ITEM_BREAD], pose);
}

static void draw_storm(const scene_t *scene, const race_t *race, const camera_t *camera,
                       const racer_t *racer, pose_t pose) {
    for (int i = 0; items_raining(racer) && i < RAIN_DROPS; i++) {
        float fallen = (float)((race->play.ticks * 3 + i * 17) % 48);
        vec2_t drop = vec2_step(pose.at, vec2(7 * (float)i - 28, fallen - 42), pose.scale);
        draw_line(&camera->canvas, drop, vec2_step(drop, vec2(-2, 10), pose.scale),
                  float_max(2.4f * pose.scale, 1), COLOUR_SKY);
    }
    int age = int_min(ITEMS_STORM_TICKS - racer->storm, 3 * racer->storm);
    pose.at.y -= 52 * pose.scale;
    pose.scale *= 0.3f + 1.7f * ease_out((float)age / ITEMS_WARNING_TICKS);
    pose.tint =
        !items_raining(racer) && race->play.ticks / 5 % 2 ? COLOUR_ALPHA(COLOUR_WHITE, 130) : 0;
    sprite_draw(&camera->canvas, &scene->art->items[ITEM_STORM], pose);
}

static void draw_afflictions(const scene_t *scene, const race_t *race, const race_view_t *view,
                             const racer_t *racer) {
    const camera_t *camera = &view->camera;
    pose_t pose = bold_pose(camera, view_bus(view->frame, racer).body.position, 0);
    // It flickers through its last second.
    if (racer->bubble > RACE_SECOND || racer->bubble / 4 % 2) {
        float radius = (41 + 1.5f * wave(race, 30, 0)) * camera->zoom;
        draw_disc(&camera->canvas, pose.at, radius, COLOUR_ALPHA(COLOUR_SKY, 70));
        draw_ring(&camera->canvas, pose.at, radius, float_max(3.5f * camera->zoom, 1.2f),
                  0xffc0f0ffU);
    }
    if (racer->bread) {
        draw_bread(scene, race, view, racer);
    }
    if (racer->storm) {
        draw_storm(scene, race, camera, racer, pose);
    }
}

void things_draw_high(const scene_t *scene, const race_t *race, const race_view_t *view) {
    const camera_t *camera = &view->camera;
    if (race_layout(race)->hazard == HAZARD_DEVIL) {
        draw_hazards(scene, race, camera);
    }
    for (int i = 0; i < RACE_MAX_MISSILES; i++) {
        const tracker_t *missile = &race->play.missiles[i].tracker;
        if (race->play.missiles[i].life) {
            vec2_t back = angle_polar(missile->heading, ITEMS_MISSILE_SPEED * camera->rewind);
            pose_t pose = bold_pose(camera, vec2_sub(missile->position, back), missile->heading);
            pose.scale *= 1.25f;
            sprite_draw(&camera->canvas, &scene->art->items[ITEM_MISSILE], pose);
        }
    }
    for (int i = 0; i < race->racer_count; i++) {
        if (race->play.racers[i].fate == FATE_RACING) {
            draw_afflictions(scene, race, view, &race->play.racers[i]);
        }
    }
}
