// Text in our own pixel font: proportional, with capitals TEXT_HEIGHT tall and about 6 wide, and
// digits all one width. It has the Latin, Greek and Cyrillic alphabets and the signs below. A
// letter of another script is drawn as a question mark, and an emoji is left out.
#pragma once

#include "gfx/canvas.h"

#include <stdbool.h>

enum { TEXT_HEIGHT = 7, TEXT_LINE = 11 };

#define TEXT_LEFT_ARROW "\u2190"
#define TEXT_UP_ARROW "\u2191"
#define TEXT_RIGHT_ARROW "\u2192"
#define TEXT_DOWN_ARROW "\u2193"
#define TEXT_HEART "\u2665"
#define TEXT_STAR "\u2605"
#define TEXT_TICK "\u2713"
#define TEXT_TIMES "\u00d7"
#define TEXT_DEGREE "\u00b0"
#define TEXT_DOT "\u00b7"

typedef enum { TEXT_LEFT, TEXT_CENTRE, TEXT_RIGHT } text_align_t;

// All may be left zero.
typedef struct {
    int scale;          // 0 means 1; from 3 up, diagonals are smoothed
    colour_t colour;    // 0 means cream; its alpha fades the outline too
    colour_t lower;     // the colour that the letters shade into at their foot
    text_align_t align; // about x
    bool bold;          // a pixel wider
    bool outline;       // ink all round, and a drop shadow: for text over a game
    int max_width;      // if it is wider, the scale drops; at 1 the end gives way to an ellipsis
} text_style_t;

// `y` is the top of the capitals. Both return the width.
int text_draw(const canvas_t *canvas, int x, int y, text_style_t style, const char *text);
int text_print(const canvas_t *canvas, int x, int y, text_style_t style, const char *format, ...)
    __attribute__((format(printf, 5, 6)));
int text_width(text_style_t style, const char *text);

// False if it has a letter of another script, or nothing to draw: show a number in its place.
bool text_can_show(const char *text);

// Breaks at spaces and newlines into lines of at most `width`, and returns their height.
// With no canvas it only measures.
int text_wrap(const canvas_t *canvas, int x, int y, int width, text_style_t style,
              const char *text);

// Short strings by value, for use inside a call.
typedef struct {
    char text[24];
} text_short_t;

text_short_t text_time(int ticks);    // 1:02.35
text_short_t text_number(int number); // 12,345
text_short_t text_place(int place);   // 1ST
