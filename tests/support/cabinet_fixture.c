#include "tests/support/cabinet_fixture.h"

#include "app/track_library.h"
#include "games/race/scenery/scenery.h"
#include "settings/lock.h"
#include "tests/support/toy_games.h"
#include "tests/support/track_screens_fixture.h"

#include <linux/input-event-codes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void require(bool holds, const char *what) {
    if (!holds) {
        fprintf(stderr, "arcade: %s\n", what);
        abort();
    }
}

static void *allocate(size_t size) {
    void *block = calloc(1, size);
    require(block, "out of memory");
    return block;
}

static void shelve(cabinet_fixture_t *arcade, const char *source, track_t *track) {
    image_t thumbnail = {NULL, CABINET_THUMBNAIL_WIDTH, CABINET_THUMBNAIL_HEIGHT};
    if (track->nodes) {
        thumbnail.pixels = allocate(sizeof(uint32_t) * thumbnail.width * thumbnail.height);
        canvas_t canvas = canvas_of_image(thumbnail);
        scenery_paint_thumbnail(track, &canvas);
    }
    cabinet_track_t *entry = &arcade->shelf[arcade->track_count];
    *entry = (cabinet_track_t){.key = (uint64_t)arcade->track_count + 1,
                               .id = track->id,
                               .thumbnail = thumbnail,
                               .look = track->look};
    memcpy(entry->title, track->title, sizeof entry->title);
    snprintf(entry->built_in, sizeof entry->built_in, "%s", source ? source : "");
    arcade->tracks[arcade->track_count++] = track;
}

static void stock_toys(cabinet_fixture_t *arcade) {
    arcade->setup = (cabinet_setup_t){.games = {&toy_dash, &toy_rally}, .game_count = 2};
    for (int index = 0; index < CABINET_FIXTURE_MAX_TRACKS; index++) {
        track_t *track = allocate(sizeof *track);
        track->id = UINT64_C(0xabc0000000000000) + (uint64_t)index;
        snprintf(track->title, sizeof track->title,
                 "Track %d, whose name is far too long for any card at all", index);
        shelve(arcade, NULL, track);
    }
}

static void stock_real_games(cabinet_fixture_t *arcade) {
    arcade->setup = (cabinet_setup_t){.game_count = games_count(), .kernel = kernel_best()};
    for (int game = 0; game < games_count(); game++) {
        arcade->setup.games[game] = games_at(game);
    }
    char name[sizeof arcade->shelf[0].built_in];
    for (int i = 0; track_library_built_in(i, name, sizeof name); i++) {
        fault_t fault;
        track_t *track = track_library_load(name, NULL, &fault);
        require(track, fault.text);
        shelve(arcade, name, track);
    }
}

cabinet_fixture_t *cabinet_fixture_create(cabinet_fixture_stock_t stock) {
    cabinet_fixture_t *arcade = allocate(sizeof *arcade);
    (stock == CABINET_FIXTURE_TOYS ? stock_toys : stock_real_games)(arcade);
    for (int game = 0; game < arcade->setup.game_count; game++) {
        require(arena_create(&arcade->art_arenas[game], GAME_ART_BYTES), "out of memory");
        arcade->art[game] = arcade->setup.games[game]->load(&arcade->art_arenas[game]);
    }
    cabinet_fixture_resize(arcade, 320, 240);
    cabinet_fixture_reset(arcade);
    return arcade;
}

static void take_back_tracks(cabinet_fixture_t *arcade) {
    for (int leg = 0; leg < GAME_MAX_TRACKS; leg++) {
        free(arcade->lent[leg]);
        arcade->lent[leg] = NULL;
    }
}

static void switch_off(cabinet_fixture_t *arcade) {
    cabinet_destroy(arcade->cabinet);
    if (arcade->panel) {
        panel_destroy(arcade->panel);
    }
    take_back_tracks(arcade);
}

