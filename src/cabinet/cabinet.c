#include "cabinet/screens/marquee.h"
#include "cabinet/state.h"
#include "cabinet/visit/credits.h"
#include "gfx/bands.h"

#include <stdlib.h>
#include <string.h>

enum {
    ART_BYTES = 5 << 20,
    // Room for the largest flock. It is only reserved: the system backs what a game touches.
    MOST_GAME_BYTES = 256 << 20,
    LEAST_GAME_BYTES = 16 << 20,
    NUDGE_TICKS = 8,
    // A multiple of every animation's period, and small enough for a float to hold fractions.
    CLOCK_WRAP = 7 * 9 * 25 * 256,
    LONGEST_COUNT = 1 << 23,
};

static bool reserve_game_memory(arena_t *arena) {
    for (size_t size = MOST_GAME_BYTES; size >= LEAST_GAME_BYTES; size /= 2) {
        if (arena_create(arena, size)) {
            return true;
        }
    }
    return false;
}

static void equip(context_t *context, const cabinet_setup_t *setup) {
    context->panel = setup->panel;
    context->settings = setup->settings;
    context->host = (game_host_t){.kernel = setup->kernel, .parallel = setup->parallel};
    context->can_quit = setup->can_quit;
    context->shape = 1000 * 16 / 9;
    context->rng = rng_seed(setup->seed, 0);
    context->catalogue.settings = &context->settings;
    context->catalogue.game_count = setup->game_count;
    memcpy(context->catalogue.games, setup->games, sizeof setup->games);
    context->visit = (visit_t){.pick.game = setup->games[0]};
    if (setup->first_game) {
        context->visit = (visit_t){.pick.game = setup->first_game,
                                   .seats = 1,
                                   .given = true,
                                   .menus = true,
                                   .eager = true};
    }
}

cabinet_t *cabinet_create(const cabinet_setup_t *setup) {
    cabinet_t *cabinet = calloc(1, sizeof *cabinet);
    if (!cabinet || !arena_create(&cabinet->art_arena, ART_BYTES) ||
        !reserve_game_memory(&cabinet->context.match.arena)) {
        cabinet_destroy(cabinet);
        return NULL;
    }
    equip(&cabinet->context, setup);
    logo_bake(&cabinet->context.logo, &cabinet->art_arena);
    street_bake(&cabinet->context.street, &cabinet->art_arena);
    flow_start(&cabinet->flow, &cabinet->context);
    return cabinet;
}

void cabinet_destroy(cabinet_t *cabinet) {
    if (cabinet) {
        arena_destroy(&cabinet->context.match.arena);
        arena_destroy(&cabinet->art_arena);
        free(cabinet);
    }
}

void cabinet_event(cabinet_t *cabinet, const cabinet_event_t *event) {
    context_t *context = &cabinet->context;
    match_t *match = &context->match;
    switch (event->kind) {
    case CABINET_ART_LOADED:
        context->catalogue.art[event->art.game] = event->art.data;
        break;
    case CABINET_TRACK_ADDED:
    case CABINET_TRACK_REMOVED:
    case CABINET_TRACKS_ANSWERED:
    case CABINET_STICK:
        tracks_event(context, event);
        break;
    case CABINET_DELIVERED:
        if (match_deliver(match, event->delivery.serial, event->delivery.tracks)) {
            match->has_ghost = event->delivery.ghost &&
                               records_unpack_ghost(&context->records, event->delivery.ghost,
                                                    match->tracks[0]->id, &match->ghost);
        }
        break;
    case CABINET_SERVICE_ANSWER:
        context->service.answer = *event->service_answer;
        break;
    case CABINET_BACKUP_FOUND:
        context->service.backup_found = true;
        break;
    case CABINET_LOGO_LOADED:
        context->owner_logo = event->logo;
        break;
    case CABINET_MACHINE:
        // Without the unused room for problems, which is nearly all of it.
        memcpy(&context->machine, event->machine,
               offsetof(cabinet_machine_t, problems) +
                   (size_t)event->machine->problem_count * CABINET_PROBLEM_SIZE);
        break;
    case CABINET_SETTINGS:
        context->settings = *event->settings;
        break;
    case CABINET_CAPACITY:
        context->flock_capacity = event->flock_capacity;
        break;
    case CABINET_FRAME_TIMED:
        overlay_note(&cabinet->overlay, event->frame.work_ms, event->frame.interval_ms);
        break;
    }
}

static void keep_time(context_t *context) {
    const panel_tick_t *input = &context->input;
    zone_t zone = context->screen->zone;
    bool visited = input->active || input->coins || input->service;
    context->idle_ticks = visited ? 0 : int_min(context->idle_ticks + 1, LONGEST_COUNT);
    if (visited && (zone == ZONE_GAME || zone == ZONE_SERVICE)) {
        screen_restart_timer(context);
    }
    context->clock = (context->clock + 1) % CLOCK_WRAP;
    context->age = int_min(context->age + 1, LONGEST_COUNT);
    context->nudge = float_max(0, context->nudge - 1.0f / NUDGE_TICKS);
}

