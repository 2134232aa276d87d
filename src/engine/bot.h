// Stand-ins for players. A game supplies the thinking; the masher and the late one's delay are the
// same for every game.
#pragma once

#include "controls/controls.h"
#include "math/rng.h"

typedef enum {
    BOT_GOOD,
    BOT_CLUMSY,
    BOT_IDLE,
    BOT_LATE,   // whatever it decides takes effect BOT_LATE_TICKS later, as if it saw that late
    BOT_MASHER, // holds random directions for 0.2 to 0.7 s, and hammers A and B
    BOT_SKILLS
} bot_skill_t;

#define BOT_NAMES "good|clumsy|idle|late|masher"

enum { BOT_LATE_TICKS = 15 };

// A bot's own mind, outside the game's state. Starts zeroed but for the first two fields.
typedef struct {
    bot_skill_t skill;
    rng_t rng;
    _Alignas(8) uint8_t memory[1024]; // the game's to lay out

    controls_t pending[BOT_LATE_TICKS], mashed;
    int next_pending, stick_ticks, button_ticks[2];
} bot_t;

// The masher's controls for this tick.
controls_t bot_mash(bot_t *bot);

// Takes what was decided now, and returns what was decided BOT_LATE_TICKS calls ago.
controls_t bot_delay(bot_t *bot, controls_t decided);
