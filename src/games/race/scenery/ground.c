// Paints a look's layers. Fields are sampled on a lattice and interpolated, so edges are smooth at
// any zoom, and a cell that no edge crosses is one flat colour.
#include "games/race/scenery/parts.h"

#include "gfx/span.h"

enum { CELL = 8, FOURS = CELL / 4, STRIP = 32, NO_NODE = -1 };

typedef struct {
    float at[FIELD_COUNT];
} sample_t;

// Gradient noise with hills `size` apart. It changes by about one for each world pixel. The four
// corners round the point are worked on at once.
static inline float noise(uint32_t seed, vec2_t point, float size) {
    point = vec2_scale(point, 1 / size);
    int x = float_floor(point.x), y = float_floor(point.y);
    float u = point.x - (float)x, v = point.y - (float)y;
    span_pixels_t dice = {scenery_dice(seed, x, y), scenery_dice(seed, x + 1, y),
                          scenery_dice(seed, x, y + 1), scenery_dice(seed, x + 1, y + 1)};
    span_amounts_t slope_x =
        __builtin_convertvector((span_numbers_t)(dice & 255) - 128, span_amounts_t);
    span_amounts_t slope_y =
        __builtin_convertvector((span_numbers_t)(dice >> 24) - 128, span_amounts_t);
    span_amounts_t heights =
        slope_x * (u - (span_amounts_t){0, 1, 0, 1}) + slope_y * (v - (span_amounts_t){0, 0, 1, 1});
    float across = u * u * (3 - 2 * u), down = v * v * (3 - 2 * v);
    return float_lerp(float_lerp(heights[0], heights[1], across),
                      float_lerp(heights[2], heights[3], across), down) *
           (size / 100);
}

// The lesser of two, with the corner where they meet rounded off.
static float soft_min(float a, float b) {
    const float rounding = 50;
    float overlap = float_max(0, 1 - float_abs(a - b) * (1 / rounding));
    return float_min(a, b) - overlap * overlap * (rounding / 4);
}

// Positive for half of each period.
static inline float zigzag(float place, float period) {
    float turns = place * (1 / period);
    return (float_abs(turns - (float)float_floor(turns) - 0.5f) - 0.25f) * period;
}

float ground_region(const scenery_t *scenery, vec2_t point, float clearance) {
    const float road_margin = FENCE_FAR + 26;
    float lie = noise(scenery->seed, point, 760) + 220 * scenery->look->region_share;
    if (scenery->has_stand) {
        lie = soft_min(lie, vec2_distance(point, scenery->stand) - 1.3f * STAND_HALF_WIDTH);
    }
    return soft_min(lie, float_min(clearance, TRACK_ROAD_WIDTH) - road_margin);
}

static sample_t sample(const scenery_patch_t *patch, int column, int row) {
    const scenery_t *scenery = patch->scenery;
    vec2_t point = vec2_scale(vec2((float)(column * CELL), (float)(row * CELL)), 1 / patch->zoom);
    float clearance = scenery_clearance(scenery, point);
    float blotch = noise(scenery->seed + 1, point, 130);
    float wobble = blotch * scenery->look->stripe_wobble;
    float region = clearance > 0 ? ground_region(scenery, point, clearance) + 0.22f * blotch : -80;
    float stripe = zigzag(0.6f * point.x + 0.8f * point.y + wobble, 120);
    return (sample_t){{[FIELD_PATCH] = blotch,
                       [FIELD_STRIPE] = stripe,
                       [FIELD_REGION] = region,
                       [FIELD_ROAD] = -clearance,
                       [FIELD_WEAR] = float_min(-clearance - 22, -blotch)}};
}

// A cell's corners: upper left, upper right, lower left, lower right.
typedef struct {
    const sample_t *corners[4];
    int x, y; // of its first pixel on the canvas
    span_pixels_t pixels[CELL][FOURS];
} cell_t;

static vec2_t cell_world(const scenery_patch_t *patch, const cell_t *cell, float x, float y) {
    vec2_t pixel = vec2((float)(patch->left + cell->x) + x, (float)(patch->top + cell->y) + y);
    return vec2_scale(pixel, 1 / patch->zoom);
}

