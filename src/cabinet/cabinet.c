#include "cabinet/screens/lobby.h"
#include "cabinet/service/service.h"
#include "cabinet/state.h"
#include "cabinet/visit/credits.h"
#include "controls/roster.h"

#include <stdlib.h>

enum {
    ART_BYTES = 5 << 20,
    // Room for the largest flock. It is only reserved: the system backs what a game touches.
    MOST_GAME_BYTES = 256 << 20,
    LEAST_GAME_BYTES = 16 << 20,
    WIPE_TICKS = 12, // to close, and as many to open
    NUDGE_TICKS = 8,
    // A multiple of every animation's period, and small enough for a float to hold fractions.
    CLOCK_WRAP = 7 * 9 * 25 * 256,
    LONGEST_COUNT = 1 << 23,
    LOOK_FOR_CONTROLLERS_TICKS = 15,
};

static bool reserve_game_memory(arena_t *arena) {
    for (size_t size = MOST_GAME_BYTES; size >= LEAST_GAME_BYTES; size /= 2) {
        if (arena_create(arena, size)) {
            return true;
        }
    }
    return false;
}

cabinet_t *cabinet_create(const cabinet_setup_t *setup) {
    cabinet_t *cabinet = calloc(1, sizeof *cabinet);
    if (!cabinet) {
        return NULL;
    }
    if (!arena_create(&cabinet->art_arena, ART_BYTES) ||
        !reserve_game_memory(&cabinet->match.arena)) {
        cabinet_destroy(cabinet);
        return NULL;
    }
    cabinet->setup = *setup;
    cabinet->shape = 1000 * 16 / 9;
    cabinet->rng = rng_seed(setup->seed, 0);
    cabinet->shown.game = -1;
    logo_bake(&cabinet->logo, &cabinet->art_arena);
    street_bake(&cabinet->street, &cabinet->art_arena);
    cabinet_show(cabinet, &screen_title);
    lobby_open_first_game(cabinet, setup->first_game);
    return cabinet;
}

void cabinet_destroy(cabinet_t *cabinet) {
    if (cabinet) {
        arena_destroy(&cabinet->match.arena);
        arena_destroy(&cabinet->art_arena);
        free(cabinet);
    }
}

void cabinet_restart_timer(cabinet_t *cabinet) {
    cabinet->time_left = cabinet->screen->seconds * SECOND;
}

void cabinet_show(cabinet_t *cabinet, const screen_t *screen) {
    cabinet->screen = screen;
    cabinet->next = NULL;
    cabinet->age = cabinet->cursor = cabinet->phase = 0;
    cabinet->glide = 0;
    cabinet_restart_timer(cabinet);
    if (screen->enter) {
        screen->enter(cabinet);
    }
}

void cabinet_wipe_to(cabinet_t *cabinet, const screen_t *screen) {
    // One that is still opening closes again from as far as it has come.
    cabinet->wipe = int_max(1, int_min(cabinet->wipe, 2 * WIPE_TICKS - cabinet->wipe));
    cabinet->next = screen;
}

void cabinet_cue(cabinet_t *cabinet, cue_kind_t cue) {
    cues_play(&cabinet->output.events.sound, cue);
    cabinet->nudge = cue == CUE_MOVE ? 1 : cabinet->nudge;
}

void cabinet_move_cursor(cabinet_t *cabinet, int step, int count) {
    if (step && count > 1) {
        cabinet->cursor = int_wrap(cabinet->cursor + step, count);
        cabinet_cue(cabinet, CUE_MOVE);
        // A stick that is wedged over repeats for ever, and must not buy time.
        if (cabinet->idle_ticks < SECOND) {
            cabinet_restart_timer(cabinet);
        }
    }
}

static void look_for_controllers(cabinet_t *cabinet) {
    roster_entry_t entries[ROSTER_LIMIT];
    int count = roster_list(cabinet->setup.panel, entries, ROSTER_LIMIT);
    cabinet->plugged_seats = 0;
    for (int index = 0; index < count; index++) {
        cabinet->plugged_seats |= entries[index].seats;
    }
}

static void keep_time(cabinet_t *cabinet) {
    const float glide_kept = 0.78f;
    const panel_tick_t *input = &cabinet->input;
    zone_t zone = cabinet->screen->zone;
    bool visited = input->active || input->coins || input->service;
    cabinet->idle_ticks = visited ? 0 : int_min(cabinet->idle_ticks + 1, LONGEST_COUNT);
    if (visited && (zone == ZONE_GAME || zone == ZONE_SERVICE)) {
        cabinet_restart_timer(cabinet);
    }
    cabinet->clock = (cabinet->clock + 1) % CLOCK_WRAP;
    cabinet->age = int_min(cabinet->age + 1, LONGEST_COUNT);
    cabinet->glide = float_abs(cabinet->glide) > 0.001f ? cabinet->glide * glide_kept : 0;
    cabinet->nudge = float_max(0, cabinet->nudge - 1.0f / NUDGE_TICKS);
    if (cabinet->next) {
        cabinet->wipe = int_min(cabinet->wipe + 1, WIPE_TICKS);
    } else if (cabinet->wipe) {
        cabinet->wipe = (cabinet->wipe + 1) % (2 * WIPE_TICKS);
    }
}

