#include "tests/support/tour.h"

#include "cabinet/state.h"
#include "controls/wizard.h"
#include "tests/support/track_screens_fixture.h"

#include <linux/input-event-codes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { EVERYONE = (1 << SEAT_COUNT) - 1 };

// A 4:3 tube at 720x240 has the canvas of 320x240, unless the owner asks for square pixels.
const tour_size_t tour_sizes[TOUR_SIZES] = {
    {"1920x1080", 960, 540},      {"1280x1024", 640, 512}, {"1080x1920", 540, 960},
    {"640x480", 640, 480},        {"1280x720", 640, 360},  {"1920x1080-small", 480, 270},
    {"240x320", 240, 320},        {"320x240", 320, 240},   {"720x240-square", 720, 240},
    {"widest-margins", 200, 200},
};

static int game_with_tracks(const cabinet_fixture_t *arcade) {
    int game = 0;
    while (game + 1 < arcade->setup.game_count && !arcade->setup.games[game]->modes[0].tracks) {
        game++;
    }
    return game;
}

static int joinable_game(const cabinet_fixture_t *arcade) {
    int game = 0;
    while (game + 1 < arcade->setup.game_count && !arcade->setup.games[game]->joinable) {
        game++;
    }
    return game;
}

static void fill_table(cabinet_fixture_t *arcade, int game, int count) {
    pick_t pick = cabinet_fixture_pick(arcade, game, 0, 0);
    static const initials_t names[SCORES_PLACES] = {{"BUS"}, {"MAX"}, {"IVY"}, {"WWW"}, {"J B"},
                                                    {"ZOE"}, {"K-9"}, {"AL!"}, {"SAM"}, {"III"}};
    records_t *records = &arcade->context->records;
    const game_mode_t *mode = pick_mode(pick);
    scores_key_t key = catalogue_key(&arcade->context->catalogue, pick);
    for (int place = 0; place < count; place++) {
        int score = mode->unit == SCORE_POINTS ? 1234560 >> (3 * place) : 3725 + 211 * place;
        scores_add(&records->scores, &key, mode->unit, (scores_entry_t){score + 1, names[place]});
    }
    if (mode->tracks) {
        lap_records_add(&records->laps, (lap_record_t){arcade->shelf[0].id, 1187, names[0]});
    }
}

void tour_fill_tables(cabinet_fixture_t *arcade) {
    for (int game = 0; game < arcade->setup.game_count; game++) {
        fill_table(arcade, game, 1);
    }
}

static void charge(cabinet_fixture_t *arcade, int coins) {
    arcade->context->settings.coins_per_credit = 2;
    while (coins-- > 0) {
        cabinet_fixture_coin(arcade);
    }
}

static void idle(cabinet_fixture_t *arcade, const char *screen) {
    cabinet_fixture_wait_for(arcade, screen, 300);
    cabinet_fixture_wait(arcade, cabinet_fixture_shows(arcade, "demo") ? 8 * SECOND : 3 * SECOND);
}

static void idle_from_last_game(cabinet_fixture_t *arcade, const char *screen) {
    arcade->context->attract.shown.game = arcade->setup.games[arcade->setup.game_count - 2];
    idle(arcade, screen);
}

static void idle_for_coins(cabinet_fixture_t *arcade, const char *screen) {
    charge(arcade, 1);
    idle(arcade, screen);
}

static void idle_with_scores(cabinet_fixture_t *arcade, const char *screen) {
    int game = game_with_tracks(arcade);
    arcade->context->settings.games = 1 << game;
    fill_table(arcade, game, SCORES_PLACES);
    idle(arcade, screen);
}

static void idle_until_blank(cabinet_fixture_t *arcade, const char *screen) {
    arcade->context->settings.idle_blanking = 1;
    arcade->context->idle_ticks = 59 * SECOND;
    idle(arcade, screen);
}

static void choose(cabinet_fixture_t *arcade, const char *screen) {
    fill_table(arcade, game_with_tracks(arcade), 1);
    cabinet_fixture_go(arcade, 1 | 4, game_with_tracks(arcade), 0, 0, screen);
}

static void choose_with_coins(cabinet_fixture_t *arcade, const char *screen) {
    charge(arcade, 9);
    cabinet_fixture_go(arcade, EVERYONE, game_with_tracks(arcade), 0, 0, screen);
}

static void fail_to_load(cabinet_fixture_t *arcade, const char *screen) {
    arcade->broken_disk = true;
    choose(arcade, screen);
}

