#include "tests/support/toy_games.h"

#include "base/count.h"
#include "base/hash.h"

enum { BYTES_A_TRACKER = 100 };

static const void *load(arena_t *arena) {
    return arena;
}

static void draw_poster(const void *art, const canvas_t *canvas, int tick) {
    (void)art;
    canvas_fill(canvas, canvas_bounds(canvas), tick % 2 ? COLOUR_TEAL : COLOUR_GREEN);
}

static size_t memory(const game_options_t *options) {
    return sizeof(toy_t) + (size_t)options->trackers * BYTES_A_TRACKER;
}

static void *start(const game_t *game, const game_options_t *options, const game_host_t *host,
                   arena_t *arena) {
    toy_t *toy = ARENA_NEW(arena, toy_t, 1);
    toy->game = game;
    toy->options = *options;
    toy->host = *host;
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        toy->status.playing[seat] = options->seats >> seat & 1;
        toy->last[seat].buttons = toy->status.playing[seat] ? BUTTON_SEATED : 0;
    }
    toy->status.choices[0] = options->skip_menus ? options->choices[0] : TOY_CHOICE;
    return toy;
}

static void *start_dash(const game_options_t *options, const game_host_t *host, arena_t *arena) {
    return start(&toy_dash, options, host, arena);
}

static void *start_rally(const game_options_t *options, const game_host_t *host, arena_t *arena) {
    return start(&toy_rally, options, host, arena);
}

// So that AddressSanitizer notices a track that was freed too soon.
static void read_tracks(toy_t *toy) {
    for (int leg = 0; leg < toy->game->modes[toy->options.mode].tracks; leg++) {
        toy->track_sum += toy->options.tracks[leg]->id;
    }
}

static void retire(toy_t *toy, int seat) {
    const game_mode_t *mode = &toy->game->modes[toy->options.mode];
    toy->status.playing[seat] = false;
    if (mode->unit == SCORE_QUICKEST) {
        toy->status.scores[seat] = toy->ticks;
    }
    for (int leg = 0; leg < mode->tracks && !toy->status.laps[leg].lap_ticks; leg++) {
        toy->ghost.lap_ticks = toy->ticks;
        toy->ghost.count = 1;
        toy->ghost.points[0] = (ghost_point_t){(float)toy->ticks, 2, 3};
        toy->status.laps[leg] = (game_lap_t){toy->ticks, seat, &toy->ghost};
    }
}

static void tick(void *game, const controls_t seats[SEAT_COUNT], game_events_t *events) {
    toy_t *toy = game;
    game_status_t *status = &toy->status;
    toy->ticks++;
    read_tracks(toy);
    status->finished = true;
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        int pressed = seats[seat].buttons & ~toy->last[seat].buttons;
        toy->last[seat] = seats[seat];
        if (pressed & BUTTON_SEATED && toy->game->joinable && !status->playing[seat]) {
            status->playing[seat] = true;
            status->scores[seat] = 0;
        } else if (pressed & BUTTON_B && !(seats[seat].buttons & BUTTON_A) &&
                   status->playing[seat]) {
            retire(toy, seat);
        } else if (pressed & BUTTON_A && status->playing[seat] &&
                   toy->game->modes[toy->options.mode].unit == SCORE_POINTS) {
            status->scores[seat] += TOY_POINTS;
            events->rumble[seat] = 1;
            cues_play(&events->sound, CUE_POP);
        }
        status->finished &= !status->playing[seat];
    }
}

static void prepare(void *game, const game_frame_t *frame) {
    (void)frame;
    read_tracks(game);
}

static void draw(const void *game, const game_frame_t *frame) {
    (void)game;
    canvas_fill(&frame->canvas, canvas_bounds(&frame->canvas), COLOUR_BLUE);
}

static game_status_t status(const void *game) {
    return ((const toy_t *)game)->status;
}

static uint64_t hash(const void *game) {
    const toy_t *toy = game;
    return hash_bytes((uint64_t)toy->ticks, toy->status.scores, sizeof toy->status.scores);
}

static controls_t bot(const void *game, int seat, bot_t *mind) {
    (void)game;
    (void)seat;
    return (controls_t){.buttons = rng_chance(&mind->rng, 0.1f) ? BUTTON_A : 0};
}

#define TOY(game, mode_list)                                                                       \
    .name = #game, .title = "Toy " #game,                                                          \
    .goal = "Press A to score, and B when you have had enough.",                                   \
    .hints = {{"STICK", "Nothing"}, {"A", "Score"}, {"B", "Stop"}, {"A+B", "Both at once"}},       \
    .colour = COLOUR_TEAL, .modes = (mode_list), .mode_count = COUNT_OF(mode_list), .load = load,  \
    .draw_poster = draw_poster, .memory = memory, .start = start_##game, .tick = tick,             \
    .prepare = prepare, .draw = draw, .status = status, .hash = hash, .bot = bot

static const game_mode_t dash_modes[] = {
    {"points", "Points", "Score them.", SCORE_POINTS, .party = true}};
static const game_mode_t rally_modes[] = {
    {"sprint", "Sprint", "Be the quickest.", SCORE_QUICKEST, 1, .party = true},
    {"cup", "Cup", "Three tracks, one after another, for points.", SCORE_POINTS, 3},
};

const game_t toy_dash = {TOY(dash, dash_modes), .trackers = TOY_DASH_FLOCK, .joinable = true};
const game_t toy_rally = {TOY(rally, rally_modes), .trackers = TOY_RALLY_FLOCK, .menu = "TOY"};
