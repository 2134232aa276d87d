#include "physics/orbit.h"

#include "math/angle.h"

vec2_t orbit_position(const orbit_t *orbit, vec2_t centre) {
    return vec2_add(centre, angle_polar(orbit->angle, orbit->radius));
}

vec2_t orbit_step(orbit_t *orbit, vec2_t centre) {
    orbit->angle = angle_wrap(orbit->angle + orbit->rate);
    return orbit_position(orbit, centre);
}

orbit_t orbit_capture(vec2_t position, vec2_t centre, float radius, float rate) {
    return (orbit_t){.radius = radius, .angle = angle_of(vec2_sub(position, centre)), .rate = rate};
}

float orbit_colour_cycle(int tick, int period) {
    return 1 - float_abs(2 * (float)int_wrap(tick, period) / (float)period - 1);
}
