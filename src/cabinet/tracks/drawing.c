#include "cabinet/tracks/drawing.h"

#include "base/assert.h"
#include "gfx/draw.h"

#include <stdlib.h>
#include <string.h>

enum {
    GRID_CELLS = DRAWING_LONG_SIDE * DRAWING_SHORT_SIDE,
    STATES = GRID_CELLS * DRAWING_HEADINGS, // a cell, and the heading that it was entered on
    NO_ENTRY = 0xff,                        // as a set of headings that are barred
    STRAIGHT_COST = 5,
    DIAGONAL_COST = 7,
    TURN_COST = 2,
};

static const drawing_cell_t steps[DRAWING_HEADINGS] = {{1, 0},  {1, 1},   {0, 1},  {-1, 1},
                                                       {-1, 0}, {-1, -1}, {0, -1}, {1, -1}};

static drawing_cell_t step_from(drawing_cell_t cell, int heading) {
    return (drawing_cell_t){(int8_t)(cell.x + steps[heading].x),
                            (int8_t)(cell.y + steps[heading].y)};
}

static bool is_on_grid(const drawing_t *drawing, drawing_cell_t cell) {
    return cell.x >= 0 && cell.x < drawing->width && cell.y >= 0 && cell.y < drawing->height;
}

static int index_of(const drawing_t *drawing, drawing_cell_t cell) {
    return cell.y * drawing->width + cell.x;
}

static bool touch(drawing_cell_t a, drawing_cell_t b) {
    return abs(a.x - b.x) <= 1 && abs(a.y - b.y) <= 1;
}

static int turned(int heading, int by) {
    return int_wrap(heading + by, DRAWING_HEADINGS);
}

// 0 to 4.
static int angle_between(int a, int b) {
    return int_min(turned(a, -b), turned(b, -a));
}

static int heading_into(const drawing_t *drawing, int index) {
    drawing_cell_t from = drawing->cells[int_wrap(index - 1, drawing->count)];
    drawing_cell_t to = drawing->cells[index % drawing->count];
    int heading = DRAWING_HEADINGS - 1;
    while (heading > 0 &&
           (steps[heading].x != to.x - from.x || steps[heading].y != to.y - from.y)) {
        heading--;
    }
    return heading;
}

// The headings, a bit each, on which other road may not come near this cell: only a straight may be
// crossed, squarely, and not the one that the buses start on.
static uint8_t barred_near(const drawing_t *drawing, int index) {
    int heading = heading_into(drawing, index);
    if (index < DRAWING_START_CELLS || heading != heading_into(drawing, index + 1)) {
        return NO_ENTRY;
    }
    return (uint8_t) ~(1 << turned(heading, 2) | 1 << turned(heading, -2));
}

static bool keeps_the_rules(const drawing_t *drawing) {
    for (int a = 0; a < drawing->count; a++) {
        for (int b = a + 2; b < drawing->count - (a == 0); b++) {
            if (touch(drawing->cells[a], drawing->cells[b]) &&
                (barred_near(drawing, b) == NO_ENTRY ||
                 barred_near(drawing, a) >> heading_into(drawing, b) & 1)) {
                return false;
            }
        }
    }
    return true;
}

// ---- The way home

typedef struct {
    uint8_t barred[GRID_CELLS];
    uint16_t cost[STATES], from[STATES];
    uint16_t queue[STATES]; // a ring of the states whose cost has fallen
    bool queued[STATES];
    int head, tail;
} search_t;

static void bar_around(const drawing_t *drawing, search_t *search, int index, uint8_t barred) {
    search->barred[index_of(drawing, drawing->cells[index])] |= barred;
    for (int heading = 0; heading < DRAWING_HEADINGS; heading++) {
        drawing_cell_t cell = step_from(drawing->cells[index], heading);
        // The cell behind the first is the goal.
        if (is_on_grid(drawing, cell) && (index > 0 || heading != DRAWING_HEADINGS / 2)) {
            search->barred[index_of(drawing, cell)] |= barred;
        }
    }
}

