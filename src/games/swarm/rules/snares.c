// The flock learns habits. If a stick is doing what it did a while ago, wedged or going round and
// round, a snare is set where the ship will be if it carries on. Any change of course escapes it.
#include "games/swarm/rules/effects.h"
#include "games/swarm/rules/rules.h"

enum {
    SAMPLE_TICKS = 6,
    COMPARED = 24, // samples
    // A shorter habit also repeats at a longer lag. This one reaches past the snare's shutting.
    LEAST_LAG = SWARM_SNARE_TICKS / SAMPLE_TICKS + 1,
    MOST_TURNED_LAG = 30, // a stick that is held for longer counts as wedged
    // While the habit lasts, a snare makes up for bumps and an unsteady hand until it has this long
    // left.
    FIXED_TICKS = 30,
    MISS_WAIT = 48, // after a catch there is no wait
};

#define MOST_DIFFERENCE 0.25f         // the mean square; two neighbouring directions differ by 0.59
#define MOST_TURNED_DIFFERENCE 0.125f // stricter, since any steady steering is a little like it
#define RESTING 0.25f                 // a stick pushed less far than this is let go

// The stick does what it did `lag` samples ago, turned by the angle of `turn`. A lag of 0 is none.
typedef struct {
    int lag;
    vec2_t turn;
} habit_t;

static vec2_t stick_before(const swarm_pilot_t *pilot, int samples) {
    return pilot->sticks[(pilot->samples - 1 - samples) % SWARM_HABIT_SAMPLES];
}

static vec2_t stick_by_habit(const swarm_pilot_t *pilot, habit_t habit, int samples_ago) {
    return vec2_rotate(stick_before(pilot, habit.lag + samples_ago), habit.turn);
}

// The best match among the lags up to `most_lag`, if its difference is under `most_difference`.
static habit_t find_turned_habit(const swarm_pilot_t *pilot, vec2_t turn, int most_lag,
                                 float most_difference) {
    habit_t best = {0};
    float least = most_difference * COMPARED;
    most_lag = int_min(most_lag, pilot->samples - COMPARED);
    for (habit_t habit = {LEAST_LAG, turn}; habit.lag <= most_lag; habit.lag++) {
        float sum = 0;
        for (int i = 0; i < COMPARED && sum < least; i++) {
            vec2_t difference = vec2_sub(stick_before(pilot, i), stick_by_habit(pilot, habit, i));
            sum += vec2_dot(difference, difference);
        }
        if (sum < least) {
            least = sum;
            best = habit;
        }
    }
    return best;
}

// A slow circle takes too long to come round, but each eighth of it repeats the last one, turned.
static habit_t find_habit(const swarm_pilot_t *pilot) {
    habit_t habit =
        find_turned_habit(pilot, vec2(1, 0), SWARM_HABIT_SAMPLES - COMPARED, MOST_DIFFERENCE);
    for (int way = -1; way <= 1 && habit.lag == 0; way += 2) {
        vec2_t eighth = vec2_normalise(vec2(1, (float)way));
        habit = find_turned_habit(pilot, eighth, MOST_TURNED_LAG, MOST_TURNED_DIFFERENCE);
    }
    return habit;
}

static void aim_snare(swarm_t *game, int seat, habit_t habit) {
    swarm_pilot_t *pilot = &game->arc.pilots[seat];
    swarm_ship_t trial = game->world.ships[seat];
    for (int tick = 1; tick <= pilot->snare_ticks; tick++) {
        swarm_ship_move(game, &trial,
                        stick_by_habit(pilot, habit, -((tick + SAMPLE_TICKS / 2) / SAMPLE_TICKS)));
    }
    pilot->snare = trial.body.position;
}

static void set_snare(swarm_t *game, int seat, habit_t habit) {
    swarm_pilot_t *pilot = &game->arc.pilots[seat];
    pilot->snare_ticks = SWARM_SNARE_TICKS;
    aim_snare(game, seat, habit);
    swarm_notice(game, seat, "CHANGE COURSE!");
    swarm_sound(game, CUE_WARNING, pilot->snare, 0.4f, 2);
}

// It catches only the ship that it was set for.
static void shut_snare(swarm_t *game, int seat) {
    swarm_pilot_t *pilot = &game->arc.pilots[seat];
    const swarm_ship_t *ship = &game->world.ships[seat];
    bool caught = swarm_ship_present(ship) &&
                  contact_circles(pilot->snare, SWARM_SNARE_RADIUS, ship->body.position, 0);
    if (caught) {
        swarm_ship_hurt_fully(game, seat, game->mode->snare_harm);
    } else {
        pilot->snare_wait = MISS_WAIT;
    }
    swarm_explosion(game, pilot->snare, COLOUR_PINK, caught ? 50 : 26);
    swarm_sound(game, CUE_EXPLOSION, pilot->snare, caught ? 0.8f : 0.3f, 1.3f);
}

// Letting go of the stick is no habit while there is no ship to fly or no wave to fly from.
static void note_stick(swarm_t *game, int seat, vec2_t stick) {
    swarm_pilot_t *pilot = &game->arc.pilots[seat];
    bool needed = swarm_fighting(game) && game->world.wave.ticks >= SWARM_WARNING_TICKS &&
                  swarm_ship_present(&game->world.ships[seat]);
    if (needed || vec2_length(stick) >= RESTING) {
        pilot->sticks[pilot->samples++ % SWARM_HABIT_SAMPLES] = stick;
    } else {
        pilot->samples = 0;
    }
}

void swarm_snares_tick(swarm_t *game, int seat, vec2_t stick) {
    swarm_pilot_t *pilot = &game->arc.pilots[seat];
    const swarm_ship_t *ship = &game->world.ships[seat];
    pilot->snare_wait = int_max(0, pilot->snare_wait - 1);
    if (pilot->snare_ticks > 0 && --pilot->snare_ticks == 0) {
        shut_snare(game, seat);
    }
    if (game->world.tick % SAMPLE_TICKS != 0 || !swarm_ship_playing(ship)) {
        return;
    }
    note_stick(game, seat, stick);
    bool fixed = pilot->snare_ticks > 0 && pilot->snare_ticks < FIXED_TICKS;
    bool open = swarm_fighting(game) && !fixed && pilot->snare_wait == 0 &&
                ship->phase == SHIP_FLYING && ship->safe_ticks < SWARM_SNARE_TICKS;
    habit_t habit = open ? find_habit(pilot) : (habit_t){0};
    if (habit.lag > 0) {
        (pilot->snare_ticks > 0 ? aim_snare : set_snare)(game, seat, habit);
    }
}
