// The service menu's lists: a front page, and a page for each group of settings.
#include "cabinet/service/service.h"
#include "cabinet/state.h"
#include "controls/wizard.h"

#include <stdio.h>

enum { FRONT_PAGE = SETTINGS_GROUPS, MOST_ROWS = INI_MAX_KEYS };

typedef enum { ROW_SCREEN, ROW_QUESTION, ROW_PAGE, ROW_SETTING, ROW_GAME, ROW_LEAVE } row_kind_t;

typedef struct {
    int page;
    row_kind_t kind;
    const char *label, *help;
    const screen_t *screen;
    const question_t *question;
    const setting_t *setting;
    int index; // of the page or the game
} row_t;

typedef struct {
    row_t rows[MOST_ROWS];
    int count;
} menu_t;

static const char *const page_titles[] = {"PLAY",     "SOUND",   "SCREEN",
                                          "CONTROLS", "CABINET", "SERVICE"};
_Static_assert(COUNT_OF(page_titles) == FRONT_PAGE + 1, "each group of settings needs a title");

// On each page these come before its settings.
static const row_t fixed_rows[] = {
    {FRONT_PAGE, ROW_SCREEN, "Problems", "What is wrong with this machine now, and the cure.",
     .screen = &screen_problems},
    {FRONT_PAGE, ROW_PAGE, "Play", "Price, difficulty, laps, games and flock size.",
     .index = SETTINGS_PLAY},
    {FRONT_PAGE, ROW_PAGE, "Sound", "Volume, attract sound and the sound test.",
     .index = SETTINGS_SOUND},
    {FRONT_PAGE, ROW_PAGE, "Screen", "Mode, rotation, margins, scanlines and the test pattern.",
     .index = SETTINGS_SCREEN},
    {FRONT_PAGE, ROW_PAGE, "Controls", "Switch test, seats, mapping, wheels and spinners.",
     .index = SETTINGS_CONTROLS},
    {FRONT_PAGE, ROW_PAGE, "Cabinet", "Idle blanking, the way into this menu, frame times.",
     .index = SETTINGS_CABINET},
    {FRONT_PAGE, ROW_SCREEN, "Counters", "Coins, plays and play time.", .screen = &screen_counters},
    {FRONT_PAGE, ROW_QUESTION, "Reset scores", "Empty every table and lap record. It asks first.",
     .question = &question_reset_scores},
    {FRONT_PAGE, ROW_QUESTION, "Power off", "Shut the machine down. It asks first.",
     .question = &question_power_off},
    {FRONT_PAGE, ROW_QUESTION, "Quit", "Leave Omnibus. It asks first.", .question = &question_quit},
    {FRONT_PAGE, ROW_LEAVE, "Back to the games", "Changes are saved as you make them."},
    {SETTINGS_SOUND, ROW_SCREEN, "Sound test", "A tone from each speaker, and the music.",
     .screen = &screen_sound_test},
    {SETTINGS_SCREEN, ROW_SCREEN, "Test pattern", "For setting margins, shape and colour.",
     .screen = &screen_pattern},
    {SETTINGS_CONTROLS, ROW_SCREEN, "Switch test", "Shows each switch and axis, with its raw code.",
     .screen = &screen_switch_test},
    {SETTINGS_CONTROLS, ROW_SCREEN, "Seats", "Choose which controller is which player.",
     .screen = &screen_seats},
    {SETTINGS_CONTROLS, ROW_SCREEN, "Map a controller",
     "Teach the cabinet a stick and its buttons.", .screen = &screen_wizard},
    {SETTINGS_CONTROLS, ROW_QUESTION, "Forget controllers",
     "Drop every remembered seat and mapping. It asks first.",
     .question = &question_forget_controllers},
    {SETTINGS_CABINET, ROW_QUESTION, "Clear credits", "Take away unused credits. It asks first.",
     .question = &question_clear_credits},
};

static void add_setting(const cabinet_t *cabinet, menu_t *menu, const setting_t *setting) {
    if (setting->key.offset != offsetof(settings_t, games)) {
        menu->rows[menu->count++] = (row_t){.kind = ROW_SETTING,
                                            .label = setting->label,
                                            .help = setting->help,
                                            .setting = setting};
        return;
    }
    for (int game = 0; game < cabinet->setup.game_count; game++) {
        menu->rows[menu->count++] = (row_t){.kind = ROW_GAME,
                                            .label = cabinet->setup.games[game]->title,
                                            .help = "Whether players can pick this game.",
                                            .index = game};
    }
}

