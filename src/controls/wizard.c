// No control has a meaning until it is learned, so the wizard is worked by repeating them: the one
// just given goes back, and once they are known, A skips and B goes back. Waiting skips too.
#include "controls/wizard.h"

#include "base/utf8.h"
#include "controls/panel_state.h"
#include "math/scalar.h"

#include <stdio.h>

enum {
    LONGEST_HOLD_TICKS = 10 * PANEL_SECOND, // so that a jammed switch cannot keep it open
    FEWEST_ANSWERS = 2,                     // a spinner's two directions, or a pair of pedals
    NO_STEP = -1,
    BRIEF_STEP_TICKS = 3 * PANEL_SECOND,
    BRIEF_TICKS = 17 * PANEL_SECOND / 2, // the closing word takes another second
};

static const int phase_ticks[] = {
    [WIZARD_GREETING] = 3 * PANEL_SECOND,    [WIZARD_ASKING] = 6 * PANEL_SECOND,
    [WIZARD_CONFIRMING] = 10 * PANEL_SECOND, [WIZARD_SAVED] = PANEL_SECOND,
    [WIZARD_CANCELLED] = PANEL_SECOND,
};

static const struct {
    action_t action;
    const char *prompt;
} steps[WIZARD_STEPS] = {
    {ACTION_LEFT, "PUSH LEFT"},
    {ACTION_RIGHT, "PUSH RIGHT"},
    {ACTION_UP, "PUSH UP"},
    {ACTION_DOWN, "PUSH DOWN"},
    {ACTION_A, "PRESS A: GO AND FIRE"},
    {ACTION_B, "PRESS B: BOMB AND BACK"},
    {ACTION_C, "PRESS A THIRD BUTTON"},
    {ACTION_D, "PRESS A FOURTH BUTTON"},
    {ACTION_START, "PRESS START"},
    {ACTION_COIN, "WORK THE COIN SWITCH"},
    {ACTION_SERVICE, "PRESS SERVICE"},
};

static bool is_asked(const wizard_t *wizard, int step) {
    return !wizard->brief || step == WIZARD_A || step == WIZARD_B || step == WIZARD_START ||
           step == WIZARD_COIN;
}

static int time_allowed(const wizard_t *wizard) {
    return wizard->brief && wizard->phase == WIZARD_ASKING ? BRIEF_STEP_TICKS
                                                           : phase_ticks[wizard->phase];
}

action_t wizard_action(int step) {
    return steps[step].action;
}

bool wizard_running(const panel_t *panel) {
    return panel->wizard.phase != WIZARD_OFF;
}

static void enter(panel_t *panel, wizard_phase_t phase, int step) {
    wizard_t *wizard = &panel->wizard;
    wizard->phase = phase;
    wizard->step = step;
    wizard->ticks = wizard->idle_ticks = 0;
    wizard->repeated = false;
    gesture_clear(&wizard->watch, panel->nodes);
}

// Identical pads behind one receiver, or the halves of a split encoder, are not one controller.
static bool is_listened_to(const panel_t *panel, const node_t *node) {
    if (panel->wizard.slot == PANEL_NONE) {
        return true;
    }
    const node_t *first = &panel->nodes[panel->wizard.slot];
    return node == first || (node->group == first->group && node->profile.role > ROLE_SYSTEM &&
                             !(node_takes_own_seat(node) && node_takes_own_seat(first)));
}

static void listen_afresh(panel_t *panel) {
    for (int slot = 0; slot < NODE_LIMIT; slot++) {
        panel->wizard.watch.nodes[slot].listening = false;
        if (panel->nodes[slot].present && is_listened_to(panel, &panel->nodes[slot])) {
            gesture_listen(&panel->wizard.watch, panel->nodes, slot);
        }
    }
}

// That of the player whose button is being held, if the node has a seat at all.
static int likely_seat(const panel_t *panel, int slot) {
    int seat = PANEL_NONE;
    for (int player = 0; player < LAYOUT_PLAYERS && slot != PANEL_NONE; player++) {
        const node_t *node = &panel->nodes[slot];
        if (node_has_player(node, player) && (seat == PANEL_NONE || node->down[player])) {
            seat = node->seats[player];
        }
    }
    bool shares = slot == PANEL_NONE || !node_takes_own_seat(&panel->nodes[slot]);
    return seat != PANEL_NONE ? seat : shares ? 0 : int_max(seating_first_free(panel), 0);
}

void wizard_start(panel_t *panel, int slot, int seat) {
    wizard_t *wizard = &panel->wizard;
    bool has_node = slot >= 0 && slot < NODE_LIMIT && panel->nodes[slot].present;
    bool has_seat = seat >= 0 && seat < SEAT_COUNT;
    wizard->slot = has_node ? slot : PANEL_NONE;
    wizard->seat = has_seat ? seat : likely_seat(panel, wizard->slot);
    wizard->answered = 0;
    wizard->brief = has_node && !has_seat && slot == panel->brief_slot;
    wizard->brief_ticks = 0;
    panel->brief_slot = PANEL_NONE;
    if (has_node) {
        panel->nodes[slot].changed = panel->nodes[slot].unconfirmed = false; // one offer is enough
    }
    listen_afresh(panel);
    enter(panel, has_seat || wizard->brief ? WIZARD_ASKING : WIZARD_GREETING,
          wizard->brief ? WIZARD_A : WIZARD_LEFT);
}

