// The Tracks page: rename, restyle, reverse, hide and delete.
#include "cabinet/screen.h"
#include "cabinet/tracks/parts.h"

#include <stdio.h>
#include <string.h>

typedef enum { ROW_TRACK, ROW_NAME, ROW_LOOK, ROW_WAY, ROW_SHOWN, ROW_DELETE, ROWS } row_t;

typedef struct {
    int place; // in the list of all tracks
    int row;
    // The track as the rows show it. Changes are sent one at a time, as each may take seconds.
    uint64_t key;
    track_edit_t edit;
    bool unsent, waiting;
    fault_t remark; // on the last thing tried
} page_t;

static const cabinet_track_t *track_of(const context_t *context, const page_t *page) {
    return &context->tracks.all.tracks[page->place];
}

static void turn_to(context_t *context, int place) {
    page_t *page = context->own;
    page->place = int_wrap(place, int_max(1, context->tracks.all.track_count));
    page->key = track_of(context, page)->key;
    page->edit = track_of(context, page)->edit;
}

static void enter(context_t *context) {
    turn_to(context,
            int_max(0, catalogue_find_track(&context->tracks.all, context->visit.pick.track)));
}

static void send_changes(context_t *context) {
    page_t *page = context->own;
    if (page->unsent) {
        tracks_ask(context, (tracks_request_t){TRACKS_EDIT, .key = page->key, .edit = page->edit});
        page->unsent = false;
        page->waiting = true;
    }
}

// Files may come and go while the page is open.
static void keep_up(context_t *context) {
    page_t *page = context->own;
    const tracks_t *tracks = &context->tracks;
    if (page->waiting && tracks->answer) {
        page->waiting = false;
        page->remark = tracks->answer->message;
    }
    if (!page->waiting) {
        send_changes(context);
    }
    int place = catalogue_find_track(&tracks->all, page->key);
    if (place < 0 || !page->waiting) {
        turn_to(context, place < 0 ? int_min(page->place, tracks->all.track_count - 1) : place);
    } else {
        page->place = place;
    }
}

static outcome_t refuse(context_t *context, const char *why) {
    fault_set(&((page_t *)context->own)->remark, "%s", why);
    screen_cue(context, CUE_REFUSE);
    return OUTCOME_STAY;
}

static track_look_t look_of(const context_t *context, const page_t *page) {
    return page->edit.has_look ? page->edit.look : track_of(context, page)->look;
}

static void restyle(const context_t *context, page_t *page) {
    const cabinet_track_t *track = track_of(context, page);
    track_look_t look = (look_of(context, page) + 1) % TRACK_LOOK_COUNT;
    page->edit.look = track->built_in[0] ? tracks_next_look(look_of(context, page), 1) : look;
    page->edit.has_look = true;
}

static outcome_t change(context_t *context) {
    page_t *page = context->own;
    const cabinet_track_t *track = track_of(context, page);
    bool is_last = !page->edit.hidden && context->catalogue.track_count <= 1;
    if (page->row >= ROW_SHOWN && is_last) {
        return refuse(context, "This is the only track left to race.");
    }
    if (page->row == ROW_DELETE && track->built_in[0]) {
        return refuse(context, "This track is built in. Hide it instead.");
    }
    screen_cue(context, CUE_CHOOSE);
    if (page->row == ROW_NAME || page->row == ROW_DELETE) {
        memcpy(context->tracks.title, page->edit.title[0] ? page->edit.title : track->title,
               sizeof track->title);
        send_changes(context);
        return page->row == ROW_NAME ? OUTCOME_RENAME : OUTCOME_DELETE;
    }
    if (page->row == ROW_LOOK) {
        restyle(context, page);
    }
    page->edit.reversed ^= page->row == ROW_WAY;
    page->edit.hidden ^= page->row == ROW_SHOWN;
    page->unsent = true;
    return OUTCOME_STAY;
}

static outcome_t resume(context_t *context, outcome_t outcome) {
    page_t *page = context->own;
    if (outcome == OUTCOME_DONE && page->row == ROW_NAME) {
        memcpy(page->edit.title, context->tracks.title, sizeof page->edit.title);
        page->unsent = true;
        send_changes(context);
    } else if (outcome == OUTCOME_DONE) {
        tracks_ask(context, (tracks_request_t){TRACKS_DELETE, .key = page->key});
        page->waiting = true;
        page->row = ROW_TRACK;
    }
    return OUTCOME_STAY;
}

static outcome_t tick(context_t *context) {
    page_t *page = context->own;
    press_t press = tracks_press(context);
    keep_up(context);
    if (press.back || !page->key) {
        send_changes(context);
        return screen_back(context);
    }
    if (press.step || press.choose) {
        page->remark.text[0] = 0;
    }
    // A wheel has only left and right, for the rows, and turns the page with A.
    int turn = press.choose && page->row == ROW_TRACK ? 1 : press.sideways ? 0 : press.x;
    if (turn) {
        send_changes(context);
        turn_to(context, page->place + turn);
        screen_cue(context, CUE_MOVE);
        return OUTCOME_STAY;
    }
    screen_move_cursor(context, &page->row, press.step, ROWS);
    return press.choose ? change(context) : OUTCOME_STAY;
}

// ---- Drawing

