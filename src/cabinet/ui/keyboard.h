// Typing a short name with a stick or a wheel, A and B. Words begin with a capital by themselves.
#pragma once

#include "cabinet/ui/keys.h"
#include "cabinet/ui/ui.h"

enum { KEYBOARD_TEXT_SIZE = 64 };

typedef struct {
    char text[KEYBOARD_TEXT_SIZE];
    int longest; // in bytes
    int cursor;
    bool untouched; // the first letter typed replaces the text, and B cancels
} keyboard_t;

typedef enum {
    KEYBOARD_IDLE,
    KEYBOARD_MOVED,
    KEYBOARD_TYPED,
    KEYBOARD_REFUSED,
    KEYBOARD_DONE, // the text is not empty, and has no space at either end
    KEYBOARD_CANCELLED,
} keyboard_result_t;

// Offers `text`, with the cursor on DONE. `longest` is below KEYBOARD_TEXT_SIZE.
keyboard_t keyboard_begin(const char *text, int longest);
keyboard_result_t keyboard_press(keyboard_t *keyboard, press_t press);

// The body and the footer of a screen.
void keyboard_draw(const keyboard_t *keyboard, const ui_t *ui);
