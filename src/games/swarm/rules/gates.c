// Where a wave comes from, and how fast.
#include "games/swarm/rules/rules.h"
#include "math/angle.h"

enum {
    SPIRAL_ARMS = 3,
    FILL_TICKS = 75, // for a whole flock, if it came without a break
    VOLLEY_TICKS = 36,
    BOSS_BREATH_TICKS = 240,
};

#define GATE_MARGIN 56.0f
#define COMET_RADIUS 22.0f

// Each gate is a turning sprinkler.
static void sprinkle(swarm_t *game, int count) {
    const swarm_wave_t *wave = &game->world.wave;
    int jets = wave->gate_count * SPIRAL_ARMS, lucky = rng_below(&game->flock_rng, jets);
    for (int jet = 0; jet < jets; jet++) {
        vec2_t aim = angle_direction((float)(jet % SPIRAL_ARMS) * (ANGLE_TURN / SPIRAL_ARMS) +
                                     0.07f * (float)wave->ticks);
        for (int left = (count + (jet + lucky) % jets) / jets; left > 0; left--) {
            vec2_t spray = vec2_step(aim, vec2_right(aim), rng_range(&game->flock_rng, 0, 0.3f));
            swarm_tracker_add(game, wave->gates[jet / SPIRAL_ARMS], vec2_normalise(spray));
        }
    }
}

// From just beyond the edge that the gates stand along.
static void raise_wall(swarm_t *game, int count) {
    const vec2_t *gates = game->world.wave.gates;
    vec2_t inward = vec2_right(vec2_normalise(vec2_sub(gates[1], gates[0])));
    for (int i = 0; i < count; i++) {
        vec2_t at =
            vec2_lerp(gates[0], gates[SWARM_GATES - 1], rng_range(&game->flock_rng, -0.17f, 1.17f));
        swarm_tracker_add(game, vec2_step(at, inward, -1.3f * GATE_MARGIN), inward);
    }
}

// From an oval that touches the field's edges, all swirling the same way.
static void throw_noose(swarm_t *game, int count) {
    for (int i = 0; i < count; i++) {
        vec2_t out = angle_direction(rng_range(&game->flock_rng, -ANGLE_PI, ANGLE_PI));
        vec2_t at =
            vec2(game->field.x * (0.5f + 0.56f * out.x), game->field.y * (0.5f + 0.56f * out.y));
        swarm_tracker_add(game, at, vec2_rotate(out, vec2(-0.6f, 0.8f)));
    }
}

static vec2_t toward_prey(const swarm_t *game, vec2_t from) {
    int seat = swarm_nearest_ship(game, from);
    vec2_t to = seat < 0 ? vec2_scale(game->field, 0.5f) : game->world.ships[seat].body.position;
    return angle_direction(angle_of(vec2_sub(to, from)));
}

// The gates take turns to throw a ball of them.
static void throw_comet(swarm_t *game, int count) {
    const swarm_wave_t *wave = &game->world.wave;
    vec2_t gate = wave->gates[wave->ticks / VOLLEY_TICKS % wave->gate_count];
    vec2_t aim = toward_prey(game, gate);
    for (int i = 0; i < count; i++) {
        float across = rng_range(&game->flock_rng, -1, 1);
        across *= rng_unit(&game->flock_rng);
        swarm_tracker_add(game, vec2_step(gate, vec2_right(aim), COMET_RADIUS * across), aim);
    }
}

static void breathe(swarm_t *game, int count) {
    vec2_t mouth = game->arc.boss.mouth, aim = toward_prey(game, mouth);
    for (int i = 0; i < count; i++) {
        vec2_t spray = vec2_step(aim, vec2_right(aim), rng_range(&game->flock_rng, -0.7f, 0.7f));
        swarm_tracker_add(game, mouth, vec2_normalise(spray));
    }
}

// An entry is open for `open` ticks in every `period`, and then pours at `haste` times the rate
// that FILL_TICKS gives.
static const struct {
    void (*pour)(swarm_t *game, int count);
    int period, open;
    float haste;
} entries[ENTRY_COUNT] = {
    [ENTRY_GATES] = {sprinkle, 1, 1, 1},
    [ENTRY_WALL] = {raise_wall, 90, 12, 3},
    [ENTRY_NOOSE] = {throw_noose, 70, 14, 2.5f},
    [ENTRY_VOLLEYS] = {throw_comet, VOLLEY_TICKS, 6, 2},
    [ENTRY_ROAMING] = {sprinkle, 1, 1, 0.5f},
    [ENTRY_BOSS] = {breathe, BOSS_BREATH_TICKS, 24, 0.45f},
};

