#include "games/race/scenery/parts.h"

#include "gfx/draw.h"
#include "gfx/span.h"

#define KERBS 2.5f // of a thumbnail's road, both together, in pixels

static const look_t *const looks[TRACK_LOOK_COUNT] = {
    [TRACK_LOOK_PICTURE] = &look_meadow,  [TRACK_LOOK_MEADOW] = &look_meadow,
    [TRACK_LOOK_SEASIDE] = &look_seaside, [TRACK_LOOK_DESERT] = &look_desert,
    [TRACK_LOOK_SNOW] = &look_snow,       [TRACK_LOOK_CITY] = &look_city,
    [TRACK_LOOK_MOON] = &look_moon};

const scenery_art_t *scenery_load_art(arena_t *arena) {
    scenery_art_t *art = ARENA_NEW(arena, scenery_art_t, 1);
    for (int look = TRACK_LOOK_MEADOW; look < TRACK_LOOK_COUNT; look++) {
        const prop_t *props = looks[look]->props;
        for (int i = 0; i < LOOK_PROPS && props[i].shapes; i++) {
            art->props[look][i] = sprite_bake(arena, props[i].shapes, props[i].count, 1.25f);
        }
    }
    markings_bake(art, arena);
    art->stand = stand_bake(arena);
    for (int y = 0; y < GRAIN_SIDE; y++) {
        for (int x = 0; x < COUNT_OF(art->grain[y]); x++) {
            uint32_t dice = scenery_dice(0, x % GRAIN_SIDE, y);
            art->grain[y][x] = (dice % 4 + (dice >> 24 < 10 ? 0 : 8)) * 0x010101U;
        }
    }
    return art;
}

static scenery_t describe(const scenery_art_t *art, const track_t *track) {
    scenery_t scenery = {art, track, looks[track->look], (uint32_t)track->id};
    if (track->look == TRACK_LOOK_PICTURE) {
        scenery.surround = picture_surround(&track->picture, scenery.look->ground);
    }
    return scenery;
}

static bool has_room_for_stand(const track_t *track, vec2_t middle) {
    for (int i = 0; i < 15; i++) {
        int column = i % 5 - 2, row = i / 5 - 1;
        vec2_t offset = vec2((float)column * STAND_HALF_WIDTH / 2, (float)row * STAND_HALF_DEPTH);
        if (track_edge_distance(track, vec2_add(middle, offset)) < FENCE_FAR) {
            return false;
        }
    }
    return true;
}

// Beside the start line: above it if there is room, since the crowd faces down the screen.
static void place_stand(scenery_t *scenery) {
    const track_node_t *start = &scenery->track->nodes[0];
    vec2_t side = vec2_right(start->along);
    side = vec2_scale(side, side.y > 0 ? -1.0f : 1.0f);
    for (int attempt = 0; attempt < 12 && !scenery->has_stand; attempt++) {
        float distance =
            start->half_width + FENCE_FAR + STAND_HALF_DEPTH + 6 + 20 * (float)(attempt % 6);
        scenery->stand = vec2_step(start->centre, side, attempt < 6 ? distance : -distance);
        scenery->has_stand = has_room_for_stand(scenery->track, scenery->stand);
    }
}

const scenery_t *scenery_create(const scenery_art_t *art, const race_layout_t *layout,
                                arena_t *arena) {
    scenery_t *scenery = ARENA_NEW(arena, scenery_t, 1);
    *scenery = describe(art, layout->line.track);
    scenery->layout = layout;
    place_stand(scenery);
    return scenery;
}

int patch_next_node(const scenery_patch_t *patch, int node, float reach) {
    const track_t *track = patch->scenery->track;
    float longest_step = 1.25f * track->length / (float)track->node_count;
    while (node < track->node_count) {
        vec2_t centre = track->nodes[node].centre;
        float gap = float_max(float_max(patch->low.x - centre.x, centre.x - patch->high.x),
                              float_max(patch->low.y - centre.y, centre.y - patch->high.y));
        if (gap < reach) {
            return node;
        }
        // The road cannot come back within reach in fewer steps than this.
        node += 1 + float_floor((gap - reach) / longest_step);
    }
    return track->node_count;
}

static scenery_patch_t patch_of(const scenery_t *scenery, const canvas_t *canvas, int left, int top,
                                float zoom) {
    vec2_t low = vec2((float)left / zoom, (float)top / zoom);
    vec2_t high = vec2((float)(left + canvas->width) / zoom, (float)(top + canvas->height) / zoom);
    return (scenery_patch_t){scenery, *canvas, left, top, zoom, low, high};
}

