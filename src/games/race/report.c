#include "games/race/report.h"

#include "base/append.h"
#include "games/race/rules/flow.h"
#include "games/race/rules/progress.h"
#include "games/race/rules/rivals.h"
#include "games/race/rules/tally.h"
#include "gfx/text.h"
#include "math/angle.h"

#include <stdio.h>

static double grass_share(const racer_t *racer) {
    return racer->wheel_samples ? (double)racer->grass_samples / racer->wheel_samples : 0;
}

void race_report(const void *game, json_t *json) {
    const race_t *race = game;
    json_add_integer(json, "lead_changes", race->tally.lead_changes);
    json_t *buses = json_add_list(json, "buses");
    for (int i = 0; i < race->racer_count; i++) {
        const racer_t *racer = &race->play.racers[i];
        json_t *item = json_add_object(buses, NULL);
        json_add_integer(item, "laps", racer->timing.laps);
        json_add_integer(item, "best_lap_ticks", racer->timing.best_lap);
        json_add_number(item, "grass_share", grass_share(racer));
        json_add_integer(item, "place", racer->place);
        json_add_bool(item, "finished", racer->fate == FATE_FINISHED);
        json_add_text(item, "model", race_model(race, i)->title);
        json_add_integer(item, "finish_ticks", racer->fate == FATE_FINISHED ? racer->ended_at : 0);
        json_add_number(item, "alone_share", tally_alone_share(race, i));
        json_add_integer(item, "pick_ups", race->tally.buses[i].pick_ups);
        json_add_integer(item, "points", racer->points);
        if (rivals_of(race, i)) {
            json_add_text(item, "rival", rivals_of(race, i)->name);
        }
    }
}

static void summarise_racer(const race_t *race, int index, char *text, size_t size) {
    const racer_t *racer = &race->play.racers[index];
    char who[24] = "computer";
    if (race_is_player(race, index)) {
        snprintf(who, sizeof who, "player %d", race->play.entrants[index].seat + 1);
    }
    append_text(text, size, "%5d  %-8s  %-6s  %4d  %8s  %8s  %4.1f%%\n", racer->place, who,
                race_model(race, index)->title, racer->timing.laps,
                racer->fate == FATE_RACING ? "-" : text_time(racer->ended_at).text,
                racer->timing.best_lap ? text_time(racer->timing.best_lap).text : "-",
                100 * grass_share(racer));
}

void race_summarise(const void *game, char *text, size_t size) {
    const race_t *race = game;
    snprintf(text, size, "place  driver    bus     laps      time  best lap  grass\n");
    for (int place = 1; place <= race->racer_count; place++) {
        summarise_racer(race, progress_racer_in(race, place), text, size);
    }
}

bool race_trace(const void *game, char *row, size_t size) {
    const race_t *race = game;
    if (!flow_under_way(race)) {
        return false;
    }
    const racer_t *racer = &race->play.racers[0];
    body_t body = racer->bus.body;
    snprintf(row, size, "%d,%.9g,%.9g,%d,%.9g,%.9g,%.9g,%.9g,%.9g", race->play.clock,
             (double)racer->input.throttle, (double)racer->input.brake,
             racer->input.wheels_on_grass, (double)racer->bus.heading / (double)ANGLE_DEGREE,
             (double)body.velocity.x, (double)body.velocity.y, (double)body.position.x,
             (double)body.position.y);
    return true;
}
