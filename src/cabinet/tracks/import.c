// Going through the new pictures on a USB stick: each beside the road that was understood.
#include "cabinet/screen.h"
#include "cabinet/tracks/parts.h"
#include "gfx/draw.h"

#include <stdio.h>

// A stick that is left in must not hold up attract mode for long at each start.
enum { UNATTENDED_TICKS = 30 * SECOND, UNATTENDED_NOTICE_TICKS = 6 * SECOND };

typedef enum { STEP_NOTICE, STEP_LISTING, STEP_READING, STEP_CHOOSING, STEP_KEEPING } step_t;
typedef enum { CHOICE_KEEP, CHOICE_OTHER, CHOICE_SKIP, CHOICES } choice_t;

typedef struct {
    step_t step;
    int stick; // that is being gone through
    int picture, picture_count, kept;
    tracks_answer_t shown;
    fault_t notice;
    int cursor;
    bool attended;
    int waited_ticks; // for a player, since the step began
} import_t;

static void give_notice(import_t *import, const char *text) {
    fault_set(&import->notice, "%s", text);
    import->step = STEP_NOTICE;
    import->waited_ticks = 0;
}

static void meet_stick(context_t *context) {
    import_t *import = context->own;
    tracks_t *tracks = &context->tracks;
    bool was_pulled = import->stick;
    import->stick = tracks->stick;
    tracks->stick_shown = tracks->stick;
    if (tracks->stick == TRACKS_FOREIGN_STICK) {
        give_notice(import, "This stick cannot be read. Use one formatted as FAT or exFAT.");
    } else if (tracks->stick) {
        tracks_ask(context, (tracks_request_t){TRACKS_LIST_STICK});
        import->step = STEP_LISTING;
    } else if (was_pulled) {
        give_notice(import, "The stick is out, and no harm is done. Plug it in to carry on.");
    } else if (context->can_quit) { // only the cabinet's service has sticks mounted for it
        give_notice(import, "Draw a loop, take a photo of it and put that in the tracks folder, "
                            "which 'omnibus doctor' names.");
    } else {
        give_notice(import, "Draw a loop, take a photo of it and put that on a USB stick. Then "
                            "plug the stick in.");
    }
}

static void ask_about_picture(context_t *context, tracks_request_kind_t kind, int reading) {
    import_t *import = context->own;
    tracks_ask(context, (tracks_request_t){kind, .picture = import->picture, .reading = reading});
    import->step = kind == TRACKS_KEEP_PICTURE ? STEP_KEEPING : STEP_READING;
}

static outcome_t leave(const import_t *import) {
    return import->kept ? OUTCOME_DONE : OUTCOME_BACK;
}

static outcome_t go_to_picture(context_t *context, int picture) {
    import_t *import = context->own;
    import->picture = picture;
    import->shown = (tracks_answer_t){0};
    import->cursor = 0;
    if (picture == import->picture_count) {
        return leave(import);
    }
    ask_about_picture(context, TRACKS_READ_PICTURE, 0);
    return OUTCOME_STAY;
}

static int list_choices(const import_t *import, choice_t choices[CHOICES]) {
    int count = 0;
    if (import->shown.succeeded) {
        choices[count++] = CHOICE_KEEP;
    }
    if (import->shown.reading_count > 1) {
        choices[count++] = CHOICE_OTHER;
    }
    choices[count++] = CHOICE_SKIP;
    return count;
}

static outcome_t take_answer(context_t *context, const tracks_answer_t *answer) {
    import_t *import = context->own;
    screen_restart_timer(context);
    import->waited_ticks = 0;
    if (import->step == STEP_READING) {
        import->shown = *answer;
        if (import->notice.text[0]) { // on the stick as a whole
            fault_set(&import->shown.message, "%s %s", import->notice.text, answer->message.text);
            import->notice.text[0] = 0;
        }
        import->step = STEP_CHOOSING;
        choice_t choices[CHOICES];
        import->cursor = int_min(import->cursor, list_choices(import, choices) - 1);
        return OUTCOME_STAY;
    }
    if (!answer->succeeded) {
        give_notice(import, answer->message.text);
        screen_cue(context, CUE_REFUSE);
        return OUTCOME_STAY;
    }
    if (import->step == STEP_KEEPING) {
        import->kept++;
        context->tracks.newest = answer->key;
        return go_to_picture(context, import->picture + 1);
    }
    import->picture_count = answer->picture_count;
    if (!answer->picture_count) {
        give_notice(import, "There are no new pictures on this stick. It is safe to pull out.");
        return OUTCOME_STAY;
    }
    import->notice = answer->message;
    return go_to_picture(context, 0);
}

static outcome_t choose(context_t *context, press_t press) {
    import_t *import = context->own;
    choice_t choices[CHOICES];
    screen_move_cursor(context, &import->cursor, press.step, list_choices(import, choices));
    if (!press.choose) {
        return OUTCOME_STAY;
    }
    screen_cue(context, CUE_CHOOSE);
    int reading = import->shown.reading;
    if (choices[import->cursor] == CHOICE_KEEP) {
        ask_about_picture(context, TRACKS_KEEP_PICTURE, reading);
    } else if (choices[import->cursor] == CHOICE_OTHER) {
        ask_about_picture(context, TRACKS_READ_PICTURE, reading % import->shown.reading_count + 1);
    } else {
        return go_to_picture(context, import->picture + 1);
    }
    return OUTCOME_STAY;
}

