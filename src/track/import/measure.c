// What a road is: it has an edge on each side all the way round, is alike to left and right, keeps
// its width, bends smoothly, and is not cut across. Each of these gives a factor from 0 to 1.
#include "track/import/hull.h"
#include "track/import/palette.h"
#include "track/import/reading.h"

#include <string.h>

enum {
    SECTIONS = 200, // cross-sections that are looked at
    FAINTEST_EDGE = 7,
    LANES = 5,
    BANDS = 12, // of distance from the road, each a quarter further than the last
};

typedef struct {
    vec2_t middle, along, right;
    float half;
    float edge;        // how sharply the colour changes, on the fainter side
    bool is_at_border; // the picture or the paper ends where one edge should be
    bool is_within_page_edge, is_beside_paper;
} section_t;

static float ramp(float value, float zero_at, float one_at) {
    return float_clamp((value - zero_at) / (one_at - zero_at), 0, 1);
}

static vec2_t point_of(const reading_t *reading, int index) {
    return reading->line.points[reading_index(reading, index)];
}

static vec2_t heading(const reading_t *reading, int from, int to) {
    return vec2_normalise(vec2_sub(point_of(reading, to), point_of(reading, from)));
}

// Sets the length and width, and returns how far the width strays from that, on average.
static float even_out_widths(reading_t *reading, arena_t *scratch) {
    int count = reading->line.count;
    size_t bytes = sizeof(float) * (size_t)count;
    float *found = memcpy(arena_take(scratch, bytes), reading->half_widths, bytes);
    reading->width = 2 * reading_percentile(reading->half_widths, count, 0.5f);
    reading->length =
        loop_length(reading->line) -
        (reading->is_open ? vec2_distance(point_of(reading, 0), point_of(reading, count)) : 0);
    float strays = 0;
    for (int i = 0; i < count; i++) {
        reading->half_widths[i] = reading_usual_half(reading, found, i);
        // A pixel either way is only the grid.
        float off = float_max(float_abs(2 * found[i] - reading->width) - 1.5f, 0);
        strays += 2 * off / (2 * found[i] + reading->width + 4);
    }
    return strays / (float)count;
}

// Averaged along the road, so that an edge beside it shows and a texture does not.
static uint32_t colour_at(const sheet_t *sheet, const section_t *section, float aside) {
    vec2_t at = vec2_step(section->middle, section->right, aside);
    uint32_t ends = sheet_mix(sheet_colour(sheet, vec2_step(at, section->along, -2)),
                              sheet_colour(sheet, vec2_step(at, section->along, 2)), 128);
    return sheet_mix(ends, sheet_colour(sheet, at), 85);
}

static float edge_at(const sheet_t *sheet, const section_t *section, float aside) {
    return (float)sheet_difference(colour_at(sheet, section, aside - 1.5f),
                                   colour_at(sheet, section, aside + 1.5f));
}

static bool is_outside(const sheet_t *sheet, vec2_t at) {
    return at.x < 0 || at.y < 0 || at.x > (float)sheet->image.width ||
           at.y > (float)sheet->image.height;
}

static bool is_on_page(const sheet_t *sheet, vec2_t place) {
    vec2_t at = projection_apply(&sheet->to_page, place);
    return at.x > 0 && at.y > 0 && at.x < 1 && at.y < 1;
}

static void look_beyond(const sheet_t *sheet, section_t *section, float side) {
    enum { PAGE_INSET = 8 }; // its corners are inside its true ones
    vec2_t beyond = vec2_step(section->middle, section->right, side * (1.1f * section->half + 2));
    section->is_at_border |= is_outside(sheet, beyond);
    if (!sheet->page) {
        return;
    }
    if (!is_on_page(sheet, section->middle)) {
        section->is_beside_paper |=
            sheet->page->is_paper &&
            is_on_page(sheet, vec2_step(beyond, section->right, side * PAGE_INSET));
    } else if (!is_on_page(sheet, beyond)) {
        section->is_within_page_edge = true;
        section->is_at_border |= sheet->page->is_paper;
    }
}

