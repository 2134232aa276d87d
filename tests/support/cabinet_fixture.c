#include "tests/support/cabinet_fixture.h"

#include "app/track_library.h"
#include "cabinet/service/service.h"
#include "cabinet/state.h"
#include "games/race/scenery/scenery.h"
#include "tests/support/toy_games.h"

#include <linux/input-event-codes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void require(bool holds, const char *what) {
    if (!holds) {
        fprintf(stderr, "booth: %s\n", what);
        abort();
    }
}

static void *allocate(size_t size) {
    void *block = calloc(1, size);
    require(block, "out of memory");
    return block;
}

static bool shelve(void *context, const char *source, track_t *track) {
    (void)source;
    booth_t *booth = context;
    image_t thumbnail = {NULL, CABINET_THUMBNAIL_WIDTH, CABINET_THUMBNAIL_HEIGHT};
    if (track->nodes) {
        thumbnail.pixels = allocate(sizeof(uint32_t) * thumbnail.width * thumbnail.height);
        canvas_t canvas = canvas_of_image(thumbnail);
        scenery_paint_thumbnail(track, &canvas);
    }
    cabinet_track_t *entry = &booth->shelf[booth->track_count];
    *entry = (cabinet_track_t){.id = track->id, .thumbnail = thumbnail};
    memcpy(entry->title, track->title, sizeof entry->title);
    booth->tracks[booth->track_count++] = track;
    return booth->track_count < BOOTH_MAX_TRACKS;
}

static void refuse_track(void *context, const fault_t *fault, bool skipped) {
    (void)context;
    require(!skipped, fault->text);
}

static void stock_toys(booth_t *booth) {
    booth->setup = (cabinet_setup_t){.games = {&toy_dash, &toy_rally}, .game_count = 2};
    for (int index = 0; index < BOOTH_MAX_TRACKS; index++) {
        track_t *track = allocate(sizeof *track);
        track->id = UINT64_C(0xabc0000000000000) + (uint64_t)index;
        snprintf(track->title, sizeof track->title,
                 "Track %d, whose name is far too long for any card at all", index);
        shelve(booth, NULL, track);
    }
}

static void stock_real_games(booth_t *booth) {
    booth->setup = (cabinet_setup_t){.game_count = games_count(), .kernel = kernel_best()};
    for (int game = 0; game < games_count(); game++) {
        booth->setup.games[game] = games_at(game);
    }
    shelf_visit_built_in(&(shelf_visitor_t){booth, shelve, refuse_track});
}

booth_t *booth_create(booth_stock_t stock) {
    booth_t *booth = allocate(sizeof *booth);
    (stock == BOOTH_TOYS ? stock_toys : stock_real_games)(booth);
    for (int game = 0; game < booth->setup.game_count; game++) {
        require(arena_create(&booth->art_arenas[game], GAME_ART_BYTES), "out of memory");
        booth->art[game] = booth->setup.games[game]->load(&booth->art_arenas[game]);
    }
    booth_resize(booth, 320, 240);
    booth_reset(booth);
    return booth;
}

static void take_back_tracks(booth_t *booth) {
    for (int leg = 0; leg < GAME_MAX_TRACKS; leg++) {
        free(booth->lent[leg]);
        booth->lent[leg] = NULL;
    }
}

static void switch_off(booth_t *booth) {
    cabinet_destroy(booth->cabinet);
    if (booth->panel) {
        panel_destroy(booth->panel);
    }
    take_back_tracks(booth);
}

static void erase_storage(booth_t *booth) {
    while (booth->blob_count) {
        free((void *)booth->blobs[--booth->blob_count].bytes);
    }
    booth->saved_settings = settings_default();
}

void booth_destroy(booth_t *booth) {
    switch_off(booth);
    erase_storage(booth);
    for (int index = 0; index < booth->track_count; index++) {
        free(booth->shelf[index].thumbnail.pixels);
        if (booth->tracks[index]->nodes) {
            track_free(booth->tracks[index]);
        } else {
            free(booth->tracks[index]);
        }
    }
    for (int game = 0; game < booth->setup.game_count; game++) {
        arena_destroy(&booth->art_arenas[game]);
    }
    free(booth->canvas.pixels);
    free(booth);
}

void booth_cut_power(booth_t *booth) {
    switch_off(booth);
    booth->settings = booth->saved_settings;
    booth->setup.settings = &booth->settings;
    booth->setup.panel = booth->panel = panel_create(PANEL_DEFAULTS);
    booth->cabinet = cabinet_create(&booth->setup);
    require(booth->panel && booth->cabinet, "out of memory");
    booth->held = (panel_tick_t){0};
    booth->lent_serial = 0;
    booth->saves = booth->settings_saves = booth->games_started = booth->games_ended = 0;
    booth->power_offs = booth->quits = 0;
    booth->cues = 0;
    for (const cabinet_blob_t *blob = booth->blobs; blob < booth->blobs + booth->blob_count;
         blob++) {
        require(strstr(blob->name, "ghost") || cabinet_restore(booth->cabinet, blob),
                "a saved blob was refused");
    }
}

