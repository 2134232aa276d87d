#include "games/race/rules/surfaces.h"

#include "physics/contact.h"

enum { TIDE_TICKS = 11 * RACE_SECOND };

// Added to the shares of its speed that a bus keeps each tick.
static const bus_grip_t grips[SURFACE_KINDS] = {
    [SURFACE_ICE] = {0.003f, 0.06f},
    [SURFACE_MUD] = {-0.022f, -0.03f},
    [SURFACE_WATER] = {-0.014f, 0.012f},
};

#define SLIPPERIEST 0.997f

road_patch_t surfaces_patch_at(const race_layout_t *layout, int patch, int clock) {
    road_patch_t now = layout->patches[patch];
    if (now.sweep.x != 0 || now.sweep.y != 0) {
        float turns = (float)(clock % TIDE_TICKS) / TIDE_TICKS + 0.37f * (float)patch;
        float level = 0.5f - 0.5f * angle_cos(ANGLE_TURN * turns);
        now.from = vec2_step(now.from, now.sweep, level);
        now.to = vec2_step(now.to, now.sweep, level);
    }
    return now;
}

static void cover_wheels(road_patch_t patch, const vec2_t wheels[BUS_WHEELS],
                         surface_kind_t under[BUS_WHEELS]) {
    for (int i = 0; i < BUS_WHEELS; i++) {
        if (contact_swept(patch.from, patch.to, patch.radius, wheels[i], 0)) {
            under[i] = patch.surface;
        }
    }
}

void surfaces_feel(race_t *race, int index, bus_handling_t *handling) {
    racer_t *racer = &race->play.racers[index];
    const race_layout_t *layout = race_layout(race);
    const short_cut_t *cut = &layout->short_cut;
    vec2_t wheels[BUS_WHEELS];
    surface_kind_t under[BUS_WHEELS] = {SURFACE_ROAD};
    bus_wheels(&racer->bus, FLEET_WHEEL_REACH, wheels);
    for (int i = 0; i < layout->patch_count; i++) {
        if (contact_circles(layout->patches[i].from, 3 * TRACK_ROAD_WIDTH, wheels[0], 0)) {
            cover_wheels(surfaces_patch_at(layout, i, race->play.clock), wheels, under);
        }
    }
    if (racer->in_short_cut) {
        cover_wheels(
            (road_patch_t){cut->surface, cut->rough_from, cut->rough_to, SHORT_CUT_HALF_WIDTH},
            wheels, under);
    }
    int on_road = 0;
    bus_grip_t change = {0};
    racer->surface = SURFACE_ROAD;
    for (int i = 0; i < BUS_WHEELS; i++) {
        if (race_layout_edge_distance(layout, wheels[i]) < 0) {
            on_road++;
            change.forward += grips[under[i]].forward;
            change.sideways += grips[under[i]].sideways;
            racer->surface = int_max(racer->surface, (int)under[i]);
        }
    }
    racer->input.wheels_on_grass = BUS_WHEELS - on_road;
    if (racer->surface != SURFACE_ROAD) {
        handling->road.forward += change.forward / (float)on_road;
        handling->road.sideways =
            float_min(handling->road.sideways + change.sideways / (float)on_road, SLIPPERIEST);
    }
}
