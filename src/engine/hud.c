#include "engine/hud.h"

#include "gfx/badge.h"
#include "gfx/text.h"

#include <string.h>

rect_t hud_corner(const canvas_t *canvas, int seat, int width, int height) {
    int unit = canvas_unit(canvas);
    return (rect_t){seat % 2 ? canvas->width - (HUD_EDGE + width) * unit : HUD_EDGE * unit,
                    seat / 2 ? canvas->height - (HUD_EDGE + height) * unit : HUD_EDGE * unit,
                    width * unit, height * unit};
}

rect_t hud_draw_score(const canvas_t *canvas, rect_t corner, int seat, int score) {
    int unit = canvas_unit(canvas), radius = BADGE_RADIUS * unit;
    int left = 2 * radius + 3 * unit, top = 10 * unit;
    badge_draw(canvas, vec2((float)(corner.x + radius), (float)(corner.y + radius)), unit, seat);
    text_draw(canvas, corner.x + left, corner.y,
              (text_style_t){unit, .outline = true, .bold = score < 1000000},
              text_number(score).text);
    return (rect_t){corner.x + left, corner.y + top, corner.width - left, corner.height - top};
}

hud_prompt_t hud_prompt(const game_frame_t *frame, const char *text) {
    hud_prompt_t prompt = {""};
    while (*text) {
        bool button = strncmp(text, "[A]", 3) == 0 || strncmp(text, "[B]", 3) == 0;
        const char *name = button ? frame->button_names[text[1] - 'A'] : NULL;
        strncat(prompt.text, name ? name : (char[]){text[button], 0},
                sizeof prompt.text - 1 - strlen(prompt.text));
        text += button ? 3 : 1;
    }
    return prompt;
}

void hud_draw_bar(const canvas_t *canvas, rect_t area, float share, colour_t colour) {
    canvas_fill(canvas, rect_inset(area, -1), COLOUR_INK);
    canvas_fill(canvas, area, COLOUR_NIGHT);
    area.width = float_round((float)area.width * float_clamp(share, 0, 1));
    canvas_fill(canvas, area, colour);
}
