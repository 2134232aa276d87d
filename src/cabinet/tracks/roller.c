// Drawing a track by steering a road roller.
#include "cabinet/screen.h"
#include "cabinet/tracks/parts.h"
#include "gfx/draw.h"

enum {
    STEP_TICKS = 10,
    HOMING_STEP_TICKS = 3,
    UNDO_STEP_TICKS = 6,
    CLOSES_WITHIN = 3, // cells from home
    CHEER_TICKS = 50,
    PUSHED = 48,
    PIECES = 3, // of road to a cell
    MAP_PIXELS = 26 * 18 * 23 * 23,
};

typedef struct {
    float at;     // the roller, in cells along the drawing; it follows the last one laid
    float speed;  // with which it does so
    bool homing;  // it is closing the loop
    bool stuck;   // against the way that the stick points
    bool undoing; // B was pressed on this screen, and is not left over from the last
    int closed_ticks;

    // The road is painted once into this, and again only where the roller has been.
    canvas_t map;
    float painted_at;
    uint32_t pixels[MAP_PIXELS];
} roller_t;

static float tip_of(const drawing_t *drawing) {
    return (float)(drawing->laid - 1);
}

// Somebody who only presses A must not fill the menu with the same small loop.
static bool can_finish(const drawing_t *drawing) {
    return drawing->laid >= 2 * DRAWING_START_CELLS;
}

static void enter(context_t *context) {
    roller_t *roller = context->own;
    drawing_t *drawing = &context->tracks.drawing;
    if (!drawing->count) {
        drawing_begin(drawing, context->shape < 1000);
    }
    // A finished loop is opened again, far enough that it does not close by itself.
    while (drawing->count - drawing->laid <= CLOSES_WITHIN && drawing_undo(drawing)) {
    }
    roller->at = tip_of(drawing);
}

// The heading that a player asks for, or -1. A wheel steers while its pedal is down.
static int wanted_heading(const context_t *context) {
    static const int headings[3][3] = {{5, 6, 7}, {4, -1, 0}, {3, 2, 1}};
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        controls_t controls = context->input.seats[seat];
        int x = (controls.x >= PUSHED) - (controls.x <= -PUSHED);
        int y = (controls.y >= PUSHED) - (controls.y <= -PUSHED);
        if (!(context->input.sideways >> seat & 1)) {
            if (x || y) {
                return headings[y + 1][x + 1];
            }
        } else if (controls.buttons & BUTTON_A) {
            return int_wrap(drawing_heading(&context->tracks.drawing) + x, DRAWING_HEADINGS);
        }
    }
    return -1;
}

static void take_next_step(context_t *context, roller_t *roller) {
    drawing_t *drawing = &context->tracks.drawing;
    int heading = wanted_heading(context);
    bool was_stuck = roller->stuck;
    roller->stuck = false;
    if (roller->homing) {
        drawing_roll_home(drawing);
        roller->speed = 1.0f / HOMING_STEP_TICKS;
    } else if (keys_held(&context->keys, BUTTON_B)) {
        if (roller->undoing && drawing_undo(drawing)) {
            screen_cue(context, CUE_BACK);
        }
        roller->speed = 1.0f / UNDO_STEP_TICKS;
    } else if (heading >= 0) {
        roller->stuck = !drawing_roll(drawing, heading);
        if (!roller->stuck || !was_stuck) {
            screen_cue(context, roller->stuck ? CUE_REFUSE : CUE_MOVE);
        }
        roller->speed = (drawing_heading(drawing) % 2 ? 0.75f : 1) / STEP_TICKS;
        roller->homing = drawing->count - drawing->laid <= CLOSES_WITHIN;
    }
}

static outcome_t tick(context_t *context) {
    roller_t *roller = context->own;
    drawing_t *drawing = &context->tracks.drawing;
    press_t press = tracks_press(context);
    bool is_closed = drawing->laid == drawing->count;
    // It ends by rolling on to the road that it began with.
    float goal = tip_of(drawing) + (float)is_closed;
    roller->at += float_clamp(goal - roller->at, -roller->speed, roller->speed);
    bool has_arrived = float_abs(goal - roller->at) < 0.001f;
    if (is_closed) {
        if (has_arrived && roller->closed_ticks++ == 0) {
            screen_cue(context, CUE_CHOOSE);
        }
        return roller->closed_ticks > CHEER_TICKS ? OUTCOME_DONE : OUTCOME_STAY;
    }
    if (press.back) {
        roller->homing = false;
        roller->undoing = true;
        if (!drawing_undo(drawing)) {
            return screen_back(context);
        }
        screen_cue(context, CUE_BACK);
        roller->speed = 0.5f / UNDO_STEP_TICKS;
    } else if (!roller->homing && (press.start || (press.choose && !press.sideways))) {
        roller->homing = can_finish(drawing);
        screen_cue(context, roller->homing ? CUE_CHOOSE : CUE_REFUSE);
    } else if (has_arrived) {
        take_next_step(context, roller);
    }
    return OUTCOME_STAY;
}

// ---- Drawing

static bool is_near_canvas(const drawing_view_t *view, vec2_t point) {
    return point.x > -view->cell && point.x < (float)view->canvas.width + view->cell &&
           point.y > -view->cell && point.y < (float)view->canvas.height + view->cell;
}

static void paint_start_line(const drawing_view_t *view) {
    enum { SQUARES = 4 };
    int side = int_max(2, float_round(view->cell * 0.8f / SQUARES));
    vec2_t middle = drawing_place(view, DRAWING_START_LINE);
    for (int i = 0; i < 2 * SQUARES; i++) {
        rect_t square = {float_floor(middle.x) + (i / SQUARES - 1) * side,
                         float_floor(middle.y) + (i % SQUARES - SQUARES / 2) * side, side, side};
        canvas_fill(&view->canvas, square, (i + i / SQUARES) % 2 ? COLOUR_INK : COLOUR_WHITE);
    }
}

