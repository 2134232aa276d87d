// The PIN before the service menu, and choosing a new one. Each digit starts at random, so that
// watching the stick tells nothing and pressing A four times is no likelier than any other guess.
#include "cabinet/service/service.h"
#include "settings/lock.h"

#include <stdio.h>
#include <string.h>

enum { FREE_TRIES = 3, FIRST_WAIT = 15 * SECOND, MOST_DOUBLINGS = 6 };

typedef struct {
    char digits[LOCK_MOST_DIGITS + 1], first[LOCK_MOST_DIGITS + 1];
    int place, length;
    bool wrong;
} pin_t;

static void roll_digit(context_t *context, pin_t *own) {
    own->digits[own->place] = (char)('0' + rng_below(&context->rng, 10));
}

static void start_again(context_t *context, pin_t *own) {
    memset(own->digits, 0, sizeof own->digits);
    own->place = 0;
    roll_digit(context, own);
}

// OUTCOME_DONE once every digit is in.
static outcome_t enter_digits(context_t *context, pin_t *own) {
    press_t press = service_press(context);
    if (press.back && own->place == 0) {
        return screen_back(context);
    }
    if (press.choose && own->place + 1 == own->length) {
        return OUTCOME_DONE;
    }
    if (press.back || press.choose) {
        own->place += press.back ? -1 : 1;
        own->wrong = false;
        roll_digit(context, own);
        screen_cue(context, press.back ? CUE_BACK : CUE_CHOOSE);
    } else if (press.step) {
        char *digit = &own->digits[own->place];
        *digit = (char)('0' + int_wrap(*digit - '0' + press.x - press.y, 10));
        screen_cue(context, CUE_MOVE);
    }
    return OUTCOME_STAY;
}

static void draw_digits(const ui_t *ui, const pin_t *own, const char *title, const char *help,
                        bool waiting) {
    rect_t inside = service_draw_page(ui, title);
    service_draw_help(ui, &inside, help);
    int scale = int_clamp(inside.width / own->length / 12, 1, 4), pitch = 11 * scale + 2;
    rect_t reels = ui_middle(inside, own->length * pitch - 3, 11 * scale);
    for (int place = 0; place < own->length; place++) {
        rect_t reel = {reels.x + place * pitch, reels.y, pitch - 3, reels.height};
        bool current = place == own->place && !waiting;
        ui_box(ui, reel, 3, current ? COLOUR_CREAM : COLOUR_INK);
        if (place < own->place) {
            ui_disc(ui, ui_centre(reel), 2 * (float)scale, COLOUR_YELLOW);
        } else if (current) {
            ui_line(ui, reel, reel.y + 2 * scale, (text_style_t){scale, COLOUR_INK, .bold = true},
                    (char[]){own->digits[place], 0});
            ui_arrows(ui, ui_centre(reel), vec2(0, 1), (float)reel.height / 2 + 5);
        }
    }
    ui_footer(ui, waiting ? NULL : "NEXT", "BACK", NULL);
}

// ---- Asking for it

static bool has_no_pin(const context_t *context) {
    return !lock_has_pin(&context->settings);
}

static void enter_pin(context_t *context) {
    pin_t *own = context->own;
    own->length = (int)strlen(context->settings.service_pin);
    start_again(context, own);
}

static outcome_t tick_pin(context_t *context) {
    pin_t *own = context->own;
    if (context->service.pin_wait) {
        return service_press(context).back ? OUTCOME_LEAVE_SERVICE : OUTCOME_STAY;
    }
    outcome_t outcome = enter_digits(context, own);
    if (outcome != OUTCOME_DONE) {
        return outcome == OUTCOME_BACK ? OUTCOME_LEAVE_SERVICE : OUTCOME_STAY;
    }
    if (strcmp(own->digits, context->settings.service_pin) == 0) {
        context->service.wrong_pins = 0;
        screen_cue(context, CUE_POWER_UP);
        return OUTCOME_SERVICE;
    }
    int *wrong = &context->service.wrong_pins;
    *wrong = int_min(*wrong + 1, FREE_TRIES + MOST_DOUBLINGS);
    context->service.pin_wait = *wrong < FREE_TRIES ? 0 : FIRST_WAIT << (*wrong - FREE_TRIES);
    own->wrong = true;
    start_again(context, own);
    screen_cue(context, CUE_REFUSE);
    return OUTCOME_STAY;
}

static void draw_pin(context_t *context, const ui_t *ui) {
    const pin_t *own = context->own;
    int seconds = (context->service.pin_wait + SECOND - 1) / SECOND;
    char wait[64];
    snprintf(wait, sizeof wait, "Too many wrong tries. Wait %d:%02d.", seconds / 60, seconds % 60);
    draw_digits(ui, own, "PIN",
                seconds      ? wait
                : own->wrong ? "That is not the PIN."
                             : "For the owner only. B goes back to the games.",
                seconds);
}

const screen_t screen_pin = {"pin",
                             ZONE_SERVICE,
                             20,
                             tick_pin,
                             NULL,
                             draw_pin,
                             sizeof(pin_t),
                             .enter = enter_pin,
                             .skip = has_no_pin};

// ---- Choosing one

static void enter_new_pin(context_t *context) {
    pin_t *own = context->own;
    own->length = LOCK_LEAST_DIGITS;
    start_again(context, own);
}

static outcome_t tick_new_pin(context_t *context) {
    pin_t *own = context->own;
    outcome_t outcome = enter_digits(context, own);
    if (outcome != OUTCOME_DONE) {
        return outcome;
    }
    if (strcmp(own->first, own->digits) == 0) {
        return service_ask(context, "KEEP THIS PIN?", SERVICE_WAY_BACK);
    }
    own->wrong = own->first[0];
    snprintf(own->first, sizeof own->first, "%s", own->wrong ? "" : own->digits);
    start_again(context, own);
    screen_cue(context, own->wrong ? CUE_REFUSE : CUE_CHOOSE);
    return OUTCOME_STAY;
}

static outcome_t resume_new_pin(context_t *context, outcome_t outcome) {
    if (outcome == OUTCOME_DONE) {
        snprintf(context->settings.service_pin, SETTINGS_TEXT, "%s",
                 ((const pin_t *)context->own)->digits);
        service_keep_settings(context);
    }
    return outcome;
}

static void draw_new_pin(context_t *context, const ui_t *ui) {
    const pin_t *own = context->own;
    draw_digits(ui, own, "NEW PIN",
                own->wrong      ? "Those two differed. Start again."
                : own->first[0] ? "Once more, to be sure."
                                : "Choose four digits for the service menu to ask for.",
                false);
}

const screen_t screen_new_pin = {"new-pin",
                                 ZONE_SERVICE,
                                 SERVICE_PATIENCE,
                                 tick_new_pin,
                                 NULL,
                                 draw_new_pin,
                                 sizeof(pin_t),
                                 .enter = enter_new_pin,
                                 .resume = resume_new_pin};