static outcome_t tick(context_t *context) {
    import_t *import = context->own;
    const tracks_t *tracks = &context->tracks;
    press_t press = tracks_press(context);
    import->attended |= press.choose || press.step;
    bool is_waiting = import->step != STEP_NOTICE && import->step != STEP_CHOOSING;
    if (is_waiting && tracks->answer) {
        return take_answer(context, tracks->answer);
    }
    // A copy that is under way has its own answer, and may yet succeed.
    if (tracks->stick != import->stick && import->step != STEP_KEEPING) {
        if (!tracks->stick && import->kept) {
            return leave(import);
        }
        meet_stick(context);
    }
    if ((press.back && import->step != STEP_KEEPING) ||
        (press.choose && import->step == STEP_NOTICE)) {
        screen_cue(context, CUE_BACK);
        return leave(import);
    }
    import->waited_ticks += !is_waiting;
    int patience = import->step == STEP_NOTICE ? UNATTENDED_NOTICE_TICKS : UNATTENDED_TICKS;
    if (tracks->unasked && !import->attended && import->waited_ticks > patience) {
        return OUTCOME_TIME_UP;
    }
    return import->step == STEP_CHOOSING ? choose(context, press) : OUTCOME_STAY;
}

// ---- Drawing

static void ring_gap(const ui_t *ui, const tracks_answer_t *shown, rect_t pixels) {
    canvas_t canvas = canvas_view(ui->canvas, pixels);
    float unit = (float)ui->unit, radius = (9 + 2 * ui_wave(ui, 40)) * unit;
    for (int end = 0; end < 2; end++) {
        vec2_t at = vec2_scale(shown->gap[end], (float)pixels.width / (float)shown->road.width);
        draw_ring(&canvas, at, radius, 4 * unit, COLOUR_WHITE);
        draw_ring(&canvas, at, radius, 2 * unit, COLOUR_RED);
    }
}

static void draw_notice(const ui_t *ui, rect_t area, colour_t colour, const char *text) {
    area = ui_middle(area, 280, 120);
    int height = ui_paragraph_height(ui, area.width - 8, text) + 10;
    parts_caption(ui, parts_cut_bottom(&area, int_min(height, area.height - 34)), colour, text);
    parts_stick(ui, ui_centre(area));
}

static void draw_picture(const import_t *import, const ui_t *ui) {
    static const char *const names[CHOICES] = {"KEEP IT", "OTHER ROAD", "SKIP"};
    const tracks_answer_t *shown = &import->shown;
    choice_t choices[CHOICES];
    const char *offered[CHOICES];
    int count = list_choices(import, choices);
    for (int i = 0; i < count; i++) {
        offered[i] = choices[i] == CHOICE_OTHER && ui->width < 240 ? "OTHER" : names[choices[i]];
    }
    rect_t area = ui->body, halves[2];
    parts_choices(ui, parts_cut_bottom(&area, PARTS_CHOICE_HEIGHT), offered, count,
                  import->step == STEP_CHOOSING ? import->cursor : -1);
    colour_t colour = shown->succeeded ? COLOUR_CREAM : COLOUR_YELLOW;
    if (!shown->road.pixels) {
        draw_notice(ui, area, colour, shown->message.text);
        return;
    }
    int words = ui_paragraph_height(ui, area.width - 8, shown->message.text) + 3;
    parts_caption(ui, parts_cut_bottom(&area, int_clamp(words, 16, 3 * TEXT_LINE + 3)), colour,
                  shown->message.text);
    parts_halve(ui, area, halves);
    parts_picture(ui, halves[0], shown->picture);
    if (import->step != STEP_CHOOSING) {
        parts_busy(ui, halves[1],
                   import->step == STEP_KEEPING ? "Copying it..." : "Finding another road...");
        return;
    }
    rect_t pixels = parts_picture(ui, halves[1], shown->road);
    if (shown->has_gap) {
        ring_gap(ui, shown, pixels);
    }
}

static void draw(context_t *context, const ui_t *ui) {
    const import_t *import = context->own;
    char header[48] = "USB STICK";
    ui_backdrop(ui, PARTS_TINT);
    if (import->step == STEP_NOTICE) {
        draw_notice(ui, ui->body, COLOUR_CREAM, import->notice.text);
    } else if (import->step == STEP_LISTING) {
        parts_busy(ui, ui->body, "Looking for new pictures...");
    } else {
        snprintf(header, sizeof header, "PICTURE %d/%d", import->picture + 1,
                 import->picture_count);
        if (import->shown.title[0]) {
            draw_picture(import, ui);
        } else {
            parts_busy(ui, ui->body, "Finding the road...");
        }
    }
    ui_header(ui, header);
    ui_footer(ui, import->step == STEP_CHOOSING ? "CHOOSE" : NULL,
              import->step == STEP_KEEPING ? NULL : "DONE",
              import->step > STEP_LISTING ? import->shown.title : NULL);
}

static const char *selected(const context_t *context) {
    static const char *const steps[] = {"notice", "listing", "reading", "choosing", "keeping"};
    return steps[((const import_t *)context->own)->step];
}

const screen_t screen_import = {.name = "import",
                                .zone = ZONE_TRACKS,
                                .seconds = 120,
                                .tick = tick,
                                .draw = draw,
                                .state_size = sizeof(import_t),
                                .enter = meet_stick,
                                .selected = selected};