// The node whose stretch of road a point beside it belongs to, unless it is by a side road.
static int node_beside(const scenery_patch_t *patch, vec2_t point) {
    const track_t *track = patch->scenery->track;
    const float reach = 1.5f * TRACK_ROAD_WIDTH;
    scenery_patch_t spot = {.scenery = patch->scenery, .low = point, .high = point};
    int best = NO_NODE;
    float least = reach * reach;
    for (int i = 0; (i = patch_next_node(&spot, i, reach)) < track->node_count; i++) {
        vec2_t apart = vec2_sub(point, track->nodes[i].centre);
        if (vec2_dot(apart, apart) < least) {
            least = vec2_dot(apart, apart);
            best = i;
        }
    }
    return best != NO_NODE && float_sqrt(least) < track->nodes[best].half_width + 40 ? best
                                                                                     : NO_NODE;
}

// The kerb from `node` to the next: clear on a straight.
static colour_t kerb_colour(const track_t *track, int node, colour_t colour) {
    node = int_wrap(node, track->node_count);
    bool bends = float_abs(scenery_bend(track, node - 3, 7)) > 0.24f;
    return COLOUR_ALPHA(node % 2 ? colour : COLOUR_CREAM, bends ? 255 : 0);
}

// The middles of four pixels along a row.
static const span_amounts_t middles = {0.5f, 1.5f, 2.5f, 3.5f};

// False if there is no kerb here.
static bool kerb_colours(const scenery_patch_t *patch, const cell_t *cell, colour_t colour,
                         span_pixels_t out[CELL][FOURS]) {
    const track_t *track = patch->scenery->track;
    int node = node_beside(patch, cell_world(patch, cell, CELL / 2.0f, CELL / 2.0f));
    if (node == NO_NODE) {
        return false;
    }
    colour_t behind = kerb_colour(track, node - 1, colour),
             ahead = kerb_colour(track, node, colour);
    vec2_t along = vec2_scale(track->nodes[node].along, 256);
    float past =
        vec2_dot(vec2_sub(cell_world(patch, cell, 0, 0.5f), track->nodes[node].centre), along) *
            patch->zoom +
        128;
    for (int y = 0; y < CELL; y++) {
        for (int i = 0; i < FOURS; i++) {
            span_amounts_t amounts =
                (middles + 4 * (float)i) * along.x + (past + (float)y * along.y);
            out[y][i] = span_blend(span_four(behind), span_four(ahead), span_weights(amounts));
        }
    }
    return (behind | ahead) >> 24;
}

// `softness` is how much of its field a layer's edge takes to go from nothing to full.
static void lay(const scenery_patch_t *patch, cell_t *cell, const layer_t *layer, float softness) {
    span_pixels_t kerb[CELL][FOURS];
    if (layer->kerb && !kerb_colours(patch, cell, layer->colour, kerb)) {
        return;
    }
    float cover[4];
    for (int i = 0; i < 4; i++) {
        cover[i] = (cell->corners[i]->at[layer->field] - layer->from) * (256 / softness) + 128;
    }
    for (int i = 0; i < FOURS; i++) {
        span_amounts_t across = (middles + 4 * (float)i) * (1.0f / CELL);
        span_amounts_t top = cover[0] + (cover[1] - cover[0]) * across;
        span_amounts_t step = (cover[2] + (cover[3] - cover[2]) * across - top) * (1.0f / CELL);
        span_amounts_t amounts = top + step * 0.5f;
        for (int y = 0; y < CELL; y++, amounts += step) {
            span_pixels_t colours = layer->kerb ? kerb[y][i] : span_four(layer->colour);
            // Halved, so that the product fits a 16-bit lane.
            span_channels_t alphas = (span_channels_t)(((colours >> 24) + 1) >> 1);
            span_pixels_t weights =
                (span_pixels_t)((span_channels_t)span_weights(amounts) * alphas >> 7);
            cell->pixels[y][i] = span_blend(cell->pixels[y][i], colours, weights);
        }
    }
}

