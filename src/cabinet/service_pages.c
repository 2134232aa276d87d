// The service menu's smaller pages: problems, counters, the sound test, questions and goodbye.
#include "cabinet/service.h"
#include "cabinet/state.h"
#include "controls/roster.h"

#include <stdio.h>

enum { PATIENCE = 120 }; // seconds

// ---- Problems, one at a time, scrolling if they are long

static void tick_problems(cabinet_t *cabinet) {
    press_t press = service_press(cabinet);
    int count = cabinet->machine.problem_count;
    if (press.back || (press.choose && cabinet->cursor + 1 >= count)) {
        service_return(cabinet);
    } else if ((press.step || press.choose) && count > 1) {
        cabinet_move_cursor(cabinet, press.choose ? 1 : press.step, count);
        cabinet->age = 0;
    }
}

static void draw_scrolling(const ui_t *ui, rect_t area, const char *text) {
    enum { REST_TICKS = 4 * SECOND, TICKS_A_UNIT = 6 };
    int hidden = int_max(0, ui_paragraph_height(ui, area.width, text) + 3 - area.height);
    int time = float_floor(ui->age) % (2 * REST_TICKS + hidden * TICKS_A_UNIT);
    canvas_t view = canvas_view(ui->canvas, ui_pixels(ui, area));
    ui_t window = *ui;
    window.canvas = &view;
    ui_paragraph(&window, 0, 3 - int_clamp((time - REST_TICKS) / TICKS_A_UNIT, 0, hidden),
                 area.width, (text_style_t){0}, text);
}

static void draw_problems(cabinet_t *cabinet, const ui_t *ui) {
    const cabinet_machine_t *machine = &cabinet->machine;
    int count = machine->problem_count;
    rect_t inside = service_draw_page(ui, "PROBLEMS");
    char status[2 * sizeof machine->screen + 32];
    snprintf(status, sizeof status, "Screen: %s\nSound: %s",
             machine->screen[0] ? machine->screen : "none",
             machine->sound[0] ? machine->sound : "none");
    service_draw_help(ui, &inside, status);
    int shown = int_min(cabinet->cursor, count - 1);
    if (count) {
        ui_text(ui, inside.x + 4, inside.y + 3,
                (text_style_t){.colour = COLOUR_ORANGE, .bold = true}, "Problem %d of %d",
                shown + 1, count);
        draw_scrolling(
            ui, (rect_t){inside.x + 4, inside.y + UI_ROW, inside.width - 8, inside.height - UI_ROW},
            machine->problems[shown]);
    } else {
        ui_line(ui, inside, inside.y + inside.height / 2 - TEXT_HEIGHT,
                (text_style_t){2, COLOUR_LIME}, TEXT_TICK " All is well");
    }
    ui_footer(ui, shown + 1 < count ? "NEXT" : NULL, "BACK", NULL);
}

const screen_t screen_problems = {"problems",    ZONE_SERVICE,  PATIENCE,     NULL,
                                  tick_problems, service_leave, draw_problems};

// ---- Counters

static void tick_counters(cabinet_t *cabinet) {
    press_t press = service_press(cabinet);
    if (press.choose || press.back) {
        service_return(cabinet);
    }
}

static void draw_columns(const ui_t *ui, rect_t *row, colour_t colour, const char *name,
                         const char *plays, const char *time) {
    text_style_t style = {.colour = colour, .max_width = row->width * 2 / 5};
    ui_text(ui, row->x + 4, row->y, style, "%s", name);
    style.align = TEXT_RIGHT;
    ui_text(ui, row->x + row->width * 3 / 5, row->y, style, "%s", plays);
    ui_text(ui, row->x + row->width - 4, row->y, style, "%s", time);
    row->y += row->height;
}