static void erase_storage(cabinet_fixture_t *arcade) {
    while (arcade->blob_count) {
        free((void *)arcade->blobs[--arcade->blob_count].bytes);
    }
    arcade->saved_settings = settings_default();
}

void cabinet_fixture_destroy(cabinet_fixture_t *arcade) {
    switch_off(arcade);
    erase_storage(arcade);
    for (int index = 0; index < arcade->track_count; index++) {
        free(arcade->shelf[index].thumbnail.pixels);
        if (arcade->tracks[index]->nodes) {
            track_free(arcade->tracks[index]);
        } else {
            free(arcade->tracks[index]);
        }
    }
    for (int game = 0; game < arcade->setup.game_count; game++) {
        arena_destroy(&arcade->art_arenas[game]);
    }
    free(arcade->canvas.pixels);
    free(arcade);
}

static panel_options_t panel_options(const settings_t *settings) {
    panel_options_t options = PANEL_DEFAULTS;
    lock_set_panel(settings, &options);
    return options;
}

void cabinet_fixture_cut_power(cabinet_fixture_t *arcade) {
    switch_off(arcade);
    arcade->setup.settings = arcade->saved_settings;
    arcade->setup.panel = arcade->panel = panel_create(panel_options(&arcade->saved_settings));
    arcade->cabinet = cabinet_create(&arcade->setup);
    require(arcade->panel && arcade->cabinet, "out of memory");
    arcade->held = (panel_tick_t){0};
    arcade->context = &arcade->cabinet->context;
    arcade->order.count = 0;
    arcade->saves = arcade->settings_saves = arcade->games_started = arcade->games_ended = 0;
    arcade->power_offs = arcade->quits = 0;
    arcade->cues = 0;
    for (const cabinet_blob_t *blob = arcade->blobs; blob < arcade->blobs + arcade->blob_count;
         blob++) {
        require(strstr(blob->name, "ghost") || cabinet_restore(arcade->cabinet, blob),
                "a saved blob was refused");
    }
}

void cabinet_fixture_load(cabinet_fixture_t *arcade) {
    for (int game = 0; game < arcade->setup.game_count; game++) {
        cabinet_event(arcade->cabinet,
                      &(cabinet_event_t){CABINET_ART_LOADED, .art = {game, arcade->art[game]}});
    }
    for (int track = 0; track < arcade->track_count; track++) {
        cabinet_event(arcade->cabinet,
                      &(cabinet_event_t){CABINET_TRACK_ADDED, .added = {arcade->shelf[track]}});
    }
}

void cabinet_fixture_reset(cabinet_fixture_t *arcade) {
    erase_storage(arcade);
    arcade->slow_disk = arcade->broken_disk = false;
    arcade->coins = 0;
    arcade->setup.first_game = NULL;
    cabinet_fixture_cut_power(arcade);
    cabinet_fixture_load(arcade);
}

const cabinet_blob_t *cabinet_fixture_blob(const cabinet_fixture_t *arcade, const char *name) {
    for (int index = 0; index < arcade->blob_count; index++) {
        if (strcmp(arcade->blobs[index].name, name) == 0) {
            return &arcade->blobs[index];
        }
    }
    return NULL;
}

static void store(cabinet_fixture_t *arcade, cabinet_blob_t blob) {
    const cabinet_blob_t *old = cabinet_fixture_blob(arcade, blob.name);
    require(old || arcade->blob_count < CABINET_FIXTURE_MAX_BLOBS, "too many blobs");
    int index = old ? (int)(old - arcade->blobs) : arcade->blob_count++;
    blob.bytes = memcpy(allocate(blob.size), blob.bytes, blob.size);
    free(old ? (void *)old->bytes : NULL);
    arcade->blobs[index] = blob;
    arcade->saves++;
}

