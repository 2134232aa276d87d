#include "engine/bot.h"

#include "base/count.h"

enum { SHORTEST_PUSH = 12, LONGEST_PUSH = 42 };
// A button is down for this long and then up for this long: about five presses a second.
enum { SHORTEST_TAP = 3, LONGEST_TAP = 9 };

controls_t bot_mash(bot_t *bot) {
    static const int ways[][2] = {{1, 0},  {1, 1},   {0, 1},  {-1, 1},
                                  {-1, 0}, {-1, -1}, {0, -1}, {1, -1}};
    static const uint8_t buttons[] = {BUTTON_A, BUTTON_B};
    if (--bot->stick_ticks <= 0) {
        const int *way = ways[rng_below(&bot->rng, COUNT_OF(ways))];
        bot->mashed.x = (int8_t)(way[0] * CONTROLS_STICK_MAX);
        bot->mashed.y = (int8_t)(way[1] * CONTROLS_STICK_MAX);
        bot->stick_ticks = SHORTEST_PUSH + rng_below(&bot->rng, LONGEST_PUSH - SHORTEST_PUSH + 1);
    }
    for (int i = 0; i < COUNT_OF(buttons); i++) {
        if (--bot->button_ticks[i] <= 0) {
            bot->mashed.buttons ^= buttons[i];
            bot->button_ticks[i] =
                SHORTEST_TAP + rng_below(&bot->rng, LONGEST_TAP - SHORTEST_TAP + 1);
        }
    }
    return bot->mashed;
}

controls_t bot_delay(bot_t *bot, controls_t decided) {
    controls_t due = bot->pending[bot->next_pending];
    bot->pending[bot->next_pending] = decided;
    bot->next_pending = (bot->next_pending + 1) % BOT_LATE_TICKS;
    return due;
}