static void list_rows(const cabinet_t *cabinet, menu_t *menu) {
    int page = cabinet->service.page;
    menu->count = 0;
    for (int index = 0; index < COUNT_OF(fixed_rows); index++) {
        const row_t *row = &fixed_rows[index];
        if (row->page == page && (row->question != &question_quit || cabinet->machine.can_quit)) {
            menu->rows[menu->count++] = *row;
        }
    }
    for (int index = 0; index < settings_count(); index++) {
        if ((int)settings_at(index)->group == page) {
            add_setting(cabinet, menu, settings_at(index));
        }
    }
}

const char *service_row_label(const cabinet_t *cabinet) {
    menu_t menu;
    list_rows(cabinet, &menu);
    return menu.rows[cabinet->service.row].label;
}

static void toggle_game(cabinet_t *cabinet, int game) {
    int all = (1 << cabinet->setup.game_count) - 1;
    int games = (cabinet->setup.settings->games ^ 1 << game) & all;
    cabinet_cue(cabinet, games ? CUE_MOVE : CUE_REFUSE);
    if (games) {
        // "All" stays open to games that a later version brings.
        cabinet->setup.settings->games = games == all ? -1 : games;
        service_keep_settings(cabinet);
    }
}

static void open_row(cabinet_t *cabinet, const row_t *row) {
    service_t *service = &cabinet->service;
    cabinet_cue(cabinet, CUE_CHOOSE);
    if (row->kind == ROW_LEAVE) {
        service_leave(cabinet);
        return;
    }
    if (row->kind == ROW_PAGE) {
        service->front_row = service->row;
        service->page = row->index;
        service->row = 0;
    }
    if (row->screen == &screen_wizard) {
        wizard_start(cabinet->setup.panel, PANEL_NONE, PANEL_NONE);
        service->wizard_called = true;
    }
    service->question = row->question;
    cabinet_show(cabinet, row->question ? &screen_question
                          : row->screen ? row->screen
                                        : &screen_service);
}

static bool is_number(const row_t *row) {
    return row->setting && row->setting->key.kind == INI_NUMBER;
}

// A wheel has one axis for two jobs. Turning moves the cursor, and A alone goes round any choice;
// but a number has ends, so A takes hold of it, turning changes it, and A or B lets go.
static press_t follow_wheel(cabinet_t *cabinet, const row_t *row, press_t press) {
    service_t *service = &cabinet->service;
    if (!press.step && !press.choose && !press.back) {
        return press;
    }
    service->sideways = press.sideways;
    service->adjusting &= press.sideways;
    if (!press.sideways) {
        return press;
    }
    if (service->adjusting ? press.choose || press.back : press.choose && is_number(row)) {
        service->adjusting = !service->adjusting;
        cabinet_cue(cabinet, service->adjusting ? CUE_CHOOSE : CUE_BACK);
        return (press_t){0};
    }
    if (!service->adjusting) {
        press.y = press.x;
        press.x = 0;
    }
    return press;
}

static void work_row(cabinet_t *cabinet, const row_t *row, press_t press) {
    int direction = press.choose ? 1 : press.repeat && !is_number(row) ? 0 : press.x;
    if (direction && row->kind == ROW_SETTING) {
        service_step(cabinet, row->setting, direction);
    } else if (direction && row->kind == ROW_GAME) {
        toggle_game(cabinet, row->index);
    } else if (press.choose) {
        open_row(cabinet, row);
    }
}

// The stick may still be down from the combination, and must come up before it moves the cursor.
enum { STICK_STALE, STICK_FRESH };

static void tick_menu(cabinet_t *cabinet) {
    service_t *service = &cabinet->service;
    menu_t menu;
    list_rows(cabinet, &menu);
    press_t press = follow_wheel(cabinet, &menu.rows[service->row], service_press(cabinet));
    if (press.step && !press.repeat) {
        cabinet->phase = STICK_FRESH;
    } else if (press.step && cabinet->phase == STICK_STALE) {
        press.x = press.y = 0;
    }
    service->row = int_wrap(service->row + press.y, menu.count);
    if (press.y) {
        cabinet_cue(cabinet, CUE_MOVE);
    } else if (!press.back) {
        work_row(cabinet, &menu.rows[service->row], press);
    } else if (service->page == FRONT_PAGE) {
        cabinet_cue(cabinet, CUE_BACK);
        service_leave(cabinet);
    } else {
        service->page = FRONT_PAGE;
        service->row = service->front_row;
        service_return(cabinet);
    }
}

