#include "games/race/rules/fleet.h"

#include "math/angle.h"

fleet_model_t fleet_model(int model) {
    fleet_model_t bus = {.title = "CITY",
                         .blurb = "Good at everything",
                         .handling = bus_standard(BUS_BRAKE_FIXED),
                         .turn_rate = 3.2f * ANGLE_DEGREE,
                         .mass = 1,
                         .ratings = {4, 3, 3}};
    switch (model) {
    case FLEET_COACH:
        return (fleet_model_t){.title = "COACH",
                               .blurb = "Brakes hard from speed",
                               .handling = bus_standard(BUS_BRAKE_PROPORTIONAL),
                               .turn_rate = 2.9f * ANGLE_DEGREE,
                               .mass = 1.3f,
                               .ratings = {4, 3, 4}};
    case FLEET_SCHOOL:
        bus.handling.top_speed = 7.4f;
        bus.handling.road.sideways = 0.925f;
        bus.handling.grass.forward = 0.955f;
        bus.handling.brake_strength = 0.14f;
        return (fleet_model_t){.title = "SCHOOL",
                               .blurb = "Easiest to drive",
                               .handling = bus.handling,
                               .turn_rate = 3.2f * ANGLE_DEGREE,
                               .mass = 0.8f,
                               .ratings = {2, 5, 2}};
    case FLEET_DECKER:
        bus.handling.thrust = 0.088f;
        bus.handling.top_speed = 9;
        bus.handling.road.sideways = 0.948f;
        bus.handling.grass.forward = 0.935f;
        return (fleet_model_t){.title = "DECKER",
                               .blurb = "Shoves the rest aside",
                               .handling = bus.handling,
                               .turn_rate = 2.7f * ANGLE_DEGREE,
                               .mass = 2.2f,
                               .ratings = {3, 4, 5}};
    case FLEET_ROCKET:
        bus.handling.thrust = 0.122f;
        bus.handling.top_speed = 11.5f;
        bus.handling.road.sideways = 0.972f;
        return (fleet_model_t){.title = "ROCKET",
                               .blurb = "Fast and slippery",
                               .handling = bus.handling,
                               .turn_rate = 3.6f * ANGLE_DEGREE,
                               .mass = 0.7f,
                               .ratings = {5, 1, 1}};
    default:
        return bus;
    }
}
