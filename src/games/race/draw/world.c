#include "games/race/draw/world.h"

#include "games/race/draw/birds.h"
#include "games/race/draw/fixtures.h"
#include "games/race/draw/hud.h"
#include "games/race/draw/things.h"
#include "games/race/rules/laps.h"
#include "games/race/rules/rescue.h"
#include "gfx/badge.h"

// No sprite reaches further than this from its place on the ground.
#define SPRITE_REACH 150.0f
#define RESCUE_HEIGHT 40.0f
#define GROWTH_PER_HEIGHT 0.011f
#define ROOMY_ZOOM 0.55f
#define CRAMPED_ZOOM 0.3f
#define FACE_ROOM 75.0f

enum { OWN_BADGE_TICKS = 3 * RACE_SECOND, BLINK_TICKS = 4 };

static bool in_view(const race_view_t *view, vec2_t world) {
    return fixtures_in_view(&view->camera, world, SPRITE_REACH);
}

static void draw_ghost(const scene_t *scene, const race_t *race, const race_view_t *view) {
    ghost_point_t point;
    if (laps_rival_at(race, view->racer, view->camera.rewind, &point) &&
        in_view(view, vec2(point.x, point.y))) {
        pose_t pose =
            fixtures_pose(&view->camera, vec2(point.x, point.y), angle_wrap(point.heading));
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
    pose_t pose = fixtures_pose(&view->camera, bus.body.position, bus.heading);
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
    if (passable && !race->mode->one_view && index != view->racer &&
        race->play.racers[view->racer].fate == FATE_RACING) {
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

static bool is_clear_above(const race_t *race, int index) {
    vec2_t above = vec2_add(race->play.racers[index].bus.body.position, vec2(0, -FACE_ROOM / 1.5f));
    for (int i = 0; i < race->racer_count; i++) {
        if (i != index &&
            vec2_distance(race->play.racers[i].bus.body.position, above) < FACE_ROOM) {
            return false;
        }
    }
    return true;
}

// Rivals show their faces on the grid, and afterwards only the one to catch does, if its face
// would hide no bus.
static bool wears_badge(const race_t *race, const race_view_t *view, int index) {
    const racer_t *racer = &race->play.racers[index];
    if (race->mode->one_view) {
        return racer->fate != FATE_OUT &&
               (race_is_player(race, index) || race->play.knockout.bout_ticks <= 0);
    }
    bool next =
        racer->place + 1 == race->play.racers[view->racer].place && is_clear_above(race, index);
    bool shown =
        race_is_player(race, index) || (rivals_of(race, index) && (next || race->play.clock == 0));
    return index == view->racer || (shown && view->camera.zoom > CRAMPED_ZOOM);
}

// One's own badge shrinks to a pointer, to be less in the way.
static void draw_badges(const race_t *race, const race_view_t *view) {
    const camera_t *camera = &view->camera;
    int unit = camera->zoom > ROOMY_ZOOM ? camera->unit : int_max(camera->unit / 2, 1);
    for (int i = race->racer_count - 1; i >= 0; i--) {
        if (race->play.racers[i].rescue || !wears_badge(race, view, i) ||
            !in_view(view, race->play.racers[i].bus.body.position)) {
            continue;
        }
        vec2_t at = bus_pose(race, view, i).at;
        bool waiting = race->play.clock == 0 || race->play.held;
        // On the grid there is no room above.
        at.y -= (waiting ? -FLEET_HALF_WIDTH / 2 : FLEET_HALF_LENGTH) * camera->zoom;
        bool small = race->mode->one_view ? race->play.knockout.bout_ticks >= OWN_BADGE_TICKS / 2
                                          : i == view->racer && race->play.clock >= OWN_BADGE_TICKS;
        if (small) {
            const race_art_t *art = race->host.art;
            sprite_draw(&camera->canvas, &art->markers[race->play.entrants[i].seat],
                        (pose_t){.at = at, .scale = camera->zoom > ROOMY_ZOOM ? 1.6f : 1});
        } else {
            at.y -= (float)(BADGE_RADIUS * unit);
            race_hud_draw_badge(race, &camera->canvas, at, unit, i);
        }
    }
}

void world_draw(const scene_t *scene, const race_t *race, const race_view_t *view) {
    ground_draw(&scene->ground, view->racer, &view->camera);
    things_draw_low(scene, race, &view->camera);
    draw_ghost(scene, race, view);
    if (!view->frame->plain) {
        particles_draw(&scene->particles, &view->camera);
    }
    birds_draw_under(&scene->birds, race, &view->camera);
    draw_buses(scene, race, view, false);
    draw_buses(scene, race, view, true);
    birds_draw_over(&scene->birds, race, &view->camera);
    things_draw_high(scene, race, view);
    draw_badges(race, view);
}
