// Reads a picture under one rule after another until one gives a convincing circuit.
#pragma once

#include "base/fault.h"
#include "track/import/circuit.h"
#include "track/import/gap.h"

typedef struct {
    const image_t *picture;
    grid_t grid;
    palette_t palette;
    circuit_t circuit;
    stretch_t open; // the longest road that does not close
    uint8_t *mask;  // 1 for the circuit's road, or failing that the open one's
    uint8_t *cover; // as in road_t
    bool had_frame; // as in road_t, under any rule
    bool has_gap;   // refused because of `open`
} survey_t;

// Enough scratch memory for a survey and for the track that is made from it.
size_t survey_scratch_bytes(const image_t *picture);

// False, with the reason, if there is no circuit.
bool survey_picture(survey_t *survey, const image_t *picture, const track_overrides_t *overrides,
                    arena_t *scratch, fault_t *fault);