// The layers that a patch shows.
typedef struct {
    const layer_t *layers[LOOK_LAYERS];
    float softness[LOOK_LAYERS];
    int count;
} layers_t;

static void put_cell(const scenery_patch_t *patch, const cell_t *cell) {
    int first = int_max(0, -cell->x), count = int_min(CELL, patch->canvas.width - cell->x) - first;
    for (int y = int_max(0, -cell->y); y < int_min(CELL, patch->canvas.height - cell->y); y++) {
        uint32_t *out = canvas_row(&patch->canvas, cell->y + y) + cell->x + first;
        if (count == CELL) {
            memcpy(out, cell->pixels[y], sizeof cell->pixels[y]);
        } else {
            memcpy(out, (const uint32_t *)cell->pixels[y] + first, (size_t)count * sizeof *out);
        }
    }
}

static void paint_cell(const scenery_patch_t *patch, const layers_t *stack, cell_t *cell) {
    sample_t least = *cell->corners[0], most = least;
    for (int corner = 1; corner < 4; corner++) {
        for (int field = 0; field < FIELD_COUNT; field++) {
            least.at[field] = float_min(least.at[field], cell->corners[corner]->at[field]);
            most.at[field] = float_max(most.at[field], cell->corners[corner]->at[field]);
        }
    }
    // Layers that cover the whole cell fold into one colour; only those above need their pixels.
    colour_t flat = patch->scenery->look->ground;
    int partial[LOOK_LAYERS], count = 0;
    for (int i = 0; i < stack->count; i++) {
        const layer_t *layer = stack->layers[i];
        float half = stack->softness[i] / 2;
        if (most.at[layer->field] <= layer->from - half) {
            continue;
        }
        bool whole = least.at[layer->field] >= layer->from + half && !layer->kerb;
        if (whole && (count == 0 || layer->colour >> 24 == 255)) {
            flat = colour_blend(flat, layer->colour, colour_weight(layer->colour));
            count = 0;
        } else {
            partial[count++] = i;
        }
    }
    for (int i = 0; i < CELL * FOURS; i++) {
        cell->pixels[i / FOURS][i % FOURS] = span_four(flat);
    }
    for (int i = 0; i < count; i++) {
        lay(patch, cell, stack->layers[partial[i]], stack->softness[partial[i]]);
    }
    put_cell(patch, cell);
}

static layers_t stack_of(const scenery_patch_t *patch) {
    layers_t stack = {.count = 0};
    const layer_t *layers = patch->scenery->look->layers;
    for (int i = 0; i < LOOK_LAYERS && layers[i].colour; i++) {
        // A thumbnail's lattice is too coarse for anything but regions.
        if (patch->scenery->art || layers[i].field == FIELD_REGION) {
            stack.layers[stack.count] = &layers[i];
            stack.softness[stack.count++] = float_max(1 / patch->zoom, layers[i].blur);
        }
    }
    return stack;
}

void ground_paint(const scenery_patch_t *patch) {
    const layers_t stack = stack_of(patch);
    int last_column = scenery_piece_of(patch->left + patch->canvas.width - 1, CELL);
    int first_row = scenery_piece_of(patch->top, CELL),
        last_row = scenery_piece_of(patch->top + patch->canvas.height - 1, CELL);
    for (int first = scenery_piece_of(patch->left, CELL); first <= last_column; first += STRIP) {
        int count = int_min(STRIP, last_column + 1 - first);
        sample_t rows[2][STRIP + 1];
        cell_t cell;
        for (int row = first_row; row <= last_row + 1; row++) {
            sample_t *upper = rows[~row & 1], *lower = rows[row & 1];
            for (int i = 0; i <= count; i++) {
                lower[i] = sample(patch, first + i, row);
            }
            for (int i = 0; i < count && row > first_row; i++) {
                cell.corners[0] = &upper[i];
                cell.corners[1] = &upper[i + 1];
                cell.corners[2] = &lower[i];
                cell.corners[3] = &lower[i + 1];
                cell.x = (first + i) * CELL - patch->left;
                cell.y = (row - 1) * CELL - patch->top;
                paint_cell(patch, &stack, &cell);
            }
        }
    }
}