static void run_screen(cabinet_t *cabinet) {
    const screen_t *screen = cabinet->screen;
    if (screen->tick) {
        screen->tick(cabinet);
    }
    if (cabinet->next || cabinet->screen != screen || --cabinet->time_left > 0) {
        return;
    }
    if (screen->expire) {
        screen->expire(cabinet);
    } else {
        match_end(cabinet);
        cabinet_wipe_to(cabinet, &screen_title);
    }
}

static void finish_output(cabinet_t *cabinet) {
    cabinet_output_t *output = &cabinet->output;
    const screen_t *screen = cabinet->screen;
    const settings_t *settings = cabinet->setup.settings;
    output->blanked = screen == &screen_blank && !cabinet->wipe;
    bool attracting = screen->zone == ZONE_ATTRACT && screen != &screen_blank;
    if ((attracting && screen != &screen_demo && settings->attract_sound) ||
        screen->zone == ZONE_LOBBY || screen == &screen_initials || screen == &screen_table) {
        output->events.sound.tune = "title";
    }
    for (int seat = 0; seat < SEAT_COUNT && !settings->rumble; seat++) {
        output->events.rumble[seat] = 0;
    }
    if (cabinet->match.live || output->ended) {
        output->game = pick_game(cabinet, cabinet->match.pick);
        output->state = cabinet->match.state;
    }
}

cabinet_output_t cabinet_tick(cabinet_t *cabinet, const panel_tick_t *input) {
    cabinet->input = *input;
    cabinet->output = (cabinet_output_t){0};
    cabinet->match.moving = false;
    keys_tick(&cabinet->keys, input);
    if (cabinet->clock % LOOK_FOR_CONTROLLERS_TICKS == 0) {
        look_for_controllers(cabinet);
    }
    keep_time(cabinet);
    credits_tick(cabinet);
    if (!service_watch(cabinet)) {
        if (!cabinet->next) {
            run_screen(cabinet);
        } else if (cabinet->wipe >= WIPE_TICKS) {
            cabinet_show(cabinet, cabinet->next);
        }
    }
    finish_output(cabinet);
    return cabinet->output;
}

void cabinet_draw(cabinet_t *cabinet, const game_frame_t *frame) {
    cabinet->shape =
        int_clamp(1000 * frame->canvas.width / frame->canvas.height, GAME_NARROWEST, GAME_WIDEST);
    ui_t ui = ui_make(frame, cabinet->age, cabinet->clock);
    ui.nudge = cabinet->nudge;
    cabinet->screen->draw(cabinet, &ui);
    if (cabinet->wipe) {
        ui_wipe(&ui, ((float)cabinet->wipe - frame->rewind) / WIPE_TICKS);
    }
    if (cabinet->setup.settings->frame_times && cabinet->screen != &screen_blank) {
        overlay_draw(&cabinet->overlay, &ui,
                     cabinet->match.moving ? cabinet->match.status.trackers : 0);
    }
}

const char *cabinet_screen(const cabinet_t *cabinet) {
    return cabinet->screen->name;
}

int cabinet_credits(const cabinet_t *cabinet) {
    return cabinet->records.accounting.credits;
}

cabinet_machine_t *cabinet_machine(cabinet_t *cabinet) {
    return &cabinet->machine;
}

void cabinet_note_frame(cabinet_t *cabinet, float work_ms, float interval_ms) {
    overlay_note(&cabinet->overlay, work_ms, interval_ms);
}

void cabinet_give_art(cabinet_t *cabinet, int game, const void *art) {
    cabinet->art[game] = art;
}

void cabinet_give_shelf(cabinet_t *cabinet, const cabinet_track_t *tracks, int count) {
    cabinet->shelf = tracks;
    cabinet->shelf_count = count;
}

bool cabinet_restore(cabinet_t *cabinet, const cabinet_blob_t *blob) {
    return records_restore(&cabinet->records, blob);
}

cabinet_merge_t cabinet_merge(cabinet_t *cabinet, const cabinet_blob_t *before,
                              const cabinet_blob_t *found) {
    return records_merge(&cabinet->records, before, found, cabinet->setup.games,
                         cabinet->setup.game_count);
}

bool cabinet_next_save(cabinet_t *cabinet, cabinet_blob_t *blob) {
    return records_next_save(&cabinet->records, blob);
}
