// The pictures on the game chooser's cards. Painting them all would cost more than a frame of most
// games, so they are kept: only the chosen card's plays, and while cards glide they take turns.
#pragma once

#include "cabinet/ui/ui.h"
#include "games/games.h"

// No card is larger than this share of the canvas.
enum { POSTERS_MOST_PIXELS = CANVAS_MAX_PIXELS * 11 / 20, POSTERS_LEAST_SIDE = 48 };

// What a picture is painted from.
typedef struct {
    const game_t *game;
    const void *art;
    int width, height; // in pixels
    int tick;
    colour_t wash; // laid over it
} poster_look_t;

// Ready when zeroed. Only the memory that a picture needs is ever touched.
typedef struct {
    poster_look_t look;
    int waited; // since it fell out of date
    uint32_t pixels[POSTERS_MOST_PIXELS];
} poster_t;

typedef struct {
    poster_t games[GAMES_MAX], strips[GAMES_MAX]; // the strips are the Party's
    int played[GAMES_MAX + 1];                    // ticks for which each card has been chosen
} posters_t;

typedef struct {
    poster_t *poster;
    poster_look_t look;
    int least_width, least_height; // that will be shown in this frame
    int turn;                      // orders that share one are painted together
} poster_order_t;

// Repaints all that could not be shown as they are. If there are none, the turn goes to the one
// that has been out of date for longest.
void posters_refresh(const poster_order_t *orders, int count, const parallel_t *parallel);

// Fills `area`, in pixels, with the poster's middle.
void posters_show(const canvas_t *canvas, rect_t area, poster_t *poster);
