// Are you sure?
#include "cabinet/service/service.h"

enum { NO, YES, ANSWERS };

static outcome_t tick_question(context_t *context) {
    int *cursor = context->own;
    press_t press = service_press(context);
    screen_move_cursor(context, cursor, press.repeat ? 0 : press.step, ANSWERS);
    if (press.choose && *cursor == YES) {
        screen_cue(context, CUE_POWER_UP);
        return OUTCOME_DONE;
    }
    return service_tick_page(context);
}

static void draw_question(context_t *context, const ui_t *ui) {
    enum { ANSWER_HEIGHT = 19 };
    const int *cursor = context->own;
    enum { WIDEST = 240, TRIM = 71 };
    int words = ui_paragraph_height(ui, int_min(WIDEST, ui->width) - 24, context->message.text);
    rect_t inside = ui_dialog(ui, WIDEST, TRIM + int_max(words, 3 * TEXT_LINE), COLOUR_ORANGE);
    ui_line(ui, inside, inside.y + 2, ui_headline(2), context->message.title);
    ui_paragraph(ui, inside.x + inside.width / 2, inside.y + 28, inside.width,
                 (text_style_t){.align = TEXT_CENTRE}, context->message.text);
    rect_t answer = {inside.x, inside.y + inside.height - ANSWER_HEIGHT, inside.width / 2 - 3,
                     ANSWER_HEIGHT};
    ui_choice(ui, answer, "NO", *cursor == NO);
    answer.x += inside.width - answer.width;
    ui_choice(ui, answer, "YES", *cursor == YES);
    ui_footer(ui, "PICK", "BACK", NULL);
}

const screen_t screen_question = {"question",  ZONE_SERVICE,  20,          tick_question,
                                  screen_back, draw_question, sizeof(int), .dialog = true};
