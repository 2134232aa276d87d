// The way in to the track screens.
#include "cabinet/screen.h"
#include "cabinet/tracks/parts.h"
#include "gfx/draw.h"
#include "math/angle.h"

enum { ITEM_DRAW, ITEM_IMPORT, ITEM_PAGE, ITEMS };

static const struct {
    const char *title, *blurb;
    outcome_t outcome;
} items[ITEMS] = {
    {"DRAW ONE", "Steer a road roller, then race on your own road.", OUTCOME_DRAW},
    {"USB STICK", "Race on a photo of a loop that you drew.", OUTCOME_IMPORT},
    {"CHANGE ONE", "Rename, restyle, reverse, hide or delete a track.", OUTCOME_TRACK_PAGE},
};

static void draw_roller_at_work(const ui_t *ui, rect_t area) {
    enum { PIECES = 40, LAP_TICKS = 420 };
    canvas_t canvas = canvas_view(ui->canvas, ui_pixels(ui, area));
    rect_t whole = canvas_bounds(&canvas);
    vec2_t middle = ui_centre(whole);
    float width = 0.15f * (float)int_min(whole.width, whole.height);
    float done = 0.15f + 0.8f * (float)(float_floor(ui->clock) % LAP_TICKS) / LAP_TICKS;
    vec2_t points[PIECES + 1];
    for (int i = 0; i <= PIECES; i++) {
        float angle = ANGLE_TURN * (0.3f - done * (float)i / PIECES);
        float reach = 0.29f + 0.05f * angle_sin(3 * angle);
        points[i] = vec2(middle.x + 1.1f * reach * (float)whole.width * angle_cos(angle),
                         middle.y + reach * (float)whole.height * angle_sin(angle));
    }
    canvas_fill(&canvas, canvas_bounds(&canvas), PARTS_GRASS);
    for (int i = 0; i < 2 * PIECES; i++) {
        draw_line(&canvas, points[i % PIECES], points[i % PIECES + 1],
                  i < PIECES ? 1.25f * width : width, i < PIECES ? COLOUR_CREAM : PARTS_ROAD);
    }
    parts_roller(&canvas, points[PIECES],
                 vec2_normalise(vec2_sub(points[PIECES], points[PIECES - 1])), 1.3f * width,
                 ui->clock / 12);
}

static outcome_t tick(context_t *context) {
    int *cursor = context->own;
    press_t press = tracks_press(context);
    screen_move_cursor(context, cursor, press.step, ITEMS);
    if (press.choose) {
        context->tracks.unasked = false;
        screen_cue(context, CUE_CHOOSE);
        return items[*cursor].outcome;
    }
    return press.back ? screen_back(context) : OUTCOME_STAY;
}

static void draw(context_t *context, const ui_t *ui) {
    int cursor = *(const int *)context->own;
    ui_backdrop(ui, PARTS_TINT);
    rect_t area = ui->body, halves[2];
    parts_caption(ui, parts_cut_bottom(&area, area.width < 280 ? 2 * TEXT_LINE + 3 : 16),
                  COLOUR_CREAM, items[cursor].blurb);
    parts_halve(ui, area, halves);
    rect_t picture = ui_middle(halves[0], halves[0].height * 3 / 2, halves[0].width * 3 / 4);
    const cabinet_track_t *track = tracks_find(context, context->visit.pick.track);
    parts_picture(ui, picture, cursor == ITEM_PAGE ? track->thumbnail : (image_t){0});
    if (cursor == ITEM_DRAW) {
        draw_roller_at_work(ui, rect_inset(picture, 3));
    } else if (cursor == ITEM_IMPORT) {
        parts_stick(ui, ui_centre(picture));
    }
    rect_t list = ui_middle(halves[1], 220, ITEMS * 36);
    int pitch = list.height / ITEMS;
    for (int item = 0; item < ITEMS; item++) {
        ui_choice(ui,
                  (rect_t){list.x, list.y + item * pitch + 2 + ui_arrival(ui, item), list.width,
                           pitch - 4},
                  items[item].title, item == cursor);
    }
    ui_header(ui, "TRACKS");
    ui_footer(ui, "CHOOSE", "BACK", NULL);
}

static const char *selected(const context_t *context) {
    return items[*(const int *)context->own].title;
}

const screen_t screen_track_menu = {.name = "track-menu",
                                    .zone = ZONE_TRACKS,
                                    .seconds = 45,
                                    .tick = tick,
                                    .draw = draw,
                                    .state_size = sizeof(int),
                                    .selected = selected};
