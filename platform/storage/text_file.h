// Text files as editors save them: UTF-8, UTF-16 or Windows-1252.
#pragma once

#include "platform/storage/file.h"

// As file_read, but the bytes that it gives are valid UTF-8. `limit` is on the file as saved.
bool text_file_read(const char *path, size_t limit, file_t *file, fault_t *fault);
