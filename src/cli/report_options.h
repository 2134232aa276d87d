// The options that `scores` and `takings` share.
#pragma once

#include "app/places.h"

typedef struct {
    places_t places;
    bool json, csv;
} report_options_t;

// As args_parse. A state folder that cannot be read is a fault, and has been reported.
bool report_options_read(report_options_t *options, const char *command, const char *summary,
                         int argc, char **argv, int *status);