static void draw_tally(const ui_t *ui, rect_t *row, colour_t colour, const char *name,
                       int64_t plays, int64_t seconds) {
    char time[32];
    snprintf(time, sizeof time, "%d:%02d:%02d", (int)(seconds / 3600), (int)(seconds / 60 % 60),
             (int)(seconds % 60));
    draw_columns(ui, row, colour, name,
                 text_number(plays < INT32_MAX ? (int)plays : INT32_MAX).text, time);
}

static void draw_counters(cabinet_t *cabinet, const ui_t *ui) {
    enum { OTHER_ROWS = 5, LOOSEST = 20 };
    const books_t *books = &cabinet->ledger.books;
    rect_t row = service_draw_page(ui, "COUNTERS");
    row.height = int_min(LOOSEST, row.height / (cabinet->setup.game_count + OTHER_ROWS));
    row.y += row.height / 2;
    draw_columns(ui, &row, COLOUR_MIST, "Game", "Plays", "Play time");
    int64_t plays = 0;
    int64_t seconds = 0;
    for (int game = 0; game < cabinet->setup.game_count; game++) {
        books_page_t page = books_read(books, cabinet->setup.games[game]->name);
        draw_tally(ui, &row, COLOUR_CREAM, cabinet->setup.games[game]->title, page.plays,
                   page.seconds);
        plays += page.plays;
        seconds += page.seconds;
    }
    ui_fill(ui, (rect_t){row.x, row.y - (row.height - TEXT_HEIGHT + 1) / 2, row.width, 1},
            COLOUR_SLATE);
    draw_tally(ui, &row, COLOUR_YELLOW, "Total", plays, seconds);
    row.y += row.height / 2;
    draw_columns(ui, &row, COLOUR_SKY, "Coins taken", "", text_number(books->coins).text);
    draw_columns(ui, &row, COLOUR_SKY, "Credits left", "", text_number(books->credits).text);
    ui_footer(ui, NULL, "BACK", NULL);
}

const screen_t screen_counters = {"counters",    ZONE_SERVICE,  PATIENCE,     NULL,
                                  tick_counters, service_leave, draw_counters};

// ---- Sound test

enum { BOTH, LEFT, RIGHT, MUSIC, SOUND_TESTS };

static void tick_sound_test(cabinet_t *cabinet) {
    static const float pans[] = {[BOTH] = 0, [LEFT] = -1, [RIGHT] = 1};
    cues_t *sound = &cabinet->output.events.sound;
    press_t press = service_press(cabinet);
    cabinet_move_cursor(cabinet, press.step, SOUND_TESTS);
    if (press.back) {
        service_return(cabinet);
    } else if (press.choose && cabinet->cursor == MUSIC) {
        cabinet->phase = !cabinet->phase;
    } else if (press.choose) {
        cabinet->phase = false;
        cues_add(sound,
                 (cue_t){CUE_TEST_TONE, .level = 1, .pan = pans[cabinet->cursor], .pitch = 1});
    }
    sound->tune = cabinet->phase ? "title" : NULL;
}

static void draw_sound_test(cabinet_t *cabinet, const ui_t *ui) {
    const char *labels[SOUND_TESTS] = {"440 Hz, BOTH SPEAKERS", "LEFT SPEAKER", "RIGHT SPEAKER",
                                       cabinet->phase ? "STOP THE MUSIC" : "MUSIC"};
    char status[sizeof cabinet->machine.sound + 48] = "There is no sound card. See Problems.";
    if (cabinet->machine.sound[0]) {
        snprintf(status, sizeof status, "%s\nVolume %d%%", cabinet->machine.sound,
                 cabinet->setup.settings->volume);
    }
    rect_t inside = service_draw_page(ui, "SOUND TEST");
    service_draw_help(ui, &inside, status);
    rect_t list = ui_middle(ui_inset(inside, 2), 200, SOUND_TESTS * 28);
    int pitch = list.height / SOUND_TESTS;
    for (int test = 0; test < SOUND_TESTS; test++) {
        ui_choice(ui, (rect_t){list.x, list.y + test * pitch + 2, list.width, pitch - 4},
                  labels[test], test == cabinet->cursor);
    }
    ui_footer(ui, "PLAY", "BACK", NULL);
}

