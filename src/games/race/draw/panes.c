#include "games/race/draw/panes.h"

#include <stdbool.h>

// A small pane gives up some of its view of the road to keep the buses large enough to follow.
#define LEAST_ZOOM 0.1f
#define ZOOM_PER_PIXEL 0.001f

panes_t panes_split(rect_t whole, int players) {
    bool wide = whole.width >= whole.height;
    int columns = players > 2 || (players == 2 && wide) ? 2 : 1;
    int rows = players > 2 || (players == 2 && !wide) ? 2 : 1;
    int width = (whole.width + columns - 1) / columns;
    int height = (whole.height + rows - 1) / rows;
    // The short side limits how early a corner is seen, so it counts for more than the long one.
    float size =
        float_min(float_sqrt((float)(width * height)), 1.35f * (float)int_min(width, height));
    panes_t panes = {.count = columns * rows, .zoom = LEAST_ZOOM + ZOOM_PER_PIXEL * size};
    for (int i = 0; i < panes.count; i++) {
        int x = i % columns * width;
        int y = i / columns * height;
        panes.areas[i] = (rect_t){whole.x + x, whole.y + y, int_min(width, whole.width - x),
                                  int_min(height, whole.height - y)};
    }
    return panes;
}
