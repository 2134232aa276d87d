#include "physics/tracker.h"

#include "math/angle.h"

void tracker_step(tracker_t *tracker, vec2_t target, float speed, float turn_rate) {
    float error = angle_between(tracker->heading, angle_of(vec2_sub(target, tracker->position)));
    if (float_abs(error) > turn_rate) {
        tracker->heading = angle_wrap(tracker->heading + (error > 0 ? turn_rate : -turn_rate));
    }
    tracker->position = vec2_add(tracker->position, angle_polar(tracker->heading, speed));
}
