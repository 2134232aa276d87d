#include "cabinet/tracks/parts.h"

#include "gfx/draw.h"

enum { GAP = 4, RIM = 3 };

rect_t parts_cut_bottom(rect_t *area, int height) {
    area->height -= height + GAP;
    return (rect_t){area->x, area->y + area->height + GAP, area->width, height};
}

void parts_halve(const ui_t *ui, rect_t area, rect_t halves[2]) {
    halves[0] = halves[1] = area;
    if (ui->height > ui->width) {
        halves[1] = parts_cut_bottom(&halves[0], (area.height - GAP) / 2);
    } else {
        halves[0].width = halves[1].width = (area.width - 2 * GAP) / 2;
        halves[1].x += area.width - halves[1].width;
    }
}

rect_t parts_picture(const ui_t *ui, rect_t area, image_t image) {
    rect_t inside = rect_inset(area, RIM);
    if (image.pixels) {
        inside = ui_middle(inside, int_max(1, inside.height * image.width / image.height),
                           int_max(1, inside.width * image.height / image.width));
    }
    ui_card(ui, rect_inset(inside, -RIM), COLOUR_CREAM);
    rect_t pixels = ui_pixels(ui, inside);
    if (image.pixels) {
        canvas_t source = canvas_of_image(image);
        canvas_stretch(ui->canvas, pixels, &source);
    }
    return pixels;
}

void parts_caption(const ui_t *ui, rect_t area, colour_t colour, const char *text) {
    ui_box(ui, area, 5, COLOUR_ALPHA(COLOUR_INK, 190));
    // Words that are too many are cut off at the box, since they come from the owner's files.
    ui_t clipped = *ui;
    canvas_t box = canvas_view(ui->canvas, ui_pixels(ui, area));
    clipped.canvas = &box;
    rect_t room = {4, 3, area.width - 8, area.height - 6};
    room.height = int_max(room.height, ui_paragraph_height(ui, room.width, text) - 4);
    ui_words(&clipped, room, (text_style_t){.colour = colour}, text);
}

void parts_choices(const ui_t *ui, rect_t area, const char *const *names, int count, int chosen) {
    enum { WIDEST = 96 };
    int pitch = int_min(WIDEST, (area.width + GAP) / count);
    int left = area.x + (area.width - count * pitch + GAP) / 2;
    for (int i = 0; i < count; i++) {
        ui_choice(ui, (rect_t){left + i * pitch, area.y, pitch - GAP, area.height}, names[i],
                  i == chosen);
    }
}

typedef struct {
    const canvas_t *canvas;
    vec2_t centre, ahead, right; // the last two are a roller's width long
} roller_frame_t;

static vec2_t on_roller(const roller_frame_t *frame, float ahead, float right) {
    return vec2_step(vec2_step(frame->centre, frame->ahead, ahead), frame->right, right);
}

// A rectangle about the roller's axis.
static void slab(const roller_frame_t *frame, float back, float front, float half,
                 colour_t colour) {
    vec2_t a = on_roller(frame, back, -half), b = on_roller(frame, front, -half);
    vec2_t c = on_roller(frame, front, half), d = on_roller(frame, back, half);
    draw_triangle(frame->canvas, a, b, c, colour);
    draw_triangle(frame->canvas, a, c, d, colour);
    // Two smooth edges leave a seam where they meet.
    draw_triangle(frame->canvas, a, b, d, colour);
    draw_triangle(frame->canvas, b, c, d, colour);
}

static void outlined_slab(const roller_frame_t *frame, float back, float front, float half,
                          colour_t colour) {
    float edge = float_max(0.06f, 1 / vec2_length(frame->ahead));
    slab(frame, back - edge, front + edge, half + edge, COLOUR_INK);
    slab(frame, back, front, half, colour);
}

void parts_roller(const canvas_t *canvas, vec2_t centre, vec2_t ahead, float size,
                  float travelled) {
    roller_frame_t frame = {canvas, centre, vec2_scale(ahead, size),
                            vec2_scale(vec2_right(ahead), size)};
    outlined_slab(&frame, -0.85f, -0.45f, 0.46f, COLOUR_SLATE);
    outlined_slab(&frame, -0.95f, 0.1f, 0.29f, COLOUR_YELLOW);
    outlined_slab(&frame, 0.1f, 0.55f, 0.5f, COLOUR_MIST);
    float glint = 0.1f + 0.35f * (travelled - (float)float_floor(travelled));
    slab(&frame, glint, glint + 0.1f, 0.5f, COLOUR_WHITE);
    outlined_slab(&frame, -0.8f, -0.38f, 0.22f, COLOUR_RED);
    draw_disc(canvas, on_roller(&frame, -0.14f, 0), 0.13f * size, COLOUR_INK);
}

void parts_stick(const ui_t *ui, vec2_t centre) {
    int x = float_round(centre.x + 4 * ui_wave(ui, 90)) - 32, y = float_round(centre.y);
    ui_box(ui, (rect_t){x + 42, y - 9, 22, 18}, 2, COLOUR_INK);
    ui_fill(ui, (rect_t){x + 44, y - 7, 18, 14}, COLOUR_MIST);
    ui_fill(ui, (rect_t){x + 53, y - 4, 4, 3}, COLOUR_SLATE);
    ui_fill(ui, (rect_t){x + 53, y + 1, 4, 3}, COLOUR_SLATE);
    ui_box(ui, (rect_t){x, y - 13, 48, 26}, 7, COLOUR_INK);
    ui_box(ui, (rect_t){x + 2, y - 11, 44, 22}, 5, COLOUR_RED);
    ui_box(ui, (rect_t){x + 6, y - 9, 36, 3}, 1, colour_lighten(COLOUR_RED, 0.45f));
    ui_text(ui, x + 24, y - 3, (text_style_t){.align = TEXT_CENTRE, .bold = true}, "USB");
}

void parts_busy(const ui_t *ui, rect_t area, const char *text) {
    enum { ROAD = 22, RUN = 110 };
    rect_t card = ui_middle(area, 190, 76);
    ui_card(ui, card, COLOUR_MIST);
    rect_t road = ui_middle((rect_t){card.x + 8, card.y + 10, card.width - 16, ROAD}, 150, ROAD);
    float share = (float)(float_floor(ui->clock) % RUN) / RUN, unit = (float)ui->unit;
    ui_box(ui, road, 4, COLOUR_GREEN);
    vec2_t at = vec2((float)road.x + 18 + share * (float)(road.width - 30), ui_centre(road).y);
    ui_fill(ui, (rect_t){road.x + 3, road.y + 3, float_round(at.x) - road.x, ROAD - 6},
            COLOUR_SLATE);
    parts_roller(ui->canvas, vec2_scale(at, unit), vec2(1, 0), 15 * unit, ui->clock / 10);
    ui_words(ui, (rect_t){card.x + 6, road.y + ROAD + 4, card.width - 12, card.height - ROAD - 20},
             (text_style_t){0}, text);
}
