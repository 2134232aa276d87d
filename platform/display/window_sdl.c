// The desktop window. It is drawn by the same scaler as a real screen, and paced by the clock.
#include "base/count.h"
#include "math/scalar.h"
#include "platform/display/output.h"

#include <SDL.h>
#include <linux/input-event-codes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LEAST_SIDE = 200, FRAME_ALLOWANCE = 60 };

// Both name a key by its place, whatever is printed on it.
#define PAIR(sdl, evdev) [SDL_SCANCODE_##sdl] = KEY_##evdev
#define SAME(name) [SDL_SCANCODE_##name] = KEY_##name
// clang-format off
static const uint8_t evdev_codes[SDL_NUM_SCANCODES] = {
    SAME(A), SAME(B), SAME(C), SAME(D), SAME(E), SAME(F), SAME(G), SAME(H), SAME(I), SAME(J),
    SAME(K), SAME(L), SAME(M), SAME(N), SAME(O), SAME(P), SAME(Q), SAME(R), SAME(S), SAME(T),
    SAME(U), SAME(V), SAME(W), SAME(X), SAME(Y), SAME(Z), SAME(1), SAME(2), SAME(3), SAME(4),
    SAME(5), SAME(6), SAME(7), SAME(8), SAME(9), SAME(0), SAME(F1), SAME(F2), SAME(F3), SAME(F4),
    SAME(F5), SAME(F6), SAME(F7), SAME(F8), SAME(F9), SAME(F10), SAME(F12), SAME(UP), SAME(DOWN),
    SAME(LEFT), SAME(RIGHT), SAME(SPACE), SAME(TAB), SAME(BACKSPACE), SAME(MINUS), SAME(BACKSLASH),
    SAME(SEMICOLON), SAME(APOSTROPHE), SAME(GRAVE), SAME(COMMA), SAME(SLASH), SAME(CAPSLOCK),
    SAME(PAUSE), SAME(INSERT), SAME(HOME), SAME(END), SAME(PAGEUP), SAME(PAGEDOWN), SAME(DELETE),
    PAIR(KP_0, KP0), PAIR(KP_1, KP1), PAIR(KP_2, KP2), PAIR(KP_3, KP3), PAIR(KP_4, KP4),
    PAIR(KP_5, KP5), PAIR(KP_6, KP6), PAIR(KP_7, KP7), PAIR(KP_8, KP8), PAIR(KP_9, KP9),
    PAIR(RETURN, ENTER), PAIR(ESCAPE, ESC), PAIR(EQUALS, EQUAL), PAIR(LEFTBRACKET, LEFTBRACE),
    PAIR(RIGHTBRACKET, RIGHTBRACE), PAIR(PERIOD, DOT), PAIR(LCTRL, LEFTCTRL),
    PAIR(RCTRL, RIGHTCTRL), PAIR(LSHIFT, LEFTSHIFT), PAIR(RSHIFT, RIGHTSHIFT), PAIR(LALT, LEFTALT),
    PAIR(RALT, RIGHTALT), PAIR(KP_ENTER, KPENTER), PAIR(KP_PLUS, KPPLUS), PAIR(KP_MINUS, KPMINUS),
    PAIR(KP_MULTIPLY, KPASTERISK), PAIR(KP_DIVIDE, KPSLASH), PAIR(KP_PERIOD, KPDOT),
};
// clang-format on

typedef struct {
    output_t output;
    SDL_Window *window;
} window_t;

static void set_size(output_t *output, int width, int height) {
    output->status = output_plain_status(DISPLAY_WINDOW, width, height);
    snprintf(output->status.description, sizeof output->status.description, "a window (%s), %dx%d",
             SDL_GetCurrentVideoDriver(), width, height);
}

static surface_channel_t channel_of(uint32_t mask) {
    return (surface_channel_t){mask ? (uint8_t)__builtin_ctz(mask) : 0,
                               (uint8_t)__builtin_popcount(mask)};
}

static bool is_drawable(const SDL_Surface *page) {
    return page && (page->format->BytesPerPixel == 2 || page->format->BytesPerPixel == 4);
}