// `round` is in turns, clockwise.
static vec2_t on_rim(const swarm_t *game, float round) {
    vec2_t out = angle_direction(round * ANGLE_TURN), half = vec2_scale(game->field, 0.5f);
    return vec2(half.x + out.x * (half.x - GATE_MARGIN), half.y + out.y * (half.y - GATE_MARGIN));
}

// A wall comes from one of the field's shorter edges.
static void line_edge(swarm_t *game) {
    float end = rng_chance(&game->rng, 0.5f) ? 1 : -1;
    bool wide = game->field.x >= game->field.y;
    vec2_t half = vec2_scale(game->field, 0.5f), inward = wide ? vec2(end, 0) : vec2(0, end);
    vec2_t middle = vec2_step(half, inward, GATE_MARGIN - float_max(half.x, half.y));
    for (int i = 0; i < SWARM_GATES; i++) {
        game->world.wave.gates[i] = vec2_step(
            middle, vec2_right(inward), (0.75f - 0.5f * (float)i) * float_min(half.x, half.y));
    }
}

static void space_round_rim(swarm_t *game, float first) {
    for (int i = 0; i < SWARM_GATES; i++) {
        game->world.wave.gates[i] = on_rim(game, first + (float)i / SWARM_GATES);
    }
}

void swarm_gates_arrange(swarm_t *game) {
    swarm_wave_t *wave = &game->world.wave;
    swarm_entry_t entry = swarm_plan(game)->entry;
    if (game->options.trackers == 0 || entry == ENTRY_BOSS) {
        return;
    }
    if (entry == ENTRY_GATES || entry == ENTRY_VOLLEYS) {
        while (wave->gate_count < int_min(1 + wave->number / 2, SWARM_GATES)) {
            wave->gates[wave->gate_count] = swarm_clear_place(game, GATE_MARGIN, true);
            wave->gate_count++;
        }
        return;
    }
    wave->gate_count = SWARM_GATES;
    if (entry == ENTRY_WALL) {
        line_edge(game);
    } else {
        space_round_rim(game, 0.125f);
    }
}

// How many may come in this tick. The difference of two running totals spreads even a hundred
// evenly.
static int due_now(const swarm_t *game) {
    const swarm_wave_t *wave = &game->world.wave;
    const swarm_plan_t *plan = swarm_plan(game);
    int since = wave->ticks - SWARM_WARNING_TICKS;
    int period = entries[plan->entry].period, open = entries[plan->entry].open;
    // A boss lets more loose in each phase.
    open += plan->boss ? game->arc.boss.phase * open / 2 : 0;
    if (since < 0 || wave->ticks % period >= open) {
        return 0;
    }
    int64_t rate = (int64_t)((float)wave->size * entries[plan->entry].haste);
    return (int)(rate * (since + 1) / FILL_TICKS - rate * since / FILL_TICKS);
}

void swarm_gates_tick(swarm_t *game) {
    swarm_wave_t *wave = &game->world.wave;
    const swarm_plan_t *plan = swarm_plan(game);
    if (plan->entry == ENTRY_ROAMING || plan->entry == ENTRY_NOOSE) {
        space_round_rim(game, 0.125f + (float)wave->ticks / 520);
    }
    int count = int_max(0, wave->size - swarm_trackers_alive(game));
    if (!game->options.hold_flock) {
        // Splitters need room to split in.
        int room = count - (plan->kind == KIND_SPLITTERS ? wave->size / 3 : 0);
        count = int_clamp(room, 0, int_min(due_now(game), wave->reserve));
    }
    // A held flock is beaten once as many have been replaced as the wave would have brought.
    if (!game->mode->wave_seconds && !(game->options.hold_flock && game->rules->timed_waves)) {
        wave->reserve = int_max(0, wave->reserve - count);
    }
    if (count > 0) {
        entries[plan->entry].pour(game, count);
        game->show.pouring = 1;
    }
}
