// The sound test.
#include "cabinet/service/service.h"
#include "cabinet/state.h"

#include <stdio.h>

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
    rect_t list = ui_middle(rect_inset(inside, 2), 200, SOUND_TESTS * 28);
    int pitch = list.height / SOUND_TESTS;
    for (int test = 0; test < SOUND_TESTS; test++) {
        ui_choice(ui, (rect_t){list.x, list.y + test * pitch + 2, list.width, pitch - 4},
                  labels[test], test == cabinet->cursor);
    }
    ui_footer(ui, "PLAY", "BACK", NULL);
}

const screen_t screen_sound_test = {"sound-test",    ZONE_SERVICE,  SERVICE_PATIENCE, NULL,
                                    tick_sound_test, service_leave, draw_sound_test};
