#include "track/import/palette.h"

#include <stdlib.h>

enum {
    BINS = 16 * 16 * 16 + 1, // the last is for clear pixels
    MAX_SAMPLES = 120000,
    SAME_COLOUR = 24,
    GREY_TOLERANCE = 30,
    COLOUR_TOLERANCE = 48,
    LEAST_TOLERANCE = 8,
    COLOUR_RULES = 5,
    TARMAC = 0x686868,
    TARMAC_RANGE = 72, // short of black and of paper
};

// A colour that covers this much is a ground, though it may not be the main one.
static const float GROUND_SHARE = 0.06f;
static const float SHADE_SHARE = 0.005f;
static const float INK_SHARE = 0.001f;

typedef struct {
    int count, near_edge;
    int sums[3];
} bin_t;

uint32_t palette_colour_at(const raster_t *picture, vec2_t place) {
    int x = int_clamp(float_floor(place.x), 0, picture->width - 1);
    int y = int_clamp(float_floor(place.y), 0, picture->height - 1);
    return palette_colour(raster_pixel(picture, x, y));
}

int palette_difference(uint32_t a, uint32_t b) {
    if (a == PALETTE_CLEAR || b == PALETTE_CLEAR) {
        return a == b ? 0 : 255;
    }
    int most = 0;
    for (int i = 0; i < 3; i++) {
        most = int_max(most, abs(palette_channel(a, i) - palette_channel(b, i)));
    }
    return most;
}

static bool is_grey_within(uint32_t colour, int tolerance) {
    int blue = palette_channel(colour, 0), green = palette_channel(colour, 1),
        red = palette_channel(colour, 2);
    int tint = int_max(red, int_max(green, blue)) - int_min(red, int_min(green, blue));
    return colour != PALETTE_CLEAR && tint <= tolerance;
}

bool palette_is_grey(uint32_t colour) {
    return is_grey_within(colour, GREY_TOLERANCE);
}

static bool is_near_edge(int at, int size) {
    return int_min(at, size - 1 - at) <= size / 12;
}

// Returns the number of samples.
static int fill_bins(const raster_t *picture, frame_t frame, bin_t *bins, uint32_t *room) {
    int left = frame.depths[FRAME_LEFT], width = picture->width - left - frame.depths[FRAME_RIGHT];
    int top = frame.depths[FRAME_TOP], height = picture->height - top - frame.depths[FRAME_BOTTOM];
    int step = 1, samples = 0;
    while (width / step * (height / step) > MAX_SAMPLES) {
        step++;
    }
    for (int y = 0; y < height; y += step) {
        const uint32_t *row = raster_row(picture, top + y, room) + left;
        // Rows start at different places, so that a ruled pattern is sampled fairly.
        for (int x = y / step % step; x < width; x += step, samples++) {
            uint32_t colour = palette_colour(row[x]);
            uint32_t index = (colour >> 12 & 0x1f00) | (colour >> 8 & 0xf0) | (colour >> 4 & 0xf);
            bin_t *bin = &bins[index];
            bin->count++;
            bin->near_edge += is_near_edge(x, width) || is_near_edge(y, height);
            for (int i = 0; i < 3; i++) {
                bin->sums[i] += palette_channel(colour, i);
            }
        }
    }
    return samples;
}

static uint32_t mean_of(const bin_t *bins, int index) {
    uint32_t colour = index == BINS - 1 ? PALETTE_CLEAR : 0;
    for (int i = 0; i < 3; i++) {
        colour |= (uint32_t)(bins[index].sums[i] / bins[index].count) << (8 * i);
    }
    return colour;
}

// Empties the bins near `colour`, and returns their counts.
static bin_t gather(bin_t *bins, uint32_t colour) {
    bin_t total = {0};
    for (int i = 0; i < BINS; i++) {
        if (bins[i].count && palette_difference(mean_of(bins, i), colour) <= SAME_COLOUR) {
            total.count += bins[i].count;
            total.near_edge += bins[i].near_edge;
            bins[i].count = 0;
        }
    }
    return total;
}

