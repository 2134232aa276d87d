// Linked into `omnibus sim --draw` for `make bench-arm`, with --wrap for each function here.
//
// SCENE="FIRST LAST STRIDE" in the environment picks frames. Of every STRIDE from FIRST to LAST,
// one is made for one thread and the next is cut up as for four. All after LAST are made for one,
// with the cache modelled. The rest are played and prepared but not drawn, which changes no state.
#include "app/video.h"
#include "engine/game.h"
#include "platform/system/pool.h"
#include "tests/bench/arm/mark.h"

#include <stdlib.h>

// All runs on this thread, so the count stays exact; the marks show how much could be shared.
static void run_in_turn(void *pool, parallel_job_fn *job, void *context, int count) {
    (void)pool;
    mark_send(MARK_POOL_BEGIN);
    parallel_for(NULL, job, context, count);
    mark_send(MARK_POOL_END);
}

static parallel_t parallel = {run_in_turn, NULL, 4};
static long first, last, stride, frame;
static bool is_drawn;

__typeof__(pool_parallel) __wrap_pool_parallel;
__typeof__(game_draw) __real_game_draw, __wrap_game_draw;
__typeof__(video_show) __real_video_show, __wrap_video_show;

const parallel_t *__wrap_pool_parallel(const pool_t *pool) {
    (void)pool;
    char *text = getenv("SCENE");
    if (!text) {
        abort();
    }
    first = strtol(text, &text, 10);
    last = strtol(text, &text, 10);
    stride = strtol(text, &text, 10);
    return &parallel;
}

void __wrap_game_draw(const game_t *game, void *state, const game_frame_t *picture) {
    if (is_drawn) {
        __real_game_draw(game, state, picture);
    } else if (game->prepare) {
        game->prepare(state, picture);
    }
}

void __wrap_video_show(video_t *screen) {
    if (is_drawn) {
        __real_video_show(screen);
    }
    mark_send(MARK_FRAME);
    frame++;
    long turn = frame >= first && frame < last ? (frame - first) % stride : -1;
    parallel.threads = turn == 1 ? 4 : 1;
    is_drawn = turn == 0 || turn == 1 || frame >= last;
    if (is_drawn) {
        mark_send(frame >= last ? MARK_CACHE : turn ? MARK_FOUR_THREADS : MARK_ONE_THREAD);
    }
}
