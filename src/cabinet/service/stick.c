// Backups and takings to the USB stick, and a backup from it.
#include "cabinet/service/service.h"

typedef struct {
    service_job_t job;
    bool asked, answered;
} stick_page_t;

static void enter_stick(context_t *context) {
    *(stick_page_t *)context->own = (stick_page_t){context->service.job};
}

static outcome_t tick_stick(context_t *context) {
    stick_page_t *own = context->own;
    service_answer_t *answer = &context->service.answer;
    if (!own->asked) {
        own->asked = true;
        answer->job = SERVICE_JOB_NONE;
        context->output.service_job = own->job;
    }
    if (!own->answered && answer->job == own->job) {
        own->answered = true;
        screen_restart_timer(context);
        screen_cue(context, answer->succeeded ? CUE_POWER_UP : CUE_REFUSE);
        if (answer->succeeded && own->job == SERVICE_JOB_CHECK_BACKUP) {
            context->message = (screen_message_t){"RESTORE?", answer->message.text};
            return OUTCOME_ASK;
        }
    }
    // Nobody should be playing when a restore starts the arcade afresh.
    if (!own->answered && own->job == SERVICE_JOB_RESTORE) {
        screen_restart_timer(context);
        return OUTCOME_STAY;
    }
    return own->answered || service_press(context).back ? service_tick_page(context) : OUTCOME_STAY;
}

static outcome_t resume_stick(context_t *context, outcome_t outcome) {
    *(stick_page_t *)context->own = (stick_page_t){SERVICE_JOB_RESTORE};
    return outcome == OUTCOME_DONE ? OUTCOME_STAY : OUTCOME_BACK;
}

static void draw_stick(context_t *context, const ui_t *ui) {
    static const char *const titles[] = {[SERVICE_JOB_BACKUP] = "BACK UP",
                                         [SERVICE_JOB_TAKINGS] = "TAKINGS",
                                         [SERVICE_JOB_CHECK_BACKUP] = "RESTORE",
                                         [SERVICE_JOB_RESTORE] = "RESTORE"};
    const stick_page_t *own = context->own;
    const service_answer_t *answer = &context->service.answer;
    rect_t inside = service_draw_page(ui, titles[own->job]);
    if (own->answered && answer->succeeded && own->job == SERVICE_JOB_CHECK_BACKUP) {
        return; // under the question
    }
    int y = inside.y + inside.height / 6;
    colour_t colour = !own->answered      ? COLOUR_YELLOW
                      : answer->succeeded ? COLOUR_LIME
                                          : COLOUR_ORANGE;
    ui_line(ui, inside, y, (text_style_t){2, colour},
            !own->answered      ? "Working"
            : answer->succeeded ? TEXT_TICK " Done"
                                : "Not done");
    rect_t words = {inside.x + 6, y + 22, inside.width - 12, inside.y + inside.height - y - 22};
    if (!own->answered) {
        for (int dot = -1; dot <= 1; dot++) {
            float lit = (int)(ui->clock / 12) % 3 == dot + 1;
            ui_disc(ui, vec2(ui_centre(inside).x + 14 * (float)dot, (float)words.y + 8),
                    3 + 1.5f * lit, COLOUR_TEAL);
        }
        ui_line(ui, inside, words.y + 22, (text_style_t){0}, "Leave the stick in.");
    } else {
        service_draw_scrolling(ui, words, TEXT_CENTRE, answer->message.text);
    }
    ui_footer(ui, NULL, own->answered || own->job != SERVICE_JOB_RESTORE ? "BACK" : NULL, NULL);
}

const screen_t screen_service_stick = {
    "usb-stick",          ZONE_SERVICE,         SERVICE_PATIENCE,      tick_stick, NULL, draw_stick,
    sizeof(stick_page_t), .enter = enter_stick, .resume = resume_stick};
