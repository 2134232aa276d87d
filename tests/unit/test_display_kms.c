// Finding a screen and showing frames on it, on a simulated kernel.
#include "base/count.h"
#include "tests/unit/simulated_display/rig.h"

static sim_card_t *const card = &sim.cards[0];
static const display_status_t *const status = &rig.screen.status;

static void assert_mode(const sim_card_t *showing, int width, int height, int hertz) {
    assert_int_equal(showing->mode.hdisplay, width);
    assert_int_equal(showing->mode.vdisplay, height);
    assert_int_equal(showing->mode.vrefresh, hertz);
}

static void assert_canvas_is_shown(void) {
    rig_paint();
    assert_true(rig.followed);
    rect_t picture = rig.screen.layout.picture;
    int scale = rig.screen.layout.scale;
    for (int y = 0; y < card->mode.vdisplay; y += 7) {
        for (int x = 0; x < card->mode.hdisplay; x += 3) {
            int across = x - picture.x, down = y - picture.y;
            bool inside =
                across >= 0 && down >= 0 && across < picture.width && down < picture.height;
            assert_int_equal(sim_pixel(card, x, y),
                             inside ? rig_colour(across / scale, down / scale) : 0);
        }
    }
}

TEST(the_display_is_found_whatever_its_card_number) {
    for (int number = 0; number < SIM_CARDS; number++) {
        rig_reset();
        sim.cards[(number + 1) % SIM_CARDS].present = true; // renders only, as a Pi's v3d does
        rig_plug(number, 640, 480, 60);
        rig_open(DISPLAY_AUTO);
        assert_true(status->showing);
        rig_await_picture(&sim.cards[number]);
        assert_int_equal(sim.descriptors, 1);
        rig_close();
    }
}

TEST(a_4k_television_gets_1080p_at_60_hz) {
    rig_reset();
    sim_connector_t *television = rig_plug(0, 3840, 2160, 30);
    sim_add_mode(television, 4096, 2160, 60, 0);
    sim_add_mode(television, 1920, 1080, 60, DRM_MODE_FLAG_INTERLACE);
    sim_add_mode(television, 1920, 1080, 50, 0);
    sim_add_mode(television, 1920, 1080, 60, 0);
    sim_add_mode(television, 1280, 720, 60, 0);
    rig_open(DISPLAY_AUTO);
    assert_mode(card, 1920, 1080, 60);
    assert_int_equal(rig.screen.canvas.width, 960);
    assert_contains(status->description, "HDMI-A-1 on /dev/dri/card0 (sim), 1920x1080 at 60 Hz");
    rig_close();
}

TEST(sound_is_told_which_hdmi_port_has_the_picture) {
    rig_reset();
    rig_plug(0, 640, 480, 60)->connection = DRM_MODE_DISCONNECTED;
    rig_plug(0, 640, 480, 60);
    rig_open(DISPLAY_AUTO);
    assert_int_equal(card->connector, 1);
    assert_int_equal(status->hdmi_port, 1);
    rig_close();
}

TEST(composite_is_used_until_hdmi_is_plugged_in) {
    rig_reset();
    sim_connector_t *tube =
        sim_add_connector(0, DRM_MODE_CONNECTOR_Composite, DRM_MODE_UNKNOWNCONNECTION);
    sim_add_mode(tube, 720, 480, 59.94, DRM_MODE_FLAG_INTERLACE);
    sim_connector_t *hdmi = rig_plug(1, 1280, 720, 60);
    hdmi->connection = DRM_MODE_DISCONNECTED;
    rig_open(DISPLAY_AUTO);
    rig_await_picture(card);
    assert_near(status->mode.millihertz, 59940, 10); // though the kernel lists it at 30
    assert_int_equal(status->hdmi_port, -1);
    assert_int_equal(rig.screen.canvas.width, 320);
    assert_int_equal(rig.screen.canvas.height, 240);
    assert_int_equal(rig.screen.layout.picture.width, 720);

    hdmi->connection = DRM_MODE_CONNECTED;
    rig_await_picture(&sim.cards[1]);
    assert_int_equal(rig.screen.canvas.width, 640);
    rig_close();
}

