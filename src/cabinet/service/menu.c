// The service menu's lists: a front page, and a page for each group of settings.
#include "cabinet/service/service.h"
#include "controls/roster.h"
#include "controls/wizard.h"

#include <stdio.h>

enum { STICK_PAGE = SETTINGS_GROUPS, FRONT_PAGE, MOST_ROWS = INI_MAX_KEYS };

typedef enum { ROW_SCREEN, ROW_PAGE, ROW_SETTING, ROW_GAME, ROW_LEAVE } row_kind_t;

// NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): in the order in which rows are read
typedef struct {
    int page;
    row_kind_t kind;
    const char *label, *help;
    outcome_t outcome;                    // of choosing it
    screen_message_t question;            // if that is OUTCOME_ASK
    outcome_t (*act)(context_t *context); // after a yes, or at once if it has no outcome
    const setting_t *setting;
    int index; // of the page or the game, or a service_job_t
} row_t;

typedef struct {
    row_t rows[MOST_ROWS];
    int count;
} menu_t;

typedef struct {
    int page;           // a settings_group_t, STICK_PAGE or FRONT_PAGE
    int row, front_row; // the cursor, and where it left the front page
    bool sideways;      // a wheel is working the menu, so turning moves the cursor
    bool adjusting;     // unless it has taken hold of this row's number
    // The stick may still be down from the combination, and must come up before it moves the
    // cursor.
    bool stick_fresh;
} menu_state_t;

static outcome_t reset_scores(context_t *context) {
    records_reset_scores(&context->records);
    return OUTCOME_STAY;
}

static outcome_t clear_credits(context_t *context) {
    context->records.accounting.credits = context->records.accounting.part_paid = 0;
    context->records.accounting_changed = true;
    return OUTCOME_STAY;
}

static outcome_t add_credit(context_t *context) {
    records_add_service_credit(&context->records);
    screen_cue(context, CUE_COIN);
    return OUTCOME_STAY;
}

static outcome_t forget_controllers(context_t *context) {
    roster_forget(context->panel);
    return OUTCOME_STAY;
}

static const char *const page_titles[] = {"PLAY",    "SOUND", "SCREEN",    "CONTROLS",
                                          "CABINET", "LOCK",  "USB STICK", "SERVICE"};
_Static_assert(COUNT_OF(page_titles) == FRONT_PAGE + 1, "each group of settings needs a title");

// On each page these come before its settings.
static const row_t fixed_rows[] = {
    {FRONT_PAGE, ROW_SCREEN, "Problems", "What is wrong with this machine now, and the cure.",
     OUTCOME_PROBLEMS},
    {FRONT_PAGE, ROW_PAGE, "Play", "Price, difficulty, laps, games and flock size.",
     .index = SETTINGS_PLAY},
    {FRONT_PAGE, ROW_PAGE, "Sound", "Volume, attract sound and the sound test.",
     .index = SETTINGS_SOUND},
    {FRONT_PAGE, ROW_PAGE, "Screen", "Mode, rotation, margins, scanlines and the test pattern.",
     .index = SETTINGS_SCREEN},
    {FRONT_PAGE, ROW_PAGE, "Controls", "Switch test, seats, mapping, wheels and spinners.",
     .index = SETTINGS_CONTROLS},
    {FRONT_PAGE, ROW_PAGE, "Cabinet",
     "Name, message, credits, idle blanking, the way into this menu.", .index = SETTINGS_CABINET},
    {FRONT_PAGE, ROW_PAGE, "Lock", "For a public place: the lock, a PIN and the coin switches.",
     .index = SETTINGS_LOCK},
    {FRONT_PAGE, ROW_SCREEN, "Takings", "Money in all and since the last collection.",
     OUTCOME_TAKINGS},
    {FRONT_PAGE, ROW_SCREEN, "Tracks", "Draw one, bring some in from a USB stick, or change them.",
     OUTCOME_TRACK_MENU},
    {FRONT_PAGE, ROW_SCREEN, "Counters", "Coins, plays and play time.", OUTCOME_COUNTERS},
    {FRONT_PAGE, ROW_PAGE, "USB stick", "Back up, restore, or take the takings away.",
     .index = STICK_PAGE},
    {FRONT_PAGE, ROW_SCREEN, "Scores", "Delete one score, one table or a lap record.",
     OUTCOME_SCORES},
    {FRONT_PAGE, ROW_SCREEN, "Reset scores", "Empty every table and lap record. It asks first.",
     OUTCOME_ASK,
     .question = {"RESET SCORES?", "Every table, lap record and ghost\nwill be gone for good."},
     reset_scores},
    {FRONT_PAGE, ROW_SCREEN, "Power off", "Shut the machine down. It asks first.", OUTCOME_ASK,
     .question = {"POWER OFF?", "Scores, credits and settings are kept."}, service_power_off},
    {FRONT_PAGE, ROW_SCREEN, "Quit", "Leave Omnibus. It asks first.", OUTCOME_ASK,
     .question = {"QUIT?", "Scores, credits and settings are kept."}, service_quit},
    {FRONT_PAGE, ROW_LEAVE, "Back to the games", "Changes are saved as you make them.",
     OUTCOME_LEAVE_SERVICE},
    {SETTINGS_SOUND, ROW_SCREEN, "Sound test", "A tone from each speaker, and the music.",
     OUTCOME_SOUND_TEST},
    {SETTINGS_SCREEN, ROW_SCREEN, "Test pattern", "For setting margins, shape and colour.",
     OUTCOME_TEST_PATTERN},
    {SETTINGS_CONTROLS, ROW_SCREEN, "Switch test", "Shows each switch and axis, with its raw code.",
     OUTCOME_SWITCH_TEST},
    {SETTINGS_CONTROLS, ROW_SCREEN, "Seats", "Choose which controller is which player.",
     OUTCOME_SEATS},
    {SETTINGS_CONTROLS, ROW_SCREEN, "Map a controller",
     "Teach the cabinet a stick and its buttons.", OUTCOME_WIZARD},
    {SETTINGS_CONTROLS, ROW_SCREEN, "Forget controllers",
     "Drop every remembered seat and mapping. It asks first.", OUTCOME_ASK,
     .question = {"FORGET THEM?", "Every controller goes back to its built-in layout and seat."},
     forget_controllers},
    {SETTINGS_CABINET, ROW_SCREEN, "Clear credits", "Take away unused credits. It asks first.",
     OUTCOME_ASK,
     .question = {"CLEAR CREDITS?", "Unused credits and coins are taken away. The counters stay."},
     clear_credits},
    {SETTINGS_CABINET, ROW_SCREEN, "Add a credit", "Free, and not counted as takings.",
     .act = add_credit},
    {STICK_PAGE, ROW_SCREEN, "Back up",
     "Scores, takings, settings, controllers and tracks, as one file.", OUTCOME_STICK_JOB,
     .index = SERVICE_JOB_BACKUP},
    {STICK_PAGE, ROW_SCREEN, "Save takings", "As a file for a spreadsheet.", OUTCOME_STICK_JOB,
     .index = SERVICE_JOB_TAKINGS},
    {STICK_PAGE, ROW_SCREEN, "Restore",
     "From the stick's newest backup. It asks first, and keeps what it replaces.",
     OUTCOME_STICK_JOB, .index = SERVICE_JOB_CHECK_BACKUP},
};