// Shades are followed from one to the next, as along a gradient.
static void mark_ground(palette_t *palette, int index) {
    palette->is_ground[index] = true;
    for (int i = 0; i < palette->count; i++) {
        if (!palette->is_ground[i] && palette->shares[i] >= SHADE_SHARE &&
            palette_difference(palette->colours[i], palette->colours[index]) <= 2 * SAME_COLOUR) {
            mark_ground(palette, i);
        }
    }
}

palette_t palette_of(const raster_t *picture, frame_t frame, arena_t *scratch) {
    bin_t *bins = ARENA_NEW(scratch, bin_t, BINS);
    int samples = fill_bins(picture, frame, bins, ARENA_NEW(scratch, uint32_t, picture->width)),
        most_near_edge = 0;
    palette_t palette = {.frame = frame};
    uint32_t ground = 0;
    while (palette.count < PALETTE_MAX_COLOURS) {
        int fullest = 0;
        for (int i = 1; i < BINS; i++) {
            fullest = bins[i].count > bins[fullest].count ? i : fullest;
        }
        if (bins[fullest].count == 0) {
            break;
        }
        uint32_t colour = mean_of(bins, fullest);
        bin_t total = gather(bins, colour);
        if (total.near_edge > most_near_edge) {
            most_near_edge = total.near_edge;
            ground = colour;
        }
        float share = (float)total.count / (float)samples;
        int at = palette.count++;
        for (; at > 0 && palette.shares[at - 1] < share; at--) {
            palette.colours[at] = palette.colours[at - 1];
            palette.shares[at] = palette.shares[at - 1];
        }
        palette.colours[at] = colour;
        palette.shares[at] = share;
    }
    for (int i = 0; i < palette.count; i++) {
        palette.ground = palette.colours[i] == ground ? i : palette.ground;
    }
    mark_ground(&palette, palette.ground);
    for (int i = 0; i < palette.count; i++) {
        palette.is_ground[i] |= palette.shares[i] >= GROUND_SHARE;
    }
    return palette;
}

// The commonest grey that is not a shade of the ground, or failing that black or white.
static uint32_t likeliest_grey(const palette_t *palette, int tolerance) {
    uint32_t ground = palette->colours[palette->ground], faint = ground;
    for (int i = 0; i < palette->count; i++) {
        uint32_t colour = palette->colours[i];
        if (i != palette->ground && is_grey_within(colour, tolerance)) {
            if (palette_difference(colour, ground) > 2 * SAME_COLOUR) {
                return colour;
            }
            faint = faint == ground ? colour : faint;
        }
    }
    if (faint != ground) {
        return faint;
    }
    return palette_channel(ground, 1) > 127 ? 0 : 0xffffff;
}

static rule_t grey_rule(const palette_t *palette, int tolerance) {
    uint32_t grey = likeliest_grey(palette, tolerance);
    uint32_t ground = palette->colours[palette->ground];
    int margin = palette_difference(grey, ground) / 2;
    return (rule_t){RULE_GREY, grey, tolerance,
                    is_grey_within(ground, tolerance) ? margin : int_min(margin, SAME_COLOUR)};
}

static rule_t colour_rule(const palette_t *palette, uint32_t colour) {
    int tolerance = COLOUR_TOLERANCE;
    for (int i = 0; i < palette->count; i++) {
        int difference = palette_difference(colour, palette->colours[i]);
        if (palette->is_ground[i] && difference > SAME_COLOUR) {
            tolerance = int_min(tolerance, difference / 2);
        }
    }
    return (rule_t){RULE_COLOUR, colour, int_max(tolerance, LEAST_TOLERANCE), 0};
}

// Only the boldest ink, which leaves out the ruled lines of writing paper.
static int bold_ink_margin(const palette_t *palette) {
    int boldest = 0;
    for (int i = 0; i < palette->count; i++) {
        int difference = palette_difference(palette->colours[i], palette->colours[palette->ground]);
        boldest = palette->shares[i] >= INK_SHARE ? int_max(boldest, difference) : boldest;
    }
    return boldest * 2 / 3;
}