static void serve_order(cabinet_fixture_t *arcade) {
    cabinet_order_t *order = &arcade->order;
    if (arcade->output.order) {
        *order = *arcade->output.order;
        take_back_tracks(arcade);
    }
    if (!order->count || arcade->slow_disk) {
        return;
    }
    cabinet_event_t event = {
        CABINET_DELIVERED,
        .delivery = {order->serial, .ghost = cabinet_fixture_blob(arcade, order->ghost)}};
    for (int leg = 0; leg < order->count && !arcade->broken_disk; leg++) {
        event.delivery.tracks[leg] = arcade->lent[leg] = allocate(sizeof(track_t));
        *arcade->lent[leg] = *arcade->tracks[order->tracks[leg] - 1];
    }
    order->count = 0;
    cabinet_event(arcade->cabinet, &event);
}

static panel_tick_t gather_input(cabinet_fixture_t *arcade) {
    panel_tick_t input = panel_tick(arcade->panel);
    panel_tick_t *held = &arcade->held;
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        controls_t own = held->seats[seat];
        input.seats[seat] = own.buttons || own.x || own.y ? own : input.seats[seat];
    }
    input.coins += held->coins;
    input.service_credits += held->service_credits;
    input.volume_steps += held->volume_steps;
    input.mute |= held->mute;
    input.service |= held->service;
    input.pause |= held->pause;
    input.quit |= held->quit;
    input.power |= held->power;
    input.active |= held->active;
    held->coins = held->service_credits = held->volume_steps = 0;
    held->service = held->pause = held->quit = held->power = held->active = held->mute = false;
    return input;
}

static void tick(cabinet_fixture_t *arcade) {
    panel_tick_t input = gather_input(arcade);
    cabinet_output_t output = arcade->output = cabinet_tick(arcade->cabinet, &input);
    arcade->ticks++;
    arcade->coins += input.coins;
    arcade->games_started += output.started != NULL;
    for (int seat = 0; seat < SEAT_COUNT && output.started; seat++) {
        arcade->bots[seat] = games_bot(BOT_GOOD, 1, seat);
    }
    arcade->games_ended += output.ended;
    arcade->power_offs += output.power_off;
    arcade->quits += output.quit;
    for (int cue = 0; cue < output.events.sound.cue_count; cue++) {
        arcade->cues |= UINT64_C(1) << output.events.sound.cues[cue].kind;
    }
    if (output.settings) {
        panel_set_options(arcade->panel, panel_options(output.settings));
    }
    if (output.save_settings) {
        arcade->saved_settings = arcade->context->settings;
        arcade->settings_saves++;
    }
    for (cabinet_blob_t blob; cabinet_next_save(arcade->cabinet, &blob);) {
        store(arcade, blob);
    }
    serve_order(arcade);
    track_screens_fixture_serve(arcade);
}

void cabinet_fixture_wait(cabinet_fixture_t *arcade, int ticks) {
    while (ticks-- > 0) {
        tick(arcade);
    }
}

void cabinet_fixture_resize(cabinet_fixture_t *arcade, int width, int height) {
    free(arcade->canvas.pixels);
    arcade->canvas = (canvas_t){allocate(sizeof(uint32_t) * width * height), width, height, width};
}

void cabinet_fixture_draw(cabinet_fixture_t *arcade) {
    cabinet_draw(arcade->cabinet, &(game_frame_t){.canvas = arcade->canvas});
}

static void pulse(cabinet_fixture_t *arcade, int seat, controls_t controls) {
    arcade->held.seats[seat] = controls;
    arcade->held.active = true;
    tick(arcade);
    arcade->held.seats[seat] = (controls_t){0};
    do {
        tick(arcade);
    } while (arcade->context->leaving);
}

void cabinet_fixture_press(cabinet_fixture_t *arcade, int seat, int buttons) {
    pulse(arcade, seat, (controls_t){.buttons = (uint8_t)buttons});
}

void cabinet_fixture_push(cabinet_fixture_t *arcade, int seat, int x, int y) {
    pulse(arcade, seat,
          (controls_t){(int8_t)(x * CONTROLS_STICK_MAX), (int8_t)(y * CONTROLS_STICK_MAX)});
}

