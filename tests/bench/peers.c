// `omnibus bench` with SDL2 and pixman as baselines, each used in the quickest way that it offers.
// What they make lasts until the program ends.
#include "cli/bench/bench.h"

#define SDL_MAIN_HANDLED
#include <SDL.h>
#include <pixman.h>
#include <stdio.h>
#include <stdlib.h>

// As long as the glow's trails stay visible.
#define TRAIL_TICKS 5.0f

static void require(bool succeeded, const char *what) {
    if (!succeeded) {
        fprintf(stderr, "%s failed: %s\n", what, SDL_GetError());
        exit(1);
    }
}

static SDL_Surface *sdl_surface(const canvas_t *canvas) {
    SDL_Surface *surface =
        SDL_CreateRGBSurfaceWithFormatFrom(canvas->pixels, canvas->width, canvas->height, 32,
                                           canvas->stride * 4, SDL_PIXELFORMAT_RGB888);
    require(surface, "SDL_CreateRGBSurfaceWithFormatFrom");
    return surface;
}

typedef struct {
    SDL_Renderer *renderer;
    const flock_t *flock;
} lines_t;

static void draw_lines(void *context) {
    const lines_t *lines = context;
    SDL_SetRenderDrawColor(lines->renderer, 10, 8, 32, 255);
    SDL_RenderClear(lines->renderer);
    SDL_SetRenderDrawColor(lines->renderer, 255, 138, 48, 255);
    for (int i = 0; i < lines->flock->count; i++) {
        vec2_t head = flock_position(lines->flock, i);
        vec2_t tail = vec2_step(head, flock_velocity(lines->flock, i), -TRAIL_TICKS);
        SDL_RenderDrawLineF(lines->renderer, head.x, head.y, tail.x, tail.y);
    }
    require(SDL_RenderFlush(lines->renderer) == 0, "SDL_RenderFlush");
}

static bench_work_t sdl_lines(const flock_t *flock, const canvas_t *canvas) {
    static lines_t lines;
    // The renderer's own lines, not the default of a point at a time.
    SDL_SetHint(SDL_HINT_RENDER_LINE_METHOD, "2");
    lines = (lines_t){SDL_CreateSoftwareRenderer(sdl_surface(canvas)), flock};
    require(lines.renderer, "SDL_CreateSoftwareRenderer");
    return (bench_work_t){"SDL2 software lines", draw_lines, &lines, 2};
}

static void stretch(void *context) {
    SDL_Surface **pair = context;
    require(SDL_SoftStretch(pair[0], NULL, pair[1], NULL) == 0, "SDL_SoftStretch");
}

static bench_work_t sdl_enlarge(const canvas_t *canvas, const canvas_t *frame) {
    static SDL_Surface *pair[2];
    pair[0] = sdl_surface(canvas);
    pair[1] = sdl_surface(frame);
    return (bench_work_t){"SDL2 nearest-pixel stretch", stretch, pair, 10};
}

static pixman_image_t *pixman_image(const canvas_t *canvas) {
    pixman_image_t *image = pixman_image_create_bits(PIXMAN_x8r8g8b8, canvas->width, canvas->height,
                                                     canvas->pixels, canvas->stride * 4);
    require(image, "pixman_image_create_bits");
    return image;
}

static void composite(void *context) {
    pixman_image_t **pair = context;
    pixman_image_composite32(PIXMAN_OP_SRC, pair[0], NULL, pair[1], 0, 0, 0, 0, 0, 0,
                             BENCH_FRAME_WIDTH, BENCH_FRAME_HEIGHT);
}

static bench_work_t pixman_enlarge(const canvas_t *canvas, const canvas_t *frame) {
    static pixman_image_t *pair[2];
    pair[0] = pixman_image(canvas);
    pair[1] = pixman_image(frame);
    pixman_fixed_t step = pixman_int_to_fixed(canvas->width) / frame->width;
    pixman_transform_t shrink;
    pixman_transform_init_scale(&shrink, step, step);
    pixman_image_set_transform(pair[0], &shrink);
    pixman_image_set_filter(pair[0], PIXMAN_FILTER_NEAREST, NULL, 0);
    return (bench_work_t){"pixman nearest-pixel scale", composite, pair, 10};
}

int main(int argc, char **argv) {
    static const bench_peers_t peers = {sdl_lines, {pixman_enlarge, sdl_enlarge}};
    return bench_main(argc, argv, &peers);
}
