// The framebuffer back end, on a simulated kernel.
#include "tests/unit/simulated_display/rig.h"

enum { PADDING = 24 };

static sim_framebuffer_t *const device = &sim.framebuffer;
static const display_status_t *const status = &rig.screen.status;

static void set_mode(uint32_t width, uint32_t height, uint32_t depth) {
    device->present = true;
    device->variable = (struct fb_var_screeninfo){.xres = width,
                                                  .yres = height,
                                                  .bits_per_pixel = depth,
                                                  .red = {11, 5},
                                                  .green = {5, 6},
                                                  .blue = {0, 5}};
    strcpy(device->fixed.id, "BCM2708 FB");
    device->fixed.line_length = width * depth / 8 + PADDING;
    device->fixed.smem_len = 2 * height * device->fixed.line_length;
}

static const void *row(int y) {
    return device->pixels + device->fixed.smem_start % 4096 +
           (y + device->variable.yoffset) * device->fixed.line_length;
}

TEST(sixteen_bits_obey_the_pitch_and_a_start_within_a_page) {
    rig_reset();
    set_mode(483, 320, 16);
    device->fixed.smem_start = 0x3e400200;
    rig_open(DISPLAY_AUTO);
    assert_string_equal(status->description, "/dev/fb0, 483x320, 16 bits");
    rig_paint();
    assert_false(rig.followed);
    for (int y = 0; y < 319; y++) {
        const uint16_t *pixels = row(y);
        for (int x = 0; x < 483; x++) {
            uint32_t colour = rig_colour(x, y);
            assert_int_equal(pixels[x],
                             (colour >> 8 & 0xf800) | (colour >> 5 & 0x7e0) | (colour >> 3 & 0x1f));
        }
        assert_int_equal(pixels[483], 0);
    }
    rig_close();
}

TEST(thirty_two_bits_obey_the_channels_and_the_panning) {
    rig_reset();
    set_mode(320, 240, 32);
    device->variable.yoffset = 240;
    device->variable.transp = (struct fb_bitfield){0, 8};
    device->variable.red = (struct fb_bitfield){8, 8};
    device->variable.green = (struct fb_bitfield){16, 8};
    device->variable.blue = (struct fb_bitfield){24, 8};
    rig_open(DISPLAY_FBDEV);
    rig_paint();
    for (int y = 0; y < 240; y++) {
        assert_int_equal(((const uint32_t *)row(y))[y], __builtin_bswap32(rig_colour(y, y)) | 0xff);
    }
    rig_run(5);
    assert_near(rig.ticks, 300, 2);
    rig_close();
}

TEST(a_layout_that_cannot_be_drawn_on_is_reported) {
    for (int flaw = 0; flaw < 4; flaw++) {
        rig_reset();
        set_mode(320, 240, flaw == 0 ? 8 : 16);
        device->fixed.line_length /= flaw == 1 ? 2 : 1;
        device->fixed.smem_len /= flaw == 2 ? 3 : 1;
        device->variable.red.offset += flaw == 3;
        rig_open(DISPLAY_AUTO);
        assert_int_equal(status->trouble, DISPLAY_BROKEN);
        assert_contains(status->fault.text, "fbset -depth 32");
        rig_close();
    }
}

TEST(a_missing_or_forbidden_framebuffer_is_reported) {
    rig_reset();
    rig_open(DISPLAY_FBDEV);
    assert_contains(status->fault.text, "There is no /dev/fb0");
    set_mode(320, 240, 16);
    device->forbidden = true;
    rig_run(1);
    assert_contains(status->fault.text, "no permission to open /dev/fb0");
    rig_close();
}

TEST(a_new_mode_is_followed) {
    rig_reset();
    set_mode(320, 240, 16);
    rig_open(DISPLAY_FBDEV);
    set_mode(720, 480, 16);
    device->variable.vmode = FB_VMODE_INTERLACED;
    rig_run(1.5);
    assert_int_equal(rig.screen.layout.picture.width, 720);
    assert_int_equal(rig.screen.canvas.width, 320);
    rig_close();
}

TEST(the_framebuffer_gives_way_when_the_real_driver_loads) {
    rig_reset();
    set_mode(320, 240, 16);
    rig_open(DISPLAY_AUTO);
    assert_int_equal(status->kind, DISPLAY_FBDEV);
    rig_plug(0, 640, 480, 60);
    rig_await_picture(&sim.cards[0]);
    assert_int_equal(sim.descriptors, 1);
    rig_close();
}

TEST(the_framebuffer_behind_a_desktop_is_left_alone) {
    rig_reset();
    set_mode(320, 240, 16);
    rig_plug(0, 640, 480, 60);
    sim.cards[0].held = true;
    rig_open(DISPLAY_AUTO);
    assert_int_equal(status->trouble, DISPLAY_HELD);
    assert_null(device->pixels);
    rig_close();
}

TEST(blanking_wipes_the_picture_and_closing_wakes_the_screen) {
    rig_reset();
    set_mode(320, 240, 16);
    rig_open(DISPLAY_FBDEV);
    rig_paint();
    assert_int_not_equal(((const uint16_t *)row(9))[9], 0);
    display_blank(rig.screen.display, true);
    rig_run(0.1);
    assert_true(device->blanked);
    assert_int_equal(((const uint16_t *)row(9))[9], 0);
    rig_close();
    assert_false(device->blanked);
}

TEST(an_spi_panel_has_the_picture_while_hdmi_is_empty_and_is_then_the_second_screen) {
    rig_reset();
    sim_connector_t *hdmi = rig_plug(0, 640, 480, 60);
    hdmi->connection = DRM_MODE_DISCONNECTED;
    set_mode(320, 240, 16);
    strcpy(device->fixed.id, "vc4drmfb");
    rig_open(DISPLAY_AUTO);
    assert_int_equal(status->trouble, DISPLAY_NO_SCREEN);
    assert_contains(status->fault.text, "drm.edid_firmware");

    strcpy(device->fixed.id, "fb_ili9341");
    device->number = 1;
    rig_run(1);
    assert_string_equal(status->description, "/dev/fb1, 320x240, 16 bits");
    static display_report_t report;
    display_survey(&(display_wish_t){0}, &report);
    assert_int_equal(report.trouble, DISPLAY_FINE);

    hdmi->connection = DRM_MODE_CONNECTED;
    rig_await_picture(&sim.cards[0]);
    surface_t surface;
    bool blank;
    assert_true(display_acquire_second(rig.screen.display, &surface, &blank));
    display_submit_second(rig.screen.display, true);
    assert_int_equal(surface.width, 320);

    hdmi->connection = DRM_MODE_DISCONNECTED;
    rig_run(2);
    assert_true(status->showing && status->kind == DISPLAY_FBDEV);
    rig_close();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sixteen_bits_obey_the_pitch_and_a_start_within_a_page),
        cmocka_unit_test(thirty_two_bits_obey_the_channels_and_the_panning),
        cmocka_unit_test(a_layout_that_cannot_be_drawn_on_is_reported),
        cmocka_unit_test(a_missing_or_forbidden_framebuffer_is_reported),
        cmocka_unit_test(a_new_mode_is_followed),
        cmocka_unit_test(the_framebuffer_gives_way_when_the_real_driver_loads),
        cmocka_unit_test(the_framebuffer_behind_a_desktop_is_left_alone),
        cmocka_unit_test(blanking_wipes_the_picture_and_closing_wakes_the_screen),
        cmocka_unit_test(
            an_spi_panel_has_the_picture_while_hdmi_is_empty_and_is_then_the_second_screen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