void cabinet_fixture_service_key(cabinet_fixture_t *arcade) {
    arcade->held.service = true;
    cabinet_fixture_press(arcade, 0, 0);
}

void cabinet_fixture_coin(cabinet_fixture_t *arcade) {
    arcade->held.coins = 1;
    cabinet_fixture_press(arcade, 0, 0);
}

bool cabinet_fixture_shows(const cabinet_fixture_t *arcade, const char *screen) {
    return strcmp(cabinet_screen(arcade->cabinet), screen) == 0;
}

const char *cabinet_fixture_selected(const cabinet_fixture_t *arcade) {
    return arcade->context->screen->selected(arcade->context);
}

pick_t cabinet_fixture_pick(const cabinet_fixture_t *arcade, int game, int mode, int track) {
    return (pick_t){arcade->setup.games[game], mode, arcade->context->catalogue.tracks[track].key};
}

bool cabinet_fixture_wait_for(cabinet_fixture_t *arcade, const char *screen, int seconds) {
    for (int left = seconds * CABINET_FIXTURE_SECOND;
         left > 0 && !cabinet_fixture_shows(arcade, screen); left--) {
        tick(arcade);
    }
    return cabinet_fixture_shows(arcade, screen);
}

// What the cursor should be on, or NULL if it does not matter.
static const char *wanted_next(const cabinet_fixture_t *arcade, pick_t pick, const char *goal) {
    const catalogue_t *catalogue = &arcade->context->catalogue;
    pick_t now = arcade->context->visit.pick;
    if (cabinet_fixture_shows(arcade, "choose-game")) {
        return pick.game ? pick.game->title : "Party";
    }
    if (cabinet_fixture_shows(arcade, "choose-mode")) {
        return pick_mode(pick)->title;
    }
    if (cabinet_fixture_shows(arcade, "choose-track")) {
        return catalogue_course_title(catalogue, pick);
    }
    if (!cabinet_fixture_shows(arcade, "ready") || !pick.game) {
        return NULL;
    }
    if (now.mode != pick.mode || strcmp(goal, "choose-mode") == 0) {
        return "MODE";
    }
    if (pick_mode(pick)->tracks && (now.track != pick.track || strcmp(goal, "choose-track") == 0)) {
        return pick_mode(pick)->series_count ? "CUP" : "TRACK";
    }
    return "PLAY";
}

void cabinet_fixture_go(cabinet_fixture_t *arcade, int seats, int game, int mode, int track,
                        const char *screen) {
    enum { MOST_PRESSES = 400 };
    pick_t pick = game == CABINET_FIXTURE_PARTY ? (pick_t){0}
                                                : cabinet_fixture_pick(arcade, game, mode, track);
    int leader = __builtin_ctz((unsigned)seats);
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        if (has_seat(seats, seat)) {
            cabinet_fixture_press(arcade, seat, BUTTON_START);
        }
    }
    for (int presses = 0;; presses++) {
        const char *wanted = wanted_next(arcade, pick, screen);
        bool detour =
            cabinet_fixture_shows(arcade, "ready") && wanted && strcmp(wanted, "PLAY") != 0;
        if (cabinet_fixture_shows(arcade, screen) && !detour) {
            return;
        }
        require(presses < MOST_PRESSES, screen);
        if (wanted && strcmp(cabinet_fixture_selected(arcade), wanted) != 0) {
            cabinet_fixture_push(arcade, leader, 1, 0);
        } else {
            cabinet_fixture_press(arcade, leader, BUTTON_A);
        }
    }
}

void cabinet_fixture_end_game(cabinet_fixture_t *arcade, int seat) {
    cabinet_fixture_press(arcade, seat, BUTTON_START);
    cabinet_fixture_push(arcade, seat, 0, 1);
    cabinet_fixture_press(arcade, seat, BUTTON_A);
    cabinet_fixture_push(arcade, seat, 0, 1);
    arcade->held.seats[seat].buttons = BUTTON_A;
    for (int ticks = 0; arcade->context->match.live; ticks++) {
        require(ticks < 2 * SECOND, "the game did not end");
        tick(arcade);
    }
    cabinet_fixture_press(arcade, seat, 0);
}

