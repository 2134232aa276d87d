// The options that `scores` and `takings` share.
#pragma once

#include "app/places.h"

typedef struct {
    places_t places;
    bool json, csv;
} report_options_t;

// As args_parse. A state folder that cannot be read ends the program too.
report_options_t report_options_read(const char *command, const char *summary, int argc,
                                     char **argv);