static void draw_rows(const context_t *context, const ui_t *ui, rect_t area) {
    enum { LOOSEST = 22 };
    const page_t *page = context->own;
    const cabinet_track_t *track = track_of(context, page);
    char place[32];
    snprintf(place, sizeof place, "%d of %d", page->place + 1, context->tracks.all.track_count);
    const char *const rows[ROWS][2] = {
        {TEXT_LEFT_ARROW " " TEXT_RIGHT_ARROW, place},
        {"RENAME", ""},
        {"LOOK", tracks_look_name(look_of(context, page))},
        {"REVERSED", page->edit.reversed ? "YES" : "NO"},
        {"HIDDEN", page->edit.hidden ? "YES" : "NO"},
        {"DELETE", track->built_in[0] ? "built in" : ""},
    };
    int pitch = int_min(LOOSEST, (area.height + 2) / ROWS);
    area = ui_middle(area, 200, ROWS * pitch - 2);
    for (int row = 0; row < ROWS; row++) {
        bool chosen = row == page->row;
        rect_t box = {area.x, area.y + row * pitch + ui_arrival(ui, row), area.width, pitch - 2};
        int y = box.y + (box.height - TEXT_HEIGHT) / 2;
        ui_box(ui, box, 4, chosen ? COLOUR_YELLOW : COLOUR_INK);
        text_style_t style = {.colour = chosen ? COLOUR_INK : COLOUR_MIST, .bold = chosen};
        ui_text(ui, box.x + 5, y, style, "%s", rows[row][0]);
        style = (text_style_t){.colour = chosen ? COLOUR_INK : COLOUR_CREAM, .align = TEXT_RIGHT};
        ui_text(ui, box.x + box.width - 5, y, style, "%s", rows[row][1]);
    }
}

static const char *remark_of(const page_t *page) {
    static const char *const hints[ROWS] = {
        "Left and right show the other tracks.",           "Its records stay with it.",
        "The scenery changes, and the race does not.",     "Each way round has its own records.",
        "A hidden track is kept, but is not in the menu.", "Takes the track off this cabinet.",
    };
    return page->remark.text[0] ? page->remark.text : hints[page->row];
}

static void draw(context_t *context, const ui_t *ui) {
    const page_t *page = context->own;
    const cabinet_track_t *track = track_of(context, page);
    ui_backdrop(ui, PARTS_TINT);
    rect_t area = ui->body, halves[2];
    int words = ui_paragraph_height(ui, area.width - 8, remark_of(page)) + 3;
    int least = area.width < 280 ? 2 * TEXT_LINE + 3 : 16;
    rect_t caption = parts_cut_bottom(&area, least);
    parts_halve(ui, area, halves);
    rect_t picture = ui_middle(halves[0], halves[0].width, halves[0].width * 2 / 3 + 18);
    rect_t name = parts_cut_bottom(&picture, 17);
    rect_t pixels = parts_picture(ui, picture, track->thumbnail);
    if (page->edit.hidden) {
        canvas_fill(ui->canvas, pixels, COLOUR_ALPHA(COLOUR_INK, 170));
        ui_line(ui, picture, picture.y + picture.height / 2 - TEXT_HEIGHT, ui_headline(2),
                "HIDDEN");
    }
    ui_line(ui, name, name.y + 2, ui_headline(2),
            page->edit.title[0] ? page->edit.title : track->title);
    draw_rows(context, ui, halves[1]);
    // A long remark grows over the rest.
    int more = int_clamp(words - least, 0, area.height);
    caption.y -= more;
    caption.height += more;
    parts_caption(ui, caption, page->remark.text[0] ? COLOUR_YELLOW : COLOUR_CREAM,
                  remark_of(page));
    ui_header(ui, "TRACKS");
    ui_footer(ui, page->row == ROW_TRACK ? "NEXT" : "CHANGE", "BACK",
              page->waiting ? "SAVING..." : NULL);
}

const screen_t screen_track_page = {.name = "track-page",
                                    .zone = ZONE_TRACKS,
                                    .seconds = 60,
                                    .tick = tick,
                                    .draw = draw,
                                    .state_size = sizeof(page_t),
                                    .enter = enter,
                                    .resume = resume};

// ---- The question before deleting

static outcome_t tick_delete(context_t *context) {
    int *cursor = context->own;
    press_t press = tracks_press(context);
    screen_move_cursor(context, cursor, press.repeat ? 0 : press.step, 2);
    if (press.choose && *cursor) {
        return screen_done(context);
    }
    return press.choose || press.back ? screen_back(context) : OUTCOME_STAY;
}

static void draw_delete(context_t *context, const ui_t *ui) {
    ui_backdrop(ui, PARTS_TINT);
    rect_t card = ui_dialog(ui, 220, 90, COLOUR_RED);
    parts_choices(ui, parts_cut_bottom(&card, PARTS_CHOICE_HEIGHT),
                  (const char *const[]){"KEEP IT", "DELETE IT"}, 2, *(const int *)context->own);
    ui_line(ui, card, card.y + 2, ui_heading(2), "DELETE THIS?");
    ui_line(ui, card, card.y + 28, (text_style_t){0}, context->tracks.title);
}

const screen_t screen_track_delete = {.name = "track-delete",
                                      .zone = ZONE_TRACKS,
                                      .seconds = 30,
                                      .tick = tick_delete,
                                      .draw = draw_delete,
                                      .state_size = sizeof(int)};
