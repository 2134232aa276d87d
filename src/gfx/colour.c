#include "gfx/colour.h"

#include "base/count.h"

colour_t colour_wheel(float turn) {
    static const colour_t stops[] = {COLOUR_RED,  COLOUR_ORANGE, COLOUR_YELLOW, COLOUR_LIME,
                                     COLOUR_TEAL, COLOUR_BLUE,   COLOUR_VIOLET, COLOUR_PINK};
    float place = turn * COUNT_OF(stops);
    int stop = float_floor(place);
    return colour_mix(stops[int_wrap(stop, COUNT_OF(stops))],
                      stops[int_wrap(stop + 1, COUNT_OF(stops))], place - (float)stop);
}
