// From a closed drawing to a saved track: its look, its name, and the saving.
#include "cabinet/screen.h"
#include "cabinet/screens/lobby.h"
#include "cabinet/tracks/parts.h"
#include "cabinet/ui/keyboard.h"
#include "cabinet/visit/credits.h"

#include <stdio.h>
#include <string.h>

// ---- Look

static void ask_about_drawing(context_t *context, tracks_request_kind_t kind) {
    const tracks_t *tracks = &context->tracks;
    tracks_request_t request = {
        .kind = kind, .edit = {.has_look = true, .look = tracks->look}, .drawing = tracks->drawing};
    memcpy(request.edit.title, tracks->title, sizeof tracks->title);
    tracks_ask(context, request);
}

static void enter_look(context_t *context) {
    if (context->tracks.look == TRACK_LOOK_PICTURE) {
        context->tracks.look = TRACK_LOOK_MEADOW;
    }
    ask_about_drawing(context, TRACKS_PREVIEW_DRAWING);
}

// Most players will take it, so it should be worth having.
static void suggest_title(context_t *context) {
    static const char *const firsts[] = {"Wiggly", "Zippy",  "Bumpy", "Loopy",  "Twisty", "Speedy",
                                         "Dizzy",  "Bouncy", "Lucky", "Mighty", "Sneaky", "Jolly"};
    static const char *const seconds[TRACK_LOOK_COUNT][2] = {
        [TRACK_LOOK_MEADOW] = {"Meadow", "Lane"},  [TRACK_LOOK_SEASIDE] = {"Beach", "Bay"},
        [TRACK_LOOK_DESERT] = {"Dunes", "Canyon"}, [TRACK_LOOK_SNOW] = {"Glacier", "Peak"},
        [TRACK_LOOK_CITY] = {"Street", "Square"},  [TRACK_LOOK_MOON] = {"Crater", "Orbit"}};
    tracks_t *tracks = &context->tracks;
    const char *first = firsts[rng_below(&context->rng, COUNT_OF(firsts))];
    const char *second = seconds[tracks->look][rng_below(&context->rng, 2)];
    snprintf(tracks->title, sizeof tracks->title, "%s %s", first, second ? second : "Road");
}

static outcome_t tick_look(context_t *context) {
    image_t *preview = context->own; // the last that came
    tracks_t *tracks = &context->tracks;
    press_t press = tracks_press(context);
    if (press.choose) {
        suggest_title(context);
        return screen_done(context);
    }
    if (press.back) {
        return screen_back(context);
    }
    if (press.step) {
        tracks->look = tracks_next_look(tracks->look, press.step);
        screen_cue(context, CUE_MOVE);
    }
    // One request at a time, so that the picture on show stays whole.
    if (tracks->answer) {
        *preview = tracks->answer->road;
        if (tracks->request.edit.look != tracks->look) {
            ask_about_drawing(context, TRACKS_PREVIEW_DRAWING);
        }
    }
    return OUTCOME_STAY;
}

static void draw_look(context_t *context, const ui_t *ui) {
    const image_t *preview = context->own;
    ui_backdrop(ui, PARTS_TINT);
    rect_t area = ui_middle(ui->body, ui->body.width, ui->body.width + 60);
    rect_t name = ui_middle(parts_cut_bottom(&area, 26), 150, 26);
    if (preview->pixels) {
        parts_picture(ui, area, *preview);
    } else {
        parts_busy(ui, area, "Planting the trees...");
    }
    ui_card(ui, name, COLOUR_YELLOW);
    ui_line(ui, rect_inset(name, 5), name.y + 6, ui_heading(2),
            tracks_look_name(context->tracks.look));
    ui_arrows(ui, ui_centre(name), vec2(1, 0), 85 + 2 * ui_wave(ui, 50));
    ui_header(ui, "PICK A LOOK");
    ui_footer(ui, "PICK", "BACK", NULL);
}

const screen_t screen_track_look = {.name = "track-look",
                                    .zone = ZONE_TRACKS,
                                    .seconds = 60,
                                    .tick = tick_look,
                                    .draw = draw_look,
                                    .state_size = sizeof(image_t),
                                    .enter = enter_look};

// ---- Name. The Tracks page uses this too.