static drawing_cell_t cell_of(const drawing_t *drawing, int state) {
    int index = state / DRAWING_HEADINGS;
    return (drawing_cell_t){(int8_t)(index % drawing->width), (int8_t)(index / drawing->width)};
}

static void try_steps(const drawing_t *drawing, search_t *search, int state, bool may_turn) {
    for (int turn = -may_turn; turn <= may_turn; turn++) {
        int heading = turned(state, turn);
        drawing_cell_t cell = step_from(cell_of(drawing, state), heading);
        if (!is_on_grid(drawing, cell) || search->barred[index_of(drawing, cell)] >> heading & 1) {
            continue;
        }
        int next = index_of(drawing, cell) * DRAWING_HEADINGS + heading;
        int cost = search->cost[state] + (heading % 2 ? DIAGONAL_COST : STRAIGHT_COST) +
                   (turn ? TURN_COST : 0);
        if (cost < search->cost[next]) {
            search->cost[next] = (uint16_t)cost;
            search->from[next] = (uint16_t)state;
            if (!search->queued[next]) {
                search->queued[next] = true;
                search->queue[search->tail++ % STATES] = (uint16_t)next;
            }
        }
    }
}

// Costs every state from the roller's, which it returns.
static int explore(const drawing_t *drawing, search_t *search) {
    int tip = drawing->laid - 1;
    bool is_crossing = false;
    for (int i = 0; i < tip; i++) {
        bar_around(drawing, search, i, barred_near(drawing, i));
        is_crossing |= i < tip - 1 && touch(drawing->cells[i], drawing->cells[tip]);
    }
    int first =
        index_of(drawing, drawing->cells[tip]) * DRAWING_HEADINGS + drawing_heading(drawing);
    memset(search->cost, 0xff, sizeof search->cost);
    search->cost[first] = 0;
    try_steps(drawing, search, first, !is_crossing);
    uint8_t before[GRID_CELLS];
    memcpy(before, search->barred, sizeof before);
    bar_around(drawing, search, tip, NO_ENTRY);
    while (search->head < search->tail) {
        int state = search->queue[search->head++ % STATES];
        search->queued[state] = false;
        try_steps(drawing, search, state, !before[state / DRAWING_HEADINGS]);
    }
    return first;
}

// Replaces the way home. False, leaving it spoilt, if there is none.
static bool find_way_home(drawing_t *drawing) {
    search_t search = {0};
    drawing->count = drawing->laid;
    int first = explore(drawing, &search);
    int goal = index_of(drawing, step_from(drawing->cells[0], DRAWING_HEADINGS / 2));
    int last = goal * DRAWING_HEADINGS;
    for (int turn = -1; turn <= 1; turn += 2) {
        int other = goal * DRAWING_HEADINGS + turned(0, turn);
        last = search.cost[other] < search.cost[last] ? other : last;
    }
    if (search.cost[last] == UINT16_MAX) {
        return false;
    }
    for (int state = last; state != first; state = search.from[state]) {
        drawing->count++;
    }
    if (drawing->count > DRAWING_MOST_CELLS) {
        return false;
    }
    for (int state = last, i = drawing->count; state != first; state = search.from[state]) {
        drawing->cells[--i] = cell_of(drawing, state);
    }
    // The search does not see where the way home touches itself.
    return keeps_the_rules(drawing);
}

// ---- Rolling

void drawing_begin(drawing_t *drawing, bool upright) {
    *drawing = (drawing_t){.width = upright ? DRAWING_SHORT_SIDE : DRAWING_LONG_SIDE,
                           .height = upright ? DRAWING_LONG_SIDE : DRAWING_SHORT_SIDE,
                           .laid = DRAWING_START_CELLS};
    for (int i = 0; i < DRAWING_START_CELLS; i++) {
        drawing->cells[i] =
            (drawing_cell_t){(int8_t)(drawing->width / 2 - 4 + i), (int8_t)(drawing->height - 1)};
    }
    find_way_home(drawing);
    ASSERT(drawing->count > drawing->laid);
}

