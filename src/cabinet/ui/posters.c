#include "cabinet/ui/posters.h"

#include "gfx/bands.h"

static canvas_t canvas_of(poster_t *poster) {
    int width = int_max(poster->look.width, POSTERS_LEAST_SIDE);
    int height = int_max(poster->look.height, POSTERS_LEAST_SIDE);
    ASSERT(width * height <= POSTERS_MOST_PIXELS);
    return (canvas_t){poster->pixels, width, height, width};
}

static void paint_band(const void *context, const canvas_t *band) {
    const poster_look_t *look = context;
    look->game->draw_poster(look->art, band, look->tick);
    canvas_fill(band, canvas_bounds(band), look->wash);
}

static void repaint(const poster_order_t *order, const parallel_t *parallel) {
    order->poster->look = order->look;
    order->poster->waited = 0;
    const bands_t bands = {parallel};
    canvas_t canvas = canvas_of(order->poster);
    canvas.bands = &bands;
    bands_draw(&canvas, paint_band, &order->look);
}

// A wrong size shows more than a late tick.
static int staleness(const poster_order_t *order) {
    const poster_look_t *has = &order->poster->look, *wanted = &order->look;
    bool fits =
        has->game == wanted->game && has->width == wanted->width && has->height == wanted->height;
    return fits ? has->tick != wanted->tick : 2;
}

static bool can_wait(const poster_order_t *order) {
    const poster_look_t *has = &order->poster->look;
    return !order->least_width ||
           (has->game == order->look.game && has->width >= order->least_width &&
            has->height >= order->least_height);
}

void posters_refresh(const poster_order_t *orders, int count, const parallel_t *parallel) {
    const poster_order_t *end = orders + count, *next = orders;
    bool painted = false;
    for (const poster_order_t *order = orders; order < end; order++) {
        if (!can_wait(order)) {
            repaint(order, parallel);
            painted = true;
        }
        order->poster->waited = staleness(order) ? order->poster->waited + staleness(order) : 0;
        next = order->poster->waited > next->poster->waited ? order : next;
    }
    for (const poster_order_t *order = orders; order < end && !painted; order++) {
        if (order->turn == next->turn && staleness(order)) {
            repaint(order, parallel);
        }
    }
}

void posters_show(const canvas_t *canvas, rect_t area, poster_t *poster) {
    canvas_t whole = canvas_of(poster);
    ASSERT(whole.width >= area.width && whole.height >= area.height);
    canvas_t middle =
        canvas_view(&whole, ui_middle(canvas_bounds(&whole), area.width, area.height));
    canvas_copy(canvas, area.x, area.y, &middle);
}
