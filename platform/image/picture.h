// Pictures as people save them: PNG or JPEG, told apart by their content. Any thread may call this.
#pragma once

#include "base/fault.h"
#include "base/picture.h"

// The file is read a little at a time. The fault names it, and tells an empty, cut-off, damaged or
// oversized file, and each other common format, apart. Free the result with picture_free.
bool picture_load(const char *path, picture_t *picture, fault_t *fault);
