// What is wrong with the machine, one problem at a time, scrolling if it is long.
#include "cabinet/service/service.h"

#include <stdio.h>

static outcome_t tick_problems(context_t *context) {
    int *cursor = context->own;
    press_t press = service_press(context);
    int count = context->machine.problem_count;
    if (press.back || (press.choose && *cursor + 1 >= count)) {
        return screen_back(context);
    }
    if ((press.step || press.choose) && count > 1) {
        screen_move_cursor(context, cursor, press.choose ? 1 : press.step, count);
        context->age = 0;
    }
    return OUTCOME_STAY;
}

static void draw_problems(context_t *context, const ui_t *ui) {
    const int *cursor = context->own;
    const cabinet_machine_t *machine = &context->machine;
    int count = machine->problem_count;
    rect_t inside = service_draw_page(ui, "PROBLEMS");
    char status[2 * sizeof machine->screen + 32];
    snprintf(status, sizeof status, "Screen: %s\nSound: %s",
             machine->screen[0] ? machine->screen : "none",
             machine->sound[0] ? machine->sound : "none");
    service_draw_help(ui, &inside, status);
    int shown = int_min(*cursor, count - 1);
    if (count) {
        ui_text(ui, inside.x + 4, inside.y + 3,
                (text_style_t){.colour = COLOUR_ORANGE, .bold = true}, "Problem %d of %d",
                shown + 1, count);
        service_draw_scrolling(
            ui, (rect_t){inside.x + 4, inside.y + UI_ROW, inside.width - 8, inside.height - UI_ROW},
            TEXT_LEFT, machine->problems[shown]);
    } else {
        ui_line(ui, inside, inside.y + inside.height / 2 - TEXT_HEIGHT,
                (text_style_t){2, COLOUR_LIME}, TEXT_TICK " All is well");
    }
    ui_footer(ui, shown + 1 < count ? "NEXT" : NULL, "BACK", NULL);
}

const screen_t screen_problems = {"problems", ZONE_SERVICE,  SERVICE_PATIENCE, tick_problems,
                                  NULL,       draw_problems, sizeof(int)};
