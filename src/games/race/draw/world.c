#include "games/race/draw/world.h"

#include "games/race/draw/birds.h"
#include "games/race/rules/fence.h"
#include "games/race/rules/items.h"
#include "games/race/rules/laps.h"
#include "games/race/rules/pigeons.h"
#include "games/race/rules/rescue.h"
#include "gfx/badge.h"
#include "gfx/draw.h"
#include "math/ease.h"

// No sprite reaches further than this from its place on the ground.
#define SPRITE_REACH 150.0f
#define RESCUE_HEIGHT 40.0f
#define GROWTH_PER_HEIGHT 0.011f
#define ROOMY_ZOOM 0.55f
#define CRAMPED_ZOOM 0.3f
#define SHELTER_SETBACK (FENCE_FAR + 16)

enum { OWN_BADGE_TICKS = 3 * RACE_SECOND, BLINK_TICKS = 4 };

static bool in_view(const race_view_t *view, vec2_t world) {
    vec2_t at = camera_point(&view->camera, world);
    float reach = SPRITE_REACH * view->camera.zoom;
    return at.x > -reach && at.y > -reach && at.x < (float)view->camera.canvas.width + reach &&
           at.y < (float)view->camera.canvas.height + reach;
}

static pose_t pose_at(const race_view_t *view, vec2_t world, float angle) {
    return (pose_t){
        .at = camera_point(&view->camera, world), .angle = angle, .scale = view->camera.zoom};
}

static void draw_stop(const scene_t *scene, const race_t *race, const race_view_t *view,
                      int index) {
    const waypoints_t *line = race_waypoints(race);
    const track_place_t *stop = &line->track->stops[index];
    const track_node_t *node = waypoints_track_node(line, stop->node);
    float lane = waypoints_lane_of(line, stop->node, stop->position);
    float kerb = (node->half_width + SHELTER_SETBACK) * (lane < 0 ? -1.0f : 1.0f);
    vec2_t shelter = vec2_step(stop->position, vec2_right(stop->along), kerb - lane);
    if (track_edge_distance(line->track, shelter) > FENCE_NEAR) {
        sprite_draw(&view->camera.canvas, &scene->art->shelter, pose_at(view, shelter, 0));
    }

    int wait = race->play.stop_waits[index];
    float bob = angle_sin((float)(race->play.ticks % 600) * (ANGLE_TURN / 40));
    pose_t pose = pose_at(view, stop->position, 0);
    draw_ring(&view->camera.canvas, pose.at, (ITEMS_STOP_RADIUS - 8 + 2 * bob) * view->camera.zoom,
              4 * view->camera.zoom, colour_fade(COLOUR_YELLOW, wait ? 0.3f : 0.9f));
    float grown = ease_pop(1 - (float)wait / 12);
    if (grown > 0.05f) {
        pose.at.y += (6 - 3 * float_abs(bob)) * view->camera.zoom;
        pose.angle = 0.08f * bob;
        pose.scale *= 0.85f * grown;
        sprite_draw(&view->camera.canvas, &scene->art->passenger, pose);
    }
}

static void draw_furniture(const scene_t *scene, const race_t *race, const race_view_t *view) {
    const track_t *track = race_track(race);
    for (int i = 0; i < track->ramp_count; i++) {
        const track_place_t *ramp = &track->ramps[i];
        if (in_view(view, ramp->position)) {
            sprite_draw(&view->camera.canvas, &scene->art->ramp,
                        pose_at(view, ramp->position, angle_of(ramp->along)));
        }
    }
    for (int i = 0; i < track->stop_count; i++) {
        if (in_view(view, track->stops[i].position)) {
            draw_stop(scene, race, view, i);
        }
    }
}

static void draw_ghost(const scene_t *scene, const race_t *race, const race_view_t *view) {
    ghost_point_t point;
    if (laps_rival_at(race, view->racer, view->camera.rewind, &point) &&
        in_view(view, vec2(point.x, point.y))) {
        pose_t pose = pose_at(view, vec2(point.x, point.y), angle_wrap(point.heading));
        pose.fade = 0.4f;
        pose.tint = COLOUR_ALPHA(0xd8f4ffU, 150);
        int model = int_clamp(laps_rival(race)->vehicle, 0, FLEET_MODELS - 1);
        sprite_draw(&view->camera.canvas, &scene->art->buses[model][ART_LIVERIES - 1], pose);
    }
}

static float height_of(const racer_t *racer) {
    return racer->rescue ? RESCUE_HEIGHT * angle_sin(ANGLE_PI * (float)racer->rescue / RESCUE_TICKS)
                         : -racer->flight.position.y;
}

static pose_t bus_pose(const race_t *race, const race_view_t *view, int index) {
    const racer_t *racer = &race->play.racers[index];
    bus_t bus = view_bus(view->frame, racer);
    pose_t pose = pose_at(view, bus.body.position, bus.heading);
    float height = height_of(racer);
    pose.at.y -= 0.6f * height * view->camera.zoom;
    pose.scale *= 1 + GROWTH_PER_HEIGHT * height;
    if (racer->fate == FATE_OUT) {
        pose.tint = COLOUR_ALPHA(COLOUR_INK, 130);
    } else if (racer->shielded / BLINK_TICKS % 2) {
        pose.tint = COLOUR_ALPHA(COLOUR_WHITE, 140);
    }
    // What cannot be hit is see-through to those still racing.
    bool passable = racer->fate != FATE_RACING || race->mode->against_clock;
    if (passable && index != view->racer && race->play.racers[view->racer].fate == FATE_RACING) {
        pose.fade = 0.45f;
    }
    return pose;
}