static void let_bots_play(cabinet_fixture_t *arcade, int seats, int game, int seconds) {
    cabinet_fixture_go(arcade, seats, game, 0, 0, "play");
    cabinet_fixture_let_bots_play(arcade, seats, seconds * SECOND);
    cabinet_fixture_wait(arcade, 1);
}

static void play(cabinet_fixture_t *arcade, const char *screen) {
    (void)screen;
    let_bots_play(arcade, 1, joinable_game(arcade), 1);
}

static void play_with_overlay(cabinet_fixture_t *arcade, const char *screen) {
    arcade->context->settings.frame_times = true;
    for (int frame = 0; frame < OVERLAY_FRAMES; frame++) {
        cabinet_event(arcade->cabinet, &(cabinet_event_t){CABINET_FRAME_TIMED,
                                                          .frame = {(float)(4 + frame * 7 % 5),
                                                                    frame == 80 ? 33.3f : 16.6f}});
    }
    play(arcade, screen);
    cabinet_fixture_wait(arcade, 3 * SECOND);
}

static void walk_away(cabinet_fixture_t *arcade, const char *screen) {
    play(arcade, screen);
    arcade->context->time_left = 8 * SECOND;
}

static void hold_to_pause(cabinet_fixture_t *arcade, const char *screen) {
    play(arcade, screen);
    arcade->held.seats[0].buttons = BUTTON_A | BUTTON_B;
    cabinet_fixture_wait(arcade, SECOND / 2);
}

static void pause_race(cabinet_fixture_t *arcade, const char *screen) {
    let_bots_play(arcade, 1, game_with_tracks(arcade), 8);
    cabinet_fixture_press(arcade, 0, BUTTON_START);
    if (!cabinet_fixture_shows(arcade, screen)) {
        cabinet_fixture_press(arcade, 0, BUTTON_A);
    }
}

static void unplug(cabinet_fixture_t *arcade, const char *screen) {
    cabinet_fixture_tap(arcade, 1, BTN_DPAD_UP);
    let_bots_play(arcade, 1 | 2, joinable_game(arcade), 1);
    cabinet_fixture_event(arcade, 1, DEVICE_UNPLUGGED, 0, 0);
    cabinet_fixture_wait_for(arcade, screen, 1);
}

static void finish(cabinet_fixture_t *arcade, int seats, const char *screen) {
    fill_table(arcade, joinable_game(arcade), 3);
    let_bots_play(arcade, seats, joinable_game(arcade), 10);
    cabinet_fixture_end_game(arcade, 0);
    if (!cabinet_fixture_shows(arcade, screen) &&
        cabinet_fixture_wait_for(arcade, "initials", 15)) {
        cabinet_fixture_wait(arcade, SECOND);
        cabinet_fixture_push(arcade, 0, 1, 0);
        cabinet_fixture_press(arcade, 0, BUTTON_A);
        cabinet_fixture_push(arcade, 0, 1, 0);
        cabinet_fixture_push(arcade, 0, 1, 0);
        cabinet_fixture_wait_for(arcade, screen, 60);
    }
}

static void finish_alone(cabinet_fixture_t *arcade, const char *screen) {
    finish(arcade, 1, screen);
}

static void finish_together(cabinet_fixture_t *arcade, const char *screen) {
    finish(arcade, EVERYONE, screen);
}

static void pause_together(cabinet_fixture_t *arcade, const char *screen) {
    (void)screen;
    let_bots_play(arcade, EVERYONE, joinable_game(arcade), 2);
    cabinet_fixture_press(arcade, 1, BUTTON_START);
}

static void hold_to_end(cabinet_fixture_t *arcade, const char *screen) {
    pause_together(arcade, screen);
    cabinet_fixture_push(arcade, 1, 0, 1);
    cabinet_fixture_press(arcade, 1, BUTTON_A);
    cabinet_fixture_push(arcade, 1, 0, 1);
    arcade->held.seats[1].buttons = BUTTON_A;
}

static void name_winner(cabinet_fixture_t *arcade, const char *screen) {
    arcade->context->tally = (tally_t){{2, 0, 11, 1}};
    finish(arcade, EVERYONE, screen);
    cabinet_fixture_wait(arcade, SECOND);
}

static void hurry_friends(cabinet_fixture_t *arcade, const char *screen) {
    choose(arcade, screen);
    cabinet_fixture_press(arcade, 0, BUTTON_A);
}

static void choose_cup(cabinet_fixture_t *arcade, const char *screen) {
    int game = game_with_tracks(arcade), mode = 0;
    while (arcade->setup.games[game]->modes[mode].tracks < 2) {
        mode++;
    }
    cabinet_fixture_go(arcade, EVERYONE, game, mode, 0, screen);
}

