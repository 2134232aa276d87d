// Reads a picture under one rule after another until one gives a convincing circuit.
#pragma once

#include "base/fault.h"
#include "track/gap.h"
#include "track/loop.h"
#include "track/palette.h"

// Lengths are the picture's pixels.
typedef struct {
    loop_t centre; // empty if there is none
    float length;
    float width, narrowest, widest; // the median, and near each extreme
    float area;                     // that a lap covers, in cells
    float share_of_piece;           // of the road that is joined to it
    float share_of_road;            // of everything in the road's colour
    rule_t rule;
    bool bridged; // a gap was closed, at `bridge`
    vec2_t bridge;
} circuit_t;

typedef struct {
    grid_t grid;
    palette_t palette;
    circuit_t circuit;
    stretch_t open; // the longest road that does not close
    uint8_t *mask;  // 1 for the circuit's road, or failing that the open one's
    uint8_t *cover; // as in road_t
    bool has_gap;   // refused because of `open`
} survey_t;

// Enough scratch memory for a survey and for the track that is made from it.
size_t survey_scratch_bytes(const image_t *picture);

// False, with the reason, if there is no circuit.
bool survey_picture(survey_t *survey, const image_t *picture, const track_overrides_t *overrides,
                    arena_t *scratch, fault_t *fault);

// Whether the circuit is drawn as a line rather than as a road with a width.
bool circuit_is_thin(const circuit_t *circuit);
