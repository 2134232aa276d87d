#include "math/angle.h"

// Doubles inside keep the float results exact to the last bit or so, and are as portable.
#define PI 3.14159265358979323846

// Takes whole periods off `angle`, leaving at most half of one either way.
static double reduce(float angle, double period, int *periods) {
    double value = float_clamp(angle, -1e9f, 1e9f);
    double count = value / period;
    *periods = (int)(count + __builtin_copysign(0.5, count));
    return value - *periods * period;
}

float angle_wrap(float angle) {
    if (float_abs(angle) <= ANGLE_PI) {
        return angle;
    }
    int turns;
    return (float)reduce(angle, 2 * PI, &turns);
}

float angle_between(float from, float to) {
    return angle_wrap(to - from);
}

vec2_t angle_direction(float angle) {
    int quarters = 0;
    double x = float_abs(angle) < 0.78f ? angle : reduce(angle, PI / 2, &quarters);
    double s = x * x;
    // Taylor series, within 3e-9 over an eighth of a turn.
    float sine =
        (float)(x * (1 + s * (-1. / 6 + s * (1. / 120 + s * (-1. / 5040 + s * (1. / 362880))))));
    double cosine_tail = -1. / 720 + s * (1. / 40320 + s * (-1. / 3628800));
    float cosine = (float)(1 + s * (-1. / 2 + s * (1. / 24 + s * cosine_tail)));
    // A table, since no processor can predict a branch on a random angle.
    const float turned[] = {sine, cosine, -sine, -cosine, sine};
    const float *pair = turned + (unsigned)quarters % 4;
    return vec2(pair[1], pair[0]);
}

float angle_sin(float angle) {
    return angle_direction(angle).y;
}

float angle_cos(float angle) {
    return angle_direction(angle).x;
}

vec2_t angle_polar(float angle, float length) {
    return vec2_scale(angle_direction(angle), length);
}

// For 0 to 1. Slopes above tan(pi/8) are measured from the diagonal, where the series is quick.
static double arctangent(double slope) {
    double base = 0;
    if (slope > 0.4142135623730950) {
        base = PI / 4;
        slope = (slope - 1) / (slope + 1);
    }
    static const double terms[] = {1. / 17, -1. / 15, 1. / 13, -1. / 11, 1. / 9,
                                   -1. / 7, 1. / 5,   -1. / 3, 1};
    double sum = 0;
    for (int i = 0; i < 9; i++) {
        sum = sum * (slope * slope) + terms[i];
    }
    return base + slope * sum;
}

float angle_of(vec2_t v) {
    double across = float_clamp(float_abs(v.x), 0, 3e38f);
    double down = float_clamp(float_abs(v.y), 0, 3e38f);
    if (across == 0 && down == 0) {
        return 0;
    }
    double angle = down <= across ? arctangent(down / across) : PI / 2 - arctangent(across / down);
    if (v.x < 0) {
        angle = PI - angle;
    }
    return (float)(v.y < 0 ? -angle : angle);
}
