#include "games/race/rules/pick_ups.h"

#include "games/race/rules/items.h"
#include "physics/contact.h"

#define MISSILE_CHANCE 0.55f
#define PARCEL_PITCH 42.0f
#define PARCEL_REACH 32.0f

enum { LONGEST_ROW = 9 };

// The leader gets what defends, and the last what catches up.
static const float weights[3][ITEM_KINDS] = {
    {[ITEM_BOOST] = 1, [ITEM_OIL] = 5, [ITEM_SHIELD] = 3, [ITEM_BREAD] = 2},
    {[ITEM_BOOST] = 4, [ITEM_MISSILE] = 3, [ITEM_OIL] = 1, [ITEM_SHIELD] = 2, [ITEM_BREAD] = 2},
    {[ITEM_BOOST] = 6, [ITEM_MISSILE] = 2, [ITEM_SHIELD] = 1, [ITEM_BREAD] = 1, [ITEM_STORM] = 2},
};

static void serve_stop(race_t *race, int stop) {
    play_t *play = &race->play;
    vec2_t position = race_track(race)->stops[stop].position;
    play->stop_waits[stop] = int_max(play->stop_waits[stop] - 1, 0);
    for (int i = 0; i < race->racer_count && !play->stop_waits[stop]; i++) {
        racer_t *racer = &play->racers[i];
        if (racer_solid(racer) && racer->item == ITEM_NONE &&
            contact_circles(racer->bus.body.position, 0, position, PICK_UPS_STOP_RADIUS)) {
            bool missile =
                items_target(race, i) != RACE_NOBODY && rng_chance(&play->rng, MISSILE_CHANCE);
            racer->item = missile ? ITEM_MISSILE : ITEM_BOOST;
            play->stop_waits[stop] = race->mode->against_clock ? 0 : PICK_UPS_STOP_WAIT_TICKS;
            race_note_at(race, (incident_t){INCIDENT_PICK_UP, i, position, 1});
        }
    }
}

int pick_ups_row_length(const race_layout_t *layout, int stop) {
    const track_t *track = layout->line.track;
    return int_clamp(
        float_round(2 * track->nodes[track->stops[stop].node].half_width / PARCEL_PITCH), 2,
        LONGEST_ROW);
}

vec2_t pick_ups_parcel(const race_layout_t *layout, int stop, int parcel) {
    const track_t *track = layout->line.track;
    int node = track->stops[stop].node, count = pick_ups_row_length(layout, stop);
    return race_layout_point(layout, node,
                             track->nodes[node].half_width * (float)(2 * parcel + 1 - count) /
                                 (float)count);
}

static int draw_item(race_t *race, int index) {
    float back =
        2 * (float)(race->play.racers[index].place - 1) / (float)int_max(race->racer_count - 1, 1);
    int row = back < 1 ? 0 : 1;
    float sums[ITEM_KINDS] = {0};
    for (int item = ITEM_BOOST; item < ITEM_KINDS; item++) {
        sums[item] = sums[item - 1] +
                     float_lerp(weights[row][item], weights[row + 1][item], back - (float)row);
    }
    float drawn = rng_range(&race->play.rng, 0, sums[ITEM_KINDS - 1]);
    int item = ITEM_BOOST;
    while (item < ITEM_KINDS - 1 && drawn >= sums[item]) {
        item++;
    }
    return item;
}

// Parcels never run out, so the last bus finds as many as the first.
static void serve_row(race_t *race, int stop, int index) {
    const race_layout_t *layout = race_layout(race);
    racer_t *racer = &race->play.racers[index];
    if (racer->item != ITEM_NONE || racer->last_stop == stop + 1 || racer->fate != FATE_RACING ||
        racer->rescue ||
        !contact_circles(racer->bus.body.position, 3 * TRACK_ROAD_WIDTH,
                         layout->line.track->stops[stop].position, 0)) {
        return;
    }
    for (int i = 0; i < pick_ups_row_length(layout, stop); i++) {
        vec2_t parcel = pick_ups_parcel(layout, stop, i);
        if (contact_circles(racer->bus.body.position, 0, parcel, PARCEL_REACH)) {
            racer->item = draw_item(race, index);
            racer->last_stop = stop + 1;
            race_note_at(race, (incident_t){INCIDENT_PICK_UP, index, parcel, 1});
            return;
        }
    }
}

void pick_ups_step(race_t *race) {
    for (int stop = 0; stop < race_track(race)->stop_count; stop++) {
        if (pick_ups_at_stops(race)) {
            serve_stop(race, stop);
        }
        for (int i = 0; race_layout(race)->parcels && i < race->racer_count; i++) {
            serve_row(race, stop, i);
        }
    }
}
