// The pieces that every screen is drawn from. Places and sizes are in units, whole numbers of
// pixels chosen so that a screen is at least 200 units wide and 180 tall.
#pragma once

#include "engine/game.h"
#include "gfx/text.h"
#include "math/vec2.h"

enum { UI_FOOTER = 16, UI_ROW = 13, UI_BUTTONS = 4, SECOND = GAME_TICKS_PER_SECOND };

// "A" to "D", "START" and "STICK", or on a desktop the keys that stand for them.
typedef struct {
    const char *buttons[UI_BUTTONS], *start, *stick;
    bool on_keyboard;
} ui_keys_t;

typedef struct {
    const game_frame_t *frame;
    const canvas_t *canvas;
    int unit;          // in pixels
    int width, height; // the whole screen
    int header;        // its height
    rect_t body;       // between header and footer, and not too wide to read
    float age;         // ticks since this screen appeared
    float clock;       // ticks, for what never stops moving
    float nudge;       // 1 as a cursor moves, dying away to 0
    ui_keys_t keys;
} ui_t;

ui_t ui_make(const game_frame_t *frame, int age, int clock);

static inline vec2_t ui_centre(rect_t area) {
    return vec2((float)area.x + (float)area.width / 2, (float)area.y + (float)area.height / 2);
}

// A box of at most that size in the middle of `area`.
rect_t ui_middle(rect_t area, int width, int height);
rect_t ui_pixels(const ui_t *ui, rect_t area);

// How far below its place the `order`th thing on a screen still is as they slide in, one by one.
int ui_arrival(const ui_t *ui, int order);
// Swings between -1 and 1 every `period` ticks.
float ui_wave(const ui_t *ui, int period);
bool ui_blink(const ui_t *ui);

// As in gfx/, but in units. Text returns its width, and a paragraph its height.
int ui_text(const ui_t *ui, int x, int y, text_style_t style, const char *format, ...)
    __attribute__((format(printf, 5, 6)));
int ui_text_width(const ui_t *ui, text_style_t style, const char *text);
int ui_paragraph(const ui_t *ui, int x, int y, int width, text_style_t style, const char *text);
int ui_paragraph_height(const ui_t *ui, int width, const char *text);
void ui_fill(const ui_t *ui, rect_t area, colour_t colour);
void ui_box(const ui_t *ui, rect_t area, int corner, colour_t colour);
void ui_disc(const ui_t *ui, vec2_t centre, float radius, colour_t colour);
void ui_badge(const ui_t *ui, vec2_t centre, int scale, int seat);

// Centred on the area's middle at height `y`, shrinking to fit its width.
void ui_line(const ui_t *ui, rect_t area, int y, text_style_t style, const char *text);
// Wrapped and centred both ways in the area, shrinking to fit its height.
void ui_words(const ui_t *ui, rect_t area, text_style_t style, const char *text);
// Big and golden: outlined to stand over a picture, or plain for a dark card.
text_style_t ui_headline(int scale);
text_style_t ui_heading(int scale);

// A panel with a shadow.
void ui_card(const ui_t *ui, rect_t area, colour_t rim);
// The same, for less, if `picture` is to be painted over.
void ui_card_around(const ui_t *ui, rect_t area, colour_t rim, rect_t picture);
// A triangle pointing along `direction`, which is one unit long.
void ui_arrow(const ui_t *ui, vec2_t centre, vec2_t direction, colour_t colour);
// A yellow one on each side of `centre`, `reach` away, to show that the stick moves that way.
void ui_arrows(const ui_t *ui, vec2_t centre, vec2_t direction, float reach);
// Filled from the left by `share`, 0 to 1.
void ui_bar(const ui_t *ui, rect_t area, float share, colour_t colour);

// Fills the screen with drifting stripes.
void ui_backdrop(const ui_t *ui, colour_t tint);
// Only those rows of pixels, with `wash` laid over them.
void ui_backdrop_rows(const ui_t *ui, colour_t tint, int first, int end, colour_t wash);
// Dims what is there and returns the inside of a card of about that size.
rect_t ui_dialog(const ui_t *ui, int width, int height, colour_t rim);
// The title on a bus's destination blind.
void ui_header(const ui_t *ui, const char *title);
// A countdown at the header's right.
void ui_timer(const ui_t *ui, int ticks_left);

// One of the buttons 'A' to 'D', 11 units across at a scale of 1; or the key that stands for it.
void ui_button(const ui_t *ui, vec2_t centre, int scale, char name);
// Draws "A", "B B", "A+B", "STICK" or any other words as buttons; with no `draw` it only measures.
// `y` is as for text. Returns the width.
int ui_control(const ui_t *ui, int x, int y, const char *control, bool draw);
// The strip along the bottom: what A and B do, and a note at the right. Any may be NULL.
void ui_footer(const ui_t *ui, const char *a_does, const char *b_does, const char *note);

// One of a dialog's answers.
void ui_choice(const ui_t *ui, rect_t area, const char *text, bool chosen);

// A chequered flag over the screen: 0 is clear, 1 is covered and 2 is clear again.
void ui_wipe(const ui_t *ui, float progress);

text_short_t ui_score(score_unit_t unit, int32_t score);
