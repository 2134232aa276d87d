#include "cabinet/state.h"
#include "cabinet/visit/credits.h"
#include "cabinet/visit/results.h"

#include <string.h>

enum {
    FLOCK_UNTIL_MEASURED = 10000,
    KNOCK_TICKS = 3 * SECOND,
    // A player who has just lost is still hammering A, and must not pay again by accident.
    REJOIN_QUIET_TICKS = 3 * SECOND / 2,
    COUNT_EVERY_TICKS = 60 * SECOND, // the most play time that a power cut can leave uncounted
};

void match_order(cabinet_t *cabinet, pick_t pick) {
    match_t *match = &cabinet->match;
    match_end(cabinet);
    match->pick = pick;
    match->state = NULL;
    match->has_ghost = false;
    memset(match->tracks, 0, sizeof match->tracks);
    int count = pick_mode(cabinet, pick)->tracks;
    match->supply = count ? MATCH_WAITING : MATCH_LOADED;
    if (!count) {
        return;
    }
    cabinet_order_t *order = &match->order;
    *order = (cabinet_order_t){.serial = order->serial % INT32_MAX + 1, .count = count};
    for (int leg = 0; leg < count; leg++) {
        order->tracks[leg] = pick_track(cabinet, pick, leg);
    }
    uint64_t first = cabinet->shelf[order->tracks[0]].id;
    if (lap_records_find(&cabinet->records.laps, first)) {
        lap_records_ghost_name(first, order->ghost, sizeof order->ghost);
    }
}

const cabinet_order_t *cabinet_order(const cabinet_t *cabinet) {
    return &cabinet->match.order;
}

void cabinet_deliver(cabinet_t *cabinet, int serial, const track_t *const tracks[GAME_MAX_TRACKS],
                     const cabinet_blob_t *ghost) {
    match_t *match = &cabinet->match;
    if (serial != match->order.serial || match->supply != MATCH_WAITING || !match->order.count) {
        return;
    }
    for (int leg = 0; leg < match->order.count; leg++) {
        if (!tracks[leg]) {
            match->supply = MATCH_FAILED;
            return;
        }
        match->tracks[leg] = tracks[leg];
    }
    match->supply = MATCH_LOADED;
    match->has_ghost =
        ghost && records_unpack_ghost(&cabinet->records, ghost, tracks[0]->id, &match->ghost);
}

// The owner's size is for the game with the largest flock; it only caps the others.
static int flock_size(const cabinet_t *cabinet, const game_t *game) {
    int wanted = cabinet->setup.settings->flock_size;
    int capacity = cabinet->machine.flock_capacity;
    if (!wanted) {
        return int_min(game->trackers, capacity ? capacity : FLOCK_UNTIL_MEASURED);
    }
    for (int other = 0; other < cabinet->setup.game_count; other++) {
        if (cabinet->setup.games[other]->trackers > game->trackers) {
            return int_min(game->trackers, wanted);
        }
    }
    return game->trackers ? wanted : 0;
}

static bool start(cabinet_t *cabinet, int seats, bool demo) {
    match_t *match = &cabinet->match;
    const game_t *game = pick_game(cabinet, match->pick);
    const settings_t *settings = cabinet->setup.settings;
    game_options_t *options = &match->options;
    *options = (game_options_t){.seed = rng_next(&cabinet->rng),
                                .mode = match->pick.mode,
                                .difficulty = (difficulty_t)settings->difficulty,
                                .seats = seats,
                                .shape = cabinet->shape,
                                .trackers = flock_size(cabinet, game),
                                .skip_menus = demo,
                                .laps = settings->laps};
    memcpy(options->tracks, match->tracks, sizeof options->tracks);
    while (game->memory(options) > match->arena.size) {
        if (!options->trackers) {
            return false;
        }
        options->trackers /= 2;
    }
    match->host = (game_host_t){.art = cabinet->art[match->pick.game],
                                .kernel = cabinet->setup.kernel,
                                .parallel = cabinet->setup.parallel,
                                .ghost = match->has_ghost ? &match->ghost.ghost : NULL};
    arena_reset(&match->arena);
    match->state = game->start(options, &match->host, &match->arena);
    match->status = game->status(match->state);
    match->seated = match->entered = seats;
    match->excused = 0;
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        match->seats[seat] = (match_seat_t){.quiet_ticks = REJOIN_QUIET_TICKS,
                                            .bot = games_bot(BOT_GOOD, options->seed, seat)};
    }
    return true;
}

bool match_start_demo(cabinet_t *cabinet) {
    return start(cabinet, 1, true);
}

static void admit(cabinet_t *cabinet, int seat) {
    cabinet->match.entered |= 1 << seat;
    credits_spend(cabinet);
    accounting_count(&cabinet->records.accounting, pick_game(cabinet, cabinet->match.pick)->name, 1,
                     0);
    cabinet->records.accounting_changed = true;
}

