// One frame: the flock's glow fills the screen, and everything else is laid over it.
#include "games/swarm/draw/draw.h"

#include "gfx/draw.h"
#include "math/angle.h"

enum {
    DART_FLOCK = 700,  // up to this many, each tracker is a sprite
    BOLD_FLOCK = 6000, // and up to this many, a dot of four pixels
    TRAIL_TICKS = 10,
    RAMP_CHANGE_TICKS = 90,
};

#define SURROUND 0xff05040fU
#define TRAIL_KEEP 0.8f
#define FIGURE_LIGHT 1.35f
#define FIGURE_KEEP 0.6f // a figure must stay sharp as it moves
#define LEAST_SPRITE_SCALE 0.56f

// Turns the field a quarter if that makes it larger.
static swarm_view_t view_of(const swarm_t *game, const game_frame_t *frame) {
    const canvas_t *screen = &frame->canvas;
    int top = swarm_hud_height(screen), rows = screen->height - top;
    vec2_t size = game->field, room = vec2((float)screen->width, (float)rows);
    float straight = float_min(room.x / size.x, room.y / size.y);
    float sideways = float_min(room.x / size.y, room.y / size.x);
    bool turned = sideways > straight * 1.1f;
    float zoom = turned ? sideways : straight;
    size = vec2_scale(turned ? vec2(size.y, size.x) : size, zoom);
    // A field within a pixel or two of the screen's shape fills it.
    int width = size.x > room.x - 3 ? screen->width : (int)size.x;
    int height = size.y > room.y - 3 ? rows : (int)size.y;
    rect_t area = {(screen->width - width) / 2, screen->height - height - (rows - height) / 4,
                   width, height};
    vec2_t origin =
        vec2_step(vec2(turned ? size.x : 0, 0), game->show.particles.shake_offset, zoom);
    camera_t camera = {canvas_view(screen, area),        origin,        zoom,
                       turned ? vec2(0, 1) : vec2(1, 0), frame->rewind, canvas_unit(screen)};
    return (swarm_view_t){camera, area, turned ? ANGLE_PI / 2 : 0,
                          float_max(zoom, LEAST_SPRITE_SCALE), frame};
}

// The old wave's colours give way to the new one's while it is announced.
static glow_ramp_t wave_ramp(const swarm_t *game) {
    const swarm_wave_t *wave = &game->world.wave;
    const glow_ramp_t *from =
        &game->art->ramps[swarm_plan_of(game, int_max(1, wave->number - 1))->ramp];
    glow_ramp_t ramp = *swarm_wave_ramp(game);
    float change = (float)wave->ticks / RAMP_CHANGE_TICKS;
    for (int level = 0; level < GLOW_LEVELS && change < 1; level++) {
        ramp.colours[level] = colour_mix(from->colours[level], ramp.colours[level], change);
    }
    return ramp;
}

// The size that the flock is drawn for. It changes as a new wave pours in, not when it is
// announced.
static int shown_size(const swarm_t *game) {
    const swarm_wave_t *wave = &game->world.wave;
    bool arrived =
        wave->ticks >= SWARM_WARNING_TICKS || game->options.hold_flock || game->body.count > 0;
    return int_max(1, arrived ? wave->size : int_max(game->flock.count, wave->size / 6));
}

// The more trackers there are to a pixel, the less light each gives.
static float tracker_light(int size, float zoom, bool bold) {
    float root = float_sqrt(zoom * zoom * SWARM_FULL_FLOCK / (float)size / (bold ? 4.0f : 1.0f));
    return float_min(20 * root * float_sqrt(root), 150);
}