static void choose_party(cabinet_fixture_t *arcade, const char *screen) {
    cabinet_fixture_go(arcade, EVERYONE, CABINET_FIXTURE_PARTY, 0, 0, screen);
    while (cabinet_fixture_shows(arcade, "choose-game") &&
           strcmp(cabinet_fixture_selected(arcade), "Party") != 0) {
        cabinet_fixture_push(arcade, 0, 1, 0);
    }
}

// With made-up rounds, since real ones take a minute each.
static void end_party(cabinet_fixture_t *arcade, const char *screen) {
    static const int32_t merits[][SEAT_COUNT] = {{2, 4, 1, 3}, {1, 3, 4, 2}, {3, 4, 2, 1}};
    party_t *party = &arcade->context->visit.party;
    choose_party(arcade, "play");
    for (int round = 0; round < COUNT_OF(merits); round++) {
        ranking_t ranking = ranking_make(EVERYONE, merits[round]);
        party_score(party, &ranking);
    }
    cabinet_fixture_end_game(arcade, 0);
    party->count = cabinet_fixture_shows(arcade, screen) ? PARTY_ROUNDS : party->count;
    cabinet_fixture_wait_for(arcade, screen, 10);
    cabinet_fixture_wait(arcade, 2 * SECOND);
}

static void turn_down(cabinet_fixture_t *arcade, const char *screen) {
    play(arcade, screen);
    arcade->held.volume_steps = -3;
}

static void use_desktop_keys(cabinet_fixture_t *arcade, const char *screen) {
    for (int slot = 0; slot < 2; slot++) {
        cabinet_fixture_event(arcade, slot, DEVICE_UNPLUGGED, 0, 0);
    }
    panel_options_t options = PANEL_DEFAULTS;
    options.may_quit = true;
    panel_set_options(arcade->panel, options);
    panel_window_key(arcade->panel, KEY_UP, true, 0);
    panel_window_key(arcade->panel, KEY_UP, false, 0);
    if (cabinet_fixture_shows(arcade, screen)) {
        idle(arcade, screen);
    } else {
        cabinet_fixture_go(arcade, 1, game_with_tracks(arcade), 0, 0, screen);
    }
}

static void open_row(cabinet_fixture_t *arcade, const char *page, const char *row) {
    cabinet_fixture_service_row(arcade, page, row);
    cabinet_fixture_press(arcade, 0, BUTTON_A);
}

#define OPENS(name, page, row)                                                                     \
    static void name(cabinet_fixture_t *arcade, const char *screen) {                              \
        (void)screen;                                                                              \
        open_row(arcade, page, row);                                                               \
    }
OPENS(play_page, NULL, "Play")
OPENS(screen_page, NULL, "Screen")
OPENS(controls_page, NULL, "Controls")
OPENS(no_problems, NULL, "Problems")
OPENS(reset_scores, NULL, "Reset scores")
OPENS(sound_test, "Sound", "Sound test")
OPENS(pattern, "Screen", "Test pattern")
OPENS(trial, "Screen", "Left margin")
OPENS(seats, "Controls", "Seats")
OPENS(greeting, "Controls", "Map a controller")

static void problems(cabinet_fixture_t *arcade, const char *screen) {
    cabinet_machine_t *machine = &arcade->context->machine;
    machine->problem_count = 2;
    strcpy(machine->screen,
           "Virtual-1 640x480 at 60 Hz, virtio_gpu on /dev/dri/card0, legacy page flips");
    strcpy(machine->sound, "USB PnP Sound Device (plughw:CARD=Device,DEV=0)");
    snprintf(machine->problems[0], sizeof machine->problems[0],
             "Cannot save in /var/lib/omnibus: the disk is full. Scores and credits are kept in "
             "memory for now. Free some space, and they will be saved.");
    cabinet_fixture_service_key(arcade);
    if (!cabinet_fixture_shows(arcade, screen)) {
        cabinet_fixture_press(arcade, 0, BUTTON_A);
    }
}

OPENS(lock_page, NULL, "Lock")
OPENS(stick_page, NULL, "USB stick")
OPENS(new_pin, "Lock", "PIN")
OPENS(type_name, "Cabinet", "Name")
OPENS(backing_up, "USB stick", "Back up")

static void brand(cabinet_fixture_t *arcade, const char *screen) {
    settings_t *settings = &arcade->context->settings;
    strcpy(settings->name, "Kaviareň Košice");
    strcpy(settings->message, "Tournament on Saturday at two!");
    strcpy(settings->coin_value, "0,50 €");
    settings->coins_per_credit = 2;
    settings->credits_per_coin = 3;
    cabinet_fixture_wait(arcade, SECOND);
    idle(arcade, screen);
}

