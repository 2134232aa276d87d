// Losing the screen in every way, on a simulated kernel. Each wait for a picture checks that it
// comes within two seconds, and that the game kept its speed meanwhile.
#include "tests/unit/simulated_display/rig.h"

static sim_card_t *const card = &sim.cards[0];
static const display_status_t *const status = &rig.screen.status;

static sim_connector_t *start_playing(void) {
    rig_reset();
    sim_connector_t *screen = rig_plug(0, 1280, 720, 60);
    sim_add_mode(screen, 640, 480, 60, 0);
    rig_open(DISPLAY_AUTO);
    rig_await_picture(card);
    return screen;
}

// Ten seconds of it bring one message, few searches, and a game at full speed.
static void assert_waits_calmly(display_trouble_t trouble, const char *cure) {
    rig_run(1.5);
    assert_false(status->showing);
    assert_int_equal(status->trouble, trouble);
    assert_contains(status->fault.text, cure);
    int generation = status->generation;
    rig.frames = rig.ticks = rig.hotplug_steps = 0;
    rig_run(10);
    assert_int_equal(status->generation, generation);
    assert_in_range(rig.hotplug_steps, 9, 21);
    assert_near(rig.frames, 600, 2);
    assert_near(rig.ticks, 600, 2);
}

TEST(a_card_that_appears_late_is_used) {
    rig_reset();
    rig_open(DISPLAY_AUTO);
    assert_waits_calmly(DISPLAY_NO_CARD, "dtoverlay=vc4-kms-v3d");
    rig_plug(1, 640, 480, 60);
    rig_await_picture(&sim.cards[1]);
    rig_close();
}

TEST(a_desktop_that_gives_no_window_is_blamed_if_there_is_no_card_either) {
    rig_reset();
    setenv("DISPLAY", "stale", 1);
    fault_t fault;
    assert_true(video_open(&rig.screen, &(display_options_t){0}, kernel_best(), NULL, &fault));
    assert_waits_calmly(DISPLAY_NO_CARD, OMNIBUS_WINDOW ? "no desktop" : "/dev/dri");
    rig_plug(0, 640, 480, 60);
    rig_await_picture(card);
    assert_string_equal(status->fault.text, "");
    rig_close();
}

TEST(a_television_switched_on_later_is_used) {
    rig_reset();
    sim_connector_t *television = rig_plug(0, 640, 480, 60);
    television->connection = DRM_MODE_DISCONNECTED;
    rig_open(DISPLAY_AUTO);
    assert_waits_calmly(DISPLAY_NO_SCREEN, "video=HDMI-A-1:");
    television->connection = DRM_MODE_CONNECTED;
    rig_await_picture(card);
    rig_close();
}

TEST(an_unannounced_unplug_is_noticed) {
    sim_connector_t *screen = start_playing();
    screen->connection = DRM_MODE_DISCONNECTED;
    assert_waits_calmly(DISPLAY_NO_SCREEN, "switch it on");
    screen->connection = DRM_MODE_CONNECTED;
    rig_await_picture(card);
    rig_close();
}

TEST(another_television_gets_its_own_mode) {
    sim_connector_t *screen = start_playing();
    screen->mode_count = 0;
    sim_add_mode(screen, 1280, 1024, 75, 0);
    rig.hotplug = true;
    rig_await_picture(card);
    assert_int_equal(card->mode.vdisplay, 1024);
    assert_int_equal(rig.screen.canvas.height, 512);
    rig_close();
}

TEST(a_bad_link_has_its_mode_set_again) {
    sim_connector_t *screen = start_playing();
    screen->bad_link = rig.hotplug = true;
    rig_await_picture(card);
    assert_false(screen->bad_link);
    rig_close();
}

TEST(a_mode_or_connector_that_the_console_forces_on_us_is_put_right) {
    start_playing();
    card->mode = sim_mode(3840, 2160, 30, 0);
    rig_run(1.5);
    assert_int_equal(card->mode.hdisplay, 1280);
    card->connector = 1;
    rig_run(1.5);
    assert_int_equal(card->connector, 0);
    rig_await_picture(card);
    rig_close();
}

TEST(a_card_may_vanish_and_return_under_another_number) {
    start_playing();
    card->present = false;
    assert_waits_calmly(DISPLAY_NO_CARD, "/dev/dri");
    assert_int_equal(sim.descriptors, 0);
    rig_plug(2, 640, 480, 60);
    rig_await_picture(&sim.cards[2]);
    rig_close();
}

