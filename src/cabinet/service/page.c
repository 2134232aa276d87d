// The pieces that the owner's pages are drawn from.
#include "cabinet/service/service.h"

rect_t service_draw_page(const ui_t *ui, const char *title) {
    enum { WIDEST = 340, TALLEST = 330 };
    rect_t card = ui_middle(ui->body, WIDEST, TALLEST);
    ui_t settled = *ui;
    settled.age += SECOND; // an owner flicking through pages does not want to wait for them
    ui_backdrop(ui, COLOUR_SLATE);
    ui_card(ui, card, COLOUR_TEAL);
    ui_header(&settled, title);
    return rect_inset(card, 5);
}

void service_draw_help(const ui_t *ui, rect_t *inside, const char *text) {
    int lines = inside->width < 260 ? 3 : 2;
    int words = ui_paragraph_height(ui, inside->width - 8, text);
    int height = int_max(lines * TEXT_LINE, words) + 6;
    rect_t box = {inside->x, inside->y + inside->height - height, inside->width, height};
    inside->height -= height + 2;
    ui_box(ui, box, 3, COLOUR_INK);
    ui_words(ui, rect_inset(box, 4), (text_style_t){.colour = COLOUR_MIST}, text);
}

void service_draw_scrolling(const ui_t *ui, rect_t area, text_align_t align, const char *text) {
    enum { REST_TICKS = 4 * SECOND, TICKS_A_UNIT = 6 };
    int hidden = int_max(0, ui_paragraph_height(ui, area.width, text) + 3 - area.height);
    int time = float_floor(ui->age) % (2 * REST_TICKS + hidden * TICKS_A_UNIT);
    canvas_t view = canvas_view(ui->canvas, ui_pixels(ui, area));
    ui_t window = *ui;
    window.canvas = &view;
    ui_paragraph(&window, align == TEXT_CENTRE ? area.width / 2 : 0,
                 3 - int_clamp((time - REST_TICKS) / TICKS_A_UNIT, 0, hidden), area.width,
                 (text_style_t){.align = align}, text);
}

void service_draw_columns(const ui_t *ui, rect_t *row, colour_t colour, const char *name,
                          const char *middle, const char *right) {
    text_style_t style = {.colour = colour, .max_width = row->width * 2 / 5};
    ui_text(ui, row->x + 4, row->y, style, "%s", name);
    style.align = TEXT_RIGHT;
    ui_text(ui, row->x + row->width * 13 / 20, row->y, style, "%s", middle);
    ui_text(ui, row->x + row->width - 4, row->y, style, "%s", right);
    row->y += row->height;
}

static void draw_line(const ui_t *ui, rect_t area, const service_line_t *line, bool chosen) {
    int y = area.y + (area.height - TEXT_HEIGHT) / 2;
    int right = area.x + area.width - (line->adjustable ? 13 : 4);
    if (chosen) {
        ui_box(ui, rect_inset(area, -float_round(2 * ui->nudge)), 3,
               line->alarming ? COLOUR_ORANGE : COLOUR_YELLOW);
    }
    // A long value gives way to its label, but a label never takes all the room.
    int room = int_min(ui_text_width(ui, (text_style_t){0}, line->value), area.width / 4);
    text_style_t style = {.colour = chosen           ? COLOUR_INK
                                    : line->alarming ? COLOUR_ORANGE
                                                     : COLOUR_CREAM,
                          .max_width = right - area.x - room - 18};
    int left = area.x + 4 + ui_text(ui, area.x + 4, y, style, "%s", line->label);
    style.colour = chosen || line->alarming ? style.colour
                   : line->adjustable       ? COLOUR_SKY
                                            : COLOUR_MIST;
    style.align = TEXT_RIGHT;
    style.max_width = right - left - 14;
    int width = ui_text(ui, right, y, style, "%s", line->value);
    if (chosen && line->has_arrows) {
        ui_text(ui, right - width - 3, y, style, TEXT_LEFT_ARROW);
        ui_text(ui, right + 10, y, style, TEXT_RIGHT_ARROW);
    }
}

void service_draw_list(context_t *context, const ui_t *ui, rect_t list, int count, int cursor,
                       service_describe_fn *describe) {
    enum { LOOSEST = 20, SCROLL_BAR = 3, SHORTEST_BAR = 4 };
    int shown = int_min(count, list.height / (UI_ROW - 1));
    int pitch = int_min(LOOSEST, list.height / int_max(shown, 1));
    int first = int_clamp(cursor - shown / 2, 0, count - shown);
    if (shown < count) {
        rect_t bar = {list.x + list.width - SCROLL_BAR, list.y, SCROLL_BAR, list.height};
        ui_box(ui, bar, 1, COLOUR_INK);
        bar.height = int_max(SHORTEST_BAR, list.height * shown / count);
        bar.y += (list.height - bar.height) * first / (count - shown);
        ui_box(ui, bar, 1, COLOUR_TEAL);
        list.width -= SCROLL_BAR + 2;
    }
    for (int row = first; row < first + shown; row++) {
        service_line_t line = {0};
        describe(context, row, &line);
        draw_line(ui, (rect_t){list.x, list.y + (row - first) * pitch, list.width, pitch}, &line,
                  row == cursor);
    }
}
