#include "cabinet/ui/keyboard.h"

#include "base/assert.h"

#include <stdio.h>
#include <string.h>

static const char LETTERS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZ'-!&1234567890";

// Under the letters is a row of three wide keys.
enum { COLUMNS = 10, KEY_SPACE = sizeof LETTERS - 1, KEY_ERASE, KEY_DONE, KEYS };
enum { ROWS = KEY_SPACE / COLUMNS + 1, WIDE_KEYS = KEYS - KEY_SPACE };

keyboard_t keyboard_begin(const char *text, int longest) {
    ASSERT(longest < KEYBOARD_TEXT_SIZE);
    keyboard_t keyboard = {.longest = longest, .cursor = KEY_DONE, .untouched = true};
    snprintf(keyboard.text, sizeof keyboard.text, "%s", text);
    return keyboard;
}

static int key_above_or_below(int key, int step) {
    int column = key < KEY_SPACE ? key % COLUMNS : (key - KEY_SPACE) * (COLUMNS - 1) / 2;
    int row = int_wrap(key / COLUMNS + step, ROWS);
    return row * COLUMNS + (row < ROWS - 1 ? column : column * WIDE_KEYS / COLUMNS);
}

static int erase(keyboard_t *keyboard) {
    size_t length = strlen(keyboard->text);
    if (!length) {
        return CUE_REFUSE;
    }
    do {
        length--;
    } while (length && (keyboard->text[length] & 0xc0) == 0x80);
    keyboard->text[length] = 0;
    keyboard->untouched = false;
    return CUE_CHOOSE;
}

static int type(keyboard_t *keyboard, char letter) {
    bool replaces = keyboard->untouched && letter != ' ';
    size_t length = replaces ? 0 : strlen(keyboard->text);
    bool begins_word = !length || keyboard->text[length - 1] == ' ';
    if ((int)length >= keyboard->longest || (begins_word && letter == ' ')) {
        return CUE_REFUSE;
    }
    bool is_small = !begins_word && letter >= 'A' && letter <= 'Z';
    keyboard->text[length] = (char)(is_small ? letter - 'A' + 'a' : letter);
    keyboard->text[length + 1] = 0;
    keyboard->untouched = false;
    return CUE_CHOOSE;
}

static int finish(keyboard_t *keyboard) {
    size_t length = strlen(keyboard->text);
    if (length && keyboard->text[length - 1] == ' ') {
        keyboard->text[--length] = 0;
    }
    return length ? KEYBOARD_DONE : CUE_REFUSE;
}

int keyboard_press(keyboard_t *keyboard, press_t press) {
    int key = keyboard->cursor;
    if (press.back) {
        return keyboard->untouched || !keyboard->text[0] ? KEYBOARD_CANCELLED : erase(keyboard);
    }
    if (press.start || (press.choose && key == KEY_DONE)) {
        return finish(keyboard);
    }
    if (press.choose) {
        return key == KEY_ERASE ? erase(keyboard)
                                : type(keyboard, (char)(key == KEY_SPACE ? ' ' : LETTERS[key]));
    }
    keyboard->cursor = press.y ? key_above_or_below(key, press.y) : int_wrap(key + press.x, KEYS);
    return press.step ? CUE_MOVE : KEYBOARD_IDLE;
}

static void draw_text(const keyboard_t *keyboard, const ui_t *ui, rect_t card) {
    ui_card(ui, card, COLOUR_CREAM);
    rect_t inside = rect_inset(card, 6);
    text_style_t style = {.scale = 2, .colour = keyboard->untouched ? COLOUR_INK : COLOUR_CREAM};
    style.scale = ui_text_width(ui, style, keyboard->text) + 8 > inside.width ? 1 : 2;
    int width = int_min(ui_text_width(ui, style, keyboard->text), inside.width);
    if (keyboard->untouched) {
        ui_box(ui, ui_middle(rect_inset(card, 4), width + 8, card.height), 3, COLOUR_SKY);
    } else if (ui_blink(ui)) {
        ui_fill(ui, (rect_t){inside.x + (inside.width + width) / 2 + 2, inside.y, 2, inside.height},
                COLOUR_YELLOW);
    }
    ui_line(ui, inside, card.y + (card.height - style.scale * TEXT_HEIGHT) / 2, style,
            keyboard->text);
}

void keyboard_draw(const keyboard_t *keyboard, const ui_t *ui) {
    enum { TEXT_CARD = 30, GAP = 3, LARGEST_KEY = 28 };
    static const char *const wide[WIDE_KEYS] = {"SPACE", "ERASE", "DONE"};
    int across = int_min(ui->body.width / COLUMNS, LARGEST_KEY);
    int down = int_min((ui->body.height - TEXT_CARD - 2 * GAP) / ROWS, across);
    rect_t area = ui_middle(ui->body, COLUMNS * across - GAP, TEXT_CARD + 2 * GAP + ROWS * down);
    draw_text(keyboard, ui, (rect_t){area.x, area.y, area.width, TEXT_CARD});
    for (int key = 0; key < KEYS; key++) {
        int row = key / COLUMNS, column = key % COLUMNS;
        int share = key < KEY_SPACE ? COLUMNS : WIDE_KEYS;
        int left = column * COLUMNS * across / share,
            right = (column + 1) * COLUMNS * across / share;
        rect_t place = {area.x + left,
                        area.y + TEXT_CARD + 3 * GAP + row * down + ui_arrival(ui, row),
                        right - left - GAP, down - GAP};
        ui_choice(ui, place, key < KEY_SPACE ? (char[]){LETTERS[key], 0} : wide[key - KEY_SPACE],
                  key == keyboard->cursor);
    }
    ui_footer(ui, keyboard->cursor == KEY_DONE ? "DONE" : "TYPE",
              keyboard->untouched || !keyboard->text[0] ? "BACK" : "ERASE", NULL);
}
