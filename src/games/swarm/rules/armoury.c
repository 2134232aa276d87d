// The weapons, and which are on offer between waves.
#include "games/swarm/rules/rules.h"
#include "math/angle.h"

const swarm_weapon_spec_t swarm_weapons[WEAPON_COUNT] = {
    [WEAPON_DRONE] = {"DRONE", 0, 0, 0, 0, 12, 5, 34, 1, 0.012f},
    [WEAPON_BLASTER] = {"BLASTER", 0, 0, 0, 7 * ANGLE_DEGREE, 12, 5, 34, 1, 0.012f},
    [WEAPON_FAN] = {"FAN", 1, 3, 2, 17 * ANGLE_DEGREE, 11, 5, 20, 1, 0.008f},
    [WEAPON_LANCE] = {"LANCE", 1, 0, 6, 2 * ANGLE_DEGREE, 22, 7, 32, 3, 0.035f},
    [WEAPON_SAW] = {"SAW", 2, 0, 20, 35 * ANGLE_DEGREE, 11, 15, 70, 4, 0.05f, FLIGHT_RETURN},
    [WEAPON_HALO] = {"HALO", 4, 0, 12, 120 * ANGLE_DEGREE, 0, 8, 60, 2, 0.03f, FLIGHT_ORBIT, true},
    [WEAPON_SEEKERS] = {"SEEKERS", 6, 1, 9, 40 * ANGLE_DEGREE, 8, 5, 64, 1, 0.016f, FLIGHT_HOME},
    [WEAPON_MINES] = {"MINES", 8, 0, 16, 40 * ANGLE_DEGREE, -4, 13, 130, 5, 0.045f, FLIGHT_DRIFT,
                      true},
};

// A weapon that is new is always among them.
void swarm_weapons_offer(swarm_t *game) {
    int32_t known[WEAPON_COUNT], *offers = game->arc.offers;
    int count = 0, number = game->world.wave.number;
    for (int weapon = WEAPON_BLASTER; weapon < WEAPON_COUNT; weapon++) {
        known[count] = weapon;
        count += swarm_weapons[weapon].wave <= number;
    }
    for (int i = 0; i < SWARM_OFFERS; i++) {
        bool is_new = swarm_weapons[known[count - 1]].wave == number;
        int index = is_new ? count - 1 : rng_below(&game->rng, count);
        offers[(i + 1) % SWARM_OFFERS] = known[index];
        known[index] = known[--count];
    }
}
