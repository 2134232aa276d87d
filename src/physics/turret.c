#include "physics/turret.h"

#include "math/angle.h"

float turret_turn(float heading, vec2_t toward, float max_turn) {
    if (toward.x == 0 && toward.y == 0) {
        return heading;
    }
    float error = angle_between(heading, angle_of(toward));
    return angle_wrap(heading + float_clamp(error, -max_turn, max_turn));
}