static void plot_flock(swarm_t *game, const canvas_t *screen, glow_view_t view, float light) {
    swarm_show_t *show = &game->show;
    float elapsed = (float)(game->world.tick - show->drawn_tick) + show->drawn_rewind - view.rewind;
    show->drawn_tick = game->world.tick;
    show->drawn_rewind = view.rewind;
    // After a gap in the drawing, trails are made up by running each tracker backward.
    int steps = elapsed > TRAIL_TICKS ? TRAIL_TICKS : 1;
    float ticks = steps > 1 ? 1 : float_clamp(elapsed, 0, 3), rewind = view.rewind;
    float loss = 1 - (game->body.count > 0 ? FIGURE_KEEP : TRAIL_KEEP);
    light *= game->body.count > 0 ? FIGURE_LIGHT : 1;
    for (int back = steps - 1; back >= 0; back--) {
        float keep = back == TRAIL_TICKS - 1 ? 0 : 1 - loss * ticks;
        bool fresh = !glow_begin(show->glow, screen, keep);
        view.rewind = rewind + (float)back;
        view.strength = int_clamp(float_round(light * (fresh ? 1 : ticks)), 1, GLOW_LEVELS - 1);
        bool located = !fresh && view.rewind == 0 && show->spots_tick == game->world.tick;
        for (int i = 0; i < COUNT_OF(show->spots) && (fresh || ticks > 0); i++) {
            if (located) {
                glow_light(show->glow, show->spots[i], show->spot_counts[i], view);
            } else {
                glow_plot(show->glow, i ? &game->body : &game->flock, view);
            }
        }
        show->spots_tick = -1;
    }
}

static void draw_darts(const swarm_t *game, const swarm_view_t *view, colour_t colour) {
    const flock_t *flock = &game->flock;
    for (int i = 0; i < flock->count; i++) {
        body_t body = {flock_position(flock, i), flock_velocity(flock, i)};
        sprite_draw(
            &view->camera.canvas, &game->art->dart,
            (pose_t){camera_body(&view->camera, body), angle_of(body.velocity) + view->angle,
                     view->scale * (game->world.wave.number == 1 ? 1.15f : 0.75f), .tint = colour});
    }
}

// What lies outside the field is blanked and fenced off.
static void draw_surround(const canvas_t *screen, rect_t area) {
    int right = area.x + area.width, bottom = area.y + area.height;
    const rect_t margins[] = {{0, area.y, area.x, area.height},
                              {right, area.y, screen->width - right, area.height},
                              {0, 0, screen->width, area.y},
                              {0, bottom, screen->width, screen->height - bottom}};
    const rect_t fences[] = {{area.x - 1, area.y, 1, area.height},
                             {right, area.y, 1, area.height},
                             {0, area.y - 1, screen->width, 1},
                             {0, bottom, screen->width, 1}};
    for (int i = 0; i < COUNT_OF(margins); i++) {
        canvas_fill(screen, margins[i], SURROUND);
        canvas_fill(screen, fences[i], COLOUR_SLATE);
    }
}

void swarm_prepare(void *state, const game_frame_t *frame) {
    swarm_t *game = state;
    swarm_view_t view = view_of(game, frame);
    int size = shown_size(game);
    float zoom = view.camera.zoom;
    glow_view_t lens = {vec2_add(view.camera.origin, vec2((float)view.area.x, (float)view.area.y)),
                        zoom, view.camera.turn, frame->rewind,
                        .bold = (float)size <= BOLD_FLOCK * zoom * zoom};
    game->show.lens = lens;
    game->show.lens.origin = vec2_step(lens.origin, game->show.particles.shake_offset, -zoom);
    plot_flock(game, &frame->canvas, lens, tracker_light(size, zoom, lens.bold));
    if (!frame->plain) {
        glow_add_haze(game->show.glow, 0.6f);
        swarm_prepare_backdrop(game, &view);
    }
    game->show.ramp = wave_ramp(game);
}

void swarm_draw(const void *state, const game_frame_t *frame) {
    const swarm_t *game = state;
    const canvas_t *band = &frame->canvas;
    swarm_view_t view = view_of(game, frame);
    glow_paint(game->show.glow, band, &game->show.ramp);
    draw_surround(band, view.area);
    swarm_draw_backdrop(game, &view);
    if (shown_size(game) <= DART_FLOCK && game->flock.count <= DART_FLOCK) {
        draw_darts(game, &view, game->show.ramp.colours[210]);
    }
    swarm_draw_actors(game, &view);
    swarm_draw_hud(game, band);
    if (!frame->demo) {
        swarm_draw_banners(game, frame);
    }
    // Nothing may hide a ship that is flying.
    swarm_draw_fleet(game, &view);
    if (game->arc.stage == STAGE_CHOICE && game->world.ending_ticks == 0) {
        swarm_draw_cards(game, band);
    }
}