static void enter_name(context_t *context) {
    *(keyboard_t *)context->own = keyboard_begin(context->tracks.title, TRACKS_LONGEST_TITLE);
}

static outcome_t tick_name(context_t *context) {
    keyboard_t *keyboard = context->own;
    int result = keyboard_press(keyboard, tracks_press(context));
    if (result == KEYBOARD_DONE) {
        memcpy(context->tracks.title, keyboard->text, sizeof context->tracks.title);
        return screen_done(context);
    }
    if (result < KEYBOARD_IDLE) {
        screen_cue(context, (cue_kind_t)result);
    }
    return result == KEYBOARD_CANCELLED ? screen_back(context) : OUTCOME_STAY;
}

static void draw_name(context_t *context, const ui_t *ui) {
    ui_backdrop(ui, PARTS_TINT);
    keyboard_draw(context->own, ui);
    ui_header(ui, "NAME IT");
}

#define NAMING(name)                                                                               \
    { name, ZONE_TRACKS, 60, tick_name, NULL, draw_name, sizeof(keyboard_t), enter_name }

const screen_t screen_track_name = NAMING("track-name"),
               screen_track_rename = NAMING("track-rename");

// ---- Saving

static void enter_saving(context_t *context) {
    ask_about_drawing(context, TRACKS_SAVE_DRAWING);
}

static outcome_t tick_saving(context_t *context) {
    tracks_t *tracks = &context->tracks;
    press_t press = tracks_press(context);
    if (tracks->answer && tracks->answer->succeeded) {
        tracks->drawing.count = 0;
        tracks->newest = tracks->answer->key;
        return OUTCOME_DONE;
    }
    return tracks->answer && (press.choose || press.back) ? screen_back(context) : OUTCOME_STAY;
}

static void draw_saving(context_t *context, const ui_t *ui) {
    const tracks_answer_t *answer = context->tracks.answer;
    bool failed = answer && !answer->succeeded;
    ui_backdrop(ui, PARTS_TINT);
    if (failed) {
        parts_caption(ui, ui_middle(ui->body, 280, 110), COLOUR_CREAM, answer->message.text);
    } else {
        parts_busy(ui, ui->body, "Saving your track...");
    }
    ui_header(ui, failed ? "NOT SAVED" : "SAVING");
    ui_footer(ui, NULL, failed ? "BACK" : NULL, NULL);
}

const screen_t screen_track_saving = {.name = "track-saving",
                                      .zone = ZONE_TRACKS,
                                      .seconds = 120,
                                      .tick = tick_saving,
                                      .draw = draw_saving,
                                      .enter = enter_saving};

// ---- The new track, drawn or imported

static outcome_t tick_new(context_t *context) {
    press_t press = tracks_press(context);
    if (context->age < SECOND / 2) { // against a player who is still pressing A
        return OUTCOME_STAY;
    }
    if (press.choose && tracks_can_race(context)) {
        tracks_pick(context, context->tracks.newest);
        if (context->visit.seats) {
            screen_cue(context, CUE_CHOOSE);
            return OUTCOME_RACE;
        }
        context->visit.has_picked = lobby_welcome(context);
        return context->visit.has_picked ? OUTCOME_JOINED : OUTCOME_STAY;
    }
    return press.choose || press.back ? screen_back(context) : OUTCOME_STAY;
}

static void draw_new(context_t *context, const ui_t *ui) {
    const cabinet_track_t *track = tracks_find(context, context->tracks.newest);
    ui_backdrop(ui, PARTS_TINT);
    rect_t area = ui_middle(ui->body, ui->body.width, ui->body.width + 40);
    rect_t name = parts_cut_bottom(&area, 20);
    area.y += ui_arrival(ui, 0);
    parts_picture(ui, area, track->thumbnail);
    ui_line(ui, name, name.y + 3 + ui_arrival(ui, 2), ui_headline(2), track->title);
    ui_header(ui, "READY TO RACE");
    ui_footer(ui, tracks_can_race(context) ? "RACE IT" : NULL, "DONE", credits_note(context).text);
}

const screen_t screen_track_new = {
    .name = "track-new", .zone = ZONE_TRACKS, .seconds = 30, .tick = tick_new, .draw = draw_new};
