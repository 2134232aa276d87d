// What a tick shows and sounds. No rule depends on any of it.
#pragma once

#include "games/swarm/rules/state.h"

enum { SWARM_NOTICE_TICKS = 70 };

// Panned to where it happened.
void swarm_sound(swarm_t *game, cue_kind_t kind, vec2_t position, float level, float pitch);

void swarm_sparks(swarm_t *game, vec2_t position, colour_t colour, int count, float speed);
void swarm_ring(swarm_t *game, vec2_t position, colour_t colour, float radius);
void swarm_exhaust(swarm_t *game, vec2_t position, vec2_t velocity, colour_t colour);
// Puffs that linger behind a missile. Call it in every tick.
void swarm_trail(swarm_t *game, body_t body, colour_t colour);
void swarm_ripple(swarm_t *game, vec2_t position, float strength);
// Fire, a ripple and a shake; `size` is about the radius of its ring. A large one that
// comes hard on the heels of another is only sparks.
void swarm_explosion(swarm_t *game, vec2_t position, colour_t colour, float size);
void swarm_firework(swarm_t *game, colour_t colour);
void swarm_show_points(swarm_t *game, vec2_t position, int seat, int points);
// A word or two beside that seat's ship. `text` is a string constant.
void swarm_notice(swarm_t *game, int seat, const char *text);
// Says that the shield is low and what to do, unless a notice is already showing.
void swarm_warn_of_shield(swarm_t *game, int seat);

// Before a step of the flock or of the body: see swarm_show_t.lens.
void swarm_effects_follow_step(swarm_t *game, bool body);

// Ages all of the above, at the start of a tick.
void swarm_effects_age(swarm_t *game);
// Asks for the drones and the tune, at its end.
void swarm_effects_drone(swarm_t *game);