void wizard_give_way(panel_t *panel, int slot, action_t action) {
    const wizard_t *wizard = &panel->wizard;
    if (wizard->brief && !wizard->watch.nodes[slot].listening && action >= ACTION_A) {
        wizard_cancel(panel);
    }
}

void wizard_cancel(panel_t *panel) {
    panel->wizard.phase = WIZARD_OFF;
}

void wizard_unplug(panel_t *panel, int slot) {
    wizard_t *wizard = &panel->wizard;
    bool needed = wizard->slot == slot;
    for (int step = 0; step < WIZARD_STEPS; step++) {
        needed |= wizard_has_answer(wizard, step) && wizard->answers[step].slot == slot;
    }
    wizard->watch.nodes[slot].listening = false;
    wizard->watch.has_key = wizard->watch.has_key && wizard->watch.key.slot != slot;
    if (needed && wizard_running(panel) && wizard->phase < WIZARD_SAVED) {
        enter(panel, WIZARD_CANCELLED, wizard->step);
    }
}

// A, or without one the first control that was given.
static int confirming_step(const wizard_t *wizard) {
    return wizard_has_answer(wizard, WIZARD_A) ? WIZARD_A : __builtin_ctz(wizard->answered);
}

static int step_answered_by(const wizard_t *wizard, const gesture_t *gesture) {
    source_t source = gesture->source;
    for (int step = 0; step < WIZARD_STEPS; step++) {
        const gesture_t *answer = &wizard->answers[step];
        if (wizard_has_answer(wizard, step) && answer->slot == gesture->slot &&
            source_is(answer->source, source.kind, source.code) &&
            (answer->source.full > answer->source.rest) == (source.full > source.rest)) {
            return step;
        }
    }
    return NO_STEP;
}

static void go_on(panel_t *panel) {
    wizard_t *wizard = &panel->wizard;
    if (wizard->step >= WIZARD_B && __builtin_popcount(wizard->answered) < FEWEST_ANSWERS) {
        enter(panel, WIZARD_CANCELLED, wizard->step);
    } else if (wizard->step == WIZARD_STEPS - 1) {
        enter(panel, WIZARD_CONFIRMING, wizard->step);
    } else {
        enter(panel, WIZARD_ASKING, wizard->step + 1);
    }
}

static void go_back(panel_t *panel, int step) {
    panel->wizard.answered &= (1u << step) - 1;
    enter(panel, WIZARD_ASKING, step);
}

static void take_answer(panel_t *panel, const gesture_t *gesture) {
    wizard_t *wizard = &panel->wizard;
    int known = step_answered_by(wizard, gesture);
    if (known == NO_STEP) {
        if (gesture->source.kind != DEVICE_MOTION || wizard->step <= WIZARD_DOWN) {
            wizard->answers[wizard->step] = *gesture;
            wizard->answered |= 1u << wizard->step;
            go_on(panel);
        }
    } else if (known == WIZARD_A && wizard->step > WIZARD_B) {
        go_on(panel);
    } else if (known == WIZARD_B) {
        go_back(panel, wizard->step - 1);
    } else if (wizard->answered >> known == 1) { // the last one given
        go_back(panel, known);
    } else {
        wizard->repeated = true;
        wizard->idle_ticks = 0;
    }
}

// One of A and B alone might take the other's button and leave it none.
static void end_brief(panel_t *panel) {
    wizard_t *wizard = &panel->wizard;
    if (wizard_has_answer(wizard, WIZARD_B)) {
        wizard_apply(panel);
    }
    enter(panel, wizard_has_answer(wizard, WIZARD_B) ? WIZARD_SAVED : WIZARD_CANCELLED,
          wizard->step);
}

static void take_brief_answer(panel_t *panel, const gesture_t *gesture) {
    wizard_t *wizard = &panel->wizard;
    const node_t *node = &panel->nodes[gesture->slot];
    const binding_t *bound = layout_find(&node->layout, gesture->source.kind, gesture->source.code);
    // Waggling the stick is no answer.
    if (gesture->source.kind == DEVICE_MOTION || (bound && action_is_direction(bound->action))) {
        return;
    }
    wizard->repeated = step_answered_by(wizard, gesture) != NO_STEP;
    if (!wizard->repeated) {
        wizard->answers[wizard->step] = *gesture;
        wizard->answered |= 1u << wizard->step;
    }
    if (wizard->step == WIZARD_COIN || (wizard->repeated && wizard->step == WIZARD_START)) {
        end_brief(panel);
    } else if (!wizard->repeated) {
        enter(panel, WIZARD_ASKING, wizard->step == WIZARD_B ? WIZARD_START : wizard->step + 1);
    }
}

