// The shapes that the flock forms, as places on bones. Each faces along +x.
#include "base/count.h"
#include "games/swarm/rules/rules.h"
#include "math/angle.h"

typedef enum { PART_BOX, PART_RING, PART_LINE } part_kind_t;

// The flock's colour goes by its thickness, so `light` paints: 1 is dim and 4 white hot.
typedef struct {
    part_kind_t kind;
    int bone;
    float light;
    // A box's corners; a line's ends; a ring's centre and its radii.
    vec2_t a, b;
    float width; // of a line; for a ring, the share of it that is solid, from the outside
} part_t;

static const part_t serpent_head[] = {
    {PART_RING, 0, 1.3f, {0, 0}, {46, 36}, 1},    {PART_RING, 0, 2.5f, {0, 0}, {48, 38}, 0.14f},
    {PART_LINE, 0, 3, {30, -26}, {84, -20}, 13},  {PART_LINE, 0, 3, {30, 26}, {84, 20}, 13},
    {PART_LINE, 0, 5, {80, -18}, {84, -3}, 5},    {PART_LINE, 0, 5, {80, 18}, {84, 3}, 5},
    {PART_LINE, 0, 3, {-14, -30}, {-56, -62}, 9}, {PART_LINE, 0, 3, {-14, 30}, {-56, 62}, 9},
};

static const part_t serpent_segment[] = {
    {PART_RING, 0, 0.8f, {0, 0}, {21, 33}, 1}, {PART_LINE, 0, 3, {12, 0}, {-6, -32}, 7},
    {PART_LINE, 0, 3, {12, 0}, {-6, 32}, 7},   {PART_LINE, 0, 2, {-6, -32}, {-22, -46}, 5},
    {PART_LINE, 0, 2, {-6, 32}, {-22, 46}, 5},
};

// Bones 1 and 2 are the wheels.
static const part_t bus[] = {
    {PART_BOX, 0, 2.4f, {-172, -104}, {166, -96}}, {PART_BOX, 0, 1, {-180, -96}, {174, -84}},
    {PART_BOX, 0, 0.9f, {-180, -46}, {180, -30}},  {PART_BOX, 0, 3.5f, {-180, -30}, {180, -22}},
    {PART_BOX, 0, 0.9f, {-180, -22}, {180, -10}},  {PART_BOX, 0, 0.9f, {-128, 26}, {180, 36}},
    {PART_BOX, 0, 0.9f, {-58, 36}, {72, 70}},      {PART_BOX, 0, 0.9f, {152, 36}, {180, 70}},
    {PART_BOX, 0, 3, {-184, 64}, {-134, 72}},      {PART_BOX, 0, 1.8f, {-182, -84}, {-170, 64}},
    {PART_BOX, 0, 1.4f, {-134, -84}, {-120, -46}}, {PART_BOX, 0, 1.4f, {-134, -10}, {-120, 26}},
    {PART_BOX, 0, 1.4f, {-74, -84}, {-60, -46}},   {PART_BOX, 0, 1.4f, {-74, -10}, {-60, 26}},
    {PART_BOX, 0, 1.4f, {-14, -84}, {0, -46}},     {PART_BOX, 0, 1.4f, {-14, -10}, {0, 26}},
    {PART_BOX, 0, 1.4f, {46, -84}, {60, -46}},     {PART_BOX, 0, 1.4f, {46, -10}, {60, 26}},
    {PART_BOX, 0, 1.4f, {106, -84}, {120, -46}},   {PART_BOX, 0, 1.4f, {106, -10}, {120, 26}},
    {PART_LINE, 0, 2, {170, -88}, {177, -46}, 9},  {PART_BOX, 0, 2, {173, -10}, {182, 26}},
    {PART_RING, 0, 2.5f, {142, 10}, {10, 10}, 1},  {PART_RING, 0, 5, {182, 46}, {9, 11}, 1},
    {PART_BOX, 0, 3, {156, 66}, {190, 74}},        {PART_RING, 1, 2.6f, {0, 0}, {34, 34}, 0.3f},
    {PART_LINE, 1, 3, {-24, 0}, {24, 0}, 7},       {PART_LINE, 1, 3, {0, -24}, {0, 24}, 7},
    {PART_RING, 2, 2.6f, {0, 0}, {34, 34}, 0.3f},  {PART_LINE, 2, 3, {-24, 0}, {24, 0}, 7},
    {PART_LINE, 2, 3, {0, -24}, {0, 24}, 7},
};