static void cut_sections(reading_t *reading, section_t sections[SECTIONS]) {
    float strengths[SECTIONS];
    for (int i = 0; i < SECTIONS; i++) {
        int index = i * reading->line.count / SECTIONS;
        section_t *section = &sections[i];
        *section = (section_t){reading->line.points[index], heading(reading, index - 2, index + 2),
                               .half = reading->half_widths[index]};
        section->right = vec2_right(section->along);
        float edges[2] = {0};
        int reach = float_round(1.5f + 0.2f * section->half);
        for (int side = 0; side < 2; side++) {
            for (int off = -reach; off <= reach; off++) {
                float aside = float_max(section->half + (float)off, 1) * (side ? 1.0f : -1.0f);
                edges[side] = float_max(edges[side], edge_at(reading->sheet, section, aside));
            }
            look_beyond(reading->sheet, section, side ? 1.0f : -1.0f);
        }
        strengths[i] = section->edge =
            section->is_at_border ? float_max(edges[0], edges[1]) : float_min(edges[0], edges[1]);
    }
    reading->contrast = (int)reading_percentile(strengths, SECTIONS, 0.7f);
}

// The share of the lap that has both its edges. The picture's own border nearly counts as one.
static float share_edged(const reading_t *reading, const section_t sections[SECTIONS]) {
    float enough = float_max(0.4f * (float)reading->contrast,
                             (float)(FAINTEST_EDGE + 3 * reading->sheet->noise)),
          sum = 0;
    for (const section_t *section = sections; section < sections + SECTIONS; section++) {
        sum += ramp(section->edge, enough / 2, enough) * (section->is_at_border ? 0.85f : 1);
    }
    return sum / SECTIONS;
}

// A bit for each band of distance in which something is drawn beside the road.
static unsigned bands_beside(const reading_t *reading, const section_t *section, float side,
                             float nearest, float farthest) {
    unsigned bands = 0;
    float enough = float_max(0.45f * (float)reading->contrast, FAINTEST_EDGE),
          limit = 1.25f * nearest;
    uint32_t last = sheet_colour(
        reading->sheet, vec2_step(section->middle, section->right, side * (section->half + 3)));
    for (int band = 0, step = 0; band < BANDS; step++) {
        float distance = section->half + 4.5f + 1.5f * (float)step;
        if (distance > farthest) {
            break;
        }
        uint32_t colour = sheet_colour(reading->sheet,
                                       vec2_step(section->middle, section->right, side * distance));
        bands |= (float)sheet_difference(colour, last) > enough ? 7u << band >> 1 : 0;
        last = colour;
        for (; distance > limit; band++) {
            limit *= 1.25f;
        }
    }
    return bands;
}

// One edge of a road, a kerb or a single lane has the rest of the road along just one side of it.
// A band with one thing outside it and another inside, unless it is very even, is only the ground
// between them.
static float symmetry(const reading_t *reading, const section_t sections[SECTIONS], float even) {
    int either[BANDS] = {0}, both[BANDS] = {0}, most_either = 0, most_both = 0, unlike = 0;
    float nearest = reading->width / 2 + 6,
          farthest = float_max(reading->length / 14, 2 * reading->width);
    for (const section_t *section = sections; section < sections + SECTIONS; section++) {
        unsigned left = bands_beside(reading, section, -1, nearest, farthest),
                 right = bands_beside(reading, section, 1, nearest, farthest);
        for (int band = 0; band < BANDS; band++) {
            most_either = int_max(most_either, either[band] += (int)((left | right) >> band & 1));
            most_both = int_max(most_both, both[band] += (int)((left & right) >> band & 1));
        }
        float verge = 1.15f * section->half + 3;
        unlike += 2 * sheet_difference(colour_at(reading->sheet, section, -verge),
                                       colour_at(reading->sheet, section, verge)) >
                  reading->contrast;
    }
    int one_sided = most_either - most_both / 2;
    return (1 - 0.55f * ramp((float)one_sided / SECTIONS, 0.66f, 0.88f)) *
           (1 - float_min(1.35f - even, 0.9f) * ramp((float)unlike / SECTIONS, 0.4f, 0.9f));
}

