#include "tests/support/tour.h"

#include "cabinet/state.h"
#include "controls/wizard.h"

#include <linux/input-event-codes.h>
#include <stdio.h>
#include <stdlib.h>

enum { EVERYONE = (1 << SEAT_COUNT) - 1 };

// A 4:3 tube at 720x240 has the canvas of 320x240, unless the owner asks for square pixels.
const tour_size_t tour_sizes[TOUR_SIZES] = {
    {"1920x1080", 960, 540},      {"1280x1024", 640, 512}, {"1080x1920", 540, 960},
    {"640x480", 640, 480},        {"1280x720", 640, 360},  {"1920x1080-small", 480, 270},
    {"240x320", 240, 320},        {"320x240", 320, 240},   {"720x240-square", 720, 240},
    {"widest-margins", 200, 200},
};

static int game_with_tracks(const booth_t *booth) {
    int game = 0;
    while (game + 1 < booth->setup.game_count && !booth->setup.games[game]->modes[0].tracks) {
        game++;
    }
    return game;
}

static int joinable_game(const booth_t *booth) {
    int game = 0;
    while (game + 1 < booth->setup.game_count && !booth->setup.games[game]->joinable) {
        game++;
    }
    return game;
}

static void fill_table(booth_t *booth, pick_t pick, int count) {
    static const initials_t names[SCORES_PLACES] = {{"BUS"}, {"MAX"}, {"IVY"}, {"WWW"}, {"J B"},
                                                    {"ZOE"}, {"K-9"}, {"AL!"}, {"SAM"}, {"III"}};
    ledger_t *ledger = &booth->cabinet->ledger;
    const game_mode_t *mode = pick_mode(booth->cabinet, pick);
    scores_key_t key = pick_key(booth->cabinet, pick);
    for (int place = 0; place < count; place++) {
        int score = mode->unit == SCORE_POINTS ? 1234560 >> (3 * place) : 3725 + 211 * place;
        scores_add(&ledger->scores, &key, mode->unit, (scores_entry_t){score + 1, names[place]});
    }
    if (mode->tracks) {
        laps_add(&ledger->laps, (lap_record_t){booth->shelf[pick.track].id, 1187, names[0]});
    }
}

static void charge(booth_t *booth, int coins) {
    booth->settings.coins_per_credit = 2;
    while (coins-- > 0) {
        booth_coin(booth);
    }
}

static void idle(booth_t *booth, const char *screen) {
    booth_wait_for(booth, screen, 300);
    booth_wait(booth, booth_shows(booth, "demo") ? 8 * SECOND : 3 * SECOND);
}

static void idle_for_coins(booth_t *booth, const char *screen) {
    charge(booth, 1);
    idle(booth, screen);
}

static void idle_with_scores(booth_t *booth, const char *screen) {
    int game = game_with_tracks(booth);
    booth->settings.games = 1 << game;
    fill_table(booth, (pick_t){.game = game}, SCORES_PLACES);
    idle(booth, screen);
}

static void idle_until_blank(booth_t *booth, const char *screen) {
    booth->settings.idle_blanking = 1;
    booth->cabinet->idle_ticks = 59 * SECOND;
    idle(booth, screen);
}

static void choose(booth_t *booth, const char *screen) {
    fill_table(booth, (pick_t){.game = game_with_tracks(booth)}, 1);
    booth_go(booth, 1 | 4, game_with_tracks(booth), 0, 0, screen);
}

static void choose_with_coins(booth_t *booth, const char *screen) {
    charge(booth, 9);
    booth_go(booth, EVERYONE, game_with_tracks(booth), 0, 0, screen);
}

static void fail_to_load(booth_t *booth, const char *screen) {
    booth->broken_disk = true;
    choose(booth, screen);
}

static void let_bots_play(booth_t *booth, int seats, int game, int seconds) {
    booth_go(booth, seats, game, 0, 0, "play");
    booth_let_bots_play(booth, seats, seconds * SECOND);
    booth_wait(booth, 1);
}

static void play(booth_t *booth, const char *screen) {
    (void)screen;
    let_bots_play(booth, 1, joinable_game(booth), 1);
}

static void play_with_overlay(booth_t *booth, const char *screen) {
    booth->settings.frame_times = true;
    for (int frame = 0; frame < OVERLAY_FRAMES; frame++) {
        cabinet_note_frame(booth->cabinet, (float)(4 + frame * 7 % 5), frame == 80 ? 33.3f : 16.6f);
    }
    play(booth, screen);
    booth_wait(booth, 3 * SECOND);
}

static void walk_away(booth_t *booth, const char *screen) {
    play(booth, screen);
    booth->cabinet->time_left = 8 * SECOND;
}

static void hold_to_pause(booth_t *booth, const char *screen) {
    play(booth, screen);
    booth->held.seats[0].buttons = BUTTON_A | BUTTON_B;
    booth_wait(booth, SECOND / 2);
}

static void pause_race(booth_t *booth, const char *screen) {
    let_bots_play(booth, 1, game_with_tracks(booth), 8);
    booth_press(booth, 0, BUTTON_START);
    if (!booth_shows(booth, screen)) {
        booth_press(booth, 0, BUTTON_A);
    }
}

static void unplug(booth_t *booth, const char *screen) {
    booth_tap(booth, 1, BTN_DPAD_UP);
    let_bots_play(booth, 1 | 2, joinable_game(booth), 1);
    booth_event(booth, 1, DEVICE_UNPLUGGED, 0, 0);
    booth_wait_for(booth, screen, 1);
}

