#include "gfx/draw.h"

#include "gfx/span.h"

#include <stdbool.h>

// A figure this narrow is quicker to plot all over than to find the edges of in each row.
enum { SMALL = 20 };

// Pixels from `first` up to, but not including, `end`.
typedef struct {
    int first, end;
} range_t;

// The pixels whose middles lie between two places, within a canvas `size` long.
static range_t pixels_between(float low, float high, int size) {
    int first = (int)float_clamp(low + 0.5f, 0, (float)size);
    return (range_t){first, int_max(first, (int)float_clamp(high + 0.5f, 0, (float)size))};
}

static range_t rows_between(const canvas_t *canvas, float low, float high) {
    range_t rows = pixels_between(low, high, canvas_end_row(canvas));
    return (range_t){int_max(rows.first, canvas->above), rows.end};
}

// Half the chord of a circle, `offset` from its centre; 0 where there is none.
static float half_chord(float radius, float offset) {
    return radius > float_abs(offset) ? float_sqrt(radius * radius - offset * offset) : 0;
}

static inline void plot(uint32_t *pixel, colour_t colour, float coverage) {
    float weight = (float)colour_weight(colour) * float_clamp(coverage, 0, 1);
    *pixel = colour_blend(*pixel, colour, (uint32_t)(int)weight);
}

static float middle(int pixel) {
    return (float)pixel + 0.5f;
}

static inline span_amounts_t four_middles(int pixel) {
    return (span_amounts_t){0.5f, 1.5f, 2.5f, 3.5f} + (float)pixel;
}

// plot on the four pixels from `x`, leaving alone those at `end` and beyond.
static inline void plot_four(const canvas_t *canvas, int x, int y, int end, colour_t colour,
                             span_amounts_t coverage) {
    uint32_t *pixels = canvas_row(canvas, y) + x;
    if (x + 4 > canvas->width) {
        for (int lane = 0; lane < end - x; lane++) {
            plot(pixels + lane, colour, coverage[lane]);
        }
        return;
    }
    span_pixels_t weights = span_weights(span_min(coverage, 1) * (float)colour_weight(colour));
    weights &= (span_pixels_t)((span_numbers_t){0, 1, 2, 3} < end - x);
    span_store(pixels, span_blend(span_load(pixels), span_four(colour), weights));
}

// The part of a row that needs no working out; empty, at its end, if too short to be worth a run.
static range_t plain_part(range_t all, range_t plain) {
    enum { SHORTEST_RUN = 8 };
    plain = (range_t){int_max(plain.first, all.first), int_min(plain.end, all.end)};
    return plain.end - plain.first < SHORTEST_RUN ? (range_t){all.end, all.end} : plain;
}

void draw_oval(const canvas_t *canvas, vec2_t centre, vec2_t radii, colour_t colour) {
    if (!(radii.x > 0.01f && radii.y > 0.01f)) {
        return;
    }
    vec2_t inverse = vec2(1 / (radii.x * radii.x), 1 / (radii.y * radii.y));
    range_t rows = rows_between(canvas, centre.y - radii.y - 1, centre.y + radii.y + 1);
    for (int y = rows.first; y < rows.end; y++) {
        float down = middle(y) - centre.y, squash = radii.x / radii.y;
        float outer = half_chord(radii.y, float_max(0, float_abs(down) - 0.5f)) * squash + 0.5f;
        float inner = half_chord(radii.y, float_abs(down) + 0.5f) * squash - 0.5f;
        range_t all = pixels_between(centre.x - outer, centre.x + outer, canvas->width);
        range_t solid = pixels_between(centre.x - inner, centre.x + inner, canvas->width);
        uint32_t *row = canvas_row(canvas, y);
        for (int x = all.first; x < all.end; x++) {
            if (x == solid.first && solid.end > x) {
                span_fill(row + x, solid.end - x, colour);
                x = solid.end - 1;
                continue;
            }
            vec2_t offset = vec2(middle(x) - centre.x, down);
            vec2_t slope = vec2(offset.x * inverse.x, offset.y * inverse.y);
            float size = float_sqrt(vec2_dot(offset, slope));
            float outside = size * (size - 1) / float_max(vec2_length(slope), 1e-9f);
            plot(row + x, colour, size < 1e-3f ? radii.y + 0.5f : 0.5f - outside);
        }
    }
}

static inline void band_run(const canvas_t *canvas, vec2_t centre, float inner, float outer,
                            colour_t colour, range_t run, int y) {
    float down = middle(y) - centre.y;
    for (int x = run.first; x < run.end; x += 4) {
        span_amounts_t across = four_middles(x) - centre.x;
        span_amounts_t distance = span_sqrt(across * across + down * down);
        plot_four(canvas, x, y, run.end, colour,
                  span_min(distance + 0.5f, outer) - span_max(distance - 0.5f, inner));
    }
}