void cabinet_fixture_let_bots_play(cabinet_fixture_t *arcade, int seats, int ticks) {
    for (; ticks > 0 && cabinet_fixture_shows(arcade, "play") && arcade->context->match.live;
         ticks--) {
        for (int seat = 0; seat < SEAT_COUNT; seat++) {
            if (has_seat(seats, seat)) {
                controls_t *controls = &arcade->held.seats[seat];
                *controls = games_bot_controls(arcade->output.game, arcade->output.state, seat,
                                               &arcade->bots[seat]);
                controls->buttons &= ~BUTTON_SEATED;
            }
        }
        arcade->held.active = true;
        tick(arcade);
    }
    arcade->held = (panel_tick_t){0};
}

static void find_row(cabinet_fixture_t *arcade, const char *label) {
    for (int steps = 0; strcmp(cabinet_fixture_selected(arcade), label) != 0; steps++) {
        require(steps < INI_MAX_KEYS, label);
        cabinet_fixture_push(arcade, 0, 0, 1);
    }
}

void cabinet_fixture_service_row(cabinet_fixture_t *arcade, const char *page, const char *row) {
    cabinet_fixture_service_key(arcade);
    if (page) {
        find_row(arcade, page);
        cabinet_fixture_press(arcade, 0, BUTTON_A);
    }
    find_row(arcade, row);
}

static int64_t now(const cabinet_fixture_t *arcade) {
    return (arcade->ticks + CABINET_FIXTURE_SECOND) * (1000000000 / CABINET_FIXTURE_SECOND);
}

static void add_keys(device_t *device, int first, int last) {
    for (int key = first; key <= last; key++) {
        device_add_key(device, key);
    }
}

void cabinet_fixture_plug(cabinet_fixture_t *arcade, int slot, cabinet_fixture_device_t kind) {
    static const char *const names[] = {"Wireless Gamepad", "Keyboard Encoder", "Mystery Board",
                                        "Bare Wheel"};
    device_t device = {.number = slot, .vendor = 0x1209, .product = (uint16_t)(1 + kind)};
    snprintf(device.name, sizeof device.name, "%s", names[kind]);
    snprintf(device.phys, sizeof device.phys, "usb-1.%d/input0", slot + 1);
    if (kind == CABINET_FIXTURE_PAD) {
        add_keys(&device, BTN_SOUTH, BTN_THUMBR);
        add_keys(&device, BTN_DPAD_UP, BTN_DPAD_RIGHT);
    } else if (kind == CABINET_FIXTURE_KEYBOARD) {
        add_keys(&device, KEY_ESC, KEY_VOLUMEUP);
    } else {
        add_keys(&device, BTN_TRIGGER, BTN_BASE6);
    }
    if (kind == CABINET_FIXTURE_WHEEL) {
        device.axes = 1 << ABS_WHEEL;
        device.axis[ABS_WHEEL] = (device_axis_t){-100, 100};
    }
    panel_event(arcade->panel,
                &(device_event_t){DEVICE_PLUGGED, slot, .time = now(arcade), &device});
}

void cabinet_fixture_event(cabinet_fixture_t *arcade, int slot, device_event_kind_t kind, int code,
                           int value) {
    panel_event(arcade->panel, &(device_event_t){kind, slot, code, value, now(arcade)});
}

void cabinet_fixture_tap(cabinet_fixture_t *arcade, int slot, int code) {
    for (int down = 1; down >= 0; down--) {
        cabinet_fixture_event(arcade, slot, DEVICE_KEY, code, down);
        cabinet_fixture_wait(arcade, CABINET_FIXTURE_SECOND / 3);
    }
}