int drawing_heading(const drawing_t *drawing) {
    return heading_into(drawing, drawing->laid - 1);
}

static bool lay(drawing_t *drawing, int heading) {
    if (heading == heading_into(drawing, drawing->laid)) {
        return drawing_roll_home(drawing);
    }
    drawing_t tried = *drawing;
    drawing_cell_t cell = step_from(tried.cells[tried.laid - 1], heading);
    tried.cells[tried.laid++] = cell;
    if (!is_on_grid(&tried, cell) || !find_way_home(&tried)) {
        return false;
    }
    *drawing = tried;
    return true;
}

bool drawing_roll(drawing_t *drawing, int heading) {
    if (drawing->laid == drawing->count) {
        return false;
    }
    int now = drawing_heading(drawing);
    // Where left and right are as good, it turns towards the middle.
    drawing_cell_t tip = drawing->cells[drawing->laid - 1];
    int inward =
        steps[now].x * (drawing->height - 2 * tip.y) > steps[now].y * (drawing->width - 2 * tip.x)
            ? 1
            : -1;
    const int turns[] = {0, inward, -inward};
    for (int miss = 0; miss <= int_max(1, angle_between(now, heading)); miss++) {
        for (int i = 0; i < 3; i++) {
            int tried = turned(now, turns[i]);
            if (angle_between(tried, heading) == miss && lay(drawing, tried)) {
                return true;
            }
        }
    }
    return false;
}

bool drawing_roll_home(drawing_t *drawing) {
    bool is_open = drawing->laid < drawing->count;
    drawing->laid += is_open;
    return is_open;
}

bool drawing_undo(drawing_t *drawing) {
    if (drawing->laid == DRAWING_START_CELLS) {
        return false;
    }
    // The old loop still keeps the rules, if the search finds no better one.
    drawing->laid--;
    drawing_t tried = *drawing;
    if (find_way_home(&tried)) {
        *drawing = tried;
    }
    return true;
}

// ---- Its shape

// A cubic B-spline.
vec2_t drawing_point(const drawing_t *drawing, float along) {
    int index = float_floor(along);
    float t = along - (float)index, u = 1 - t;
    const float weights[] = {u * u * u, 4 + t * t * (3 * t - 6), 4 + u * u * (3 * u - 6),
                             t * t * t};
    vec2_t point = vec2(DRAWING_MARGIN + 0.5f, DRAWING_MARGIN + 0.5f);
    for (int i = 0; i < 4; i++) {
        drawing_cell_t cell = drawing->cells[int_wrap(index - 1 + i, drawing->count)];
        point = vec2_step(point, vec2(cell.x, cell.y), weights[i] / 6);
    }
    return point;
}

vec2_t drawing_size(const drawing_t *drawing) {
    return vec2((float)(drawing->width + 2 * DRAWING_MARGIN),
                (float)(drawing->height + 2 * DRAWING_MARGIN));
}

vec2_t drawing_place(const drawing_view_t *view, float along) {
    return vec2_step(view->origin, drawing_point(view->drawing, along), view->cell);
}

vec2_t drawing_ahead(const drawing_view_t *view, float along, float reach) {
    return vec2_normalise(
        vec2_sub(drawing_place(view, along + reach), drawing_place(view, along - reach)));
}

void drawing_stroke(const drawing_view_t *view, float end, int pieces, float width,
                    colour_t colour) {
    for (int piece = 0; (float)piece < end * (float)pieces; piece++) {
        float from = (float)piece / (float)pieces,
              to = float_min(end, (float)(piece + 1) / (float)pieces);
        draw_line(&view->canvas, drawing_place(view, from), drawing_place(view, to),
                  width * view->cell, colour);
    }
}

void drawing_paint(const drawing_t *drawing, const canvas_t *canvas) {
    canvas_fill(canvas, canvas_bounds(canvas), 0xff58b048U);
    drawing_stroke(&(drawing_view_t){drawing, *canvas, DRAWING_PITCH}, (float)drawing->count, 4,
                   DRAWING_ROAD_WIDTH, 0xff707070U);
}