static void answer_stick(cabinet_fixture_t *arcade, const char *screen) {
    bool asks = strcmp(screen, "question") == 0;
    open_row(arcade, "USB stick", asks ? "Restore" : "Back up");
    service_answer_t answer = {arcade->context->service.job, true};
    fault_set(&answer.message,
              asks
                  ? "Scores, takings, settings and tracks become those of omnibus-backup-12.tar.gz."
                  : "omnibus-backup-12.tar.gz holds 31 files. You can take the stick out.");
    cabinet_event(arcade->cabinet,
                  &(cabinet_event_t){CABINET_SERVICE_ANSWER, .service_answer = &answer});
}

static void takings(cabinet_fixture_t *arcade, const char *screen) {
    (void)screen;
    strcpy(arcade->context->settings.coin_value, "£0.50");
    arcade->context->records.accounting.coins = 123456;
    arcade->context->records.takings.collected.coins = 123000;
    charge(arcade, 5);
    open_row(arcade, NULL, "Takings");
}

static void list_tables(cabinet_fixture_t *arcade, const char *screen) {
    (void)screen;
    for (int game = 0; game < arcade->setup.game_count; game++) {
        fill_table(arcade, game, SCORES_PLACES);
    }
    open_row(arcade, NULL, "Scores");
}

static void list_scores(cabinet_fixture_t *arcade, const char *screen) {
    list_tables(arcade, screen);
    cabinet_fixture_press(arcade, 0, BUTTON_A);
}

static void ask_for_pin(cabinet_fixture_t *arcade, const char *screen) {
    (void)screen;
    strcpy(arcade->context->settings.service_pin, "13572468");
    cabinet_fixture_service_key(arcade);
    cabinet_fixture_press(arcade, 0, BUTTON_A);
}

static void lock(cabinet_fixture_t *arcade, const char *screen) {
    charge(arcade, 0);
    open_row(arcade, "Lock", "Locked");
    cabinet_fixture_tap(arcade, 0, BTN_SELECT);
    while (!cabinet_fixture_shows(arcade, screen)) {
        cabinet_fixture_press(arcade, 0, BUTTON_B);
    }
}

static void counters(cabinet_fixture_t *arcade, const char *screen) {
    (void)screen;
    charge(arcade, 5);
    accounting_count(&arcade->context->records.accounting, arcade->setup.games[0]->name, 1234,
                     123456);
    open_row(arcade, NULL, "Counters");
}

static void switch_test(cabinet_fixture_t *arcade, const char *screen) {
    (void)screen;
    open_row(arcade, "Controls", "Switch test");
    cabinet_fixture_tap(arcade, 1, BTN_SELECT);
    cabinet_fixture_tap(arcade, 1, BTN_START);
    cabinet_fixture_event(arcade, 0, DEVICE_KEY, BTN_DPAD_LEFT, 1);
    cabinet_fixture_event(arcade, 1, DEVICE_KEY, BTN_SOUTH, 1);
}

static void move_seat(cabinet_fixture_t *arcade, const char *screen) {
    seats(arcade, screen);
    cabinet_fixture_push(arcade, 0, 0, 1);
    cabinet_fixture_press(arcade, 0, BUTTON_A);
}

static void map_unknown_board(cabinet_fixture_t *arcade, const char *screen) {
    cabinet_fixture_plug(arcade, 2, CABINET_FIXTURE_UNKNOWN);
    cabinet_fixture_tap(arcade, 2, BTN_TRIGGER);
    cabinet_fixture_wait_for(arcade, screen, 10);
    for (int wait = 0; wait < 20 && wizard_view(arcade->panel).phase != WIZARD_ASKING; wait++) {
        cabinet_fixture_wait(arcade, SECOND);
    }
    for (int key = BTN_TRIGGER; key <= BTN_TOP2; key++) {
        cabinet_fixture_tap(arcade, 2, key);
    }
}

static void power_off(cabinet_fixture_t *arcade, const char *screen) {
    (void)screen;
    arcade->held.power = true;
}

