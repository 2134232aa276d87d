// Paints a look's layers. Fields are sampled on a lattice and interpolated, so edges are smooth at
// any zoom, and a cell that no edge crosses is one flat colour.
#include "games/race/scenery/parts.h"

#include "math/ease.h"

enum { CELL = 4, STRIP = 32, NO_NODE = -1 };

typedef struct {
    float at[FIELD_COUNT];
} sample_t;

static float slope_at(uint32_t seed, int x, int y, float across, float down) {
    uint32_t dice = scenery_dice(seed, x, y);
    return (float)((int)(dice & 255) - 128) * across + (float)((int)(dice >> 24) - 128) * down;
}

// Gradient noise with hills `size` apart. It changes by about one for each world pixel.
static float noise(uint32_t seed, vec2_t point, float size) {
    point = vec2_scale(point, 1 / size);
    int x = float_floor(point.x), y = float_floor(point.y);
    float u = point.x - (float)x, v = point.y - (float)y, across = ease_smoothstep(u);
    float upper =
        float_lerp(slope_at(seed, x, y, u, v), slope_at(seed, x + 1, y, u - 1, v), across);
    float lower = float_lerp(slope_at(seed, x, y + 1, u, v - 1),
                             slope_at(seed, x + 1, y + 1, u - 1, v - 1), across);
    return float_lerp(upper, lower, ease_smoothstep(v)) * size * (1.0f / 100);
}

// The lesser of two, with the corner where they meet rounded off.
static float soft_min(float a, float b) {
    const float rounding = 50;
    float overlap = float_max(0, 1 - float_abs(a - b) * (1 / rounding));
    return float_min(a, b) - overlap * overlap * (rounding / 4);
}

// Positive for half of each period.
static float zigzag(float place, float period) {
    float turns = place / period;
    return (float_abs(turns - (float)float_floor(turns) - 0.5f) - 0.25f) * period;
}

float ground_region(const scenery_t *scenery, vec2_t point, float clearance) {
    const float road_margin = 72;
    float lie = noise(scenery->seed, point, 760) + 220 * scenery->look->region_share;
    if (scenery->has_stand) {
        lie = soft_min(lie, vec2_distance(point, scenery->stand) - 1.3f * STAND_HALF_WIDTH);
    }
    return soft_min(lie, float_min(clearance, TRACK_ROAD_WIDTH) - road_margin);
}

static sample_t sample(const patch_t *patch, int column, int row) {
    const scenery_t *scenery = patch->scenery;
    vec2_t point = vec2_scale(vec2((float)(column * CELL), (float)(row * CELL)), 1 / patch->zoom);
    float clearance = track_edge_distance(scenery->track, point);
    float blotch = noise(scenery->seed + 1, point, 130);
    float wobble = blotch * scenery->look->stripe_wobble;
    float region = clearance > 0 ? ground_region(scenery, point, clearance) + 0.22f * blotch : -100;
    float stripe = zigzag(0.6f * point.x + 0.8f * point.y + wobble, 120);
    float wave = float_min(region - 26, zigzag(point.y + 0.8f * blotch, 56) - 12);
    return (sample_t){{[FIELD_PATCH] = blotch,
                       [FIELD_STRIPE] = stripe,
                       [FIELD_REGION] = region,
                       [FIELD_WAVE] = float_min(wave, blotch - 8),
                       [FIELD_ROAD] = -clearance,
                       [FIELD_WEAR] = float_min(-clearance - 22, -blotch)}};
}

// A cell's corners: upper left, upper right, lower left, lower right.
typedef struct {
    const sample_t *corners[4];
    int x, y; // of its first pixel on the canvas
    uint32_t pixels[CELL][CELL];
} cell_t;

static vec2_t cell_world(const patch_t *patch, const cell_t *cell, float x, float y) {
    vec2_t pixel = vec2((float)(patch->left + cell->x) + x, (float)(patch->top + cell->y) + y);
    return vec2_scale(pixel, 1 / patch->zoom);
}

