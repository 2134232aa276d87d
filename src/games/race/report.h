// What `omnibus sim race` prints.
#pragma once

#include "engine/game.h"

#define RACE_TRACE_HEADER "tick,throttle,brake,wheels_on_grass,heading_deg,vx,vy,x,y"

void race_report(const void *game, json_t *json);
void race_summarise(const void *game, char *text, size_t size);
bool race_trace(const void *game, char *row, size_t size);
