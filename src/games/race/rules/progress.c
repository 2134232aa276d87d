#include "games/race/rules/progress.h"

#include "games/race/rules/fence.h"
#include "math/angle.h"

// Wide enough to follow a bus round the inside of a corner, too narrow to hop a hairpin.
enum { SEARCH_NODES = 6 };

// How far beyond the road's edge a bus may be: to pass a checkpoint, and to count as on its own
// stretch. The first leaves room for a pit lane.
#define CHECKPOINT_SLACK (1.5f * TRACK_ROAD_WIDTH)
#define STRETCH_SLACK 40.0f
#define WRONG_WAY_SPEED 0.5f

static float distance_beyond_edge(const waypoints_t *line, int node, vec2_t position) {
    const track_node_t *place = waypoints_track_node(line, node);
    return vec2_distance(place->centre, position) - place->half_width;
}

static float distance_at(const waypoints_t *line, int node, vec2_t position) {
    const track_node_t *place = waypoints_track_node(line, node);
    float past = vec2_dot(vec2_sub(position, place->centre), place->along) / line->spacing;
    return (float)node + float_clamp(past, -1, 1);
}

static int next_checkpoint(const progress_t *progress, const track_t *track) {
    return progress->checkpoints / track->checkpoint_count * track->node_count +
           track->checkpoints[progress->checkpoints % track->checkpoint_count];
}

// Holds `node` back at a checkpoint that the bus has come nowhere near.
static int pass_checkpoints(progress_t *progress, const waypoints_t *line, int node,
                            vec2_t position) {
    while (line->track->checkpoint_count > 0) {
        int checkpoint = next_checkpoint(progress, line->track);
        if (node < checkpoint) {
            break;
        }
        if (distance_beyond_edge(line, checkpoint, position) > CHECKPOINT_SLACK) {
            return checkpoint - 1;
        }
        progress->checkpoints++;
    }
    return node;
}

progress_t progress_start(const waypoints_t *line, const track_place_t *place) {
    int node = int_wrap(place->node - 1, line->track->node_count) + 1 - line->track->node_count;
    return (progress_t){.node = node,
                        .distance = distance_at(line, node, place->position),
                        .furthest = node,
                        .safe = node};
}

static bool going_wrong_way(const racer_t *racer, vec2_t along) {
    return vec2_dot(racer->bus.body.velocity, along) < -WRONG_WAY_SPEED &&
           vec2_dot(angle_direction(racer->bus.heading), along) < 0;
}

vec2_t progress_way(const racer_t *racer, const race_layout_t *layout) {
    return racer->in_short_cut ? layout->short_cut.along
                               : waypoints_track_node(&layout->line, racer->progress.node)->along;
}

// Moves `node` on for a bus in or beside the short cut, past any checkpoints that it goes by.
// Where lane and road run together, the bus is on whichever it is further into.
static int follow_short_cut(racer_t *racer, const race_layout_t *layout, int node) {
    const short_cut_t *cut = &layout->short_cut;
    const track_t *track = layout->line.track;
    vec2_t position = racer->bus.body.position;
    int lap = node - int_wrap(node, track->node_count);
    racer->in_short_cut = false;
    if (!cut->exists || node - lap <= cut->from || node - lap >= cut->to ||
        short_cut_edge_distance(cut, position) > FENCE_FAR) {
        return node;
    }
    int nearest = waypoints_nearest(track, position, cut->from, cut->to, cut->from);
    racer->in_short_cut =
        distance_beyond_edge(&layout->line, nearest, position) >
        float_max(short_cut_edge_distance(cut, position), -SHORT_CUT_HALF_WIDTH / 2);
    float share = float_clamp(short_cut_share(cut, position), 0, 1);
    node = racer->in_short_cut
               ? float_round(float_lerp((float)cut->from + 1, (float)cut->to - 1, share))
               : nearest;
    while (next_checkpoint(&racer->progress, track) <= lap + node) {
        racer->progress.checkpoints++;
    }
    return lap + node;
}

void progress_follow(racer_t *racer, const race_layout_t *layout) {
    const waypoints_t *line = &layout->line;
    progress_t *progress = &racer->progress;
    vec2_t position = racer->bus.body.position;
    int node = progress->node;
    if (!racer->in_short_cut) {
        node = waypoints_nearest(line->track, position, node - SEARCH_NODES, node + SEARCH_NODES,
                                 node);
    }
    node = pass_checkpoints(progress, line, follow_short_cut(racer, layout, node), position);
    progress->node = node;
    progress->distance = racer->in_short_cut ? (float)node : distance_at(line, node, position);
    progress->stalled = node > progress->furthest ? 0 : progress->stalled + 1;
    progress->furthest = int_max(progress->furthest, node);

    bool on_grass = racer->input.wheels_on_grass > BUS_WHEELS / 2;
    bool on_stretch = distance_beyond_edge(line, node, position) < STRETCH_SLACK;
    if (on_stretch && !on_grass && !racer->in_short_cut) {
        progress->safe = int_max(progress->safe, node);
    }
    // Other road is fine for as long as it leads on round the lap, as a pit lane does.
    bool astray = !on_stretch && !racer->in_short_cut && progress->stalled > RACE_SECOND / 2;
    progress->lost = on_grass || astray ? progress->lost + 1 : 0;
    bool wrong_way = going_wrong_way(racer, progress_way(racer, layout));
    progress->wrong_way = wrong_way ? progress->wrong_way + 1 : 0;
}

static bool is_ahead(const race_t *race, int first, int second) {
    const racer_t *a = &race->play.racers[first];
    const racer_t *b = &race->play.racers[second];
    int lead =
        race->mode->points ? race->mode->points(race, first) - race->mode->points(race, second) : 0;
    if (lead) {
        return lead > 0;
    }
    if (a->fate != b->fate) {
        return a->fate == FATE_FINISHED || b->fate == FATE_OUT;
    }
    if (race->mode->against_clock && a->timing.best_lap != b->timing.best_lap) {
        return !b->timing.best_lap ||
               (a->timing.best_lap && a->timing.best_lap < b->timing.best_lap);
    }
    if (a->fate != FATE_RACING && a->ended_at != b->ended_at) {
        return a->fate == FATE_FINISHED ? a->ended_at < b->ended_at : a->ended_at > b->ended_at;
    }
    return a->progress.distance > b->progress.distance;
}

void progress_rank(race_t *race) {
    racer_t *racers = race->play.racers;
    for (int i = 0; i < race->racer_count; i++) {
        int place = 1;
        for (int other = 0; other < race->racer_count; other++) {
            place += other < i ? !is_ahead(race, i, other) : is_ahead(race, other, i);
        }
        racers[i].place = place;
        if (place == 1) {
            race->play.leader = i;
        }
    }
}

int progress_racer_in(const race_t *race, int place) {
    for (int i = 0; i < race->racer_count; i++) {
        if (race->play.racers[i].place == place) {
            return i;
        }
    }
    return RACE_NOBODY;
}
