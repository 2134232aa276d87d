#include "games/race/rules/knockout.h"

#include "games/race/rules/progress.h"

#include <string.h>

enum {
    BOUTS = 7,
    PARTY_BOUTS = 3,
    OPEN_TICKS = 5 * RACE_SECOND,
    CLOSING_TICKS = 9 * RACE_SECOND,
    LONGEST_BOUT = 15 * RACE_SECOND,
    CHEER_TICKS = 3 * RACE_SECOND / 2,
    ROW_NODES = 3,
    SCORE_PER_POINT = 100,
};

#define HALF_SHORT_SIDE 350.0f
#define TIGHTEST 0.3f
// The leader is kept within this share of the way from the middle to the edge, to see the road.
#define LEADER_SHARE 0.3f
#define FOLLOW 0.06f
#define ROLLING_START 3.0f

int knockout_bouts(const race_t *race) {
    return race->options.party ? PARTY_BOUTS : BOUTS;
}

vec2_t knockout_view(const race_t *race) {
    float shape = (float)race->options.shape / 1000;
    return vec2_scale(vec2(float_max(shape, 1), float_max(1 / shape, 1)), HALF_SHORT_SIDE);
}

vec2_t knockout_safe_view(const race_t *race) {
    const knockout_t *state = &race->play.knockout;
    int ticks = state->winner == RACE_NOBODY ? state->bout_ticks : state->won_at;
    float closed = float_clamp((float)(ticks - OPEN_TICKS) / CLOSING_TICKS, 0, 1);
    return vec2_scale(knockout_view(race), float_lerp(1, TIGHTEST, closed));
}

float knockout_peril(const race_t *race, int index) {
    vec2_t apart =
        vec2_sub(race->play.racers[index].bus.body.position, race->play.knockout.middle.position);
    vec2_t half = knockout_safe_view(race);
    return float_max(float_abs(apart.x) / (half.x + FLEET_HALF_WIDTH),
                     float_abs(apart.y) / (half.y + FLEET_HALF_WIDTH));
}

// Between the leader and the last bus still in.
static vec2_t wanted_middle(const race_t *race) {
    const racer_t *leader = &race->play.racers[race->play.leader], *last = leader;
    for (int i = 0; i < race->racer_count; i++) {
        const racer_t *racer = &race->play.racers[i];
        last = racer->fate == FATE_RACING && racer->place > last->place ? racer : last;
    }
    vec2_t most = vec2_scale(knockout_safe_view(race), LEADER_SHARE);
    vec2_t back = vec2_scale(vec2_sub(last->bus.body.position, leader->bus.body.position), 0.5f);
    return vec2_add(leader->bus.body.position, vec2(float_clamp(back.x, -most.x, most.x),
                                                    float_clamp(back.y, -most.y, most.y)));
}

static void follow_leader(race_t *race) {
    body_t *middle = &race->play.knockout.middle;
    const racer_t *leader = &race->play.racers[race->play.leader];
    vec2_t motion = race->play.held ? vec2(0, 0) : leader->bus.body.velocity;
    vec2_t wanted = vec2_step(motion, vec2_sub(wanted_middle(race), middle->position), FOLLOW);
    middle->velocity = vec2_lerp(middle->velocity, wanted, 0.25f);
    middle->position = vec2_add(middle->position, middle->velocity);
}

void knockout_line_up(race_t *race) {
    race->play.knockout = (knockout_t){.winner = RACE_NOBODY};
    race->play.knockout.middle.position = wanted_middle(race);
}

int knockout_judge(race_t *race, int index) {
    const knockout_t *state = &race->play.knockout;
    bool on = state->winner == RACE_NOBODY && state->bout_ticks >= 0;
    if (!on || index == race->play.leader || knockout_peril(race, index) < 1) {
        return FATE_RACING;
    }
    race_note(race, INCIDENT_BLAST, index);
    return FATE_OUT;
}