TEST(a_card_held_by_the_boot_splash_is_taken_when_it_lets_go) {
    rig_reset();
    rig_plug(0, 640, 480, 60);
    card->held = true;
    rig_open(DISPLAY_AUTO);
    assert_waits_calmly(DISPLAY_HELD, "systemctl stop display-manager");
    card->held = false;
    rig_await_picture(card);
    rig_close();
}

TEST(a_card_taken_from_us_is_taken_back) {
    start_playing();
    card->held = true;
    assert_waits_calmly(DISPLAY_HELD, "/dev/dri/card0");
    card->held = false;
    rig_await_picture(card);
    rig_close();
}

TEST(a_card_is_used_once_permission_is_given) {
    rig_reset();
    rig_plug(0, 640, 480, 60);
    card->forbidden = true;
    rig_open(DISPLAY_AUTO);
    assert_waits_calmly(DISPLAY_FORBIDDEN, "usermod -aG video");
    card->forbidden = false;
    rig_await_picture(card);
    rig_close();
}

TEST(a_mode_that_never_flips_gives_way_to_the_next) {
    rig_reset();
    sim_connector_t *screen = rig_plug(0, 4096, 2160, 60);
    sim_add_mode(screen, 3840, 2160, 30, 0);
    card->stalling_width = 4096;
    rig_open(DISPLAY_AUTO);
    rig_await_picture(card);
    assert_int_equal(card->mode.hdisplay, 3840);
    assert_contains(status->description, "a better mode did not work");

    // Televisions announce themselves again after a mode set.
    rig.hotplug = true;
    rig_run(5);
    assert_int_equal(card->mode_sets, 2);

    card->stalling_width = 0;
    sim_add_mode(screen, 1024, 768, 24, 0);
    rig.hotplug = true;
    rig_await_picture(card);
    assert_int_equal(card->mode.hdisplay, 4096);
    rig_close();
}

TEST(a_mode_that_is_refused_gives_way_at_once) {
    rig_reset();
    sim_add_mode(rig_plug(0, 1280, 720, 60), 640, 480, 60, 0);
    card->refused_width = 1280;
    rig_open(DISPLAY_AUTO);
    assert_int_equal(status->mode.width, 640);
    rig_close();
}

TEST(a_card_that_refuses_every_mode_is_reported_and_tried_again) {
    rig_reset();
    rig_plug(0, 640, 480, 60);
    card->refused_width = 640;
    rig_open(DISPLAY_AUTO);
    assert_waits_calmly(DISPLAY_BROKEN, "accepts no mode on HDMI-A-1: Invalid argument");
    card->refused_width = 0;
    rig_await_picture(card);
    rig_close();
}

TEST(a_lost_flip_event_does_not_cost_the_mode) {
    start_playing();
    card->events_to_lose = 1;
    rig_await_picture(card);
    assert_int_equal(card->mode_sets, 2);
    assert_int_equal(card->mode.hdisplay, 1280);
    rig_close();
}

TEST(a_flip_event_meant_for_an_earlier_output_does_not_count) {
    start_playing();
    assert_true(card->flip.framebuffer);
    card->flip.tag--;
    rig_await_picture(card);
    assert_int_equal(card->mode_sets, 2);
    rig_close();
}

TEST(a_busy_card_costs_only_the_frames_it_refuses) {
    start_playing();
    card->flips_to_refuse = 3;
    card->atomic_flips = 0;
    rig_run(2);
    assert_near(card->atomic_flips, 117, 1);
    assert_int_equal(card->mode_sets, 1);
    rig_close();
}

TEST(a_crtc_that_lost_its_framebuffer_has_its_mode_set_again) {
    start_playing();
    video_wait(&rig.screen);
    card->framebuffer = 0;
    rig_await_picture(card);
    assert_int_equal(card->mode.hdisplay, 1280);
    rig_close();
}

TEST(many_plug_cycles_leave_nothing_behind) {
    sim_connector_t *screen = start_playing();
    for (int cycle = 0; cycle < 200; cycle++) {
        screen->connection = DRM_MODE_DISCONNECTED;
        rig.hotplug = true;
        rig_run(0.05);
        screen->connection = DRM_MODE_CONNECTED;
        rig.hotplug = true;
        rig_await_picture(card);
    }
    assert_int_equal(sim.descriptors, 1);
    rig_close();
}

TEST(a_socket_that_is_polled_seldom_is_probed_while_composite_stands_in) {
    for (int claims_screen = 0; claims_screen < 2; claims_screen++) { // as Allwinner's does
        rig_reset();
        sim_add_mode(
            sim_add_connector(0, DRM_MODE_CONNECTOR_Composite,
                              claims_screen ? DRM_MODE_CONNECTED : DRM_MODE_UNKNOWNCONNECTION),
            720, 240, 60, 0);
        sim_connector_t *hdmi = rig_plug(0, 640, 480, 60);
        hdmi->connection = DRM_MODE_DISCONNECTED;
        rig_open(DISPLAY_AUTO);
        rig_run(1);
        hdmi->unpolled = true;
        rig_run(2);
        assert_contains(rig.screen.status.description, "HDMI-A-1");
        rig_close();
    }
}