static const tour_stop_t stops[] = {
    {"title", "title", idle},
    {"title-coins", "title", idle_for_coins},
    {"how-to", "how-to", idle_for_coins},
    {"demo", "demo", idle},
    {"top-ten", "top-ten", idle_with_scores},
    {"top-ten-empty", "top-ten", idle},
    {"track-advert", "track-advert", idle},
    {"party-advert", "party-advert", idle_from_last_game},
    {"blank", "blank", idle_until_blank},
    {"join", "join", choose},
    {"join-waiting", "join", hurry_friends},
    {"choose-game", "choose-game", choose_with_coins},
    {"choose-mode", "choose-mode", choose},
    {"choose-track", "choose-track", choose},
    {"choose-cup", "choose-track", choose_cup},
    {"party-choose", "choose-game", choose_party},
    {"party-ready", "ready", choose_party},
    {"party-standings", "standings", end_party},
    {"party-podium", "podium", end_party},
    {"ready", "ready", choose},
    {"keys-title", "title", use_desktop_keys},
    {"keys-join", "join", use_desktop_keys},
    {"keys-ready", "ready", use_desktop_keys},
    {"notice", "notice", fail_to_load},
    {"play", "play", play},
    {"play-frame-times", "play", play_with_overlay},
    {"play-volume", "play", turn_down},
    {"play-abandoned", "play", walk_away},
    {"play-pausing", "play", hold_to_pause},
    {"pause", "pause", pause_race},
    {"pause-shared", "pause", pause_together},
    {"pause-ending", "pause", hold_to_end},
    {"resume", "resume", pause_race},
    {"unplugged", "unplugged", unplug},
    {"game-over", "game-over", finish_alone},
    {"game-over-winner", "game-over", name_winner},
    {"initials", "initials", finish_alone},
    {"initials-four", "initials", finish_together},
    {"table", "table", finish_together},
    {"track-menu", "track-menu", track_screens_fixture_go},
    {"roller", "roller", track_screens_fixture_go},
    {"track-look", "track-look", track_screens_fixture_go},
    {"track-name", "track-name", track_screens_fixture_go},
    {"track-saving", "track-saving", track_screens_fixture_go},
    {"track-new", "track-new", track_screens_fixture_go},
    {"track-page", "track-page", track_screens_fixture_go},
    {"track-rename", "track-rename", track_screens_fixture_go},
    {"track-delete", "track-delete", track_screens_fixture_go},
    {"import", "import", track_screens_fixture_go},
    {"import-no-stick", "import", track_screens_fixture_no_stick},
    {"import-gap", "import", track_screens_fixture_gap},
    {"import-no-picture", "import", track_screens_fixture_no_picture},
    {"service", "service", problems},
    {"service-play", "service", play_page},
    {"service-screen", "service", screen_page},
    {"service-controls", "service", controls_page},
    {"problems", "problems", problems},
    {"problems-none", "problems", no_problems},
    {"counters", "counters", counters},
    {"title-owner", "title", brand},
    {"takings", "takings", takings},
    {"scores", "scores", list_tables},
    {"scores-table", "scores", list_scores},
    {"service-lock", "service", lock_page},
    {"service-stick", "service", stick_page},
    {"coin-switches", "coin-switches", lock},
    {"lock-question", "question", lock},
    {"pin", "pin", ask_for_pin},
    {"new-pin", "new-pin", new_pin},
    {"typing", "typing", type_name},
    {"stick-working", "usb-stick", backing_up},
    {"stick-done", "usb-stick", answer_stick},
    {"stick-restore", "question", answer_stick},
    {"question", "question", reset_scores},
    {"sound-test", "sound-test", sound_test},
    {"test-pattern", "test-pattern", pattern},
    {"trial", "trial", trial},
    {"switch-test", "switch-test", switch_test},
    {"seats", "seats", seats},
    {"seats-asking", "seats", move_seat},
    {"wizard-seat", "wizard", greeting},
    {"wizard", "wizard", map_unknown_board},
    {"goodbye", "goodbye", power_off},
};

int tour_length(void) {
    return COUNT_OF(stops);
}

const tour_stop_t *tour_stop(int index) {
    return &stops[index];
}

void tour_visit(cabinet_fixture_t *arcade, int index) {
    enum { SLIDE_TICKS = 40 };
    cabinet_fixture_reset(arcade);
    cabinet_machine_t *machine = &arcade->context->machine;
    snprintf(machine->screen, sizeof machine->screen, "HDMI-A-1 1920x1080 at 60 Hz");
    snprintf(machine->sound, sizeof machine->sound, "vc4-hdmi-0");
    cabinet_fixture_plug(arcade, 0, CABINET_FIXTURE_PAD);
    cabinet_fixture_plug(arcade, 1, CABINET_FIXTURE_PAD);
    arcade->context->shape = 1000 * arcade->canvas.width / arcade->canvas.height;
    stops[index].arrive(arcade, stops[index].screen);
    cabinet_fixture_wait(arcade, SLIDE_TICKS);
    if (!cabinet_fixture_shows(arcade, stops[index].screen)) {
        fprintf(stderr, "tour: %s led to %s\n", stops[index].name, cabinet_screen(arcade->cabinet));
        abort();
    }
}
