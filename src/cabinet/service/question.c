// Are you sure? And the goodbye that follows a yes to powering off or quitting.
#include "cabinet/service/service.h"
#include "cabinet/state.h"
#include "controls/roster.h"

static void reset_scores(cabinet_t *cabinet) {
    records_reset_scores(&cabinet->records);
}

static void clear_credits(cabinet_t *cabinet) {
    cabinet->records.accounting.credits = cabinet->records.accounting.part_paid = 0;
    cabinet->records.accounting_changed = true;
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