const screen_t screen_sound_test = {"sound-test",    ZONE_SERVICE,  PATIENCE,       NULL,
                                    tick_sound_test, service_leave, draw_sound_test};

// ---- Are you sure?

static void reset_scores(cabinet_t *cabinet) {
    ledger_reset_scores(&cabinet->ledger);
}

static void clear_credits(cabinet_t *cabinet) {
    cabinet->ledger.books.credits = cabinet->ledger.books.part_paid = 0;
    cabinet->ledger.books_changed = true;
}

static void forget_controllers(cabinet_t *cabinet) {
    roster_forget(cabinet->setup.panel);
}

const question_t question_reset_scores = {
    "RESET SCORES?", "Every table, lap record and ghost\nwill be gone for good.", reset_scores};
const question_t question_clear_credits = {
    "CLEAR CREDITS?", "Unused credits and coins are taken away. The counters stay.", clear_credits};
const question_t question_forget_controllers = {
    "FORGET THEM?", "Every controller goes back to its built-in layout and seat.",
    forget_controllers};
const question_t question_power_off = {"POWER OFF?", "Scores, credits and settings are kept.",
                                       service_power_off};
const question_t question_quit = {"QUIT?", "Scores, credits and settings are kept.", service_quit};

enum { NO, YES, ANSWERS };

static void tick_question(cabinet_t *cabinet) {
    press_t press = service_press(cabinet);
    cabinet_move_cursor(cabinet, press.repeat ? 0 : press.step, ANSWERS);
    if (press.choose && cabinet->cursor == YES) {
        cabinet_cue(cabinet, CUE_POWER_UP);
        cabinet_show(cabinet, &screen_service);
        cabinet->service.question->act(cabinet);
    } else if (press.choose || press.back) {
        service_return(cabinet);
    }
}

static void draw_question(cabinet_t *cabinet, const ui_t *ui) {
    enum { ANSWER_HEIGHT = 19 };
    const question_t *question = cabinet->service.question;
    screen_service.draw(cabinet, ui);
    rect_t inside = ui_dialog(ui, 240, 104, COLOUR_ORANGE);
    ui_line(ui, inside, inside.y + 2, ui_headline(2), question->title);
    ui_paragraph(ui, inside.x + inside.width / 2, inside.y + 28, inside.width,
                 (text_style_t){.align = TEXT_CENTRE}, question->text);
    rect_t answer = {inside.x, inside.y + inside.height - ANSWER_HEIGHT, inside.width / 2 - 3,
                     ANSWER_HEIGHT};
    ui_choice(ui, answer, "NO", cabinet->cursor == NO);
    answer.x += inside.width - answer.width;
    ui_choice(ui, answer, "YES", cabinet->cursor == YES);
    ui_footer(ui, "PICK", "BACK", NULL);
}

const screen_t screen_question = {"question",    ZONE_SERVICE,   20,           NULL,
                                  tick_question, service_return, draw_question};

// ---- Goodbye. If the machine is still on when its time is up, play goes on.

static void draw_goodbye(cabinet_t *cabinet, const ui_t *ui) {
    enum { AT_REST = 3 * SECOND };
    rect_t screen = {0, 0, ui->width, ui->height};
    float size = float_min(1, (float)(ui->width - 14) / LOGO_WIDTH) * (float)ui->unit;
    ui_fill(ui, screen, COLOUR_NIGHT);
    logo_draw(&cabinet->logo, ui->canvas,
              vec2((float)ui->canvas->width / 2, (float)ui->canvas->height * 0.42f), size, AT_REST);
    ui_line(ui, screen, ui->height * 2 / 3, (text_style_t){.scale = 2}, "ALL CHANGE, PLEASE");
}

const screen_t screen_goodbye = {"goodbye", ZONE_ASIDE, 30, NULL, NULL, NULL, draw_goodbye};
