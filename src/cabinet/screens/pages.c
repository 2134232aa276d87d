#include "cabinet/screens/pages.h"

#include <stdio.h>

enum { GAP = 6 };

// As it slides in, its foot may be below the screen.
static void draw_poster(const context_t *context, const ui_t *ui, rect_t area, const game_t *game) {
    rect_t pixels = ui_pixels(ui, area);
    canvas_t view = canvas_view(ui->canvas, pixels);
    if (canvas_has_row(&view, view.above)) {
        view.below += pixels.height - view.height;
        view.height = pixels.height;
        game->draw_poster(catalogue_art(&context->catalogue, game), &view, context->clock);
    }
}

void pages_thumbnail(const ui_t *ui, rect_t area, image_t image) {
    if (!image.pixels) {
        ui_fill(ui, area, COLOUR_GREEN);
        return;
    }
    ui_fill(ui, area, COLOUR_ALPHA(image.pixels[0], 255));
    rect_t room = ui_pixels(ui, area);
    rect_t fitted = ui_middle(room, int_max(1, room.height * image.width / image.height),
                              int_max(1, room.width * image.height / image.width));
    canvas_t source = canvas_of_image(image);
    canvas_stretch(ui->canvas, fitted, &source);
}

rect_t pages_beside_poster(context_t *context, const ui_t *ui, const game_t *game, int height) {
    enum { TEXT_WIDTH = 186, LEAST_SIDE = 60 };
    rect_t rest = ui->body;
    rect_t poster;
    if (rest.width >= TEXT_WIDTH + GAP + LEAST_SIDE && ui->width > ui->height) {
        int width = int_min(rest.width - TEXT_WIDTH - GAP, rest.width * 9 / 20);
        rest = ui_middle(rest, rest.width, int_max(height, rest.height * 5 / 6));
        poster = (rect_t){rest.x, rest.y, width, rest.height};
        rest.x += width + GAP;
        rest.width -= width + GAP;
    } else if (rest.height >= height + GAP + LEAST_SIDE) {
        int tall = int_min(rest.height - height - GAP, rest.width * 4 / 5);
        rest = ui_middle(rest, rest.width,
                         tall + GAP + height + (rest.height - tall - GAP - height) / 2);
        poster = (rect_t){rest.x, rest.y, rest.width, tall};
        rest.y += tall + GAP;
        rest.height -= tall + GAP;
    } else {
        return rest;
    }
    poster.y += ui_arrival(ui, 0);
    ui_card(ui, poster, COLOUR_CREAM);
    draw_poster(context, ui, rect_inset(poster, 4), game);
    return rest;
}

void pages_how_to(context_t *context, const ui_t *ui, pick_t pick) {
    enum { HEIGHT = 150, PADDING = 7, LOOSEST = 26 };
    const game_t *game = pick.game;
    ui_backdrop(ui, game->colour);
    rect_t card = pages_beside_poster(context, ui, pick.game, HEIGHT);
    card.y += ui_arrival(ui, 2);
    ui_card(ui, card, game->colour);
    rect_t inside = rect_inset(card, PADDING);

    const game_mode_t *mode = pick_mode(pick);
    const char *goal = pick.mode ? mode->blurb : game->goal;
    char heading[128];
    snprintf(heading, sizeof heading, mode->tracks ? "%s " TEXT_DOT " %s" : "%s",
             game->mode_count > 1 || mode->tracks ? mode->title : "HOW TO PLAY",
             catalogue_course_title(&context->catalogue, pick));
    const game_hint_t *own = mode->hints[0].control ? mode->hints : game->hints;
    game_hint_t hints[GAME_HINTS + 1];
    int count = 0;
    for (; count < GAME_HINTS && own[count].control; count++) {
        hints[count] = own[count];
    }
    hints[count++] = (game_hint_t){"A+B", "Hold to pause"};
    int column = 0;
    for (int hint = 0; hint < count; hint++) {
        column = int_max(column, ui_control(ui, 0, 0, hints[hint].control, false));
    }
    int words = TEXT_LINE + 3 + ui_paragraph_height(ui, inside.width, goal) + GAP;
    int pitch = int_min(LOOSEST, (inside.height - words) / count);
    int y = inside.y + (inside.height - words - count * pitch) / 2 + 2;
    ui_line(ui, inside, y, (text_style_t){.colour = COLOUR_YELLOW, .bold = !mode->tracks}, heading);
    ui_paragraph(ui, inside.x + inside.width / 2, y + TEXT_LINE + 3, inside.width,
                 (text_style_t){.align = TEXT_CENTRE}, goal);
    y += words;
    for (int hint = 0; hint < count; hint++, y += pitch) {
        const char *control = hints[hint].control;
        rect_t row = {inside.x - 2, y, inside.width + 4, pitch - 2};
        int baseline = y + (row.height - TEXT_HEIGHT) / 2;
        int action_x = inside.x + column + 9;
        ui_box(ui, row, 3, COLOUR_INK);
        ui_control(ui, inside.x + 2 + (column - ui_control(ui, 0, 0, control, false)) / 2, baseline,
                   control, true);
        ui_text(ui, action_x, baseline,
                (text_style_t){.max_width = inside.x + inside.width - action_x}, "%s",
                hints[hint].action);
    }
}