static void add_setting(const context_t *context, menu_t *menu, const setting_t *setting) {
    if (setting->key.offset != offsetof(settings_t, games)) {
        menu->rows[menu->count++] = (row_t){.kind = ROW_SETTING,
                                            .label = setting->label,
                                            .help = setting->help,
                                            .setting = setting};
        return;
    }
    for (int game = 0; game < context->catalogue.game_count; game++) {
        menu->rows[menu->count++] = (row_t){.kind = ROW_GAME,
                                            .label = context->catalogue.games[game]->title,
                                            .help = "Whether players can pick this game.",
                                            .index = game};
    }
}

static menu_t list_rows(const context_t *context) {
    int page = ((const menu_state_t *)context->own)->page;
    menu_t menu = {0};
    for (int index = 0; index < COUNT_OF(fixed_rows); index++) {
        const row_t *row = &fixed_rows[index];
        if (row->page == page && (row->act != service_quit || context->can_quit)) {
            menu.rows[menu.count++] = *row;
        }
    }
    for (int index = 0; index < settings_count(); index++) {
        if ((int)settings_at(index)->group == page) {
            add_setting(context, &menu, settings_at(index));
        }
    }
    return menu;
}

static row_t selected_row(const context_t *context) {
    const menu_state_t *own = context->own;
    return list_rows(context).rows[own->row];
}

static const char *selected_label(const context_t *context) {
    return selected_row(context).label;
}

static void enter_menu(context_t *context) {
    *(menu_state_t *)context->own = (menu_state_t){.page = FRONT_PAGE};
}

static outcome_t resume_menu(context_t *context, outcome_t outcome) {
    menu_state_t *own = context->own;
    row_t row = selected_row(context);
    own->stick_fresh = own->adjusting = false;
    if (row.setting) {
        return service_resume_setting(context, row.setting, outcome);
    }
    return outcome == OUTCOME_DONE && row.act ? row.act(context) : OUTCOME_STAY;
}

static void toggle_game(context_t *context, int game) {
    int all = (1 << context->catalogue.game_count) - 1;
    int games = (context->settings.games ^ 1 << game) & all;
    screen_cue(context, games ? CUE_MOVE : CUE_REFUSE);
    if (games) {
        // "All" stays open to games that a later version brings.
        context->settings.games = games == all ? -1 : games;
        service_keep_settings(context);
    }
}

static outcome_t open_row(context_t *context, const row_t *row) {
    menu_state_t *own = context->own;
    screen_cue(context, CUE_CHOOSE);
    if (row->kind == ROW_PAGE) {
        *own = (menu_state_t){row->index, .front_row = own->row, own->sideways};
    }
    if (row->outcome == OUTCOME_WIZARD) {
        wizard_start(context->panel, PANEL_NONE, PANEL_NONE);
    }
    if (row->outcome == OUTCOME_STICK_JOB) {
        context->service.job = (service_job_t)row->index;
    }
    context->message = row->question;
    return row->act && !row->outcome ? row->act(context) : row->outcome;
}