static void finish(booth_t *booth, int seats, const char *screen) {
    fill_table(booth, (pick_t){.game = joinable_game(booth)}, 3);
    let_bots_play(booth, seats, joinable_game(booth), 10);
    booth_press(booth, 0, BUTTON_START);
    booth_push(booth, 0, 0, 1);
    booth_press(booth, 0, BUTTON_A);
    if (!booth_shows(booth, screen) && booth_wait_for(booth, "initials", 10)) {
        booth_wait(booth, SECOND);
        booth_push(booth, 0, 1, 0);
        booth_press(booth, 0, BUTTON_A);
        booth_push(booth, 0, 1, 0);
        booth_push(booth, 0, 1, 0);
        booth_wait_for(booth, screen, 60);
    }
}

static void finish_alone(booth_t *booth, const char *screen) {
    finish(booth, 1, screen);
}

static void finish_together(booth_t *booth, const char *screen) {
    finish(booth, EVERYONE, screen);
}

static void open_row(booth_t *booth, const char *page, const char *row) {
    booth_service_row(booth, page, row);
    booth_press(booth, 0, BUTTON_A);
}

#define OPENS(name, page, row)                                                                     \
    static void name(booth_t *booth, const char *screen) {                                         \
        (void)screen;                                                                              \
        open_row(booth, page, row);                                                                \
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

static void problems(booth_t *booth, const char *screen) {
    cabinet_machine_t *machine = cabinet_machine(booth->cabinet);
    machine->problem_count = 2;
    snprintf(machine->problems[0], sizeof machine->problems[0],
             "Cannot save in /var/lib/omnibus: the disk is full. Scores and credits are kept in "
             "memory for now. Free some space, and they will be saved.");
    booth_service_key(booth);
    if (!booth_shows(booth, screen)) {
        booth_press(booth, 0, BUTTON_A);
    }
}

static void counters(booth_t *booth, const char *screen) {
    (void)screen;
    charge(booth, 5);
    books_count(&booth->cabinet->ledger.books, booth->setup.games[0]->name, 1234, 123456);
    open_row(booth, NULL, "Counters");
}

static void switch_test(booth_t *booth, const char *screen) {
    (void)screen;
    open_row(booth, "Controls", "Switch test");
    booth_tap(booth, 1, BTN_SELECT);
    booth_tap(booth, 1, BTN_START);
    booth_event(booth, 0, DEVICE_KEY, BTN_DPAD_LEFT, 1);
    booth_event(booth, 1, DEVICE_KEY, BTN_SOUTH, 1);
}

static void move_seat(booth_t *booth, const char *screen) {
    seats(booth, screen);
    booth_push(booth, 0, 0, 1);
    booth_press(booth, 0, BUTTON_A);
}

static void map_unknown_board(booth_t *booth, const char *screen) {
    booth_plug(booth, 2, BOOTH_UNKNOWN);
    booth_tap(booth, 2, BTN_TRIGGER);
    booth_wait_for(booth, screen, 10);
    for (int wait = 0; wait < 20 && wizard_view(booth->panel).phase != WIZARD_ASKING; wait++) {
        booth_wait(booth, SECOND);
    }
    for (int key = BTN_TRIGGER; key <= BTN_TOP2; key++) {
        booth_tap(booth, 2, key);
    }
}

static void power_off(booth_t *booth, const char *screen) {
    (void)screen;
    booth->held.power = true;
}

static const tour_stop_t stops[] = {
    {"title", "title", idle},
    {"title-coins", "title", idle_for_coins},
    {"how-to", "how-to", idle_for_coins},
    {"demo", "demo", idle},
    {"top-ten", "top-ten", idle_with_scores},
    {"top-ten-empty", "top-ten", idle},
    {"blank", "blank", idle_until_blank},
    {"join", "join", choose},
    {"choose-game", "choose-game", choose_with_coins},
    {"choose-mode", "choose-mode", choose},
    {"choose-track", "choose-track", choose},
    {"ready", "ready", choose},
    {"notice", "notice", fail_to_load},
    {"play", "play", play},
    {"play-frame-times", "play", play_with_overlay},
    {"play-abandoned", "play", walk_away},
    {"play-pausing", "play", hold_to_pause},
    {"pause", "pause", pause_race},
    {"resume", "resume", pause_race},
    {"unplugged", "unplugged", unplug},
    {"game-over", "game-over", finish_together},
    {"initials", "initials", finish_alone},
    {"initials-four", "initials", finish_together},
    {"table", "table", finish_together},
    {"service", "service", problems},
    {"service-play", "service", play_page},
    {"service-screen", "service", screen_page},
    {"service-controls", "service", controls_page},
    {"problems", "problems", problems},
    {"problems-none", "problems", no_problems},
    {"counters", "counters", counters},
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

void tour_visit(booth_t *booth, int index) {
    enum { SLIDE_TICKS = 40 };
    booth_reset(booth);
    cabinet_machine_t *machine = cabinet_machine(booth->cabinet);
    snprintf(machine->screen, sizeof machine->screen, "HDMI-A-1 1920x1080 at 60 Hz");
    snprintf(machine->sound, sizeof machine->sound, "vc4-hdmi-0");
    booth_plug(booth, 0, BOOTH_PAD);
    booth_plug(booth, 1, BOOTH_PAD);
    booth->cabinet->shape = 1000 * booth->canvas.width / booth->canvas.height;
    stops[index].arrive(booth, stops[index].screen);
    booth_wait(booth, SLIDE_TICKS);
    if (!booth_shows(booth, stops[index].screen)) {
        fprintf(stderr, "tour: %s led to %s\n", stops[index].name, cabinet_screen(booth->cabinet));
        abort();
    }
}