// Roughens flat colour, which gives the eye something to feel speed by.
static void add_grain(const scenery_patch_t *patch) {
    for (int y = 0; y < patch->canvas.height; y++) {
        const uint32_t *grain = patch->scenery->art->grain[(patch->top + y) & (GRAIN_SIDE - 1)];
        uint32_t *row = canvas_row(&patch->canvas, y);
        for (int x = 0; x < patch->canvas.width; x += 4) {
            // Every channel is first drawn in from its limits, so that none carries into the next.
            span_pixels_t pixels, light;
            int count = int_min(4, patch->canvas.width - x);
            memcpy(&light, grain + ((patch->left + x) & (GRAIN_SIDE - 1)), sizeof light);
            if (count == 4) {
                memcpy(&pixels, row + x, sizeof pixels);
                pixels += light - (pixels >> 4 & 0x0f0f0fU);
                memcpy(row + x, &pixels, sizeof pixels);
            }
            for (int i = 0; count < 4 && i < count; i++) {
                row[x + i] += light[i] - (row[x + i] >> 4 & 0x0f0f0fU);
            }
        }
    }
}

void scenery_paint(const scenery_t *scenery, const canvas_t *canvas, int left, int top,
                   float zoom) {
    scenery_patch_t patch = patch_of(scenery, canvas, left, top, zoom);
    bool dressed = scenery->track->look != TRACK_LOOK_PICTURE;
    (dressed ? ground_paint : picture_paint)(&patch);
    add_grain(&patch);
    markings_paint(&patch);
    if (dressed) {
        props_paint(&patch);
    }
}

void scenery_paint_roughly(const scenery_t *scenery, const canvas_t *canvas, int left, int top,
                           float zoom) {
    enum { BLOCK = 16 };
    for (int y = 0; y < canvas->height; y += BLOCK) {
        for (int x = 0; x < canvas->width; x += BLOCK) {
            vec2_t middle = vec2((float)(left + x) + BLOCK / 2.0f, (float)(top + y) + BLOCK / 2.0f);
            float beyond = scenery_clearance(scenery, vec2_scale(middle, 1 / zoom)) * zoom;
            colour_t colour =
                colour_mix(scenery->look->road, scenery->look->ground, 0.5f + beyond / BLOCK);
            canvas_fill(canvas, (rect_t){x, y, BLOCK, BLOCK}, colour | 0xff000000U);
        }
    }
}

colour_t scenery_dust_colour(track_look_t look) {
    return looks[look]->dust;
}

static void trace_road(const scenery_patch_t *patch, float extra, colour_t colour) {
    const track_t *track = patch->scenery->track;
    for (int i = 0; i < track->node_count; i++) {
        const track_node_t *from = &track->nodes[i],
                           *to = &track->nodes[(i + 1) % track->node_count];
        draw_line(&patch->canvas, patch_place(patch, from->centre), patch_place(patch, to->centre),
                  float_max(2, 2 * from->half_width * patch->zoom) + extra, colour);
    }
}

// Its bad surface is part of the choice, so that shows too.
static void trace_short_cut(const scenery_patch_t *patch, const short_cut_t *cut) {
    static const colour_t surfaces[SURFACE_KINDS] = {
        [SURFACE_ICE] = COLOUR_SKY, [SURFACE_MUD] = COLOUR_BROWN, [SURFACE_WATER] = COLOUR_BLUE};
    float width = 2 * SHORT_CUT_HALF_WIDTH * patch->zoom;
    vec2_t entry = patch_place(patch, cut->entry), exit = patch_place(patch, cut->exit);
    draw_line(&patch->canvas, entry, exit, width + KERBS, patch->scenery->look->paint);
    draw_line(&patch->canvas, entry, exit, width, patch->scenery->look->road);
    draw_line(&patch->canvas, patch_place(patch, cut->rough_from),
              patch_place(patch, cut->rough_to), 0.6f * width, surfaces[cut->surface]);
}

void scenery_paint_thumbnail(const track_t *track, const canvas_t *canvas) {
    scenery_t scenery = describe(NULL, track);
    float zoom =
        float_min((float)canvas->width / track->size.x, (float)canvas->height / track->size.y);
    scenery_patch_t patch =
        patch_of(&scenery, canvas, float_round((track->size.x * zoom - (float)canvas->width) / 2),
                 float_round((track->size.y * zoom - (float)canvas->height) / 2), zoom);
    if (track->look == TRACK_LOOK_PICTURE) {
        picture_paint(&patch);
    } else {
        ground_paint(&patch);
        trace_road(&patch, KERBS, scenery.look->paint);
        if (short_cut_known(track)) {
            short_cut_t cut = short_cut_locate(track);
            trace_short_cut(&patch, &cut);
        }
        trace_road(&patch, 0, scenery.look->road);
    }
    const track_node_t *start = &track->nodes[0];
    vec2_t middle = patch_place(&patch, start->centre);
    vec2_t across = vec2_scale(vec2_right(start->along), start->half_width * zoom + 1);
    draw_line(canvas, vec2_sub(middle, across), vec2_add(middle, across), 4, COLOUR_INK);
    draw_line(canvas, vec2_sub(middle, across), vec2_add(middle, across), 2, COLOUR_WHITE);
}
