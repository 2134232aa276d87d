#include "cabinet/ui/overlay.h"

enum { GRAPH_HEIGHT = 20, PADDING = 3 };

static const float LONGEST_MS = 9999;

void overlay_note(overlay_t *overlay, float work_ms, float interval_ms) {
    overlay->work_ms[overlay->next] = float_clamp(work_ms, 0, LONGEST_MS);
    overlay->interval_ms[overlay->next] = float_clamp(interval_ms, 0, LONGEST_MS);
    overlay->next = (overlay->next + 1) % OVERLAY_FRAMES;
    overlay->count = int_min(overlay->count + 1, OVERLAY_FRAMES);
}

void overlay_draw(const overlay_t *overlay, const ui_t *ui, int trackers) {
    float work = 0;
    float worst = 0;
    float elapsed = 0;
    for (int frame = 0; frame < overlay->count; frame++) {
        work += overlay->work_ms[frame];
        worst = float_max(worst, overlay->work_ms[frame]);
        elapsed += overlay->interval_ms[frame];
    }
    if (elapsed <= 0) {
        return;
    }
    float frames = (float)overlay->count;
    float budget = elapsed / frames;
    rect_t box = {2, 0, OVERLAY_FRAMES + 2 * PADDING, 2 * TEXT_LINE + GRAPH_HEIGHT + 2 * PADDING};
    box.y = ui->height - UI_FOOTER - box.height - 2;
    ui_fill(ui, box, COLOUR_ALPHA(COLOUR_INK, 210));
    rect_t inside = rect_inset(box, PADDING);
    text_style_t style = {.max_width = inside.width};
    ui_text(ui, inside.x, inside.y, style, "%.1f ms, worst %.1f", work / frames, worst);
    ui_text(ui, inside.x, inside.y + TEXT_LINE, style, "%.0f fps, flock %s", 1000 / budget,
            text_number(trackers).text);
    for (int column = 0; column < OVERLAY_FRAMES; column++) {
        int frame = (overlay->next + column) % OVERLAY_FRAMES;
        float share = float_min(1, overlay->work_ms[frame] / budget);
        bool late = overlay->interval_ms[frame] > 1.5f * budget;
        int height = late ? GRAPH_HEIGHT : 1 + float_round(share * (GRAPH_HEIGHT - 1));
        ui_fill(ui, (rect_t){inside.x + column, inside.y + inside.height - height, 1, height},
                late ? COLOUR_RED : COLOUR_LIME);
    }
}
