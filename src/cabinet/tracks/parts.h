// The pieces that the track screens are drawn from.
#pragma once

#include "cabinet/ui/ui.h"

#define PARTS_TINT COLOUR_TEAL
#define PARTS_GRASS 0xff58b048U
#define PARTS_ROAD 0xff62667eU

enum { PARTS_CHOICE_HEIGHT = 18 };

// Takes `height` and a gap off the bottom of `area`, and returns that strip.
rect_t parts_cut_bottom(rect_t *area, int height);

// Side by side, or on an upright screen one above the other.
void parts_halve(const ui_t *ui, rect_t area, rect_t halves[2]);

// On a card, as large as fits `area`. Returns where its pixels went on the canvas.
rect_t parts_picture(const ui_t *ui, rect_t area, image_t image);

// Words on a dark ground.
void parts_caption(const ui_t *ui, rect_t area, colour_t colour, const char *text);

// A row of answers.
void parts_choices(const ui_t *ui, rect_t area, const char *const *names, int count, int chosen);

// A road roller, `size` pixels wide and facing along `ahead`. `travelled` turns its drum.
void parts_roller(const canvas_t *canvas, vec2_t centre, vec2_t ahead, float size, float travelled);

// A USB stick, about 64 units long.
void parts_stick(const ui_t *ui, vec2_t centre);

// A card with a roller going to and fro over some words.
void parts_busy(const ui_t *ui, rect_t area, const char *text);