static bool window_acquire(output_t *output, surface_t *surface) {
    const SDL_Surface *page = SDL_GetWindowSurface(((window_t *)output)->window);
    if (!is_drawable(page)) {
        return false;
    }
    int width = int_clamp(page->w, 1, SURFACE_MAX_SIDE);
    int height = int_clamp(page->h, 1, SURFACE_MAX_SIDE);
    if (width != output->status.mode.width || height != output->status.mode.height) {
        set_size(output, width, height);
        output->changed = true;
        return false;
    }
    const SDL_PixelFormat *format = page->format;
    *surface =
        (surface_t){page->pixels,
                    width,
                    height,
                    page->pitch,
                    {format->BytesPerPixel, channel_of(format->Rmask), channel_of(format->Gmask),
                     channel_of(format->Bmask), channel_of(format->Amask)}};
    return true;
}

static void window_submit(output_t *output, int64_t now) {
    SDL_UpdateWindowSurface(((window_t *)output)->window);
    output_count_frame(output, now);
}

static void toggle_full_screen(SDL_Window *window) {
    bool full = SDL_GetWindowFlags(window) & SDL_WINDOW_FULLSCREEN;
    SDL_SetWindowFullscreen(window, full ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
}

static bool window_next_key(output_t *output, display_key_t *key) {
    SDL_Event event;
    while (SDL_PollEvent(&event)) {
        output->quit_asked |= event.type == SDL_QUIT;
        if ((event.type != SDL_KEYDOWN && event.type != SDL_KEYUP) || event.key.repeat) {
            continue;
        }
        SDL_Scancode place = event.key.keysym.scancode;
        *key = (display_key_t){evdev_codes[place], event.type == SDL_KEYDOWN};
        if (key->code) {
            return true;
        }
        if (place == SDL_SCANCODE_F11 && key->down) {
            toggle_full_screen(((window_t *)output)->window);
        }
    }
    return false;
}

static char window_key_letter(int code) {
    for (int place = SDL_SCANCODE_A; place <= SDL_SCANCODE_Z; place++) {
        SDL_Keycode key =
            evdev_codes[place] == code ? SDL_GetKeyFromScancode((SDL_Scancode)place) : 0;
        if (key >= SDLK_a && key <= SDLK_z) {
            return (char)(key - SDLK_a + 'A');
        }
    }
    return 0;
}

static void window_close(output_t *output) {
    SDL_DestroyWindow(((window_t *)output)->window);
    SDL_Quit();
    free(output);
}

// The largest that leaves room for the window's frame.
static SDL_Point default_size(void) {
    static const SDL_Point sizes[] = {{1920, 1080}, {1280, 720}, {960, 540}, {640, 480}};
    SDL_Rect desktop = {0};
    SDL_GetDisplayUsableBounds(0, &desktop);
    int index = 0;
    while (index < COUNT_OF(sizes) - 1 &&
           (sizes[index].x > desktop.w || sizes[index].y + FRAME_ALLOWANCE > desktop.h)) {
        index++;
    }
    return sizes[index];
}

static bool start_video(void) {
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    if (SDL_Init(SDL_INIT_VIDEO) != 0) {
        return false;
    }
    // With no desktop, SDL falls back on drivers that show nothing or take over the console.
    const char *driver = SDL_GetCurrentVideoDriver();
    if (strcmp(driver, "x11") == 0) {
        // X takes the pixels as they are; going through OpenGL would only add a copy.
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    } else if (strcmp(driver, "wayland") != 0 && !getenv("SDL_VIDEODRIVER")) {
        SDL_SetError("no desktop answers");
        return false;
    }
    return true;
}

output_t *window_open(int width, int height, fault_t *fault) {
    static const output_table_t table = {window_acquire, window_submit, window_close,
                                         .next_key = window_next_key,
                                         .key_letter = window_key_letter};
    window_t *window = calloc(1, sizeof *window);
    if (window && start_video()) {
        SDL_Point size = width && height ? (SDL_Point){width, height} : default_size();
        window->window = SDL_CreateWindow("Omnibus", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                          size.x, size.y, SDL_WINDOW_RESIZABLE);
    }
    const SDL_Surface *page =
        window && window->window ? SDL_GetWindowSurface(window->window) : NULL;
    if (!is_drawable(page)) {
        fault_set(fault,
                  "A window cannot be opened: %s. Start Omnibus from a terminal on a desktop, or "
                  "use --display drm from a console.",
                  page ? "the desktop has neither 16 nor 32 bits a pixel" : SDL_GetError());
        SDL_Quit();
        free(window);
        return NULL;
    }
    SDL_SetWindowMinimumSize(window->window, LEAST_SIDE, LEAST_SIDE);
    SDL_ShowCursor(SDL_DISABLE);
    SDL_StopTextInput(); // or an input method would swallow held keys
    window->output.table = &table;
    set_size(&window->output, page->w, page->h);
    return &window->output;
}