// What lies between two circles.
static void draw_band(const canvas_t *canvas, vec2_t centre, float inner, float outer,
                      colour_t colour) {
    range_t rows = rows_between(canvas, centre.y - outer - 0.5f, centre.y + outer + 0.5f);
    range_t box = pixels_between(centre.x - outer - 0.5f, centre.x + outer + 0.5f, canvas->width);
    for (int y = rows.first; y < rows.end && box.first < box.end; y++) {
        if (box.end - box.first <= SMALL) {
            band_run(canvas, centre, inner, outer, colour, box, y);
            continue;
        }
        float down = middle(y) - centre.y;
        float reach = half_chord(outer + 0.5f, down);
        // A disc's middle is filled in one run, and a ring's is passed over.
        float core = half_chord(inner < 0 ? outer - 0.5f : inner - 0.5f, down);
        range_t all = pixels_between(centre.x - reach, centre.x + reach, canvas->width);
        range_t plain =
            plain_part(all, pixels_between(centre.x - core, centre.x + core, canvas->width));
        if (inner < 0) {
            span_fill(canvas_row(canvas, y) + plain.first, plain.end - plain.first, colour);
        }
        band_run(canvas, centre, inner, outer, colour, (range_t){all.first, plain.first}, y);
        band_run(canvas, centre, inner, outer, colour, (range_t){plain.end, all.end}, y);
    }
}

void draw_disc(const canvas_t *canvas, vec2_t centre, float radius, colour_t colour) {
    if (radius > 0) {
        draw_band(canvas, centre, -radius, radius, colour);
    }
}

void draw_ring(const canvas_t *canvas, vec2_t centre, float radius, float width, colour_t colour) {
    draw_band(canvas, centre, radius - width / 2, radius + width / 2, colour);
}

typedef struct {
    vec2_t from, span;
    float inverse; // of its length squared
    float width;
    colour_t colour;
} line_t;

static inline __attribute__((always_inline)) void line_run(const canvas_t *canvas,
                                                           const line_t *line, range_t run, int y) {
    float down = middle(y) - line->from.y, reach = line->width / 2 + 0.5f;
    vec2_t span = line->span;
    for (int x = run.first; x < run.end; x += 4) {
        span_amounts_t across = four_middles(x) - line->from.x;
        span_amounts_t along =
            span_min(span_max((across * span.x + down * span.y) * line->inverse, 0), 1);
        span_amounts_t off_x = across - along * span.x, off_y = down - along * span.y;
        plot_four(canvas, x, y, run.end, line->colour,
                  span_min(reach - span_sqrt(off_x * off_x + off_y * off_y), line->width));
    }
}

void draw_line(const canvas_t *canvas, vec2_t from, vec2_t to, float width, colour_t colour) {
    float reach = width / 2 + 0.5f;
    vec2_t span = vec2_sub(to, from);
    const line_t line = {from, span, 1 / float_max(vec2_dot(span, span), 1e-9f), width, colour};
    range_t rows =
        rows_between(canvas, float_min(from.y, to.y) - reach, float_max(from.y, to.y) + reach);
    for (int y = rows.first; y < rows.end; y++) {
        // Only the part of the line within reach of this row can touch it.
        float down = middle(y) - from.y, start = 0, stop = span.x;
        if (float_abs(span.y) > 0.01f) {
            start = span.x * float_clamp((down - reach) / span.y, 0, 1);
            stop = span.x * float_clamp((down + reach) / span.y, 0, 1);
        }
        range_t all = pixels_between(from.x + float_min(start, stop) - reach,
                                     from.x + float_max(start, stop) + reach, canvas->width);
        // Between the ends of a level line, rows within its width are solid.
        range_t solid = {all.end, all.end};
        if (span.y == 0 && reach - float_abs(down) >= 1 && width >= 1) {
            solid = plain_part(all, pixels_between(float_min(from.x, to.x), float_max(from.x, to.x),
                                                   canvas->width));
            span_fill(canvas_row(canvas, y) + solid.first, solid.end - solid.first, colour);
        }
        line_run(canvas, &line, (range_t){all.first, solid.first}, y);
        line_run(canvas, &line, (range_t){solid.end, all.end}, y);
    }
}

