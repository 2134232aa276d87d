#include "games/race/rules/fleet.h"

#include "math/angle.h"

static const fleet_model_t models[FLEET_MODELS] = {
    [FLEET_CITY] = {"CITY", "Good at everything", 3.2f * ANGLE_DEGREE, 1, {4, 3, 3}},
    [FLEET_COACH] = {"COACH", "Brakes hard from speed", 2.9f * ANGLE_DEGREE, 1.3f, {4, 3, 4}},
    [FLEET_SCHOOL] = {"SCHOOL", "Easiest to drive", 3.2f * ANGLE_DEGREE, 0.8f, {2, 5, 2}},
    [FLEET_DECKER] = {"DECKER", "Shoves the rest aside", 2.7f * ANGLE_DEGREE, 2.2f, {3, 4, 5}},
    [FLEET_ROCKET] = {"ROCKET", "Fast and slippery", 3.6f * ANGLE_DEGREE, 0.7f, {5, 1, 1}},
};

fleet_model_t fleet_model(int model) {
    fleet_model_t bus = models[model];
    bus.handling = bus_standard(model == FLEET_COACH ? BUS_BRAKE_PROPORTIONAL : BUS_BRAKE_FIXED);
    if (model == FLEET_SCHOOL) {
        bus.handling.top_speed = 7.4f;
        bus.handling.road.sideways = 0.925f;
        bus.handling.grass.forward = 0.955f;
        bus.handling.brake_strength = 0.14f;
    } else if (model == FLEET_DECKER) {
        bus.handling.thrust = 0.088f;
        bus.handling.top_speed = 9;
        bus.handling.road.sideways = 0.948f;
        bus.handling.grass.forward = 0.935f;
    } else if (model == FLEET_ROCKET) {
        bus.handling.thrust = 0.122f;
        bus.handling.top_speed = 11.5f;
        bus.handling.road.sideways = 0.972f;
    }
    return bus;
}