// YOU WIN, with a bone for each letter.
static const part_t victory[] = {
    {PART_LINE, 0, 1, {-46, -60}, {0, 4}, 24},    {PART_LINE, 0, 1, {46, -60}, {0, 4}, 24},
    {PART_LINE, 0, 1, {0, 0}, {0, 64}, 24},       {PART_RING, 1, 1, {0, 0}, {58, 66}, 0.4f},
    {PART_LINE, 2, 1, {-40, -64}, {-40, 38}, 24}, {PART_LINE, 2, 1, {40, -64}, {40, 38}, 24},
    {PART_LINE, 2, 1, {-43, 30}, {-18, 56}, 23},  {PART_LINE, 2, 1, {43, 30}, {18, 56}, 23},
    {PART_LINE, 2, 1, {-22, 53}, {22, 53}, 23},   {PART_LINE, 3, 1, {-66, -62}, {-34, 62}, 23},
    {PART_LINE, 3, 1, {-34, 62}, {0, -24}, 21},   {PART_LINE, 3, 1, {34, 62}, {0, -24}, 21},
    {PART_LINE, 3, 1, {66, -62}, {34, 62}, 23},   {PART_LINE, 4, 1, {14, -64}, {14, 64}, 25},
    {PART_LINE, 5, 1, {-42, -64}, {-42, 64}, 24}, {PART_LINE, 5, 1, {-38, -58}, {38, 58}, 24},
    {PART_LINE, 5, 1, {42, -64}, {42, 64}, 24},
};

// Its area times its light. A line's length is rough, to save a square root.
static float weight_of(const part_t *part) {
    vec2_t size = vec2(float_abs(part->b.x - part->a.x), float_abs(part->b.y - part->a.y));
    float length = float_max(size.x, size.y) + 0.4f * float_min(size.x, size.y);
    return part->light * (part->kind == PART_BOX ? size.x * size.y
                          : part->kind == PART_LINE
                              ? length * part->width
                              : ANGLE_PI * part->b.x * part->b.y * part->width * (2 - part->width));
}

static flock_place_t place_in(const part_t *part, rng_t *rng) {
    float u = rng_unit(rng), v = rng_unit(rng);
    vec2_t at = vec2(float_lerp(part->a.x, part->b.x, u), float_lerp(part->a.y, part->b.y, v));
    if (part->kind == PART_LINE) {
        vec2_t across = vec2_right(vec2_normalise(vec2_sub(part->b, part->a)));
        at = vec2_step(vec2_lerp(part->a, part->b, u), across, (v - 0.5f) * part->width);
    } else if (part->kind == PART_RING) {
        float hollow = (1 - part->width) * (1 - part->width);
        vec2_t out = angle_polar(u * ANGLE_TURN, float_sqrt(float_lerp(hollow, 1, v)));
        at = vec2_add(part->a, vec2(out.x * part->b.x, out.y * part->b.y));
    }
    return (flock_place_t){part->bone, at};
}

// Tries parts at random, and takes each by its weight against `heaviest`, which none exceeds.
static flock_place_t place_among(const part_t *parts, int count, float heaviest, rng_t *rng) {
    for (;;) {
        const part_t *part = &parts[rng_below(rng, count)];
        ASSERT(weight_of(part) <= heaviest);
        if (rng_range(rng, 0, heaviest) < weight_of(part)) {
            return place_in(part, rng);
        }
    }
}

// Segments shrink toward the tail, so fewer go there.
static flock_place_t place_in_serpent(rng_t *rng) {
    if (rng_chance(rng, 0.2f)) {
        return place_among(serpent_head, COUNT_OF(serpent_head), 6800, rng);
    }
    flock_place_t place = place_among(serpent_segment, COUNT_OF(serpent_segment), 1800, rng);
    float back = rng_unit(rng);
    place.bone = 1 + (int)(back * (0.55f + 0.44f * back) * (SWARM_SERPENT_BONES - 1));
    return place;
}

// Bone 0 is the eye. Each arm has a bright leading edge and a long fringe.
static flock_place_t place_in_whirlpool(rng_t *rng) {
    if (rng_chance(rng, 0.07f)) {
        return place_in(&(part_t){PART_RING, .b = {40, 40}, .width = 0.3f}, rng);
    }
    int bone = 1 + rng_below(rng, SWARM_WHIRLPOOL_ARMS);
    float out = rng_unit(rng), fringe = rng_unit(rng);
    float angle = -3.6f * out - fringe * fringe * (0.25f + 4.4f * out * (1 - out));
    return (flock_place_t){bone, angle_polar(angle, 46 + 185 * out)};
}

flock_place_t swarm_figure_place(swarm_figure_t figure, rng_t *rng) {
    switch (figure) {
    case FIGURE_SERPENT:
        return place_in_serpent(rng);
    case FIGURE_WHIRLPOOL:
        return place_in_whirlpool(rng);
    case FIGURE_BUS:
        return place_among(bus, COUNT_OF(bus), 10100, rng);
    default:
        return place_among(victory, COUNT_OF(victory), 7700, rng);
    }
}
