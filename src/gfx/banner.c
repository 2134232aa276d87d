#include "gfx/banner.h"

#include "gfx/text.h"
#include "math/ease.h"

void banner_draw(const canvas_t *canvas, int age, int length, const char *title, const char *line,
                 colour_t colour) {
    int unit = canvas_unit(canvas), room = canvas->width - 8 * unit;
    float opacity = float_min((float)age / 8, (float)(length - age) / 16);
    int y = canvas->height / 4 - (int)(14 * (float)unit * (1 - ease_pop((float)age / 20)));
    if (opacity <= 0) {
        return;
    }
    text_style_t style = {unit, colour_fade(COLOUR_CREAM, opacity), .align = TEXT_CENTRE,
                          .outline = true};
    text_wrap(canvas, canvas->width / 2, y + 28 * unit, room, style, line);
    style.scale = 3 * unit;
    style.lower = colour_fade(colour, opacity);
    style.bold = true;
    style.max_width = room;
    text_draw(canvas, canvas->width / 2, y, style, title);
}