void booth_load(booth_t *booth) {
    for (int game = 0; game < booth->setup.game_count; game++) {
        cabinet_give_art(booth->cabinet, game, booth->art[game]);
    }
    cabinet_give_shelf(booth->cabinet, booth->shelf, booth->track_count);
}

void booth_reset(booth_t *booth) {
    erase_storage(booth);
    booth->slow_disk = booth->broken_disk = false;
    booth->coins = 0;
    booth->setup.first_game = NULL;
    booth_cut_power(booth);
    booth_load(booth);
}

const cabinet_blob_t *booth_blob(const booth_t *booth, const char *name) {
    for (int index = 0; index < booth->blob_count; index++) {
        if (strcmp(booth->blobs[index].name, name) == 0) {
            return &booth->blobs[index];
        }
    }
    return NULL;
}

static void store(booth_t *booth, cabinet_blob_t blob) {
    const cabinet_blob_t *old = booth_blob(booth, blob.name);
    require(old || booth->blob_count < BOOTH_MAX_BLOBS, "too many blobs");
    int index = old ? (int)(old - booth->blobs) : booth->blob_count++;
    blob.bytes = memcpy(allocate(blob.size), blob.bytes, blob.size);
    free(old ? (void *)old->bytes : NULL);
    booth->blobs[index] = blob;
    booth->saves++;
}

static void serve_order(booth_t *booth) {
    const cabinet_order_t *order = cabinet_order(booth->cabinet);
    if (order->serial == booth->lent_serial) {
        return;
    }
    take_back_tracks(booth);
    if (booth->slow_disk) {
        return;
    }
    const track_t *tracks[GAME_MAX_TRACKS] = {0};
    for (int leg = 0; leg < order->count && !booth->broken_disk; leg++) {
        tracks[leg] = booth->lent[leg] = allocate(sizeof(track_t));
        *booth->lent[leg] = *booth->tracks[order->tracks[leg]];
    }
    booth->lent_serial = order->serial;
    cabinet_deliver(booth->cabinet, order->serial, tracks, booth_blob(booth, order->ghost));
}

static panel_tick_t gather_input(booth_t *booth) {
    panel_tick_t input = panel_tick(booth->panel);
    panel_tick_t *held = &booth->held;
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        controls_t own = held->seats[seat];
        input.seats[seat] = own.buttons || own.x || own.y ? own : input.seats[seat];
    }
    input.coins += held->coins;
    input.service_credits += held->service_credits;
    input.service |= held->service;
    input.pause |= held->pause;
    input.quit |= held->quit;
    input.power |= held->power;
    input.active |= held->active;
    held->coins = held->service_credits = 0;
    held->service = held->pause = held->quit = held->power = held->active = false;
    return input;
}

static void tick(booth_t *booth) {
    panel_tick_t input = gather_input(booth);
    cabinet_output_t output = booth->output = cabinet_tick(booth->cabinet, &input);
    booth->ticks++;
    booth->coins += input.coins;
    booth->games_started += output.started != NULL;
    for (int seat = 0; seat < SEAT_COUNT && output.started; seat++) {
        booth->bots[seat] = games_bot(BOT_GOOD, 1, seat);
    }
    booth->games_ended += output.ended;
    booth->power_offs += output.power_off;
    booth->quits += output.quit;
    for (int cue = 0; cue < output.events.sound.cue_count; cue++) {
        booth->cues |= UINT64_C(1) << output.events.sound.cues[cue].kind;
    }
    if (output.save_settings) {
        booth->saved_settings = booth->settings;
        booth->settings_saves++;
    }
    for (cabinet_blob_t blob; cabinet_next_save(booth->cabinet, &blob);) {
        store(booth, blob);
    }
    serve_order(booth);
}

void booth_wait(booth_t *booth, int ticks) {
    while (ticks-- > 0) {
        tick(booth);
    }
}

void booth_resize(booth_t *booth, int width, int height) {
    free(booth->canvas.pixels);
    booth->canvas = (canvas_t){allocate(sizeof(uint32_t) * width * height), width, height, width};
}

void booth_draw(booth_t *booth) {
    cabinet_draw(booth->cabinet, &(game_frame_t){.canvas = booth->canvas});
}

static void pulse(booth_t *booth, int seat, controls_t controls) {
    booth->held.seats[seat] = controls;
    booth->held.active = true;
    tick(booth);
    booth->held.seats[seat] = (controls_t){0};
    do {
        tick(booth);
    } while (booth->cabinet->next);
}

void booth_press(booth_t *booth, int seat, int buttons) {
    pulse(booth, seat, (controls_t){.buttons = (uint8_t)buttons});
}

