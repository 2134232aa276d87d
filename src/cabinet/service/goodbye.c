// What follows a yes to powering off or quitting. If the machine is still on when its time is up,
// play goes on.
#include "cabinet/service/service.h"

static void draw_goodbye(context_t *context, const ui_t *ui) {
    enum { AT_REST = 3 * SECOND };
    rect_t screen = {0, 0, ui->width, ui->height};
    float size = float_min(1, (float)(ui->width - 14) / LOGO_WIDTH) * (float)ui->unit;
    ui_fill(ui, screen, COLOUR_NIGHT);
    logo_draw(&context->logo, ui->canvas,
              vec2((float)ui->canvas->width / 2, (float)ui->canvas->height * 0.42f), size, AT_REST);
    ui_line(ui, screen, ui->height * 2 / 3, (text_style_t){.scale = 2}, "ALL CHANGE, PLEASE");
}

const screen_t screen_goodbye = {"goodbye", ZONE_ASIDE, 30, NULL, NULL, draw_goodbye};
