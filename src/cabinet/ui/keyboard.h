// Typing a short name with a stick or a wheel, A and B. Words begin with a capital by themselves.
#pragma once

#include "cabinet/ui/keys.h"
#include "cabinet/ui/ui.h"
#include "sound/cues.h"

enum { KEYBOARD_TEXT_SIZE = 64 };

typedef struct {
    char text[KEYBOARD_TEXT_SIZE];
    int longest; // in bytes
    int cursor;
    bool untouched; // the first letter typed replaces the text, and B cancels
} keyboard_t;

enum {
    KEYBOARD_IDLE = CUE_KINDS,
    KEYBOARD_DONE, // the text is not empty, and has no space at either end
    KEYBOARD_CANCELLED,
};

// Offers `text`, with the cursor on DONE. `longest` is below KEYBOARD_TEXT_SIZE.
keyboard_t keyboard_begin(const char *text, int longest);
// Returns one of the above, or CUE_MOVE, CUE_CHOOSE or CUE_REFUSE.
int keyboard_press(keyboard_t *keyboard, press_t press);

// The body and the footer of a screen.
void keyboard_draw(const keyboard_t *keyboard, const ui_t *ui);