bool match_start(cabinet_t *cabinet) {
    match_t *match = &cabinet->match;
    if (!start(cabinet, cabinet->party.seats, false)) {
        return false;
    }
    // A picture may have been redrawn since it was shelved: trust what was loaded.
    uint64_t ids[GAME_MAX_TRACKS] = {0};
    for (int leg = 0; leg < GAME_MAX_TRACKS && match->tracks[leg]; leg++) {
        ids[leg] = match->tracks[leg]->id;
    }
    match->key =
        scores_key(pick_game(cabinet, match->pick), match->pick.mode, ids, match->options.laps);
    match->live = true;
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        if (has_seat(match->seated, seat)) {
            admit(cabinet, seat);
        }
    }
    cabinet->party.seats = 0;
    cabinet->setup.first_game = NULL;
    cabinet->output.started = &match->options;
    return true;
}

static void advance(cabinet_t *cabinet) {
    match_t *match = &cabinet->match;
    const game_t *game = pick_game(cabinet, match->pick);
    game->tick(match->state, match->controls, &cabinet->output.events);
    match->status = game->status(match->state);
    match->moving = true;
}

void match_tick_demo(cabinet_t *cabinet) {
    match_t *match = &cabinet->match;
    memset(match->controls, 0, sizeof match->controls);
    match->controls[0] =
        games_bot_controls(pick_game(cabinet, match->pick), match->state, 0, &match->seats[0].bot);
    advance(cabinet);
}

bool match_open(const cabinet_t *cabinet) {
    const match_t *match = &cabinet->match;
    bool anyone = false;
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        anyone |= match->status.playing[seat];
    }
    return anyone && pick_game(cabinet, match->pick)->joinable;
}

static void knock(cabinet_t *cabinet, int seat) {
    match_t *match = &cabinet->match;
    match_seat_t *own = &match->seats[seat];
    press_t press = keys_press(&cabinet->keys, 1 << seat);
    bool meant = press.start || (press.choose && own->quiet_ticks >= REJOIN_QUIET_TICKS);
    // The game must see the seat empty for a tick before it can see it taken.
    bool vacant = !(match->controls[seat].buttons & BUTTON_SEATED);
    bool hammering = press.choose && has_seat(match->entered, seat);
    own->quiet_ticks = hammering ? 0 : int_min(own->quiet_ticks + 1, REJOIN_QUIET_TICKS);
    if (!meant || !vacant || !match_open(cabinet) || !credits_reserve(cabinet, seat)) {
        return;
    }
    int32_t score = match->status.scores[seat];
    if (scores_beats(pick_mode(cabinet, match->pick)->unit, score, own->banked)) {
        own->banked = score;
    }
    own->knocking = KNOCK_TICKS;
    match->seated |= 1 << seat;
}

// A credit is taken only once the game has let the player in.
static void follow_seat(cabinet_t *cabinet, int seat, bool was_playing) {
    match_t *match = &cabinet->match;
    match_seat_t *own = &match->seats[seat];
    bool playing = match->status.playing[seat];
    if (own->knocking && (playing || --own->knocking == 0)) {
        own->knocking = 0;
        cabinet->party.seats &= ~(1 << seat);
        if (playing) {
            admit(cabinet, seat);
        } else {
            match->seated &= ~(1 << seat);
        }
    } else if (playing) {
        match->seated |= match->entered & 1 << seat;
    } else if (was_playing && pick_game(cabinet, match->pick)->joinable) {
        match->seated &= ~(1 << seat);
        own->quiet_ticks = 0;
    }
}

static void count_time(cabinet_t *cabinet) {
    match_t *match = &cabinet->match;
    accounting_count(&cabinet->records.accounting, pick_game(cabinet, match->pick)->name, 0,
                     (match->uncounted_ticks + SECOND / 2) / SECOND);
    match->uncounted_ticks = 0;
    cabinet->records.accounting_changed = true;
}

void match_tick(cabinet_t *cabinet) {
    match_t *match = &cabinet->match;
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        if (!has_seat(match->seated, seat)) {
            knock(cabinet, seat);
        }
        controls_t controls = cabinet->input.seats[seat];
        controls.buttons = (controls.buttons & ~BUTTON_START) | BUTTON_SEATED;
        match->controls[seat] = has_seat(match->seated, seat) ? controls : (controls_t){0};
    }
    game_status_t before = match->status;
    advance(cabinet);
    cabinet->output.played = match->controls;
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        follow_seat(cabinet, seat, before.playing[seat]);
    }
    if (++match->uncounted_ticks == COUNT_EVERY_TICKS) {
        count_time(cabinet);
    }
}

void match_end(cabinet_t *cabinet) {
    if (!cabinet->match.live) {
        return;
    }
    cabinet->match.live = false;
    cabinet->party.seats = 0;
    cabinet->output.ended = true;
    count_time(cabinet);
    results_enter(cabinet);
}

void match_draw(cabinet_t *cabinet, const ui_t *ui, match_prompts_t prompts) {
    match_t *match = &cabinet->match;
    game_frame_t frame = *ui->frame;
    frame.demo = prompts == MATCH_BARE;
    frame.ticker = prompts == MATCH_UNDER_TICKER;
    frame.rewind = match->moving ? frame.rewind : 0;
    pick_game(cabinet, match->pick)->draw(match->state, &frame);
}
