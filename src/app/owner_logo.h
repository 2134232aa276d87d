// The picture that an owner puts on the title in place of our logo. It waits for the disk.
#pragma once

#include "app/config_files.h"
#include "gfx/sprite.h"

// Makes `arena` and the sprite in it. False if there is no picture, or, having told why, if it
// cannot be read. Either way the arena may be destroyed.
bool owner_logo_load(const places_t *places, arena_t *arena, sprite_t *logo, listener_t listener);
