#include "tests/support/race_balance.h"

#include "games/race/rules/driver.h"
#include "games/race/rules/progress.h"
#include "games/race/rules/tally.h"

// Mobbing goes by shares of the flock, so a small one plays the same.
enum { PIGEONS = 300 };

static int count_tracks(race_series_t series) {
    return series.track_count ? series.track_count : RACE_FIXTURE_SHIPPED_TRACKS;
}

static race_fixture_t *start(race_series_t series, int number) {
    game_options_t options = race_fixture_options(
        race_fixture_shipped_track(series.first_track + number % count_tracks(series)));
    options.seed = (uint64_t)number + 1;
    options.rules = series.rules ? series.rules : options.rules;
    options.mode = series.mode;
    options.party = series.party;
    options.difficulty = series.difficulty;
    options.seats = (1 << int_max(series.players, 1)) - 1;
    options.trackers = PIGEONS;
    return race_fixture_start(options, (game_host_t){.kernel = kernel_best()}, series.skill);
}

static void add_seat_wins(race_figures_t *sums, const race_fixture_t *racing, double weight) {
    game_status_t status = racing->game->status(racing->race);
    int winners = 0;
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        winners += status.places[seat] == 1;
    }
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        sums->seat_wins[seat] += status.places[seat] == 1 ? weight / winners : 0;
    }
}

static void add_race(race_figures_t *sums, const race_fixture_t *racing, double weight) {
    const race_t *race = racing->race;
    const racer_t *racers = race->play.racers;
    int first = progress_racer_in(race, 1), last = progress_racer_in(race, race->racer_count);
    double spread = (double)(racers[last].ended_at - racers[first].ended_at) / RACE_SECOND;
    double seconds = (double)race->play.ticks / RACE_SECOND;
    sums->place += weight * racers[0].place;
    sums->wins += weight * (first == 0);
    sums->podiums += weight * (racers[0].place <= 3);
    sums->alone += weight * tally_alone_share(race, 0);
    sums->score += weight * race->mode->score(race, 0);
    sums->any_player_wins += weight * race_is_player(race, first);
    sums->first_lap_leader_wins += weight * (race->tally.first_lap_leader == first);
    sums->lead_changes += weight * race->tally.lead_changes;
    sums->spread += weight * spread;
    sums->widest_spread = spread > sums->widest_spread ? spread : sums->widest_spread;
    sums->seconds += weight * seconds;
    sums->longest = seconds > sums->longest ? seconds : sums->longest;
    sums->first_pick_ups += weight * race->tally.buses[first].pick_ups;
    sums->last_pick_ups += weight * race->tally.buses[last].pick_ups;
    for (int i = 0; i < race->racer_count; i++) {
        sums->unfinished += racers[i].fate != FATE_FINISHED;
    }
    add_seat_wins(sums, racing, weight);
}

race_figures_t race_balance_measure(race_series_t series) {
    race_figures_t figures = {.races = series.seeds * count_tracks(series)};
    for (int number = 0; number < figures.races; number++) {
        race_fixture_t *racing = start(series, number);
        race_fixture_play_until(racing, PHASE_OVER);
        add_race(&figures, racing, 1.0 / figures.races);
    }
    return figures;
}

int race_balance_hands_free(race_series_t series) {
    int best = GAME_MAX_BUSES;
    for (int number = 0; number < series.seeds * count_tracks(series); number++) {
        for (int choice = 0; choice < FLEET_MODELS * STEERING_STYLES; choice++) {
            race_fixture_t *racing = start(series, number);
            play_t *play = &racing->race->play;
            play->entrants[0].model = choice % FLEET_MODELS;
            play->entrants[0].steering = choice / FLEET_MODELS;
            // Once three others are home, the podium is settled.
            while (play->phase <= PHASE_RACING &&
                   play->racers[progress_racer_in(racing->race, 3)].fate != FATE_FINISHED) {
                race_fixture_hold(racing, (controls_t){.buttons = BUTTON_A}, 10);
            }
            best = int_min(best, play->racers[0].place);
        }
    }
    return best;
}

static int best_lap(const track_t *track, lap_style_t style, float daring) {
    game_options_t options = race_fixture_options(track);
    options.mode = MODE_TRIAL;
    race_fixture_t *racing = race_fixture_start(options, (game_host_t){0}, BOT_GOOD);
    race_t *race = racing->race;
    driver_t driver = driver_create(race, DIFFICULTY_HARD, 0);
    driver.daring = daring;
    while (race->play.racers[0].fate == FATE_RACING) {
        driver_plan_t plan =
            driver_plan(race, 0, &driver, style != LAP_NO_SHORT_CUT, &racing->bots[0].rng);
        plan.brake = style == LAP_LIFTING || style == LAP_FLAT_OUT ? 0 : plan.brake;
        plan.throttle = style == LAP_FLAT_OUT ? 1 : plan.throttle;
        // Coasting loses a fixed speed for each pixel, so it knows just when to lift for a hump.
        const racer_t *racer = &race->play.racers[0];
        float coast = (1 - race_model(race, 0)->handling.road.forward) *
                      race_layout_distance_to_hump(race_layout(race), racer->progress.distance);
        if (style == LAP_LIFTING && racer_speed(racer) - coast > LAYOUT_HUMP_SPEED) {
            plan.throttle = 0;
        }
        race_fixture_hold(racing, driver_controls(race, 0, plan), 1);
    }
    return race->play.racers[0].timing.best_lap ? race->play.racers[0].timing.best_lap : INT32_MAX;
}

double race_balance_lap(const track_t *track, lap_style_t style) {
    int best = INT32_MAX;
    for (int tenths = 7; tenths <= 16; tenths++) {
        best = int_min(best, best_lap(track, style, (float)tenths / 10));
    }
    return (double)best / RACE_SECOND;
}