static bool is_number(const row_t *row) {
    return row->setting && row->setting->key.kind == INI_NUMBER;
}

// A wheel has one axis for two jobs. Turning moves the cursor, and A alone goes round any choice;
// but a number has ends, so A takes hold of it, turning changes it, and A or B lets go.
static press_t follow_wheel(context_t *context, const row_t *row, press_t press) {
    menu_state_t *own = context->own;
    if (!press.step && !press.choose && !press.back) {
        return press;
    }
    own->sideways = press.sideways;
    own->adjusting &= press.sideways;
    if (!press.sideways) {
        return press;
    }
    if (own->adjusting ? press.choose || press.back : press.choose && is_number(row)) {
        own->adjusting = !own->adjusting;
        screen_cue(context, own->adjusting ? CUE_CHOOSE : CUE_BACK);
        return (press_t){0};
    }
    if (!own->adjusting) {
        press.y = press.x;
        press.x = 0;
    }
    return press;
}

static outcome_t work_row(context_t *context, const row_t *row, press_t press) {
    int direction = press.choose ? 1 : press.repeat && !is_number(row) ? 0 : press.x;
    if (direction && row->kind == ROW_SETTING) {
        return service_change_setting(context, row->setting, direction);
    }
    if (direction && row->kind == ROW_GAME) {
        toggle_game(context, row->index);
        return OUTCOME_STAY;
    }
    return press.choose ? open_row(context, row) : OUTCOME_STAY;
}

static outcome_t tick_menu(context_t *context) {
    menu_state_t *own = context->own;
    menu_t menu = list_rows(context);
    press_t press = follow_wheel(context, &menu.rows[own->row], service_press(context));
    if (press.step && !press.repeat) {
        own->stick_fresh = true;
    } else if (press.step && !own->stick_fresh) {
        press.x = press.y = 0;
    }
    own->row = int_wrap(own->row + press.y, menu.count);
    if (press.y) {
        screen_cue(context, CUE_MOVE);
    } else if (!press.back) {
        return work_row(context, &menu.rows[own->row], press);
    } else if (own->page == FRONT_PAGE) {
        screen_cue(context, CUE_BACK);
        return OUTCOME_LEAVE_SERVICE;
    } else {
        *own = (menu_state_t){FRONT_PAGE, own->front_row, .sideways = own->sideways};
        screen_cue(context, CUE_BACK);
    }
    return OUTCOME_STAY;
}

static void describe_row(context_t *context, int index, service_line_t *line) {
    const menu_state_t *own = context->own;
    menu_t menu = list_rows(context);
    const row_t *row = &menu.rows[index];
    int problems = context->machine.problem_count;
    char *value = line->value;
    snprintf(line->label, sizeof line->label, "%s", row->label);
    line->adjustable = row->kind == ROW_SETTING || row->kind == ROW_GAME;
    line->has_arrows = line->adjustable && !(row->setting && row->setting->typed) &&
                       (!own->sideways || own->adjusting);
    line->alarming = row->outcome == OUTCOME_PROBLEMS && problems;
    if (row->setting) {
        settings_show(&context->settings, row->setting, value, sizeof line->value);
    } else if (row->kind == ROW_GAME) {
        snprintf(value, sizeof line->value,
                 context->settings.games & 1 << row->index ? "offered" : "hidden");
    } else if (row->outcome == OUTCOME_PROBLEMS) {
        snprintf(value, sizeof line->value, problems ? "%d" : "none", problems);
    } else if (row->act == add_credit) {
        snprintf(value, sizeof line->value, "%d", context->records.accounting.credits);
    } else if (row->kind != ROW_LEAVE) {
        snprintf(value, sizeof line->value, TEXT_RIGHT_ARROW);
    }
}

static void draw_menu(context_t *context, const ui_t *ui) {
    const menu_state_t *own = context->own;
    menu_t menu = list_rows(context);
    int cursor = int_min(own->row, menu.count - 1);
    rect_t list = service_draw_page(ui, page_titles[own->page]);
    service_draw_help(ui, &list, menu.rows[cursor].help);
    service_draw_list(context, ui, list, menu.count, cursor, describe_row);
    row_kind_t kind = menu.rows[cursor].kind;
    const char *action = kind == ROW_SETTING || kind == ROW_GAME ? "CHANGE" : "OPEN";
    ui_footer(ui, own->adjusting ? "DONE" : action, own->adjusting ? NULL : "BACK",
              "v" OMNIBUS_VERSION);
}

const screen_t screen_service = {"service",
                                 ZONE_SERVICE,
                                 SERVICE_PATIENCE,
                                 tick_menu,
                                 NULL,
                                 draw_menu,
                                 sizeof(menu_state_t),
                                 .enter = enter_menu,
                                 .resume = resume_menu,
                                 .selected = selected_label};