static void draw_bus(const scene_t *scene, const race_t *race, const race_view_t *view, int index) {
    const racer_t *racer = &race->play.racers[index];
    const entrant_t *entrant = &race->play.entrants[index];
    const sprite_t *sprite = &scene->art->buses[entrant->model][entrant->livery];
    pose_t pose = bus_pose(race, view, index);
    float height = height_of(racer);
    if (height > 0 || (view->camera.zoom > ROOMY_ZOOM && !view->frame->plain && pose.fade == 0)) {
        // Darker in the air, where it alone tells where the bus will land.
        pose_t shadow = {
            .at = vec2_step(pose.at, vec2(4 + 0.5f * height, 5 + height), view->camera.zoom),
            .angle = pose.angle,
            .scale = view->camera.zoom,
            .fade = height > 0 ? 0.45f : 0.68f,
            .tint = COLOUR_INK};
        sprite_draw(&view->camera.canvas, sprite, shadow);
    }
    if (racer->boost) {
        pose_t flame = pose;
        flame.at = vec2_sub(pose.at, angle_polar(pose.angle, FLEET_HALF_LENGTH * pose.scale));
        flame.stretch = vec2(race->play.ticks / 2 % 2 ? 1.3f : 1, 1.2f);
        sprite_draw(&view->camera.canvas, &scene->art->flame, flame);
    }
    sprite_draw(&view->camera.canvas, sprite, pose);
    if (racer->rescue) {
        sprite_draw(&view->camera.canvas, &scene->art->balloon,
                    (pose_t){.at = pose.at,
                             .scale = view->camera.zoom * float_min(0.3f + height / 20, 1.1f)});
    }
}

// The viewer's own goes on top.
static void draw_buses(const scene_t *scene, const race_t *race, const race_view_t *view,
                       bool aloft) {
    for (int turn = 1; turn <= race->racer_count; turn++) {
        int i = (view->racer + turn) % race->racer_count;
        const racer_t *racer = &race->play.racers[i];
        if ((height_of(racer) > 0) == aloft && in_view(view, racer->bus.body.position)) {
            draw_bus(scene, race, view, i);
        }
    }
}

static void draw_missiles(const scene_t *scene, const race_t *race, const race_view_t *view) {
    for (int i = 0; i < RACE_MAX_MISSILES; i++) {
        const missile_t *missile = &race->play.missiles[i];
        if (missile->life && in_view(view, missile->tracker.position)) {
            vec2_t back =
                angle_polar(missile->tracker.heading, ITEMS_MISSILE_SPEED * view->camera.rewind);
            pose_t pose =
                pose_at(view, vec2_sub(missile->tracker.position, back), missile->tracker.heading);
            pose.scale *= 1.25f;
            sprite_draw(&view->camera.canvas, &scene->art->missile, pose);
        }
    }
}

static void draw_own_marker(const race_view_t *view, vec2_t tip, int seat) {
    const colour_t colours[] = {COLOUR_INK, COLOUR_WHITE, badge_colour(seat)};
    float rim = view->camera.zoom > ROOMY_ZOOM ? 1.6f : 1;
    for (int layer = 0; layer < COUNT_OF(colours); layer++) {
        float size = rim * (7.5f - 1.8f * (float)layer);
        vec2_t middle = vec2(tip.x, tip.y - 7.5f * rim);
        draw_triangle(&view->camera.canvas, vec2_step(middle, vec2(0, 1), size),
                      vec2_step(middle, vec2(-0.9f, -0.55f), size),
                      vec2_step(middle, vec2(0.9f, -0.55f), size), colours[layer]);
    }
}

// Other players wear their badges. One's own shrinks to a pointer, to be less in the way.
static void draw_badges(const race_t *race, const race_view_t *view) {
    int unit =
        view->camera.zoom > ROOMY_ZOOM ? view->camera.unit : int_max(view->camera.unit / 2, 1);
    for (int i = 0; i < race->player_count; i++) {
        bool own = i == view->racer;
        if (race->play.racers[i].rescue || !in_view(view, race->play.racers[i].bus.body.position)) {
            continue;
        }
        vec2_t at = bus_pose(race, view, i).at;
        at.y -= FLEET_HALF_LENGTH * view->camera.zoom;
        if (own && race->play.clock >= OWN_BADGE_TICKS) {
            draw_own_marker(view, at, race->play.entrants[i].seat);
        } else if (own || view->camera.zoom > CRAMPED_ZOOM) {
            at.y -= (float)(BADGE_RADIUS * unit);
            badge_draw(&view->camera.canvas, at, unit, race->play.entrants[i].seat);
        }
    }
}

void world_draw(const scene_t *scene, const race_t *race, const race_view_t *view) {
    ground_draw(&scene->ground, view->racer, &view->camera);
    if (race->pigeons->flock.count) {
        glow_blend(scene->glows[view->racer], &view->camera.canvas, &scene->flock_ramp);
    }
    if (!race->reference) {
        draw_furniture(scene, race, view);
    }
    draw_ghost(scene, race, view);
    if (!view->frame->plain) {
        camera_draw_particles(&view->camera, &scene->particles);
    }
    birds_draw_near(scene, race, view);
    draw_buses(scene, race, view, false);
    draw_missiles(scene, race, view);
    draw_buses(scene, race, view, true);
    draw_badges(race, view);
}