// How often every lane changes colour at about one place: at a start line, but also where a reading
// jumps a kerb into the next stretch. Lane markings cut only one lane.
static int count_barriers(const reading_t *reading) {
    int cut_at[LANES], barriers = 0, window = reading_points_in(reading, reading->width / 2 + 2),
                       last = -3 * window;
    int enough = int_max(2 * reading->contrast / 5, 20 + 4 * reading->sheet->noise);
    uint32_t colours[LANES] = {0};
    for (int i = 0; i < reading->line.count && reading->width >= 5; i++) {
        vec2_t right = vec2_right(heading(reading, i - 2, i + 2));
        int oldest = i;
        for (int lane = 0; lane < LANES; lane++) {
            float aside = 0.25f * (float)(lane - 2) * reading->half_widths[i];
            uint32_t colour =
                sheet_colour(reading->sheet, vec2_step(reading->line.points[i], right, aside));
            cut_at[lane] = i == 0                                             ? -2 * window
                           : sheet_difference(colour, colours[lane]) > enough ? i
                                                                              : cut_at[lane];
            colours[lane] = colour;
            oldest = int_min(oldest, cut_at[lane]);
        }
        if (i - oldest <= window) {
            barriers += i - last > 2 * window;
            last = i;
        }
    }
    return barriers;
}

// Turning, in about radians, beyond what a smooth bend needs.
static float sum_corners(const reading_t *reading) {
    float reach = float_max(sheet_span(reading->sheet) / 90, 0.3f * reading->width), sum = 0;
    int step = reading_points_in(reading, float_min(reach, reading->length / 24));
    int margin = reading->is_open ? step : 0;
    for (int i = margin; i < reading->line.count - margin; i++) {
        sum += float_max(
            vec2_distance(heading(reading, i - step, i), heading(reading, i, i + step)) - 0.55f, 0);
    }
    return sum / (float)step;
}

// Counts the crossings, and returns the share of the lap that runs along another part of it.
static float find_meetings(reading_t *reading) {
    float reach = 0.35f * reading->width + 1.5f;
    int count = reading->line.count, stride = reading_points_in(reading, reach), shared = 0,
        meetings = 0;
    int own = reading_points_in(reading, 4 * reach + 6);
    bool was_near = false, starts_near = false;
    for (int i = 0; i < count; i += stride) {
        bool near = false;
        for (int apart = own; apart < count - own && !near; apart++) {
            int other = (i + apart) % count;
            float distance = vec2_distance(reading->line.points[i], reading->line.points[other]);
            near = distance < reach;
            if (near &&
                float_abs(vec2_dot(heading(reading, i - stride, i + stride),
                                   heading(reading, other - stride, other + stride))) > 0.94f) {
                shared += stride;
            }
            apart +=
                distance > reach ? reading_points_in(reading, 0.8f * (distance - reach)) - 1 : 0;
        }
        meetings += near && !was_near;
        was_near = near;
        starts_near |= near && i == 0;
    }
    meetings -= starts_near && was_near && !reading->is_open; // it ends in the one it began in
    reading->crossings = (meetings + 1) / 2;
    reading->merges = shared > 0;
    return (float)shared / (float)count;
}

static float share_at_border(const section_t sections[SECTIONS]) {
    int at_border = 0;
    for (int i = 0; i < SECTIONS; i++) {
        at_border += sections[i].is_at_border;
    }
    return (float)at_border / SECTIONS;
}

// What runs out to the border is more likely the table than the track.
static float inwardness(const section_t sections[SECTIONS]) {
    return 1 - 0.7f * ramp(share_at_border(sections), 0.3f, 0.7f);
}

