#include "app/second_picture.h"

#include "base/hash.h"

#include <string.h>

void second_picture_update(second_picture_t *picture, video_t *video, cabinet_t *cabinet) {
    surface_t surface;
    bool blank;
    if (!display_acquire_second(video->display, &surface, &blank)) {
        return;
    }
    bool changed = false;
    if (blank || strcmp(cabinet_screen(cabinet), "play") != 0) {
        present_style_t style = {.level = 1};
        present_layout_t layout = present_layout(surface.width, surface.height, false, &style);
        int width = layout.canvas_width, height = layout.canvas_height;
        canvas_t canvas = {picture->pixels, width, height, width};
        cabinet_draw_marquee(cabinet, canvas);
        uint64_t hash =
            hash_bytes(HASH_START, canvas.pixels, sizeof *canvas.pixels * (size_t)(width * height));
        changed = blank || hash != picture->shown;
        picture->shown = hash;
        if (changed) {
            present(&video->presenter, &layout, &canvas, &surface);
        }
    }
    display_submit_second(video->display, changed);
}
