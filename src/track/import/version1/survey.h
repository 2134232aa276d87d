// Reads a picture under one rule after another until one gives a convincing circuit.
#pragma once

#include "track/import/circuit.h"
#include "track/import/version1/gap.h"

typedef struct {
    const raster_t *picture;
    grid_t grid;
    palette_t palette;
    circuit_t circuit;
    stretch_t open; // the longest road that does not close
    uint8_t *mask;  // 1 for the circuit's road
    uint8_t *cover; // as in road_t
    bool had_frame; // as in road_t, under any rule
    bool has_gap;   // refused because of `open`
} survey_t;

// False if there is no circuit.
bool survey_picture(survey_t *survey, const raster_t *picture, const track_overrides_t *overrides,
                    arena_t *scratch);
