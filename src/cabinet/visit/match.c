#include "cabinet/visit/match.h"

#include "base/assert.h"

#include <string.h>

enum {
    JOINING_TICKS = 3 * SECOND,
    // A player who has just lost is still hammering A, and must not pay again by accident.
    REJOIN_QUIET_TICKS = 3 * SECOND / 2,
};

bool match_order(match_t *match, const catalogue_t *catalogue, pick_t pick) {
    ASSERT(!match->live);
    match->pick = pick;
    match->state = NULL;
    match->has_ghost = false;
    memset(match->tracks, 0, sizeof match->tracks);
    int count = pick_mode(pick)->tracks;
    match->supply = count ? MATCH_WAITING : MATCH_LOADED;
    if (count) {
        match->order = (cabinet_order_t){match->order.serial % INT32_MAX + 1, count};
    }
    for (int leg = 0; leg < count; leg++) {
        match->order.tracks[leg] = catalogue_track(catalogue, pick, leg)->key;
    }
    return count;
}

bool match_deliver(match_t *match, int serial, const track_t *const tracks[GAME_MAX_TRACKS]) {
    if (serial != match->order.serial || match->supply != MATCH_WAITING || !match->order.count) {
        return false;
    }
    match->supply = MATCH_LOADED;
    for (int leg = 0; leg < match->order.count; leg++) {
        match->tracks[leg] = tracks[leg];
        match->supply = tracks[leg] ? match->supply : MATCH_FAILED;
    }
    return match->supply == MATCH_LOADED;
}

bool match_start(match_t *match, game_options_t options, game_host_t host) {
    ASSERT(match->supply == MATCH_LOADED);
    const game_t *game = match->pick.game;
    options.mode = match->pick.mode;
    memcpy(options.tracks, match->tracks, sizeof options.tracks);
    while (game->memory(&options) > match->arena.size) {
        if (!options.trackers) {
            return false;
        }
        options.trackers /= 2;
    }
    host.ghost = match->has_ghost ? &match->ghost.ghost : NULL;
    match->options = options;
    match->host = host;
    arena_reset(&match->arena);
    match->state = game->start(&match->options, &match->host, &match->arena);
    match->status = game->status(match->state);
    match->seated = match->entered = options.seats;
    match->excused = 0;
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        match->bots[seat] = games_bot(BOT_GOOD, options.seed, seat);
        match->seats[seat] = (match_seat_t){.quiet_ticks = REJOIN_QUIET_TICKS};
    }
    return true;
}

static void advance(match_t *match, game_events_t *events) {
    match->pick.game->tick(match->state, match->controls, events);
    match->status = match->pick.game->status(match->state);
    match->moving = true;
}

void match_tick_demo(match_t *match, game_events_t *events) {
    memset(match->controls, 0, sizeof match->controls);
    for (int seat = 0; has_seat(match->seated, seat); seat++) {
        match->controls[seat] =
            games_bot_controls(match->pick.game, match->state, seat, &match->bots[seat]);
    }
    advance(match, events);
}

bool match_open(const match_t *match) {
    bool anyone = false;
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        anyone |= match->status.playing[seat];
    }
    return anyone && match->pick.game->joinable && !match->options.party;
}

bool match_asks_to_join(match_t *match, int seat, press_t press) {
    if (has_seat(match->seated, seat)) {
        return false;
    }
    match_seat_t *own = &match->seats[seat];
    bool meant = press.start || (press.choose && own->quiet_ticks >= REJOIN_QUIET_TICKS);
    // The game must see the seat empty for a tick before it can see it taken.
    bool vacant = !(match->controls[seat].buttons & BUTTON_SEATED);
    bool hammering = press.choose && has_seat(match->entered, seat);
    own->quiet_ticks = hammering ? 0 : int_min(own->quiet_ticks + 1, REJOIN_QUIET_TICKS);
    return meant && vacant && match_open(match);
}

static int32_t best_score(const match_t *match, int seat) {
    int32_t latest = match->status.scores[seat], banked = match->seats[seat].banked;
    return scores_beats(pick_mode(match->pick)->unit, latest, banked) ? latest : banked;
}

void match_join(match_t *match, int seat) {
    match->seats[seat].banked = best_score(match, seat);
    match->seats[seat].joining = JOINING_TICKS;
    match->seated |= 1 << seat;
}

static void follow_seat(match_t *match, int seat, bool was_playing) {
    match_seat_t *own = &match->seats[seat];
    bool playing = match->status.playing[seat];
    if (own->joining && (playing || --own->joining == 0)) {
        own->joining = 0;
        match->entered |= playing << seat;
        match->seated &= ~(!playing << seat);
    } else if (playing) {
        match->seated |= match->entered & 1 << seat;
    } else if (was_playing && match->pick.game->joinable && !match->options.party) {
        match->seated &= ~(1 << seat);
        own->quiet_ticks = 0;
    }
}

void match_tick(match_t *match, const controls_t seats[SEAT_COUNT], game_events_t *events) {
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        controls_t controls = seats[seat];
        controls.buttons = (controls.buttons & ~BUTTON_START) | BUTTON_SEATED;
        match->controls[seat] = has_seat(match->seated, seat) ? controls : (controls_t){0};
    }
    game_status_t before = match->status;
    advance(match, events);
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        follow_seat(match, seat, before.playing[seat]);
    }
}

static int32_t merit(const match_t *match, int seat, bool placed) {
    int32_t value = placed ? match->status.places[seat] : best_score(match, seat);
    bool less_is_better = placed || pick_mode(match->pick)->unit == SCORE_QUICKEST;
    return value <= 0 ? INT32_MIN : less_is_better ? -value : value;
}

match_result_t match_result(const match_t *match) {
    match_result_t result = {.pick = match->pick, .seats = match->entered};
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        result.placed |= match->status.places[seat];
    }
    int32_t merits[SEAT_COUNT];
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        result.scores[seat] = best_score(match, seat);
        merits[seat] = merit(match, seat, result.placed);
    }
    result.ranking = ranking_make(match->entered, merits);
    for (int leg = 0; leg < pick_mode(match->pick)->tracks; leg++) {
        result.tracks[leg] = match->tracks[leg]->id;
        result.laps[leg] = match->status.laps[leg];
    }
    result.key = scores_key(match->pick.game, match->pick.mode, result.tracks, match->options.laps);
    return result;
}

void match_draw(const match_t *match, const ui_t *ui, match_prompts_t prompts) {
    game_frame_t frame = *ui->frame;
    frame.demo = prompts == MATCH_BARE;
    memcpy(frame.button_names, ui->keys.buttons, sizeof frame.button_names);
    frame.ticker = prompts == MATCH_UNDER_TICKER;
    frame.rewind = match->moving ? frame.rewind : 0;
    game_draw(match->pick.game, match->state, &frame);
}
