#include "controls/gesture.h"

#include "math/scalar.h"

#include <linux/input-event-codes.h>
#include <string.h>

enum {
    STILL_TICKS = 8,     // after which a control has stopped
    RESTING_TICKS = 180, // after which it may be resting, rather than held
    RESTLESS_TICKS = 60, // the longest wait for other axes to stop
    SPIN_STEPS = 500,    // of the stick: about a twentieth of a turn
};

// Shares of an axis's whole range. A wheel's is up to 900 degrees.
#define PUSH 0.25f
#define WHEEL_PUSH 0.06f
#define TREMBLE 0.03f

static bool is_wheel(const node_t *node, int code) {
    return node->profile.role == ROLE_WHEEL && (code == ABS_X || code == ABS_WHEEL);
}

static float least_push(const node_t *node, int code) {
    return is_wheel(node, code) ? WHEEL_PUSH : PUSH;
}

static bool is_pushed(const node_t *node, int code, int32_t from, int32_t to) {
    return axis_distance(&node->device.axis[code], from, to) >= least_push(node, code);
}

void gesture_listen(gesture_watch_t *watch, const node_t *nodes, int slot) {
    watch->nodes[slot] = (node_watch_t){.listening = true};
    for (int code = 0; code < DEVICE_AXES; code++) {
        int32_t value = nodes[slot].values[code];
        watch->nodes[slot].axes[code] = (axis_watch_t){.rest = value,
                                                       .trusted = nodes[slot].awake >> code & 1,
                                                       .low = value,
                                                       .high = value,
                                                       .still_at = value};
    }
}

void gesture_clear(gesture_watch_t *watch, const node_t *nodes) {
    watch->has_key = watch->held = false;
    watch->waited_ticks = 0;
    for (int slot = 0; slot < NODE_LIMIT; slot++) {
        node_watch_t *node = &watch->nodes[slot];
        memset(node->motion, 0, sizeof node->motion);
        for (int code = 0; code < DEVICE_AXES && node->listening; code++) {
            node->axes[code].low = node->axes[code].high = nodes[slot].values[code];
        }
    }
}

static void follow_axis(axis_watch_t *axis, const node_t *node, int code) {
    int32_t value = node->values[code];
    // A first report that is far from the value at open is either a push or the truth at last.
    if (!axis->trusted && is_pushed(node, code, axis->rest, value)) {
        axis->other_rest = axis->low = axis->high = value;
        axis->has_other_rest = true;
    }
    axis->trusted = true;
    axis->low = int_min(axis->low, value);
    axis->high = int_max(axis->high, value);
    if (axis_distance(&node->device.axis[code], axis->still_at, value) > TREMBLE) {
        axis->still_at = value;
        axis->still_ticks = 0;
    }
}

void gesture_event(gesture_watch_t *watch, const node_t *nodes, const device_event_t *event) {
    node_watch_t *node = &watch->nodes[event->slot];
    if (!node->listening) {
        return;
    }
    if (event->kind == DEVICE_AXIS) {
        follow_axis(&node->axes[event->code], &nodes[event->slot], event->code);
    } else if (event->kind == DEVICE_KEY) {
        watch->quiet_ticks = 0;
        if (event->value && !watch->has_key) {
            watch->key = (gesture_t){event->slot, {DEVICE_KEY, event->code, 0, 1}};
            watch->has_key = true;
        }
    } else if (event->code != REL_WHEEL_HI_RES && event->code != REL_HWHEEL_HI_RES &&
               nodes[event->slot].profile.role != ROLE_IGNORED) {
        watch->quiet_ticks = 0;
        node->motion[event->code] += (float)event->value;
    }
}

// The axis has been pushed from `rest`, and has stopped there again.
static bool came_back(const axis_watch_t *axis, const node_t *node, int code, int32_t rest,
                      source_t *source) {
    const device_axis_t *range = &node->device.axis[code];
    bool rose = axis_distance(range, rest, axis->high) > axis_distance(range, rest, axis->low);
    *source = (source_t){DEVICE_AXIS, code, node->values[code], rose ? axis->high : axis->low};
    return axis->still_ticks >= STILL_TICKS && is_pushed(node, code, rest, source->full) &&
           axis_distance(range, rest, source->rest) < least_push(node, code) / 2;
}