TEST(simpledrm_gives_way_to_the_real_driver_whether_or_not_it_is_evicted) {
    for (int evicted = 0; evicted < 2; evicted++) {
        rig_reset();
        sim_add_mode(sim_add_connector(0, DRM_MODE_CONNECTOR_Unknown, DRM_MODE_CONNECTED), 800, 600,
                     60, 0);
        sim.cards[0].simple = sim.cards[0].unpaced = true;
        rig_open(DISPLAY_AUTO);
        rig_await_picture(&sim.cards[0]);
        sim.cards[0].present = !evicted;
        rig_plug(1, 640, 480, 60);
        rig_await_picture(&sim.cards[1]);
        rig_close();
    }
}

// 0 if there is none.
static int draw_on_second(bool *blank) {
    surface_t surface;
    if (!display_acquire_second(rig.screen.display, &surface, blank)) {
        return 0;
    }
    *(uint32_t *)surface.pixels = 0x123456;
    display_submit_second(rig.screen.display, true);
    return surface.width;
}

TEST(a_second_screen_keeps_a_picture_sleeps_with_the_first_and_takes_over_from_it) {
    rig_reset();
    sim_connector_t *first = rig_plug(0, 640, 480, 60);
    rig_open(DISPLAY_AUTO);
    bool blank;
    assert_int_equal(draw_on_second(&blank), 0);
    rig_plug(1, 800, 480, 60);
    rig.hotplug = true;
    rig_run(0.1);
    assert_true(draw_on_second(&blank) == 800 && blank);
    rig.hotplug = true;
    rig_run(3);
    assert_int_equal(sim_pixel(&sim.cards[1], 0, 0), 0x123456);
    assert_true(sim.cards[1].dirties == 1 && sim.cards[1].mode_sets == 1);
    assert_true(draw_on_second(&blank) && !blank);

    display_blank(rig.screen.display, true);
    rig_run(1);
    assert_int_equal(sim.cards[1].framebuffer, 0);
    display_blank(rig.screen.display, false);
    rig_run(1);
    assert_true(draw_on_second(&blank) && blank);

    first->connection = DRM_MODE_DISCONNECTED;
    rig_run(2);
    assert_int_equal(rig.screen.status.mode.width, 800);
    assert_int_equal(draw_on_second(&blank), 0);
    rig_close();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_card_that_appears_late_is_used),
        cmocka_unit_test(a_desktop_that_gives_no_window_is_blamed_if_there_is_no_card_either),
        cmocka_unit_test(a_television_switched_on_later_is_used),
        cmocka_unit_test(an_unannounced_unplug_is_noticed),
        cmocka_unit_test(another_television_gets_its_own_mode),
        cmocka_unit_test(a_bad_link_has_its_mode_set_again),
        cmocka_unit_test(a_mode_or_connector_that_the_console_forces_on_us_is_put_right),
        cmocka_unit_test(a_card_may_vanish_and_return_under_another_number),
        cmocka_unit_test(a_card_held_by_the_boot_splash_is_taken_when_it_lets_go),
        cmocka_unit_test(a_card_taken_from_us_is_taken_back),
        cmocka_unit_test(a_card_is_used_once_permission_is_given),
        cmocka_unit_test(a_mode_that_never_flips_gives_way_to_the_next),
        cmocka_unit_test(a_mode_that_is_refused_gives_way_at_once),
        cmocka_unit_test(a_card_that_refuses_every_mode_is_reported_and_tried_again),
        cmocka_unit_test(a_lost_flip_event_does_not_cost_the_mode),
        cmocka_unit_test(a_flip_event_meant_for_an_earlier_output_does_not_count),
        cmocka_unit_test(a_busy_card_costs_only_the_frames_it_refuses),
        cmocka_unit_test(a_crtc_that_lost_its_framebuffer_has_its_mode_set_again),
        cmocka_unit_test(many_plug_cycles_leave_nothing_behind),
        cmocka_unit_test(a_socket_that_is_polled_seldom_is_probed_while_composite_stands_in),
        cmocka_unit_test(simpledrm_gives_way_to_the_real_driver_whether_or_not_it_is_evicted),
        cmocka_unit_test(
            a_second_screen_keeps_a_picture_sleeps_with_the_first_and_takes_over_from_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
