// A line of the controller database once it is parsed, and how one is matched to a device.
#pragma once

#include "controls/database.h"
#include "controls/layout.h"

enum { DATABASE_GUID_SIZE = 16, DATABASE_ELEMENT_LIMIT = 40, DATABASE_MOST_LINES = 20000 };

// SDL numbers a device's buttons, axes and hats each from 0.
typedef struct {
    char kind; // 'b', 'a' or 'h'
    uint16_t index;
    uint8_t hat_mask;
    int16_t half; // -1 or 1 if only half of the axis is used
    bool inverted;
    int8_t action;     // an action_t, or -1 for a control that no game uses
    bool whole_target; // `action` and the one after it are the two ends of a stick
} database_element_t;

typedef struct {
    uint8_t guid[DATABASE_GUID_SIZE]; // with the name's checksum cleared
    uint16_t name_checksum;           // or 0 for any name
    int element_count;
    database_element_t elements[DATABASE_ELEMENT_LIMIT];
} database_line_t;

struct database {
    database_counts_t counts;
    database_line_t lines[DATABASE_MOST_LINES]; // the system backs only the counts.read in use
};

// Replaces the layout if a line fits the device.
bool database_layout(const database_t *database, const device_t *device, layout_t *layout);
