// From the settings to the devices.
#include "app/arcade.h"
#include "app/config_files.h"
#include "settings/lock.h"

// The usual wheel's whole travel, of which the panel takes the steering lock as a share.
enum { WHEEL_DEGREES = 900 };

static int glass_shape(const arcade_t *arcade) {
    const display_mode_t *mode = &arcade->video.status.mode;
    switch (arcade->settings.pixel_shape) {
    case PIXEL_SHAPE_SQUARE:
        return mode->height ? (mode->width * 1000 + mode->height / 2) / mode->height : 0;
    case PIXEL_SHAPE_4_3:
        return 1333;
    case PIXEL_SHAPE_16_9:
        return 1778;
    default:
        return 0;
    }
}

void arcade_apply_style(arcade_t *arcade) {
    const settings_t *settings = &arcade->settings;
    present_style_t style = {
        .rotation = settings->rotation * 90,
        .margins = {.left = settings->margin_left,
                    .top = settings->margin_top,
                    .right = settings->margin_right,
                    .bottom = settings->margin_bottom},
        .shape = glass_shape(arcade),
        .scanlines = settings->scanlines,
        .level = governor_quality(&arcade->governor, settings).level,
    };
    video_set_style(&arcade->video, &style);
}

void arcade_apply_settings(arcade_t *arcade) {
    const settings_t *settings = &arcade->settings;
    display_wish_t wish = config_files_display_wish(settings);
    display_wish(arcade->video.display, &wish);
    panel_options_t options = {
        .may_quit = !arcade->systemd.is_cabinet,
        .hold_to_remap = settings->hold_to_remap,
        .steering_lock = settings->steering_lock * 100 / WHEEL_DEGREES,
        .spinner_speed = settings->spinner_sensitivity,
        .spinner_reversed = settings->spinner_reversed,
    };
    lock_set_panel(settings, &options);
    panel_set_options(arcade->panel, options);
}
