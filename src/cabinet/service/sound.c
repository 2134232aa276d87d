// The sound test.
#include "cabinet/service/service.h"

#include <stdio.h>

enum { BOTH, LEFT, RIGHT, MUSIC, SOUND_TESTS };

typedef struct {
    int cursor;
    bool music;
} sound_test_t;

static outcome_t tick_sound_test(context_t *context) {
    sound_test_t *own = context->own;
    static const float pans[] = {[BOTH] = 0, [LEFT] = -1, [RIGHT] = 1};
    cues_t *sound = &context->output.events.sound;
    press_t press = service_press(context);
    screen_move_cursor(context, &own->cursor, press.step, SOUND_TESTS);
    if (press.back) {
        return screen_back(context);
    }
    if (press.choose && own->cursor == MUSIC) {
        own->music = !own->music;
    } else if (press.choose) {
        own->music = false;
        cues_add(sound, (cue_t){CUE_TEST_TONE, .level = 1, .pan = pans[own->cursor], .pitch = 1});
    }
    sound->tune = own->music ? "title" : NULL;
    return OUTCOME_STAY;
}

static void draw_sound_test(context_t *context, const ui_t *ui) {
    const sound_test_t *own = context->own;
    const char *labels[SOUND_TESTS] = {"440 Hz, BOTH SPEAKERS", "LEFT SPEAKER", "RIGHT SPEAKER",
                                       own->music ? "STOP THE MUSIC" : "MUSIC"};
    char status[sizeof context->machine.sound + 48] = "There is no sound card. See Problems.";
    if (context->machine.sound[0]) {
        snprintf(status, sizeof status, "%s\nVolume %d%%", context->machine.sound,
                 context->settings.volume);
    }
    rect_t inside = service_draw_page(ui, "SOUND TEST");
    service_draw_help(ui, &inside, status);
    rect_t list = ui_middle(rect_inset(inside, 2), 200, SOUND_TESTS * 28);
    int pitch = list.height / SOUND_TESTS;
    for (int test = 0; test < SOUND_TESTS; test++) {
        ui_choice(ui, (rect_t){list.x, list.y + test * pitch + 2, list.width, pitch - 4},
                  labels[test], test == own->cursor);
    }
    ui_footer(ui, "PLAY", "BACK", NULL);
}

const screen_t screen_sound_test = {"sound-test",        ZONE_SERVICE, SERVICE_PATIENCE,
                                    tick_sound_test,     NULL,         draw_sound_test,
                                    sizeof(sound_test_t)};
