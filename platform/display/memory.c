#include "platform/display/output.h"

#include <stdio.h>
#include <stdlib.h>

enum { DEFAULT_WIDTH = 1920, DEFAULT_HEIGHT = 1080, CACHE_LINE = 64 };

typedef struct {
    output_t output;
    surface_t surface;
} memory_output_t;

static bool memory_acquire(output_t *output, surface_t *surface) {
    *surface = ((memory_output_t *)output)->surface;
    return true;
}

static void memory_close(output_t *output) {
    free(((memory_output_t *)output)->surface.pixels);
    free(output);
}

output_t *memory_open(int width, int height, fault_t *fault) {
    static const output_table_t table = {memory_acquire, output_count_frame, memory_close};
    width = width ? width : DEFAULT_WIDTH;
    height = height ? height : DEFAULT_HEIGHT;
    if (width < 1 || height < 1 || width > SURFACE_MAX_SIDE || height > SURFACE_MAX_SIDE) {
        fault_set(fault, "A screen cannot be %dx%d. Give each side from 1 to %d pixels.", width,
                  height, SURFACE_MAX_SIDE);
        return NULL;
    }
    memory_output_t *memory = calloc(1, sizeof *memory);
    void *pixels = NULL;
    if (!memory || posix_memalign(&pixels, CACHE_LINE, (size_t)width * (size_t)height * 4) != 0) {
        free(memory);
        fault_set(fault, "There is no memory for a %dx%d screen. Try a smaller one.", width,
                  height);
        return NULL;
    }
    memory->surface = (surface_t){pixels, width, height, width * 4, SURFACE_XRGB8888};
    memory->output.table = &table;
    display_status_t *status = &memory->output.status;
    *status = output_plain_status(DISPLAY_MEMORY, width, height);
    snprintf(status->description, sizeof status->description, "memory, %dx%d", width, height);
    return &memory->output;
}
