#include "physics/bus.h"

#include "math/angle.h"
#include "physics/brake.h"
#include "physics/drift.h"

bus_handling_t bus_standard(bus_brake_t brake) {
    return (bus_handling_t){.thrust = 0.1f,
                            .top_speed = 10,
                            .brake = brake,
                            .brake_strength = brake == BUS_BRAKE_FIXED ? 0.1f : 0.02f,
                            .stop_speed = 0.05f,
                            .road = {.forward = 0.995f, .sideways = 0.96f},
                            .grass = {.forward = 0.9f, .sideways = 0.8f},
                            .skid_speed = 1};
}

// A speed left to decay would end among the denormal floats, which are slow.
static float after_grip(float speed, float road, float grass, int wheels_on_grass) {
    speed *= float_lerp(road, grass, (float)wheels_on_grass / BUS_WHEELS);
    return float_abs(speed) < 1e-12f ? 0 : speed;
}

bool bus_step(bus_t *bus, const bus_handling_t *handling, bus_input_t input) {
    bus->heading = angle_wrap(bus->heading + input.turn);
    vec2_t facing = angle_direction(bus->heading);
    vec2_t velocity = drift_thrust(bus->body.velocity, facing, handling->thrust * input.throttle,
                                   handling->top_speed);
    if (handling->brake == BUS_BRAKE_FIXED) {
        velocity = brake_fixed(velocity, handling->brake_strength, input.brake);
    } else {
        velocity = brake_proportional(velocity, handling->brake_strength, handling->stop_speed,
                                      input.brake);
    }
    float forward = after_grip(vec2_dot(facing, velocity), handling->road.forward,
                               handling->grass.forward, input.wheels_on_grass);
    float sideways = after_grip(vec2_cross(facing, velocity), handling->road.sideways,
                                handling->grass.sideways, input.wheels_on_grass);
    bus->body.velocity = vec2_rotate(vec2(forward, sideways), facing);
    bus->body.position = vec2_add(bus->body.position, bus->body.velocity);
    return float_abs(sideways) > handling->skid_speed;
}

void bus_wheels(const bus_t *bus, vec2_t reach, vec2_t wheels[BUS_WHEELS]) {
    vec2_t facing = angle_direction(bus->heading);
    for (int i = 0; i < BUS_WHEELS; i++) {
        vec2_t corner = vec2(i < 2 ? reach.x : -reach.x, i % 2 ? reach.y : -reach.y);
        wheels[i] = vec2_add(bus->body.position, vec2_rotate(corner, facing));
    }
}