TEST(the_game_runs_at_60_ticks_a_second_on_any_screen) {
    static const struct {
        double hertz, frames;
        bool unpaced;
    } screens[] = {{60, 60}, {59.94, 59.94}, {50, 50},      {75, 75},
                   {30, 30}, {144, 144},     {75, 60, true}};
    for (int index = 0; index < COUNT_OF(screens); index++) {
        rig_reset();
        rig_plug(0, 640, 480, screens[index].hertz);
        card->unpaced = screens[index].unpaced;
        rig_open(DISPLAY_DRM);
        rig_run(10);
        assert_near(rig.ticks, 600, 3);
        assert_near(card->atomic_flips, 10 * screens[index].frames, 3);
        rig_close();
    }
}

TEST(a_driver_without_atomic_commits_gets_legacy_flips) {
    rig_reset();
    rig_plug(0, 1280, 720, 60);
    card->legacy = card->scales = card->crisp = true;
    rig_open(DISPLAY_DRM);
    rig_run(1);
    assert_near(card->legacy_flips, 60, 2);
    assert_false(rig.screen.card_scales);
    assert_canvas_is_shown();
    rig_close();
}

TEST(the_plane_scales_only_if_it_can_and_stays_crisp) {
    for (int abilities = 0; abilities < 4; abilities++) {
        rig_reset();
        rig_plug(0, 1280, 720, 60);
        card->scales = abilities & 1;
        card->crisp = abilities & 2;
        rig_open(DISPLAY_DRM);
        video_set_style(&rig.screen, &(present_style_t){.margins = {3, 5, 0, 1}});
        assert_canvas_is_shown();
        assert_int_equal(card->place.source_width == rig.screen.canvas.width, abilities == 3);
        assert_int_equal(card->filtered, abilities == 3);
        rig_close();
    }
}

TEST(the_plane_does_not_scale_inside_margins_set_in_the_driver) {
    rig_reset();
    rig_plug(0, 1280, 720, 60)->left_margin = 48;
    card->scales = card->crisp = true;
    rig_open(DISPLAY_DRM);
    assert_canvas_is_shown();
    assert_int_equal(card->place.source_width, 1280);
    rig_close();
}

TEST(the_plane_follows_the_canvas_without_a_mode_set) {
    rig_reset();
    rig_plug(0, 1280, 720, 60);
    card->scales = card->crisp = true;
    rig_open(DISPLAY_DRM);
    video_set_style(&rig.screen, &(present_style_t){.level = 2});
    assert_canvas_is_shown();
    assert_int_equal(card->place.source_height, 240);

    video_set_style(&rig.screen, &(present_style_t){.rotation = 90});
    rig_paint();
    assert_int_equal(card->place.source_height, 360);
    assert_int_equal(sim_pixel(card, 1279, 10), rig_colour(5, 0));

    video_set_style(&rig.screen, &(present_style_t){.scanlines = true});
    rig_paint();
    assert_int_equal(card->place.source_height, 720);
    assert_int_equal(card->mode_sets, 1);
    rig_close();
}

TEST(the_processor_takes_over_if_real_scaled_commits_fail) {
    rig_reset();
    rig_plug(0, 1280, 720, 60);
    card->boastful = card->crisp = true;
    rig_open(DISPLAY_DRM);
    assert_true(rig.screen.card_scales);
    rig_run(0.1);
    assert_false(rig.screen.card_scales);
    assert_canvas_is_shown();
    assert_int_equal(card->mode_sets, 1);
    rig_close();
}

TEST(a_working_screen_is_never_probed_or_set_again) {
    rig_reset();
    rig_plug(0, 640, 480, 60);
    rig_open(DISPLAY_AUTO);
    int probes = card->probes, generation = status->generation;
    rig_run(30);
    assert_int_equal(card->probes, probes);
    rig.hotplug = true;
    rig_run(1);
    assert_int_equal(card->mode_sets, 1);
    assert_int_equal(status->generation, generation);
    rig_close();
}