void draw_triangle(const canvas_t *canvas, vec2_t a, vec2_t b, vec2_t c, colour_t colour) {
    bool clockwise = vec2_cross(vec2_sub(b, a), vec2_sub(c, a)) > 0;
    const vec2_t corners[3] = {a, clockwise ? b : c, clockwise ? c : b};
    vec2_t inward[3];
    for (int i = 0; i < 3; i++) {
        inward[i] = vec2_right(vec2_normalise(vec2_sub(corners[(i + 1) % 3], corners[i])));
    }
    range_t rows = rows_between(canvas, float_min(a.y, float_min(b.y, c.y)) - 0.5f,
                                float_max(a.y, float_max(b.y, c.y)) + 0.5f);
    for (int y = rows.first; y < rows.end; y++) {
        float left = float_min(a.x, float_min(b.x, c.x)) - 0.5f;
        float right = float_max(a.x, float_max(b.x, c.x)) + 0.5f;
        float solid_left = left, solid_right = right, depth[3];
        bool small = right - left <= SMALL;
        for (int i = 0; i < 3; i++) {
            // How far inside this side the row is at x = 0; each pixel adds inward[i].x.
            depth[i] = vec2_dot(vec2_sub(vec2(0, middle(y)), corners[i]), inward[i]);
            if (!small && inward[i].x > 0) {
                left = float_max(left, (-0.5f - depth[i]) / inward[i].x);
                solid_left = float_max(solid_left, (0.5f - depth[i]) / inward[i].x);
            } else if (!small && inward[i].x < 0) {
                right = float_min(right, (-0.5f - depth[i]) / inward[i].x);
                solid_right = float_min(solid_right, (0.5f - depth[i]) / inward[i].x);
            } else if (small || depth[i] < 0.5f) {
                solid_right = -1;
            }
        }
        range_t all = pixels_between(left, right, canvas->width);
        range_t solid = plain_part(all, pixels_between(solid_left, solid_right, canvas->width));
        span_fill(canvas_row(canvas, y) + solid.first, solid.end - solid.first, colour);
        const range_t edges[2] = {{all.first, solid.first}, {solid.end, all.end}};
        for (const range_t *edge = edges; edge < edges + 2; edge++) {
            for (int x = edge->first; x < edge->end; x += 4) {
                span_amounts_t inside = four_middles(x) * inward[0].x + depth[0];
                inside = span_lesser(inside, four_middles(x) * inward[1].x + depth[1]);
                inside = span_lesser(inside, four_middles(x) * inward[2].x + depth[2]);
                plot_four(canvas, x, y, edge->end, colour, inside + 0.5f);
            }
        }
    }
}

// A rounded box; or, if `thickness` is less than half its size, only a band inside its edge.
static void draw_box_band(const canvas_t *canvas, rect_t area, int corner, int thickness,
                          colour_t colour) {
    int half = int_min(area.width, area.height) / 2;
    corner = int_clamp(corner, 0, half);
    bool hollow = thickness < half;
    // Between the corners every row is alike.
    int cap = int_max(corner, hollow ? thickness : 0);
    rect_t side = {area.x, area.y + cap, hollow ? thickness : area.width, area.height - 2 * cap};
    canvas_fill(canvas, side, colour);
    if (hollow) {
        canvas_fill(canvas,
                    (rect_t){area.x + area.width - thickness, side.y, thickness, side.height},
                    colour);
    }
    rect_t shown = canvas_clip(canvas, area);
    for (int y = shown.y; y < shown.y + shown.height; y++) {
        int depth = int_min(y - area.y, area.y + area.height - 1 - y);
        if (depth >= cap) {
            y = side.y + side.height - 1;
            continue;
        }
        float down = (float)corner - middle(depth);
        // Columns from each side: those before `clear` are untouched, and from `ends` solid.
        int clear = 0, ends = depth < corner ? corner : 0;
        if (!hollow && corner > SMALL) {
            clear = int_max(0, corner - (int)half_chord((float)corner + 0.5f, down) - 1);
            ends = corner - (int)half_chord((float)corner - 0.5f, down);
        }
        if (!hollow || depth < thickness) {
            canvas_fill(canvas, (rect_t){area.x + ends, y, area.width - 2 * ends, 1}, colour);
        }
        for (int right = 0; right <= 1 && ends; right++) {
            int pivot = right ? area.x + area.width - corner : area.x + corner;
            int first = right ? area.x + area.width - ends : area.x + clear;
            int end = int_min(first + ends - clear, canvas->width);
            for (int x = int_max(first, 0); x < end; x += 4) {
                span_amounts_t across = four_middles(x) - (float)pivot;
                span_amounts_t inside =
                    (float)corner - span_sqrt(across * across + down * down) + 0.5f;
                plot_four(canvas, x, y, end, colour,
                          hollow ? span_lesser(inside, (float)thickness + 1 - inside) : inside);
            }
        }
    }
}