// Two abreast where the winner is, with whoever has fewest points in front.
static void restart(race_t *race) {
    play_t *play = &race->play;
    const race_layout_t *layout = race_layout(race);
    const progress_t front = play->racers[play->knockout.winner].progress;
    int turn = rng_below(&play->rng, race->racer_count);
    for (int i = 0; i < race->racer_count; i++) {
        racer_t *racer = &play->racers[i];
        int slot = 0;
        for (int other = 0; other < race->racer_count; other++) {
            int lead = racer->points - play->racers[other].points;
            slot += lead ? lead > 0
                         : (other + turn) % race->racer_count < (i + turn) % race->racer_count;
        }
        int node = front.safe - slot / 2 * ROW_NODES;
        const track_node_t *place = waypoints_track_node(&layout->line, node);
        float lane = float_min(0.45f * place->half_width, 36) * ((slot + turn) % 2 ? 1.0f : -1.0f);
        bus_t bus = {
            {race_layout_point(layout, node, lane), vec2_scale(place->along, ROLLING_START)},
            angle_of(place->along)};
        *racer = (racer_t){.bus = bus,
                           .before = bus,
                           .buttons = racer->buttons,
                           .progress = {node, (float)node, node, node, front.checkpoints},
                           .timing = racer->timing,
                           .driver = racer->driver,
                           .wheel_samples = racer->wheel_samples,
                           .grass_samples = racer->grass_samples,
                           .has_driven = racer->has_driven,
                           .points = racer->points};
    }
    memset(play->missiles, 0, sizeof play->missiles);
    memset(play->slicks, 0, sizeof play->slicks);
    play->knockout.bout++;
    play->knockout.bout_ticks = -KNOCKOUT_READY_TICKS;
    play->knockout.winner = RACE_NOBODY;
}

// Nobody is left waiting while the computer races itself.
static bool bout_decided(const race_t *race) {
    int in = 0, players_in = 0;
    for (int i = 0; i < race->racer_count; i++) {
        in += race->play.racers[i].fate == FATE_RACING;
        players_in += race->play.racers[i].fate == FATE_RACING && race_is_player(race, i);
    }
    return in <= 1 || !players_in || race->play.knockout.bout_ticks >= LONGEST_BOUT;
}

static void end_bout(race_t *race) {
    play_t *play = &race->play;
    play->knockout.winner = play->leader;
    play->knockout.won_at = play->knockout.bout_ticks;
    for (int i = 0; i < race->racer_count; i++) {
        racer_t *racer = &play->racers[i];
        racer->points += racer->has_driven ? race->racer_count - racer->place : 0;
    }
    race_note(race, INCIDENT_BOUT_WON, play->leader);
}

// Of buses level on points, the further in the last bout is placed first.
static void finish(race_t *race) {
    for (int i = 0; i < race->racer_count; i++) {
        race->play.racers[i].fate = FATE_FINISHED;
        race->play.racers[i].ended_at = race->play.clock + race->play.racers[i].place;
    }
}

void knockout_step(race_t *race) {
    play_t *play = &race->play;
    knockout_t *state = &play->knockout;
    state->bout_ticks++;
    if (state->winner == RACE_NOBODY) {
        if (state->bout_ticks == 0) {
            race_note(race, INCIDENT_GO, RACE_NOBODY);
        } else if (state->bout_ticks > 0 && bout_decided(race)) {
            end_bout(race);
        }
    } else if (state->bout_ticks == state->won_at + CHEER_TICKS) {
        if (state->bout + 1 < knockout_bouts(race)) {
            restart(race);
        } else {
            finish(race);
        }
        progress_rank(race);
    }
    play->held = state->bout_ticks < 0;
    follow_leader(race);
}

// Until the end, places follow the road.
int32_t knockout_points(const race_t *race, int index) {
    return race->play.racers[index].fate == FATE_FINISHED ? race->play.racers[index].points : 0;
}

int32_t knockout_score(const race_t *race, int index) {
    return SCORE_PER_POINT * race->play.racers[index].points;
}