TEST(a_wish_changes_the_mode_and_the_connector) {
    rig_reset();
    sim_add_mode(rig_plug(0, 1280, 720, 60), 640, 480, 75, 0);
    rig_open(DISPLAY_DRM);
    assert_int_equal(status->offer_count, 2);
    display_wish(rig.screen.display, &(display_wish_t){"", 640, 480});
    rig_run(0.5);
    assert_mode(card, 640, 480, 75);

    rig_plug(1, 800, 600, 60)->number = 2;
    rig.hotplug = true;
    rig_run(0.5);
    assert_int_equal(status->connector_count, 2);
    assert_string_equal(status->connectors[1], "HDMI-A-2");
    display_wish(rig.screen.display, &(display_wish_t){"hdmi-a-2"});
    rig_await_picture(&sim.cards[1]);
    rig_close();
}

TEST(blanking_stops_the_signal_but_not_the_game) {
    rig_reset();
    rig_plug(0, 640, 480, 60);
    rig_open(DISPLAY_DRM);
    display_blank(rig.screen.display, true);
    rig_run(5);
    assert_int_equal(card->framebuffer, 0);
    assert_false(status->showing);
    assert_int_equal(status->trouble, DISPLAY_FINE);
    assert_near(rig.ticks, 300, 2);
    display_blank(rig.screen.display, false);
    rig_await_picture(card);
    rig_close();
}

TEST(closing_gives_the_console_its_picture_and_mode_back) {
    rig_reset();
    sim_add_mode(rig_plug(0, 1280, 720, 60), 640, 480, 60, 0);
    rig_open(DISPLAY_DRM);
    display_wish(rig.screen.display, &(display_wish_t){"", 640, 480});
    rig_run(1);
    rig_close();
    assert_int_equal(card->framebuffer, SIM_CONSOLE);
    assert_mode(card, 1000, 700, 60);
}

TEST(a_survey_reports_everything_and_changes_nothing) {
    static display_report_t report;
    rig_reset();
    sim.cards[0].present = sim.cards[0].forbidden = true;
    rig_plug(2, 1280, 720, 60);
    sim_add_connector(2, DRM_MODE_CONNECTOR_WRITEBACK, DRM_MODE_CONNECTED);
    sim.cards[2].held = true;
    display_survey(&(display_wish_t){0}, &report);
    assert_int_equal(report.card_count, 2);
    assert_int_equal(report.cards[0].trouble, DISPLAY_FORBIDDEN);
    assert_int_equal(report.connector_count, 1);
    assert_int_equal(report.choice.connector, 0);
    assert_int_equal(report.trouble, DISPLAY_HELD);
    assert_int_equal(sim.cards[2].mode_sets + sim.descriptors, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_display_is_found_whatever_its_card_number),
        cmocka_unit_test(a_4k_television_gets_1080p_at_60_hz),
        cmocka_unit_test(sound_is_told_which_hdmi_port_has_the_picture),
        cmocka_unit_test(composite_is_used_until_hdmi_is_plugged_in),
        cmocka_unit_test(the_game_runs_at_60_ticks_a_second_on_any_screen),
        cmocka_unit_test(a_driver_without_atomic_commits_gets_legacy_flips),
        cmocka_unit_test(the_plane_scales_only_if_it_can_and_stays_crisp),
        cmocka_unit_test(the_plane_does_not_scale_inside_margins_set_in_the_driver),
        cmocka_unit_test(the_plane_follows_the_canvas_without_a_mode_set),
        cmocka_unit_test(the_processor_takes_over_if_real_scaled_commits_fail),
        cmocka_unit_test(a_working_screen_is_never_probed_or_set_again),
        cmocka_unit_test(a_wish_changes_the_mode_and_the_connector),
        cmocka_unit_test(blanking_stops_the_signal_but_not_the_game),
        cmocka_unit_test(closing_gives_the_console_its_picture_and_mode_back),
        cmocka_unit_test(a_survey_reports_everything_and_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