// Kerbs, then road, then dashes, so that a crossing is open.
static void paint_road(const drawing_view_t *view, float end) {
    for (int layer = 0; layer < 3; layer++) {
        for (int piece = 0; (float)piece < end * PIECES; piece++) {
            vec2_t from = drawing_place(view, (float)piece / PIECES);
            if (!is_near_canvas(view, from) || (layer == 2 && piece % PIECES)) {
                continue;
            }
            const float widths[] = {1.15f, DRAWING_ROAD_WIDTH - 0.05f, 0.09f};
            const colour_t colours[] = {COLOUR_CREAM, PARTS_ROAD, COLOUR_CREAM};
            draw_line(&view->canvas, from,
                      drawing_place(view, float_min(end, (float)(piece + 1) / PIECES)),
                      widths[layer] * view->cell, colours[layer]);
        }
    }
    paint_start_line(view);
}

static void paint_map(const roller_t *roller, const drawing_t *drawing, int cell, rect_t area) {
    area = canvas_clip(&roller->map, area);
    drawing_view_t view = {drawing, canvas_view(&roller->map, area), (float)cell,
                           vec2((float)-area.x, (float)-area.y)};
    int stripe = 2 * cell;
    for (int x = area.x / stripe * stripe; x < area.x + area.width; x += stripe) {
        canvas_fill(&view.canvas, (rect_t){x - area.x, 0, stripe, area.height},
                    x / stripe % 2 ? PARTS_GRASS : colour_lighten(PARTS_GRASS, 0.07f));
    }
    paint_road(&view, roller->at);
}

static void update_map(roller_t *roller, const drawing_t *drawing, int cell) {
    vec2_t size = vec2_scale(drawing_size(drawing), (float)cell);
    if (roller->map.width != (int)size.x) {
        roller->map = (canvas_t){roller->pixels, (int)size.x, (int)size.y, (int)size.x};
        paint_map(roller, drawing, cell, canvas_bounds(&roller->map));
    } else if (roller->painted_at != roller->at) {
        // A step also bends the two cells of road behind it.
        float reach = 3 + 1.5f * float_abs(roller->at - roller->painted_at);
        vec2_t middle = vec2_scale(drawing_point(drawing, roller->at), (float)cell);
        int half = float_round(reach * (float)cell);
        paint_map(roller, drawing, cell,
                  (rect_t){(int)middle.x - half, (int)middle.y - half, 2 * half, 2 * half});
    } else {
        return;
    }
    roller->painted_at = roller->at;
}

static void draw_way_home(const drawing_view_t *view, const ui_t *ui, float from) {
    const float spacing = 0.75f;
    float march = ui->clock / 30 - (float)float_floor(ui->clock / 30);
    for (int dot = 1;; dot++) {
        float along = from + ((float)dot + march) * spacing;
        if (along > (float)view->drawing->count - 0.5f) {
            break;
        }
        draw_disc(&view->canvas, drawing_place(view, along), float_max(1.3f, 0.14f * view->cell),
                  COLOUR_ALPHA(COLOUR_CREAM, 220));
    }
}

static const char *advice(const context_t *context, const roller_t *roller) {
    if (roller->homing) {
        return NULL;
    }
    if (roller->stuck) {
        return "NO ROOM";
    }
    return context->input.sideways ? "STEER HOME" : "STICK ROLLS";
}

static void draw(context_t *context, const ui_t *ui) {
    roller_t *roller = context->own;
    const drawing_t *drawing = &context->tracks.drawing;
    ui_backdrop(ui, PARTS_TINT);
    vec2_t size = drawing_size(drawing);
    rect_t room = ui_pixels(ui, (rect_t){5, ui->body.y + 2, ui->width - 10, ui->body.height - 2});
    int cell = int_min(room.width / (int)size.x, room.height / (int)size.y);
    while (cell * cell * (int)(size.x * size.y) > MAP_PIXELS) {
        cell--;
    }
    update_map(roller, drawing, cell);
    rect_t place = ui_middle(room, roller->map.width, roller->map.height);
    draw_panel(ui->canvas, rect_inset(place, -3 * ui->unit), ui->unit, COLOUR_NIGHT, COLOUR_CREAM);
    canvas_copy(ui->canvas, place.x, place.y, &roller->map);

    drawing_view_t view = {drawing, canvas_view(ui->canvas, place), (float)cell};
    draw_way_home(&view, ui, roller->at);
    vec2_t ahead = drawing_ahead(&view, roller->at, 0.1f);
    float shake = roller->stuck ? 0.08f * view.cell * ui_wave(ui, 8) : 0;
    parts_roller(&view.canvas, vec2_step(drawing_place(&view, roller->at), ahead, shake), ahead,
                 1.2f * view.cell, 2 * roller->at);
    if (roller->closed_ticks) {
        ui_line(ui, ui->body, ui->height / 2 - 10, ui_headline(3), "A LOOP!");
    }
    ui_header(ui, "DRAW A TRACK");
    ui_footer(ui,
              context->input.sideways ? "ROLL"
              : can_finish(drawing)   ? "FINISH"
                                      : NULL,
              drawing->laid == DRAWING_START_CELLS ? "BACK" : "UNDO", advice(context, roller));
}

const screen_t screen_roller = {.name = "roller",
                                .zone = ZONE_TRACKS,
                                .seconds = 120,
                                .tick = tick,
                                .draw = draw,
                                .state_size = sizeof(roller_t),
                                .enter = enter};
