// A black hole's picture. Turning a sprite this large was the dearest thing in a frame, so the
// spiral is a table of where each pixel lies on it, and turning is an addition.
#include "games/swarm/draw/draw.h"
#include "gfx/draw.h"
#include "gfx/span.h"
#include "math/angle.h"

enum { ARMS = 3, REACH = SWARM_WHIRL_SIDE / 2, STEPS = 256, FIXED_ONE = 1 << 16 };

#define WINDING 3.0f // radians that an arm turns through as its distance grows e times
#define SPIN 0.06f

// `outward` runs from 0 at the hole's rim to 1 where the arms end.
static colour_t shade(float outward, float crest) {
    float left = float_clamp(1 - outward, 0, 1);
    colour_t colour = colour_mix(COLOUR_SKY, COLOUR_VIOLET, 2.2f * outward + 0.3f * (1 - crest));
    return colour_fade(colour, left * (crest + 0.8f * left * left * left));
}

void swarm_whirl_bake(swarm_whirl_t *whirl) {
    for (int i = 0; i < SWARM_WHIRL_SIDE * SWARM_WHIRL_SIDE; i++) {
        int column = i % SWARM_WHIRL_SIDE, row = i / SWARM_WHIRL_SIDE;
        vec2_t out = vec2((float)(column - REACH) + 0.5f, (float)(row - REACH) + 0.5f);
        float distance = vec2_length(out) / SWARM_HOLE_RADIUS;
        float outward = float_clamp((distance - 1) / (REACH / SWARM_HOLE_RADIUS - 1), 0, 1);
        // Close enough to a logarithm.
        float angle = angle_of(out) + WINDING * 2 * (distance - 1) / (distance + 1);
        whirl->places[i].ring = (uint8_t)(outward * (SWARM_WHIRL_RINGS - 1));
        whirl->places[i].phase = (uint8_t)float_floor(angle * (ARMS * STEPS / ANGLE_TURN));
    }
    for (int ring = 0; ring < SWARM_WHIRL_RINGS; ring++) {
        for (int phase = 0; phase < SWARM_WHIRL_PHASES; phase++) {
            float crest = 0.5f + 0.5f * angle_cos(ANGLE_TURN * (float)phase / SWARM_WHIRL_PHASES);
            whirl->colours[ring][phase] =
                shade((float)ring / (SWARM_WHIRL_RINGS - 1), crest * crest * crest);
        }
    }
}

static void draw_arms(const swarm_whirl_t *whirl, const canvas_t *canvas, vec2_t at, float size,
                      int turn) {
    float reach = (REACH - 2) * size;
    int step = (int)(FIXED_ONE / size),
        bottom = int_min(canvas_end_row(canvas), float_floor(at.y + reach));
    for (int y = int_max(canvas->above, float_floor(at.y - reach) + 1); y < bottom; y++) {
        float down = (float)y + 0.5f - at.y;
        float across = float_sqrt(float_max(0, reach * reach - down * down));
        int left = int_max(0, float_floor(at.x - across) + 1);
        int right = int_min(canvas->width, float_floor(at.x + across));
        int start = (int)(down / size + REACH) * SWARM_WHIRL_SIDE;
        int column = (int)((((float)left + 0.5f - at.x) / size + REACH) * FIXED_ONE);
        uint32_t *row = canvas_row(canvas, y);
        // The few pixels left over are where the arms have faded away.
        for (int x = left; x + 4 <= right; x += 4) {
            span_pixels_t over = {0};
#pragma GCC unroll 4
            for (int i = 0; i < 4; i++, column += step) {
                swarm_whirl_place_t place = whirl->places[start + (column >> 16)];
                uint8_t phase = (uint8_t)(place.phase - turn);
                over[i] = whirl->colours[place.ring][phase / (STEPS / SWARM_WHIRL_PHASES)];
            }
            span_store(row + x, span_blend(span_load(row + x), over, over >> 24));
        }
    }
}

void swarm_whirl_draw(const swarm_whirl_t *whirl, const canvas_t *canvas, vec2_t at, float size,
                      float feast, float time) {
    if (size > 0.05f) {
        draw_arms(whirl, canvas, at, size * (1 + 0.2f * feast),
                  (int)(time * (SPIN * ARMS * STEPS / ANGLE_TURN)));
    }
    draw_disc(canvas, at, (SWARM_HOLE_RADIUS + 1.4f + 2.5f * feast) * size, COLOUR_WHITE);
    draw_disc(canvas, at, SWARM_HOLE_RADIUS * size, 0xff000000U);
}