void booth_push(booth_t *booth, int seat, int x, int y) {
    pulse(booth, seat,
          (controls_t){(int8_t)(x * CONTROLS_STICK_MAX), (int8_t)(y * CONTROLS_STICK_MAX)});
}

void booth_service_key(booth_t *booth) {
    booth->held.service = true;
    booth_press(booth, 0, 0);
}

void booth_coin(booth_t *booth) {
    booth->held.coins = 1;
    booth_press(booth, 0, 0);
}

bool booth_shows(const booth_t *booth, const char *screen) {
    return strcmp(cabinet_screen(booth->cabinet), screen) == 0;
}

bool booth_wait_for(booth_t *booth, const char *screen, int seconds) {
    for (int left = seconds * BOOTH_SECOND; left > 0 && !booth_shows(booth, screen); left--) {
        tick(booth);
    }
    return booth_shows(booth, screen);
}

void booth_go(booth_t *booth, int seats, int game, int mode, int track, const char *screen) {
    enum { MOST_PRESSES = 2 * BOOTH_MAX_TRACKS };
    const cabinet_t *cabinet = booth->cabinet;
    int leader = __builtin_ctz((unsigned)seats);
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        if (has_seat(seats, seat)) {
            booth_press(booth, seat, BUTTON_START);
        }
    }
    for (int presses = 0; !booth_shows(booth, screen); presses++) {
        require(presses < MOST_PRESSES, screen);
        if ((booth_shows(booth, "choose-game") && cabinet->pick.game != game) ||
            (booth_shows(booth, "choose-mode") && cabinet->cursor != mode) ||
            (booth_shows(booth, "choose-track") && cabinet->cursor != track)) {
            booth_push(booth, leader, 1, 0);
        } else {
            booth_press(booth, leader, BUTTON_A);
        }
    }
}

void booth_let_bots_play(booth_t *booth, int seats, int ticks) {
    for (; ticks > 0 && booth_shows(booth, "play"); ticks--) {
        for (int seat = 0; seat < SEAT_COUNT; seat++) {
            if (has_seat(seats, seat)) {
                controls_t *controls = &booth->held.seats[seat];
                *controls = games_bot_controls(booth->output.game, booth->output.state, seat,
                                               &booth->bots[seat]);
                controls->buttons &= ~BUTTON_SEATED;
            }
        }
        booth->held.active = true;
        tick(booth);
    }
    booth->held = (panel_tick_t){0};
}

static void find_row(booth_t *booth, const char *label) {
    for (int steps = 0; strcmp(service_row_label(booth->cabinet), label) != 0; steps++) {
        require(steps < INI_MAX_KEYS, label);
        booth_push(booth, 0, 0, 1);
    }
}

void booth_service_row(booth_t *booth, const char *page, const char *row) {
    booth_service_key(booth);
    if (page) {
        find_row(booth, page);
        booth_press(booth, 0, BUTTON_A);
    }
    find_row(booth, row);
}

static int64_t now(const booth_t *booth) {
    return (booth->ticks + BOOTH_SECOND) * (1000000000 / BOOTH_SECOND);
}

static void add_keys(device_t *device, int first, int last) {
    for (int key = first; key <= last; key++) {
        device_add_key(device, key);
    }
}

void booth_plug(booth_t *booth, int slot, booth_device_t kind) {
    static const char *const names[] = {"Wireless Gamepad", "Keyboard Encoder", "Mystery Board",
                                        "Bare Wheel"};
    device_t device = {.number = slot, .vendor = 0x1209, .product = (uint16_t)(1 + kind)};
    snprintf(device.name, sizeof device.name, "%s", names[kind]);
    snprintf(device.phys, sizeof device.phys, "usb-1.%d/input0", slot + 1);
    if (kind == BOOTH_PAD) {
        add_keys(&device, BTN_SOUTH, BTN_THUMBR);
        add_keys(&device, BTN_DPAD_UP, BTN_DPAD_RIGHT);
    } else if (kind == BOOTH_KEYBOARD) {
        add_keys(&device, KEY_ESC, KEY_DELETE);
    } else {
        add_keys(&device, BTN_TRIGGER, BTN_BASE6);
    }
    if (kind == BOOTH_WHEEL) {
        device.axes = 1 << ABS_WHEEL;
        device.axis[ABS_WHEEL] = (device_axis_t){-100, 100};
    }
    panel_event(booth->panel, &(device_event_t){DEVICE_PLUGGED, slot, .time = now(booth), &device});
}

void booth_event(booth_t *booth, int slot, device_event_kind_t kind, int code, int value) {
    panel_event(booth->panel, &(device_event_t){kind, slot, code, value, now(booth)});
}

void booth_tap(booth_t *booth, int slot, int code) {
    for (int down = 1; down >= 0; down--) {
        booth_event(booth, slot, DEVICE_KEY, code, down);
        booth_wait(booth, BOOTH_SECOND / 3);
    }
}
