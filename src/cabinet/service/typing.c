// Typing the cabinet's name or message.
#include "cabinet/service/service.h"
#include "cabinet/ui/keyboard.h"

#include <stdio.h>

static char *field_of(context_t *context) {
    return (char *)&context->settings + context->service.typed->key.offset;
}

static void enter_typing(context_t *context) {
    char text[KEYBOARD_TEXT_SIZE];
    settings_show(&context->settings, context->service.typed, text, sizeof text);
    *(keyboard_t *)context->own = keyboard_begin(text, KEYBOARD_TEXT_SIZE - 1);
}

static outcome_t tick_typing(context_t *context) {
    keyboard_t *keyboard = context->own;
    int result = keyboard_press(keyboard, service_press(context));
    if (result != KEYBOARD_DONE && result != KEYBOARD_CANCELLED) {
        if (result != KEYBOARD_IDLE) {
            screen_cue(context, (cue_kind_t)result);
        }
        return OUTCOME_STAY;
    }
    // Leaving with every letter erased keeps that too.
    if (!keyboard->untouched) {
        snprintf(field_of(context), ini_field_size(&context->service.typed->key), "%s",
                 keyboard->text);
        service_keep_settings(context);
    }
    return screen_done(context);
}

static void draw_typing(context_t *context, const ui_t *ui) {
    ui_backdrop(ui, COLOUR_SLATE);
    keyboard_draw(context->own, ui);
    ui_header(ui, context->service.typed->key.offset == offsetof(settings_t, name) ? "NAME"
                                                                                   : "MESSAGE");
}

const screen_t screen_typing = {"typing", ZONE_SERVICE, SERVICE_PATIENCE,   tick_typing,
                                NULL,     draw_typing,  sizeof(keyboard_t), .enter = enter_typing};
