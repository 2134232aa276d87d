#include "games/race/draw/scene.h"

#include "games/race/draw/birds.h"
#include "games/race/draw/choose.h"
#include "games/race/draw/effects.h"
#include "games/race/draw/hud.h"
#include "games/race/draw/knockout_view.h"
#include "games/race/draw/panes.h"
#include "games/race/draw/podium.h"
#include "games/race/draw/signs.h"
#include "games/race/draw/tables.h"
#include "games/race/draw/world.h"
#include "physics/follower.h"

#include <string.h>

// How far the bus may sit from the middle of its pane, as a share of the pane's size.
#define LEAD_SHARE 0.24f
#define LEAD_FOLLOW 0.035f
#define LEAD_DISTANCE 380.0f
#define FULL_LEAD_SPEED 7.0f
#define LEAST_LEAD 0.35f
#define SHAKE_KEPT 0.85f

enum { CURTAIN_TICKS = 30, MOST_TICKS_A_FRAME = 6, ARENA_ROUNDING = 256 };

size_t scene_memory(int rounds) {
    return sizeof(scene_t) + ARENA_ROUNDING + (size_t)rounds * SCENERY_BYTES;
}

// Toward the road that is coming, so that a corner is in view before the bus turns for it.
static vec2_t wanted_lead(const race_t *race, int index) {
    const racer_t *racer = &race->play.racers[index];
    const waypoints_t *line = race_waypoints(race);
    vec2_t ahead = waypoints_at(line, racer->progress.distance + LEAD_DISTANCE / line->spacing, 0);
    if (racer->in_short_cut) {
        ahead =
            vec2_step(racer->bus.body.position, race_layout(race)->short_cut.along, LEAD_DISTANCE);
    }
    vec2_t road =
        vec2_limit(vec2_scale(vec2_sub(ahead, racer->bus.body.position), 1 / LEAD_DISTANCE), 1);
    vec2_t motion = vec2_limit(vec2_scale(racer->bus.body.velocity, 1 / FULL_LEAD_SPEED), 1);
    return vec2_limit(
        vec2_step(vec2_scale(road, LEAST_LEAD + 0.3f * vec2_length(motion)), motion, 0.45f), 1);
}

static void begin_round(scene_t *scene, const race_t *race) {
    scene->round = race->play.round;
    ground_set_scenery(&scene->ground, race, scene->sceneries[scene->round]);
    birds_settle(&scene->birds, race);
    memset(&scene->particles, 0, sizeof scene->particles);
    for (int i = 0; i < race->player_count; i++) {
        vec2_t lead = wanted_lead(race, i);
        scene->looks_ahead[i] = (look_ahead_t){.lead = lead, .lead_before = lead};
    }
}

scene_t *scene_create(const race_t *race, arena_t *arena) {
    scene_t *scene = ARENA_NEW(arena, scene_t, 1);
    scene->art = race->host.art;
    for (int round = 0; round < race->rounds; round++) {
        scene->sceneries[round] = scenery_create(scene->art->scenery, &race->layouts[round], arena);
    }

    begin_round(scene, race);
    return scene;
}

void scene_follow(scene_t *scene, const race_t *race) {
    if (scene->round != race->play.round) {
        begin_round(scene, race);
    }
    for (int i = 0; i < race->player_count; i++) {
        look_ahead_t *look = &scene->looks_ahead[i];
        look->lead_before = look->lead;
        look->lead = follower_step(look->lead, wanted_lead(race, i), LEAD_FOLLOW);
        look->shake = look->shake > 0.1f ? look->shake * SHAKE_KEPT : 0;
    }
    effects_follow(scene, race);
    birds_follow(&scene->birds, race);
}

// In whole pixels, so that the ground can be copied.
static vec2_t aim_camera(const scene_t *scene, const race_t *race, const race_view_t *view) {
    const look_ahead_t *look = &scene->looks_ahead[view->racer];
    vec2_t lead = vec2_lerp(look->lead, look->lead_before, view->camera.rewind);
    vec2_t focus = vec2_add(view_bus(view->frame, &race->play.racers[view->racer]).body.position,
                            angle_polar(2.4f * (float)(race->play.ticks % 1000), look->shake));
    float x = (float)view->camera.canvas.width * (0.5f - LEAD_SHARE * lead.x) -
              focus.x * view->camera.zoom;
    float y = (float)view->camera.canvas.height * (0.5f - LEAD_SHARE * lead.y) -
              focus.y * view->camera.zoom;
    return vec2((float)float_round(x), (float)float_round(y));
}