// What follows the border all the way round was drawn only if it is ruled to one width. Otherwise
// it is the table round the page, or the page round the drawing.
static float drawnness(const section_t sections[SECTIONS], float even) {
    return 1 - ramp(share_at_border(sections), 0.6f, 0.8f) * ramp(even, 0.99f, 0.95f);
}

// An uneven band just inside a page or a frame is likelier to be the ground round the track, and
// one just outside paper the desk.
static float margin_penalty(const section_t sections[SECTIONS], float even) {
    int within = 0, beside = 0;
    for (int i = 0; i < SECTIONS; i++) {
        within += sections[i].is_within_page_edge;
        beside += sections[i].is_beside_paper;
    }
    return 1 -
           0.8f * float_max(ramp((float)within / SECTIONS, 0.5f, 0.75f) * ramp(even, 0.8f, 0.65f),
                            ramp((float)beside / SECTIONS, 0.4f, 0.7f) * ramp(even, 0.98f, 0.9f));
}

// On a coloured ground, what looks like tarmac is likelier to be the road than a river is.
static float tarmac_bonus(const reading_t *reading, const section_t sections[SECTIONS]) {
    int grey = 0;
    for (const section_t *section = sections; section < sections + SECTIONS; section++) {
        uint32_t colour = colour_at(reading->sheet, section, section->half / 3) & 0xffffff;
        grey += palette_is_grey(colour) && sheet_difference(colour, 0) < 180;
    }
    return reading->sheet->is_coloured && reading->width > 4 && 2 * grey > SECTIONS ? 1.5f : 1;
}

// A small ring is more likely a letter or a pond, a rectangle a frame, and a line that never comes
// back a river or a table's edge.
static float prominence(const reading_t *reading, arena_t *scratch) {
    float size = float_min(reading->length / (0.6f * reading->sheet->picture_span), 5);
    float bold = (float)int_min(reading->contrast, 120) / 120 *
                 float_sqrt(float_min(reading->width / reading->length, 0.03f) / 0.03f);
    float factor = float_sqrt(size * float_sqrt(size * bold)) * float_min(size, 1);
    if (reading->is_open) {
        float gap = vec2_distance(point_of(reading, 0), point_of(reading, reading->line.count));
        return 0.8f * factor * ramp(gap / reading->length, 1.05f, 0.45f);
    }
    vec2_t corners[4];
    loop_t hull = hull_of(loop_resample(reading->line, SECTIONS, scratch), scratch);
    // Over 1 if it goes round twice, as along both edges or both lanes of a road.
    float filled = float_abs(loop_area(reading->line)) / float_max(loop_area(hull), 1);
    float fit = hull_fit_corners(hull, corners, scratch) * filled;
    return factor * (1 - 0.65f * ramp(fit, 0.95f, 0.98f)) * (1 - 0.6f * ramp(filled, 1.1f, 1.4f));
}

void reading_measure(reading_t *reading) {
    arena_t *scratch = reading->sheet->grid.scratch;
    size_t mark = scratch->used;
    section_t *sections = ARENA_NEW(scratch, section_t, SECTIONS);
    float strays = even_out_widths(reading, scratch) / 0.25f;
    cut_sections(reading, sections);
    float edged = float_max(share_edged(reading, sections) - 2 * find_meetings(reading), 0);
    float even = reading->evenness = 1 / (1 + strays * strays);
    float smooth = 1 / (1 + sum_corners(reading) / 12);
    float alike = symmetry(reading, sections, even);
    float slender = ramp(reading->length / reading->width, 3, 9);
    float whole = float_min(reading->share_used / 0.87f, 1);
    reading->barriers = count_barriers(reading);
    float uncut = 0.7f + 0.3f / (1 + 0.5f * (float)(reading->barriers + reading->crossings));
    reading->clarity = edged * edged * alike * slender * drawnness(sections, even);
    reading->quality = reading->clarity * even * smooth * whole;
    reading->score = reading->quality * whole * uncut * prominence(reading, scratch) *
                     inwardness(sections) * margin_penalty(sections, even) *
                     tarmac_bonus(reading, sections);
    scratch_release(scratch, mark);
}
