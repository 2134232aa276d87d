#include "app/governor.h"

#include "gfx/present.h"
#include "math/scalar.h"

enum {
    // Short of the whole budget, so that it acts before frames are lost.
    STRAINED_PER_CENT = 80,
    // Of the last 32: more than a change of screen or a stall elsewhere accounts for.
    STRAINED_FRAMES = 10,
    // A larger canvas has up to 2.25 times the pixels, and must still be under the strain.
    CALM_PER_CENT = 35,
    CALM_FRAMES = 10 * 60,
    TRIAL_FRAMES = 120 * 60,
    // Each doubles the calm that is needed, so that the picture does not keep changing.
    MOST_MISTAKES = 6,
};

static int effect_steps(const settings_t *settings) {
    return settings->effects == EFFECTS_AUTO;
}

static int last_step(const settings_t *settings) {
    int canvas_steps = settings->canvas_size == CANVAS_SIZE_AUTO ? PRESENT_LEVELS - 1 : 0;
    return effect_steps(settings) + canvas_steps;
}

quality_t governor_quality(const governor_t *governor, const settings_t *settings) {
    int step = int_min(governor->step, last_step(settings));
    return (quality_t){
        .plain = settings->effects == EFFECTS_AUTO ? step > 0 : settings->effects == EFFECTS_PLAIN,
        .level = settings->canvas_size == CANVAS_SIZE_AUTO
                     ? int_max(0, step - effect_steps(settings))
                     : settings->canvas_size - CANVAS_SIZE_LARGE,
    };
}

static governor_verdict_t give_up_a_step(governor_t *governor, const settings_t *settings) {
    governor->strain = 0;
    if (governor->step == last_step(settings)) {
        return GOVERNOR_EXHAUSTED;
    }
    governor->step++;
    governor->mistakes = int_min(governor->mistakes + (governor->trial > 0), MOST_MISTAKES);
    governor->trial = 0;
    return GOVERNOR_CHANGED;
}

governor_verdict_t governor_note(governor_t *governor, const settings_t *settings, int64_t work,
                                 int64_t budget) {
    governor->step = int_min(governor->step, last_step(settings));
    governor->trial -= governor->trial > 0;
    governor->strain = governor->strain << 1 | (work * 100 > budget * STRAINED_PER_CENT);
    if (__builtin_popcount(governor->strain) >= STRAINED_FRAMES) {
        governor->calm_frames = 0;
        return give_up_a_step(governor, settings);
    }
    // One dear frame costs a second of calm rather than all of it.
    bool calm = governor->step > 0 && work * 100 < budget * CALM_PER_CENT;
    governor->calm_frames =
        calm ? governor->calm_frames + 1 : int_max(0, governor->calm_frames - 60);
    if (governor->calm_frames < CALM_FRAMES << governor->mistakes) {
        return GOVERNOR_STEADY;
    }
    *governor =
        (governor_t){governor->step - 1, .trial = TRIAL_FRAMES, .mistakes = governor->mistakes};
    return GOVERNOR_CHANGED;
}