static void finish_output(context_t *context) {
    cabinet_output_t *output = &context->output;
    const screen_t *screen = context->screen;
    if (screen->zone == ZONE_LOBBY || screen->zone == ZONE_TRACKS ||
        (screen->music && (screen->zone != ZONE_ATTRACT || context->settings.attract_sound))) {
        output->events.sound.tune = "title";
    }
    if (!context->settings.rumble) {
        memset(output->events.rumble, 0, sizeof output->events.rumble);
    }
    if (context->match.live || output->ended) {
        output->game = context->match.pick.game;
        output->state = context->match.state;
    }
}

cabinet_output_t cabinet_tick(cabinet_t *cabinet, const panel_tick_t *input) {
    context_t *context = &cabinet->context;
    context->input = *input;
    service_apply_lock(context);
    context->plugged_seats = input->offered;
    context->output = (cabinet_output_t){0};
    context->match.moving = false;
    keys_tick(&context->keys, input);

    keep_time(context);
    credits_tick(context);
    tally_tick(&context->tally, context->match.live);
    outcome_t interruption = service_watch(&cabinet->watch, context);
    if (!interruption && tracks_offer_stick(context)) {
        interruption = OUTCOME_IMPORT;
    }
    flow_tick(&cabinet->flow, context, interruption);
    volume_tick(&cabinet->volume, context);
    finish_output(context);
    return context->output;
}

// One of the open screens.
typedef struct {
    cabinet_t *cabinet;
    int level;
    ui_keys_t keys;
} layer_t;

static void draw_layer(const void *given, const game_frame_t *frame) {
    const layer_t *layer = given;
    cabinet_t *cabinet = layer->cabinet;
    context_t *context = &cabinet->context;
    const flow_t *flow = &cabinet->flow;
    ui_t ui = ui_make(frame, context->age, context->clock);
    ui.nudge = context->nudge;
    ui.keys = layer->keys;
    flow->open[layer->level]->draw(context, &ui);
    if (layer->level < flow->top) {
        return;
    }
    if (flow->wipe) {
        ui_wipe(&ui, ((float)flow->wipe - frame->rewind) / WIPE_TICKS);
    }
    if (context->settings.frame_times && !context->output.blanked) {
        overlay_draw(&cabinet->overlay, &ui,
                     context->match.moving ? context->match.status.trackers : 0);
    }
    volume_draw(&cabinet->volume, &ui, context->settings.volume);
}

// A band with no rows goes first and alone, so that the rest find every cache up to date.
static void draw_layer_in_bands(const layer_t *layer, game_frame_t frame) {
    if (bands_count(&frame.canvas) > 1) {
        game_frame_t rehearsal = frame;
        rehearsal.canvas = canvas_rows(&frame.canvas, 0, 0);
        draw_layer(layer, &rehearsal);
        frame.prepared = true;
    }
    game_draw_bands(&frame, draw_layer, layer);
}

void cabinet_draw(cabinet_t *cabinet, const game_frame_t *frame) {
    context_t *context = &cabinet->context;
    flow_t *flow = &cabinet->flow;
    context->shape =
        int_clamp(1000 * frame->canvas.width / frame->canvas.height, GAME_NARROWEST, GAME_WIDEST);
    ui_keys_t keys = screen_keys(context, screen_leader(context));
    // What lies under a dialog must not reach the screen by itself.
    const bands_t unshown = {context->host.parallel};
    for (int level = flow->top - context->screen->dialog; level <= flow->top; level++) {
        game_frame_t own = *frame;
        own.canvas.bands = level < flow->top ? &unshown : own.canvas.bands;
        context->own = flow->states[level];
        draw_layer_in_bands(&(layer_t){cabinet, level, keys}, own);
    }
}

void cabinet_draw_marquee(cabinet_t *cabinet, canvas_t canvas) {
    game_frame_t frame = {.canvas = canvas};
    ui_t ui = ui_make(&frame, LONGEST_COUNT, 0);
    marquee_draw(&cabinet->context, &ui);
}

const char *cabinet_screen(const cabinet_t *cabinet) {
    return cabinet->context.screen->name;
}

int cabinet_credits(const cabinet_t *cabinet) {
    return cabinet->context.records.accounting.credits;
}

bool cabinet_restore(cabinet_t *cabinet, const cabinet_blob_t *blob) {
    return records_restore(&cabinet->context.records, blob);
}

cabinet_merge_t cabinet_merge(cabinet_t *cabinet, const cabinet_blob_t *before,
                              const cabinet_blob_t *found) {
    context_t *context = &cabinet->context;
    return records_merge(&context->records, before, found, context->catalogue.games,
                         context->catalogue.game_count);
}

bool cabinet_next_save(cabinet_t *cabinet, cabinet_blob_t *blob) {
    return records_next_save(&cabinet->context.records, blob);
}
