#include "cabinet/volume.h"

#include "gfx/draw.h"
#include "math/ease.h"

enum { STEP = 5, LOUDEST = 100, SHOWN_TICKS = 2 * SECOND, SLIDE_TICKS = 10 };

void volume_tick(volume_t *volume, context_t *context) {
    const panel_tick_t *input = &context->input;
    int *percent = &context->settings.volume;
    int wanted = int_clamp(*percent + STEP * input->volume_steps, 0, LOUDEST);
    if (wanted != *percent) {
        *percent = wanted;
        context->output.settings = &context->settings;
        context->changes.unsaved_ticks = SECOND;
    }
    volume->shown_ticks = int_max(0, volume->shown_ticks - 1);
    if (input->volume_steps || input->mute) {
        volume->muted = input->mute && !volume->muted;
        volume->shown_ticks = SHOWN_TICKS;
        cues_play(&context->output.events.sound, CUE_MOVE);
    }
    context->output.muted = volume->muted;
    context->output.blanked &= !volume->shown_ticks;
}

static void draw_speaker(const ui_t *ui, int x, int y, bool silent) {
    float unit = (float)ui->unit;
    vec2_t at = vec2_scale(vec2((float)x, (float)y), unit);
    ui_fill(ui, (rect_t){x, y - 2, 4, 4}, COLOUR_CREAM);
    draw_triangle(ui->canvas, at, vec2_step(at, vec2(8, -6), unit), vec2_step(at, vec2(8, 6), unit),
                  COLOUR_CREAM);
    if (silent) {
        draw_line(ui->canvas, vec2_step(at, vec2(-1, 6), unit), vec2_step(at, vec2(11, -6), unit),
                  2 * unit, COLOUR_RED);
    }
}

void volume_draw(const volume_t *volume, const ui_t *ui, int percent) {
    enum { WIDTH = 164, HEIGHT = 26, NOTCHES = LOUDEST / STEP, NOTCH = 5 };
    if (!volume->shown_ticks) {
        return;
    }
    float shown = ease_out((float)volume->shown_ticks / SLIDE_TICKS);
    rect_t card = {(ui->width - WIDTH) / 2, float_round(shown * (HEIGHT + 8)) - HEIGHT - 4, WIDTH,
                   HEIGHT};
    int middle = card.y + HEIGHT / 2;
    ui_card(ui, card, volume->muted ? COLOUR_RED : COLOUR_CREAM);
    draw_speaker(ui, card.x + 9, middle, volume->muted || !percent);
    for (int notch = 0; notch < NOTCHES; notch++) {
        int height = 4 + notch / 2;
        colour_t lit = volume->muted ? COLOUR_MIST : COLOUR_LIME;
        ui_fill(ui, (rect_t){card.x + 25 + notch * NOTCH, middle + 6 - height, NOTCH - 1, height},
                notch * STEP < percent ? lit : COLOUR_SLATE);
    }
    ui_text(ui, card.x + WIDTH - 7, middle - 4, (text_style_t){.align = TEXT_RIGHT},
            volume->muted ? "MUTE" : "%d%%", percent);
}
