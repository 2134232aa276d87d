// Draws every screen of the cabinet at each size that it must suit.
//
//     contact-sheet FOLDER [WORD]
//
// writes FOLDER/SIZE.png, all screens at one size; FOLDER/NAME.png, one screen at all sizes; and
// FOLDER/motion.png, consecutive frames of a visit's transitions. With WORD it writes only those
// of the last two kinds whose names contain it.
#include "gfx/text.h"
#include "platform/image/png.h"
#include "tests/support/tour.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MARGIN = 8, LABEL = 20, COLUMNS = 7, SCREEN_SHEET_WIDTH = 2200 };

static canvas_t make_sheet(int width, int height) {
    canvas_t sheet = {malloc(sizeof(uint32_t) * width * height), width, height, width};
    if (!sheet.pixels) {
        fputs("contact-sheet: out of memory\n", stderr);
        exit(1);
    }
    canvas_fill(&sheet, canvas_bounds(&sheet), 0xff404040U);
    return sheet;
}

static canvas_t make_grid(int columns, int rows, int width, int height) {
    return make_sheet(columns * (width + MARGIN) + MARGIN,
                      rows * (height + MARGIN + LABEL) + MARGIN);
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

static void paste_in_grid(const canvas_t *sheet, int column, int row, const canvas_t *picture,
                          const char *label) {
    paste(sheet, column * (picture->width + MARGIN), row * (picture->height + MARGIN + LABEL),
          picture, label);
}

// Lays the sizes out in rows, and returns the height of them all.
static int arrange_sizes(rect_t places[TOUR_SIZES]) {
    int x = 0, y = 0, bottom = 0;
    for (int index = 0; index < TOUR_SIZES; index++) {
        const tour_size_t *size = &tour_sizes[index];
        if (x + size->width + 2 * MARGIN > SCREEN_SHEET_WIDTH) {
            x = 0;
            y = bottom;
        }
        places[index] = (rect_t){x, y, size->width, size->height};
        x += size->width + MARGIN;
        bottom = int_max(bottom, y + size->height + MARGIN + LABEL);
    }
    return bottom + MARGIN;
}

// `size_sheets` may be NULL.
static void draw_stop(cabinet_fixture_t *arcade, int stop, const char *folder,
                      const canvas_t *size_sheets) {
    rect_t places[TOUR_SIZES];
    canvas_t sheet = make_sheet(SCREEN_SHEET_WIDTH, arrange_sizes(places));
    for (int index = 0; index < TOUR_SIZES; index++) {
        cabinet_fixture_resize(arcade, places[index].width, places[index].height);
        tour_visit(arcade, stop);
        cabinet_fixture_draw(arcade);
        paste(&sheet, places[index].x, places[index].y, &arcade->canvas, tour_sizes[index].name);
        if (size_sheets) {
            paste_in_grid(&size_sheets[index], stop % COLUMNS, stop / COLUMNS, &arcade->canvas,
                          tour_stop(stop)->name);
        }
    }
    save_sheet(sheet, folder, tour_stop(stop)->name);
}

static void draw_marquee(cabinet_fixture_t *arcade, const char *folder) {
    rect_t places[TOUR_SIZES];
    canvas_t sheet = make_sheet(SCREEN_SHEET_WIDTH, arrange_sizes(places));
    tour_fill_tables(arcade);
    for (int index = 0; index < TOUR_SIZES; index++) {
        cabinet_fixture_resize(arcade, places[index].width, places[index].height);
        cabinet_draw_marquee(arcade->cabinet, arcade->canvas);
        paste(&sheet, places[index].x, places[index].y, &arcade->canvas, tour_sizes[index].name);
    }
    save_sheet(sheet, folder, "marquee");
}

// What a player does next on the way from the title to their initials.
static controls_t next_deed(const cabinet_fixture_t *arcade, bool just_arrived) {
    if (cabinet_fixture_shows(arcade, "play")) {
        return (controls_t){.buttons = BUTTON_START};
    }
    if (cabinet_fixture_shows(arcade, "pause") &&
        strcmp(cabinet_fixture_selected(arcade), "CARRY ON") == 0) {
        return (controls_t){.y = CONTROLS_STICK_MAX};
    }
    if (just_arrived && (cabinet_fixture_shows(arcade, "choose-game") ||
                         cabinet_fixture_shows(arcade, "initials"))) {
        return (controls_t){.y = CONTROLS_STICK_MAX};
    }
    return (controls_t){.buttons = BUTTON_A};
}

// One player's visit, with a row of frames from each thing that they do.
static void draw_motion(cabinet_fixture_t *arcade, const char *folder) {
    enum { DEEDS = 12, FRAMES = 9, TICKS_APART = 3, PLAY_SECONDS = 15, WIDTH = 320, HEIGHT = 240 };
    canvas_t sheet = make_grid(FRAMES, DEEDS, WIDTH, HEIGHT);
    const char *last_screen = NULL;
    cabinet_fixture_resize(arcade, WIDTH, HEIGHT);
    tour_visit(arcade, 0);
    for (int row = 0; row < DEEDS; row++) {
        cabinet_fixture_let_bots_play(arcade, 1, PLAY_SECONDS * CABINET_FIXTURE_SECOND);
        cabinet_fixture_wait(arcade, CABINET_FIXTURE_SECOND);
        arcade->held.seats[0] = next_deed(arcade, cabinet_screen(arcade->cabinet) != last_screen);
        last_screen = cabinet_screen(arcade->cabinet);
        for (int frame = 0; frame < FRAMES; frame++) {
            cabinet_fixture_draw(arcade);
            paste_in_grid(&sheet, frame, row, &arcade->canvas, cabinet_screen(arcade->cabinet));
            cabinet_fixture_wait(arcade, TICKS_APART);
            arcade->held.seats[0] = (controls_t){0};
        }
    }
    save_sheet(sheet, folder, "motion");
}

int main(int argc, char **argv) {
    if (argc != 2 && argc != 3) {
        fputs("usage: contact-sheet FOLDER [WORD]\n", stderr);
        return 2;
    }
    bool everything = argc == 2;
    canvas_t size_sheets[TOUR_SIZES];
    for (int index = 0; index < TOUR_SIZES && everything; index++) {
        size_sheets[index] = make_grid(COLUMNS, (tour_length() + COLUMNS - 1) / COLUMNS,
                                       tour_sizes[index].width, tour_sizes[index].height);
    }
    cabinet_fixture_t *arcade = cabinet_fixture_create(CABINET_FIXTURE_REAL_GAMES);
    for (int stop = 0; stop < tour_length(); stop++) {
        if (everything || strstr(tour_stop(stop)->name, argv[2])) {
            draw_stop(arcade, stop, argv[1], everything ? size_sheets : NULL);
        }
    }
    if (everything || strstr("marquee", argv[2])) {
        draw_marquee(arcade, argv[1]);
    }
    if (everything || strstr("motion", argv[2])) {
        draw_motion(arcade, argv[1]);
    }
    cabinet_fixture_destroy(arcade);
    for (int index = 0; index < TOUR_SIZES && everything; index++) {
        save_sheet(size_sheets[index], argv[1], tour_sizes[index].name);
    }
    return 0;
}
