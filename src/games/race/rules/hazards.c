#include "games/race/rules/hazards.h"

#include "games/race/rules/items.h"
#include "physics/contact.h"
#include "physics/fall.h"

enum { SHEEP_TICKS = 15 * RACE_SECOND, DEVIL_TICKS = 7 * RACE_SECOND };

#define SHEEP_EARSHOT 520.0f
#define SHEEP_PASTURE 34.0f // beyond the road's edge
#define CAR_SPEED 3.2f
#define CRATER_LIFT 0.27f

static const struct {
    int to_a_site;
    float radius;
    float spin, speed_kept;
} kinds[HAZARD_KINDS] = {
    [HAZARD_SHEEP] = {2, 14, 0, 0.6f},
    [HAZARD_DEVIL] = {1, 20, ITEMS_FULL_SPIN, 0.95f},
    [HAZARD_CAR] = {2, 13, 0, 0.65f},
    [HAZARD_CRATER] = {2, 17},
};

int hazards_count(const race_layout_t *layout) {
    return layout->site_count * kinds[layout->hazard].to_a_site;
}

float hazards_radius(hazard_kind_t kind) {
    return kinds[kind].radius;
}

// From -1 to 1 and back in `period`, at an even speed, with a rest at each end.
static float to_and_fro(int clock, int period) {
    float turns = (float)int_wrap(clock, period) / (float)period;
    return float_clamp(1.25f * (4 * float_abs(turns - 0.5f) - 1), -1, 1);
}

static vec2_t position_at(const race_layout_t *layout, int hazard, int clock, int *node) {
    int site = hazard / kinds[layout->hazard].to_a_site;
    int member = hazard % kinds[layout->hazard].to_a_site;
    float side = (member + site) % 2 ? 1.0f : -1.0f;
    *node = layout->sites[site];
    float width = waypoints_track_node(&layout->line, *node)->half_width;
    if (layout->hazard == HAZARD_SHEEP) {
        *node += member;
        return race_layout_point(layout, *node,
                                 (width + SHEEP_PASTURE) *
                                     to_and_fro(clock + 290 * site - 40 * member, SHEEP_TICKS));
    }
    if (layout->hazard == HAZARD_DEVIL) {
        float turn = ANGLE_TURN * (float)((clock + 130 * site) % DEVIL_TICKS) / DEVIL_TICKS;
        return vec2_step(race_layout_point(layout, *node, width * angle_sin(turn)),
                         waypoints_track_node(&layout->line, *node)->along,
                         30 * angle_sin(2 * turn));
    }
    if (layout->hazard == HAZARD_CRATER) {
        *node += 5 * member - 2;
        return race_layout_point(layout, *node, side * 0.45f * width);
    }
    float driven = CAR_SPEED * (float)clock / layout->line.spacing + 45 * (float)member;
    *node += float_floor(driven);
    vec2_t ends[2];
    for (int i = 0; i < 2; i++) {
        ends[i] = race_layout_point(layout, *node + i,
                                    side * 0.6f *
                                        waypoints_track_node(&layout->line, *node + i)->half_width);
    }
    return vec2_lerp(ends[0], ends[1], driven - (float)float_floor(driven));
}

hazard_t hazards_at(const race_layout_t *layout, int hazard, int clock) {
    int node;
    vec2_t next = position_at(layout, hazard, clock + 1, &node);
    vec2_t position = position_at(layout, hazard, clock, &node);
    return (hazard_t){{position, vec2_sub(next, position)}, node};
}

void hazards_place(race_t *race) {
    for (int i = 0; i < hazards_count(race_layout(race)); i++) {
        hazard_t *hazard = &race->play.hazards[i];
        int struck = int_max(hazard->struck - 1, 0);
        *hazard = hazards_at(race_layout(race), i, race->play.clock);
        hazard->struck = struck;
    }
}

static void meet(race_t *race, int index, hazard_t *hazard) {
    racer_t *racer = &race->play.racers[index];
    hazard_kind_t kind = race_layout(race)->hazard;
    if (kind == HAZARD_CRATER) {
        if (racer_speed(racer) > 3) {
            fall_jump(&racer->flight, CRATER_LIFT * float_min(racer_speed(racer), 10));
            race_note(race, INCIDENT_JUMP, index);
        }
        return;
    }
    hazard->struck = kind == HAZARD_DEVIL ? 0 : HAZARDS_STRUCK_TICKS;
    if (items_strike(race, index, hazard->body.position, kinds[kind].spin,
                     kinds[kind].speed_kept)) {
        race_note_at(race, (incident_t){kind == HAZARD_DEVIL ? INCIDENT_SLIP : INCIDENT_BUMP, index,
                                        hazard->body.position, 1});
    }
}

void hazards_step(race_t *race) {
    const race_layout_t *layout = race_layout(race);
    hazards_place(race);
    for (int h = 0; h < hazards_count(layout); h++) {
        hazard_t *hazard = &race->play.hazards[h];
        for (int i = 0; i < race->racer_count && !hazard->struck; i++) {
            const racer_t *racer = &race->play.racers[i];
            if (racer_solid(racer) &&
                contact_circles(racer->bus.body.position, FLEET_HALF_WIDTH, hazard->body.position,
                                kinds[layout->hazard].radius)) {
                meet(race, i, hazard);
            }
        }
    }
}

void hazards_hear_horn(race_t *race, vec2_t horn) {
    const race_layout_t *layout = race_layout(race);
    for (int i = 0; layout->hazard == HAZARD_SHEEP && i < hazards_count(layout); i++) {
        hazard_t *sheep = &race->play.hazards[i];
        if (!sheep->struck && vec2_distance(sheep->body.position, horn) < SHEEP_EARSHOT) {
            sheep->struck = HAZARDS_STRUCK_TICKS;
        }
    }
}