// The node whose stretch of road a point beside it belongs to, unless it is by a side road.
static int node_beside(const patch_t *patch, vec2_t point) {
    const track_t *track = patch->scenery->track;
    const float reach = 1.5f * TRACK_ROAD_WIDTH;
    patch_t spot = {.scenery = patch->scenery, .low = point, .high = point};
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

static void kerb_colours(const patch_t *patch, const cell_t *cell, colour_t colour,
                         colour_t out[CELL][CELL]) {
    const track_t *track = patch->scenery->track;
    int node = node_beside(patch, cell_world(patch, cell, CELL / 2.0f, CELL / 2.0f));
    const track_node_t *nearest = &track->nodes[int_max(node, 0)];
    colour_t behind = node == NO_NODE ? 0 : kerb_colour(track, node - 1, colour);
    colour_t ahead = node == NO_NODE ? 0 : kerb_colour(track, node, colour);
    for (int y = 0; y < CELL; y++) {
        for (int x = 0; x < CELL; x++) {
            vec2_t point = cell_world(patch, cell, (float)x + 0.5f, (float)y + 0.5f);
            float past = vec2_dot(vec2_sub(point, nearest->centre), nearest->along);
            out[y][x] = colour_mix(behind, ahead, past * patch->zoom + 0.5f);
        }
    }
}

// How much of each corner a layer covers, before it is cut to between 0 and 1.
typedef struct {
    float corners[4];
    float least, most;
} cover_t;

static cover_t cover_of(const cell_t *cell, const layer_t *layer, float sharpness) {
    cover_t cover = {.least = 1, .most = 0};
    for (int i = 0; i < 4; i++) {
        cover.corners[i] = (cell->corners[i]->at[layer->field] - layer->from) * sharpness + 0.5f;
        cover.least = float_min(cover.least, cover.corners[i]);
        cover.most = float_max(cover.most, cover.corners[i]);
    }
    return cover;
}

static void lay(const patch_t *patch, cell_t *cell, const layer_t *layer, const cover_t *cover) {
    colour_t kerb[CELL][CELL];
    if (layer->kerb) {
        kerb_colours(patch, cell, layer->colour, kerb);
    }
    for (int y = 0; y < CELL; y++) {
        float down = ((float)y + 0.5f) / CELL;
        float left = float_lerp(cover->corners[0], cover->corners[2], down);
        float right = float_lerp(cover->corners[1], cover->corners[3], down);
        for (int x = 0; x < CELL; x++) {
            colour_t colour = layer->kerb ? kerb[y][x] : layer->colour;
            float share = float_clamp(float_lerp(left, right, ((float)x + 0.5f) / CELL), 0, 1);
            uint32_t weight = (uint32_t)(int)(share * (float)colour_weight(colour));
            cell->pixels[y][x] = colour_blend(cell->pixels[y][x], colour | 0xff000000U, weight);
        }
    }
}

// The layers that a patch shows, with how quickly each edge goes from nothing to full.
typedef struct {
    const layer_t *layers[LOOK_LAYERS];
    float sharpness[LOOK_LAYERS];
    int count;
} layers_t;

static void paint_cell(const patch_t *patch, const layers_t *stack, cell_t *cell) {
    // From the top down to the first layer that hides everything under it.
    cover_t covers[LOOK_LAYERS];
    colour_t flat = patch->scenery->look->ground;
    int next = stack->count;
    for (; next > 0; next--) {
        const layer_t *layer = stack->layers[next - 1];
        covers[next - 1] = cover_of(cell, layer, stack->sharpness[next - 1]);
        if (covers[next - 1].least >= 1 && layer->colour >> 24 == 255 && !layer->kerb) {
            flat = layer->colour;
            break;
        }
    }
    for (; next < stack->count && !stack->layers[next]->kerb && covers[next].least >= 1; next++) {
        colour_t colour = stack->layers[next]->colour;
        flat = colour_blend(flat, colour | 0xff000000U, colour_weight(colour));
    }
    for (int i = 0; i < CELL * CELL; i++) {
        cell->pixels[i / CELL][i % CELL] = flat;
    }
    for (; next < stack->count; next++) {
        if (covers[next].most > 0) {
            lay(patch, cell, stack->layers[next], &covers[next]);
        }
    }
    for (int y = int_max(0, -cell->y); y < int_min(CELL, patch->canvas.height - cell->y); y++) {
        uint32_t *row = canvas_row(&patch->canvas, cell->y + y);
        for (int x = int_max(0, -cell->x); x < int_min(CELL, patch->canvas.width - cell->x); x++) {
            row[cell->x + x] = cell->pixels[y][x];
        }
    }
}

static layers_t stack_of(const patch_t *patch) {
    layers_t stack = {.count = 0};
    const layer_t *layers = patch->scenery->look->layers;
    for (int i = 0; i < LOOK_LAYERS && layers[i].colour; i++) {
        // A thumbnail's lattice is too coarse for anything but regions.
        if (patch->scenery->art || layers[i].field == FIELD_REGION) {
            stack.layers[stack.count] = &layers[i];
            stack.sharpness[stack.count++] = 1 / float_max(1 / patch->zoom, layers[i].blur);
        }
    }
    return stack;
}

static int cell_of(int pixel) {
    return (pixel - int_wrap(pixel, CELL)) / CELL;
}

void ground_paint(const patch_t *patch) {
    const layers_t stack = stack_of(patch);
    int last_column = cell_of(patch->left + patch->canvas.width - 1);
    int first_row = cell_of(patch->top), last_row = cell_of(patch->top + patch->canvas.height - 1);
    for (int first = cell_of(patch->left); first <= last_column; first += STRIP) {
        int count = int_min(STRIP, last_column + 1 - first);
        sample_t rows[2][STRIP + 1];
        for (int row = first_row; row <= last_row + 1; row++) {
            sample_t *upper = rows[~row & 1], *lower = rows[row & 1];
            for (int i = 0; i <= count; i++) {
                lower[i] = sample(patch, first + i, row);
            }
            for (int i = 0; i < count && row > first_row; i++) {
                cell_t cell = {{&upper[i], &upper[i + 1], &lower[i], &lower[i + 1]},
                               (first + i) * CELL - patch->left,
                               (row - 1) * CELL - patch->top};
                paint_cell(patch, &stack, &cell);
            }
        }
    }
}