race_view_t scene_view(const scene_t *scene, const race_t *race, const game_frame_t *frame,
                       int player) {
    panes_t panes = panes_split(canvas_bounds(&frame->canvas), race_view_count(race));
    race_view_t view = {.camera = {.canvas = canvas_view(&frame->canvas, panes.areas[player]),
                                   .zoom = panes.zoom,
                                   .rewind = frame->rewind,
                                   .unit = canvas_unit(&frame->canvas)},
                        .racer = player,
                        .frame = frame};
    if (race->mode->one_view) {
        knockout_view_aim(race, &view.camera);
    } else {
        view.camera.origin = aim_camera(scene, race, &view);
    }
    return view;
}

// A race opens behind a curtain, which spreads the painting of its first tiles over many frames.
static bool is_opening(const race_t *race) {
    return race->play.phase == PHASE_COUNTDOWN && race->play.phase_ticks < CURTAIN_TICKS;
}

static race_view_t open_curtain(const race_t *race, race_view_t view) {
    if (is_opening(race)) {
        rect_t open = canvas_bounds(&view.camera.canvas);
        open.width = int_max(open.width * race->play.phase_ticks / CURTAIN_TICKS, 1);
        view.camera.canvas = canvas_view(&view.camera.canvas, open);
    }
    return view;
}

static void draw_dividers(const canvas_t *canvas, const panes_t *panes, int unit) {
    rect_t first = panes->areas[0];
    if (first.width < canvas->width) {
        canvas_fill(canvas, (rect_t){first.width - unit, 0, 2 * unit, canvas->height}, COLOUR_INK);
    }
    if (first.height < canvas->height) {
        canvas_fill(canvas, (rect_t){0, first.height - unit, canvas->width, 2 * unit}, COLOUR_INK);
    }
}

void scene_prepare(void *game, const game_frame_t *frame) {
    const race_t *race = game;
    scene_t *scene = race->scene;
    if (race->play.phase == PHASE_CHOOSE || podium_showing(race)) {
        return;
    }
    panes_t panes = panes_split(canvas_bounds(&frame->canvas), race_view_count(race));
    float zoom = scene_view(scene, race, frame, 0).camera.zoom;
    int ticks = race->play.ticks - scene->drawn_at;
    bool moving = race->play.phase == PHASE_RACING && ticks > 0 && ticks <= MOST_TICKS_A_FRAME;
    ground_arrange(&scene->ground, race_view_count(race), panes.areas[0].width,
                   panes.areas[0].height, zoom, moving);
    scene->drawn_at = race->play.ticks;
    race_hud_prepare(scene, race, &frame->canvas, &panes);
    birds_prepare(&scene->birds, scene->art, zoom, moving || is_opening(race));
    for (int i = 0; i < race_view_count(race); i++) {
        race_view_t view = open_curtain(race, scene_view(scene, race, frame, i));
        body_t followed =
            race->mode->one_view ? race->play.knockout.middle : race->play.racers[i].bus.body;
        ground_request(&scene->ground, i, &view.camera, followed.velocity);
    }
    ground_paint_requests(&scene->ground, race->host.parallel);
}

static void draw_panes(const scene_t *scene, const race_t *race, const game_frame_t *frame) {
    const canvas_t *screen = &frame->canvas;
    panes_t panes = panes_split(canvas_bounds(screen), race_view_count(race));
    int unit = canvas_unit(screen);
    bool spare = panes.count > race_view_count(race);
    for (int i = 0; i < race_view_count(race); i++) {
        race_view_t view = scene_view(scene, race, frame, i);
        if (view.camera.canvas.above >= canvas_end_row(&view.camera.canvas)) {
            continue;
        }
        race_view_t opening = open_curtain(race, view);
        if (opening.camera.canvas.width < view.camera.canvas.width) {
            canvas_fill(screen, panes.areas[i], COLOUR_INK);
        }
        world_draw(scene, race, &opening);
        if (race->play.phase <= PHASE_RACING && race->mode->one_view) {
            knockout_view_draw(race, &view);
        } else if (race->play.phase <= PHASE_RACING) {
            race_hud_draw(scene, race, &view, !spare);
            signs_draw_for_player(race, &view);
        }
    }
    if (spare) {
        canvas_t pane = canvas_view(screen, panes.areas[race->player_count]);
        race_hud_draw_spare_pane(scene, race, &pane, unit);
    }
    draw_dividers(screen, &panes, unit);
}

void scene_draw(const void *game, const game_frame_t *frame) {
    const race_t *race = game;
    const scene_t *scene = race->scene;
    if (podium_showing(race)) {
        podium_draw(race, frame);
        return;
    }
    if (race->play.phase == PHASE_CHOOSE) {
        choose_draw(scene->art, race, frame);
        return;
    }
    draw_panes(scene, race, frame);
    if (frame->demo) {
        return;
    }
    if (race->play.phase <= PHASE_RACING) {
        signs_draw_start(race, &frame->canvas);
    } else {
        tables_draw(scene->art, race, frame);
    }
}