static void show_value(const cabinet_t *cabinet, const row_t *row, char *text, size_t size) {
    int problems = cabinet->machine.problem_count;
    if (row->kind == ROW_SETTING) {
        settings_show(cabinet->setup.settings, row->setting, text, size);
    } else if (row->kind == ROW_GAME) {
        snprintf(text, size,
                 cabinet->setup.settings->games & 1 << row->index ? "offered" : "hidden");
    } else if (row->screen == &screen_problems) {
        snprintf(text, size, problems ? "%d" : "none", problems);
    } else {
        snprintf(text, size, "%s", row->kind == ROW_LEAVE ? "" : TEXT_RIGHT_ARROW);
    }
}

static void draw_row(const cabinet_t *cabinet, const ui_t *ui, rect_t area, const row_t *row,
                     bool chosen) {
    bool adjustable = row->kind == ROW_SETTING || row->kind == ROW_GAME;
    bool alarming = row->screen == &screen_problems && cabinet->machine.problem_count;
    int y = area.y + (area.height - TEXT_HEIGHT) / 2;
    int right = area.x + area.width - (adjustable ? 13 : 4);
    if (chosen) {
        ui_box(ui, rect_inset(area, -float_round(2 * ui->nudge)), 3,
               alarming ? COLOUR_ORANGE : COLOUR_YELLOW);
    }
    text_style_t style = {.colour = chosen ? COLOUR_INK : alarming ? COLOUR_ORANGE : COLOUR_CREAM};
    int left = area.x + 4 + ui_text(ui, area.x + 4, y, style, "%s", row->label);

    char value[SETTINGS_TEXT + 16];
    show_value(cabinet, row, value, sizeof value);
    style.colour = chosen || alarming ? style.colour : adjustable ? COLOUR_SKY : COLOUR_MIST;
    style.align = TEXT_RIGHT;
    style.max_width = right - left - 14;
    int width = ui_text(ui, right, y, style, "%s", value);
    if (chosen && adjustable && (!cabinet->service.sideways || cabinet->service.adjusting)) {
        ui_text(ui, right - width - 3, y, style, TEXT_LEFT_ARROW);
        ui_text(ui, right + 10, y, style, TEXT_RIGHT_ARROW);
    }
}

static void draw_menu(cabinet_t *cabinet, const ui_t *ui) {
    enum { LOOSEST = 20, SCROLL_BAR = 3 };
    const service_t *service = &cabinet->service;
    menu_t menu;
    list_rows(cabinet, &menu);
    int cursor = int_min(service->row, menu.count - 1);
    rect_t list = service_draw_page(ui, page_titles[service->page]);
    service_draw_help(ui, &list, menu.rows[cursor].help);

    int shown = int_min(menu.count, list.height / (UI_ROW - 1));
    int pitch = int_min(LOOSEST, list.height / shown);
    int first = int_clamp(cursor - shown / 2, 0, menu.count - shown);
    if (shown < menu.count) {
        rect_t bar = {list.x + list.width - SCROLL_BAR, list.y, SCROLL_BAR, list.height};
        ui_box(ui, bar, 1, COLOUR_INK);
        bar.y += list.height * first / menu.count;
        bar.height = list.height * shown / menu.count;
        ui_box(ui, bar, 1, COLOUR_TEAL);
        list.width -= SCROLL_BAR + 2;
    }
    for (int row = first; row < first + shown; row++) {
        draw_row(cabinet, ui, (rect_t){list.x, list.y + (row - first) * pitch, list.width, pitch},
                 &menu.rows[row], row == cursor);
    }
    row_kind_t kind = menu.rows[cursor].kind;
    const char *action = kind == ROW_SETTING || kind == ROW_GAME ? "CHANGE" : "OPEN";
    ui_footer(ui, service->adjusting ? "DONE" : action, service->adjusting ? NULL : "BACK",
              "v" OMNIBUS_VERSION);
}

const screen_t screen_service = {"service", ZONE_SERVICE,  SERVICE_PATIENCE, NULL,
                                 tick_menu, service_leave, draw_menu};
