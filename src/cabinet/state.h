// The whole of a cabinet. Only cabinet.c and the tests include this.
#pragma once

#include "cabinet/flow.h"
#include "cabinet/service/service.h"
#include "cabinet/ui/overlay.h"
#include "cabinet/volume.h"

struct cabinet {
    context_t context;
    flow_t flow;
    service_watch_t watch;
    overlay_t overlay;
    volume_t volume;
    arena_t art_arena;
};