static void take_gesture(panel_t *panel, const gesture_t *gesture) {
    wizard_t *wizard = &panel->wizard;
    int known = step_answered_by(wizard, gesture);
    if (wizard->phase == WIZARD_GREETING && gesture->source.kind == DEVICE_KEY) {
        wizard->seat = (wizard->seat + 1) % SEAT_COUNT;
        enter(panel, WIZARD_GREETING, WIZARD_LEFT);
    } else if (wizard->phase == WIZARD_ASKING) {
        (wizard->brief ? take_brief_answer : take_answer)(panel, gesture);
    } else if (wizard->phase == WIZARD_CONFIRMING && known == confirming_step(wizard)) {
        wizard_apply(panel);
        enter(panel, WIZARD_SAVED, wizard->step);
    } else if (wizard->phase == WIZARD_CONFIRMING && known != NO_STEP) {
        go_back(panel, wizard->step);
    }
}

static void time_out(panel_t *panel) {
    switch (panel->wizard.phase) {
    case WIZARD_GREETING:
        listen_afresh(panel);
        enter(panel, WIZARD_ASKING, WIZARD_LEFT);
        break;
    case WIZARD_ASKING:
        (panel->wizard.brief ? end_brief : go_on)(panel);
        break;
    case WIZARD_CONFIRMING:
        enter(panel, WIZARD_CANCELLED, panel->wizard.step);
        break;
    default:
        wizard_cancel(panel);
    }
}

void wizard_tick(panel_t *panel) {
    wizard_t *wizard = &panel->wizard;
    gesture_t gesture;
    if (gesture_tick(&wizard->watch, panel->nodes, &gesture)) {
        panel->next.active = true;
        take_gesture(panel, &gesture);
    }
    wizard->ticks++;
    wizard->idle_ticks += !wizard->watch.held || wizard->phase >= WIZARD_SAVED;
    int limit = time_allowed(wizard);
    bool overdue =
        wizard->brief && wizard->phase == WIZARD_ASKING && ++wizard->brief_ticks >= BRIEF_TICKS;
    if (overdue || wizard->idle_ticks >= limit || wizard->ticks >= limit + LONGEST_HOLD_TICKS) {
        time_out(panel);
    }
}

static const char *asking_hint(const wizard_t *wizard) {
    if (wizard->repeated) {
        return "THAT ONE IS IN USE. TRY ANOTHER";
    }
    if (wizard->brief) {
        return wizard->step > WIZARD_B ? "A SKIPS THE REST" : "A NEW CONTROLLER. WAIT TO SKIP";
    }
    if (wizard->step > WIZARD_B && wizard_has_answer(wizard, WIZARD_A) &&
        wizard_has_answer(wizard, WIZARD_B)) {
        return "A SKIPS. B GOES BACK";
    }
    return wizard->answered ? "WAIT TO SKIP. SAME AGAIN GOES BACK" : "THEN LET GO. WAIT TO SKIP";
}

static void describe_phase(const wizard_t *wizard, wizard_view_t *view) {
    switch (wizard->phase) {
    case WIZARD_GREETING:
        view->prompt = "LET GO OF EVERYTHING";
        view->hint = "TAP A BUTTON FOR ANOTHER PLAYER";
        break;
    case WIZARD_ASKING:
        view->prompt = view->held ? "LET GO" : steps[wizard->step].prompt;
        view->hint = asking_hint(wizard);
        break;
    case WIZARD_CONFIRMING:
        view->prompt = wizard_has_answer(wizard, WIZARD_A) ? "PRESS A TO KEEP THESE"
                                                           : "REPEAT THE FIRST TO KEEP";
        view->hint = "WAIT TO CANCEL. ANY OTHER GOES BACK";
        break;
    default:
        view->prompt = wizard->phase == WIZARD_SAVED ? "SAVED" : "NOTHING WAS CHANGED";
        view->hint = "";
    }
}

static void describe_source(source_t source, char *text, size_t size) {
    if (source.kind == DEVICE_KEY) {
        snprintf(text, size, "KEY %d", source.code);
    } else {
        snprintf(text, size, "%s %d%c", source.kind == DEVICE_AXIS ? "AXIS" : "SPIN", source.code,
                 source.full > source.rest ? '+' : '-');
    }
}

wizard_view_t wizard_view(const panel_t *panel) {
    const wizard_t *wizard = &panel->wizard;
    wizard_view_t view = {.phase = wizard->phase,
                          .step = (wizard_step_t)wizard->step,
                          .seat = wizard->seat,
                          .held = wizard->watch.held};
    describe_phase(wizard, &view);
    if (wizard_running(panel)) {
        view.time_left = 1 - (float)wizard->idle_ticks / (float)time_allowed(wizard);
        utf8_copy_line(view.device, sizeof view.device,
                       wizard->slot == PANEL_NONE ? "Any controller"
                                                  : panel->nodes[wizard->slot].device.name);
    }
    for (int step = 0; step < WIZARD_STEPS; step++) {
        view.steps[step].asked = is_asked(wizard, step);
        view.steps[step].name = action_name(steps[step].action);
        if (wizard_has_answer(wizard, step)) {
            describe_source(wizard->answers[step].source, view.steps[step].source,
                            sizeof view.steps[step].source);
        }
    }
    return view;
}