// What the watched controls have done, in one tick's look at them all.
typedef struct {
    gesture_t best; // among axes and spinners
    float travel;   // its share of the axis; 0 if there is none
    bool moving, held;
} survey_t;

static void consider(survey_t *survey, int slot, source_t source, float travel) {
    // An axis that merely echoes another comes later and goes no further.
    if (travel > survey->travel + TREMBLE) {
        survey->best = (gesture_t){slot, source};
        survey->travel = travel;
    }
}

static void survey_axis(survey_t *survey, axis_watch_t *axis, const node_t *node, int slot,
                        int code) {
    axis->still_ticks = int_min(axis->still_ticks + 1, RESTING_TICKS);
    source_t source;
    if (came_back(axis, node, code, axis->rest, &source) ||
        (axis->has_other_rest && came_back(axis, node, code, axis->other_rest, &source))) {
        axis->rest = source.rest;
        axis->has_other_rest = false;
        axis->confirmed = true;
        const device_axis_t *range = &node->device.axis[code];
        consider(survey, slot, source, axis_distance(range, source.rest, source.full));
        // The steering lock, not how far the wheel was turned just now, sets its full travel.
        if (is_wheel(node, code) && source_is(survey->best.source, DEVICE_AXIS, code)) {
            survey->best.source.full = source.full < source.rest ? range->minimum : range->maximum;
            survey->best.source.rest = axis_point(range, 0.5);
        }
        return;
    }
    bool away = is_pushed(node, code, axis->rest, node->values[code]);
    if (away && axis->still_ticks == RESTING_TICKS && !axis->confirmed) {
        axis->other_rest = axis->low = axis->high = node->values[code];
        axis->has_other_rest = true;
    }
    survey->held |= away && axis->still_ticks < RESTING_TICKS;
    survey->moving |=
        is_pushed(node, code, axis->low, axis->high) && axis->still_ticks < STILL_TICKS;
}

static survey_t survey_nodes(gesture_watch_t *watch, const node_t *nodes) {
    survey_t survey = {0};
    for (int slot = 0; slot < NODE_LIMIT; slot++) {
        node_watch_t *node = &watch->nodes[slot];
        if (!node->listening || !nodes[slot].present || nodes[slot].profile.role == ROLE_IGNORED) {
            continue;
        }
        for (int code = 0; code < DEVICE_AXES; code++) {
            if (device_has_axis(&nodes[slot].device, code)) {
                survey_axis(&survey, &node->axes[code], &nodes[slot], slot, code);
            }
        }
        for (int code = 0; code < DEVICE_MOTIONS; code++) {
            source_t source = source_of_motion(code, node->motion[code] < 0 ? -1 : 1);
            float steps = node->motion[code] * (float)source.full;
            if (steps >= SPIN_STEPS) {
                consider(&survey, slot, source, steps / SPIN_STEPS);
            }
        }
    }
    return survey;
}

bool gesture_tick(gesture_watch_t *watch, const node_t *nodes, gesture_t *gesture) {
    survey_t survey = survey_nodes(watch, nodes);
    watch->has_key = watch->has_key && nodes[watch->key.slot].present;
    bool key_held =
        watch->has_key && node_key_is_down(&nodes[watch->key.slot], watch->key.source.code);
    // Also while it settles, or the prompt would come back and invite a second push.
    watch->held = watch->has_key || survey.held || survey.moving || survey.travel > 0;
    watch->quiet_ticks = int_min(watch->quiet_ticks + 1, STILL_TICKS);
    if (key_held || watch->quiet_ticks < STILL_TICKS || (!watch->has_key && survey.travel == 0) ||
        (survey.moving && ++watch->waited_ticks < RESTLESS_TICKS)) {
        return false;
    }
    *gesture = survey.travel > 0 ? survey.best : watch->key;
    gesture_clear(watch, nodes);
    return true;
}