void draw_box(const canvas_t *canvas, rect_t area, int corner, colour_t colour) {
    draw_box_band(canvas, area, corner, area.height, colour);
}

void draw_panel(const canvas_t *canvas, rect_t area, int unit, colour_t fill, colour_t rim) {
    // Bands, not stacked boxes, so that a see-through fill shows what is behind the panel.
    draw_box(canvas, rect_inset(area, unit), 4 * unit, fill);
    draw_box_band(canvas, area, 5 * unit, unit + 1, COLOUR_ALPHA(COLOUR_INK, rim >> 24));
    draw_box_band(canvas, rect_inset(area, unit), 4 * unit, unit, rim);
}

// Near a circle's edge, the difference of two squares stands in for a distance.
void draw_billow(const canvas_t *canvas, const billow_t *billow) {
    const billow_t b = *billow;
    if (!(b.radius > 0.5f) || canvas->width < 4) {
        return;
    }
    float square = b.radius * b.radius, edge = 0.35f / b.radius, shading = 230 / square;
    float bite_square = b.bite_radius * b.bite_radius - 1,
          bite_edge = 0.3f / (b.bite_radius + 0.1f);
    float opacity = (float)colour_weight(b.cool);
    range_t rows = rows_between(canvas, b.centre.y - b.radius, b.centre.y + b.radius);
    for (int y = rows.first; y < rows.end; y++) {
        float down = middle(y) - b.centre.y, reach = half_chord(b.radius, down);
        float core_down = middle(y) - b.core.y, bite_down = middle(y) - b.bite.y;
        range_t all = pixels_between(b.centre.x - reach, b.centre.x + reach, canvas->width);
        uint32_t *row = canvas_row(canvas, y);
        for (int done = all.first; done < all.end; done += 4) {
            int x = int_min(done, canvas->width - 4);
            span_amounts_t at = four_middles(x), across = at - b.centre.x;
            span_amounts_t core = at - b.core.x, bite = at - b.bite.x;
            span_amounts_t cover =
                span_lesser((square - down * down - across * across) * edge,
                            (bite * bite + (bite_down * bite_down - bite_square)) * bite_edge);
            span_pixels_t paint =
                span_blend(span_four(b.hot), span_four(b.cool),
                           span_weights((core * core + core_down * core_down) * shading));
            span_pixels_t weights = span_weights(span_min(cover, 1) * opacity);
            weights &= (span_pixels_t)((span_numbers_t){0, 1, 2, 3} >= done - x);
            span_store(row + x, span_blend(span_load(row + x), paint, weights));
        }
    }
}

// Adds each channel, stopping at 255.
static inline uint32_t add_light(uint32_t pixel, colour_t colour, uint32_t weight) {
    uint32_t red_blue = (pixel & 0xff00ffU) + ((colour & 0xff00ffU) * weight >> 8 & 0xff00ffU);
    uint32_t green = (pixel & 0xff00U) + ((colour & 0xff00U) * weight >> 8 & 0xff00U);
    uint32_t over = (red_blue & 0x1000100U) | (green & 0x10000U);
    return (red_blue & 0xff00ffU) | (green & 0xff00U) | (over - (over >> 8));
}

void draw_light(const canvas_t *canvas, vec2_t centre, float radius, colour_t colour) {
    if (!(radius > 0.01f)) {
        return;
    }
    float inverse = 1 / (radius * radius), strength = (float)colour_weight(colour);
    range_t rows = rows_between(canvas, centre.y - radius, centre.y + radius);
    for (int y = rows.first; y < rows.end; y++) {
        float down = middle(y) - centre.y, reach = half_chord(radius, down);
        range_t all = pixels_between(centre.x - reach, centre.x + reach, canvas->width);
        uint32_t *row = canvas_row(canvas, y);
        int x = all.first;
        for (; x + 4 <= all.end; x += 4) {
            span_amounts_t across = four_middles(x) - centre.x;
            span_amounts_t near = 1 - (across * across + down * down) * inverse;
            span_pixels_t light =
                span_scale(span_four(colour), span_weights(strength * near * near * near));
            span_store(row + x, span_add(span_load(row + x), light));
        }
        for (; x < all.end; x++) {
            float across = middle(x) - centre.x;
            float near = float_max(0, 1 - (across * across + down * down) * inverse);
            row[x] = add_light(row[x], colour, (uint32_t)(int)(strength * near * near * near));
        }
    }
}