int palette_rules(const palette_t *palette, const track_overrides_t *overrides,
                  rule_t rules[PALETTE_MAX_RULES]) {
    int tolerance = overrides->has_grey_tolerance ? overrides->grey_tolerance : GREY_TOLERANCE;
    if (overrides->has_road_colour) {
        rules[0] = colour_rule(palette, overrides->road_colour);
        rules[0].tolerance = overrides->has_grey_tolerance ? tolerance : rules[0].tolerance;
        rules[0].is_given = true;
        return 1;
    }
    int count = 0;
    uint32_t ground = palette->colours[palette->ground];
    rules[count++] = grey_rule(palette, tolerance);
    if (is_grey_within(ground, tolerance) && palette_difference(ground, TARMAC) <= TARMAC_RANGE) {
        rules[count++] = (rule_t){RULE_WIDE_ROAD, ground, tolerance, 0};
    }
    if (!overrides->has_grey_tolerance) {
        for (int i = 0; i < palette->count && count <= COLOUR_RULES; i++) {
            if (i != palette->ground) {
                rules[count++] = colour_rule(palette, palette->colours[i]);
            }
        }
        rules[count++] = (rule_t){RULE_INK, rules[0].colour, 0, COLOUR_TOLERANCE};
        if (bold_ink_margin(palette) > 2 * COLOUR_TOLERANCE) {
            rules[count++] = (rule_t){RULE_INK, rules[0].colour, 0, bold_ink_margin(palette)};
        }
        rules[count++] = (rule_t){RULE_OUTLINE, rules[0].colour, 0, COLOUR_TOLERANCE};
    }
    if (is_grey_within(ground, tolerance)) {
        rules[count++] = (rule_t){RULE_EVERY_GREY, ground, tolerance, 0};
    }
    return count;
}

static bool is_road(const palette_t *palette, const rule_t *rule, uint32_t colour) {
    if (palette_difference(colour, palette->colours[palette->ground]) < rule->ground_margin) {
        return false;
    }
    switch (rule->kind) {
    case RULE_GREY:
    case RULE_WIDE_ROAD:
    case RULE_EVERY_GREY:
        return is_grey_within(colour, rule->tolerance);
    case RULE_COLOUR:
        return palette_difference(colour, rule->colour) <= rule->tolerance;
    default:
        return true;
    }
}

// Whether `colour` is the ground's, or the mix of it and the road's that smooths an edge.
static bool is_blend(uint32_t colour, uint32_t ground, uint32_t road) {
    if (colour == PALETTE_CLEAR || ground == PALETTE_CLEAR || road == PALETTE_CLEAR) {
        return colour == ground;
    }
    int along = 0, span = 1;
    for (int i = 0; i < 3; i++) {
        int step = palette_channel(road, i) - palette_channel(ground, i);
        along += step * (palette_channel(colour, i) - palette_channel(ground, i));
        span += step * step;
    }
    along = int_clamp(along, 0, span);
    for (int i = 0; i < 3; i++) {
        int mixed = palette_channel(ground, i) +
                    (palette_channel(road, i) - palette_channel(ground, i)) * along / span;
        if (abs(palette_channel(colour, i) - mixed) > SAME_COLOUR) {
            return false;
        }
    }
    return true;
}

pixel_kind_t palette_classify(const palette_t *palette, const rule_t *rule, uint32_t colour) {
    if (is_road(palette, rule, colour)) {
        return PIXEL_ROAD;
    }
    for (int i = 0; i < palette->count; i++) {
        if (palette->is_ground[i] && is_blend(colour, palette->colours[i], rule->colour)) {
            return PIXEL_GROUND;
        }
    }
    return PIXEL_PAINT;
}

bool palette_is_fringe(const palette_t *palette, uint32_t colour) {
    int own = 0;
    while (own < palette->count && palette->colours[own] != colour) {
        own++;
    }
    for (int i = 0; i < own && own < palette->count; i++) {
        if (i != palette->ground && palette->shares[i] > 20 * palette->shares[own] &&
            is_blend(colour, palette->colours[palette->ground], palette->colours[i])) {
            return true;
        }
    }
    return false;
}

bool palette_is_rich(const palette_t *palette, float road_share) {
    int colours = 0;
    for (int i = 0; i < palette->count; i++) {
        colours += palette->shares[i] >= 0.002f;
    }
    float scenery = 1 - palette->shares[palette->ground] - road_share;
    return palette->colours[palette->ground] != PALETTE_CLEAR && colours >= 5 && scenery >= 0.1f;
}
