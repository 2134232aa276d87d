#include "tests/support/flashes.h"

#include <math.h>

// Returns the swings in the last second.
static int watch_light(flashes_part_t *watch, double light, int tick) {
    watch->low = tick ? fmin(watch->low, light) : light;
    watch->high = fmax(watch->high, light);
    int direction = light - watch->low >= 0.1 ? 1 : watch->high - light >= 0.1 ? -1 : 0, swings = 0;
    watch->swung[tick % GAME_TICKS_PER_SECOND] = direction && direction != watch->direction;
    if (direction) {
        watch->low = watch->high = light;
        watch->direction = direction;
    }
    for (int i = 0; i < GAME_TICKS_PER_SECOND; i++) {
        swings += watch->swung[i];
    }
    return swings;
}

static double luminance(const canvas_t *canvas, int part) {
    double sum = 0;
    for (int y = part / 3 * canvas->height / 3; y < (part / 3 + 1) * canvas->height / 3; y++) {
        for (int x = part % 3 * canvas->width / 3; x < (part % 3 + 1) * canvas->width / 3; x++) {
            int pixel = (int)(canvas_row(canvas, y)[x] & 0xffffff);
            int red = pixel >> 16, green = pixel >> 8 & 255, blue = pixel & 255;
            sum += 0.2126 * red * red + 0.7152 * green * green + 0.0722 * blue * blue;
        }
    }
    return sum * FLASHES_PARTS / (255.0 * 255 * canvas->width * canvas->height);
}

int flashes_watch(flashes_t *flashes, const canvas_t *canvas) {
    int most = 0;
    for (int part = 0; part < FLASHES_PARTS; part++) {
        most = int_max(most,
                       watch_light(&flashes->parts[part], luminance(canvas, part), flashes->tick));
    }
    flashes->tick++;
    return most;
}
