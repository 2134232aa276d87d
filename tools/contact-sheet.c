// Draws every screen of the cabinet at each size that it must suit.
//
//     contact-sheet FOLDER [WORD]
//
// writes FOLDER/WIDTHxHEIGHT.png, all screens at one size, and FOLDER/NAME.png, one screen at all
// sizes. With WORD it writes only the latter, for the screens whose names contain it.
#include "base/count.h"
#include "gfx/text.h"
#include "platform/png.h"
#include "tests/support/tour.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MARGIN = 8, LABEL = 20, COLUMNS = 7, SCREEN_SHEET_WIDTH = 2200, SCREEN_SHEET_HEIGHT = 1400 };

// Each size, and its place on the sheet of one screen.
static const rect_t sizes[] = {
    {0, 0, 960, 540},    {968, 0, 640, 512},    {1616, 0, 540, 960},
    {0, 568, 640, 480},  {648, 568, 640, 360},  {1296, 568, 240, 320},
    {0, 1076, 320, 240}, {328, 1076, 360, 240}, {696, 1076, 200, 200},
};

static canvas_t make_sheet(int width, int height) {
    canvas_t sheet = {malloc(sizeof(uint32_t) * width * height), width, height, width};
    if (!sheet.pixels) {
        fputs("contact-sheet: out of memory\n", stderr);
        exit(1);
    }
    canvas_fill(&sheet, canvas_bounds(&sheet), 0xff404040U);
    return sheet;
}

static void save_sheet(canvas_t sheet, const char *folder, const char *name) {
    char path[1024];
    fault_t fault;
    snprintf(path, sizeof path, "%s/%s.png", folder, name);
    if (!png_save(path, sheet.pixels, sheet.width, sheet.height, sheet.stride, &fault)) {
        fprintf(stderr, "contact-sheet: %s\n", fault.text);
        exit(1);
    }
    free(sheet.pixels);
}

static void paste(const canvas_t *sheet, int x, int y, const canvas_t *picture, const char *label) {
    text_draw(sheet, x + MARGIN, y + MARGIN, (text_style_t){.scale = 2}, label);
    canvas_copy(sheet, x + MARGIN, y + MARGIN + LABEL, picture);
}

static text_short_t name_size(rect_t size) {
    text_short_t name;
    snprintf(name.text, sizeof name.text, "%dx%d", size.width, size.height);
    return name;
}

// `size_sheets` may be NULL.
static void draw_stop(booth_t *booth, int stop, const char *folder, const canvas_t *size_sheets) {
    canvas_t sheet = make_sheet(SCREEN_SHEET_WIDTH, SCREEN_SHEET_HEIGHT);
    for (int index = 0; index < COUNT_OF(sizes); index++) {
        rect_t size = sizes[index];
        booth_resize(booth, size.width, size.height);
        tour_visit(booth, stop);
        booth_draw(booth);
        paste(&sheet, size.x, size.y, &booth->canvas, name_size(size).text);
        if (size_sheets) {
            paste(&size_sheets[index], stop % COLUMNS * (size.width + MARGIN),
                  stop / COLUMNS * (size.height + MARGIN + LABEL), &booth->canvas,
                  tour_stop(stop)->name);
        }
    }
    save_sheet(sheet, folder, tour_stop(stop)->name);
}

int main(int argc, char **argv) {
    if (argc != 2 && argc != 3) {
        fputs("usage: contact-sheet FOLDER [WORD]\n", stderr);
        return 2;
    }
    bool everything = argc == 2;
    int rows = (tour_length() + COLUMNS - 1) / COLUMNS;
    canvas_t size_sheets[COUNT_OF(sizes)];
    for (int index = 0; index < COUNT_OF(sizes) && everything; index++) {
        size_sheets[index] = make_sheet(COLUMNS * (sizes[index].width + MARGIN) + MARGIN,
                                        rows * (sizes[index].height + MARGIN + LABEL) + MARGIN);
    }
    booth_t *booth = booth_create(BOOTH_REAL_GAMES);
    for (int stop = 0; stop < tour_length(); stop++) {
        if (everything || strstr(tour_stop(stop)->name, argv[2])) {
            draw_stop(booth, stop, argv[1], everything ? size_sheets : NULL);
        }
    }
    booth_destroy(booth);
    for (int index = 0; index < COUNT_OF(sizes) && everything; index++) {
        save_sheet(size_sheets[index], argv[1], name_size(sizes[index]).text);
    }
    return 0;
}
