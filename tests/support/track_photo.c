#include "tests/support/track_photo.h"

#include "math/angle.h"
#include "math/rng.h"

#include <jpeglib.h>
#include <stdlib.h>

typedef struct {
    float levels[3];
} tone_t;

typedef struct {
    vec2_t middle, turn, slant, new_middle;
    float zoom, mirror;
    tone_t paper, surround, tint;
    bool on_table;
    float grain;         // of the table
    vec2_t lamp, shadow; // where the light is brightest; the normal of a shadow's edge
    float falloff, shade, shadow_at, shadow_blur, noise;
} camera_t;

static inline tone_t tone_of(uint32_t pixel, tone_t under) {
    if (pixel >> 24 == 0xff) {
        return (tone_t){
            {(float)(pixel & 0xff), (float)(pixel >> 8 & 0xff), (float)(pixel >> 16 & 0xff)}};
    }
    float alpha = (float)(pixel >> 24) / 255;
    for (int i = 0; i < 3; i++) {
        under.levels[i] = float_lerp(under.levels[i], (float)(pixel >> 8 * i & 0xff), alpha);
    }
    return under;
}

static vec2_t to_photo(const camera_t *camera, vec2_t point) {
    vec2_t flat = vec2_sub(point, camera->middle);
    flat = vec2_rotate(vec2(flat.x * camera->mirror, flat.y), camera->turn);
    return vec2_step(camera->new_middle, flat, camera->zoom / (1 + vec2_dot(flat, camera->slant)));
}

static vec2_t to_original(const camera_t *camera, vec2_t point) {
    vec2_t seen = vec2_scale(vec2_sub(point, camera->new_middle), 1 / camera->zoom);
    vec2_t flat = vec2_scale(seen, 1 / (1 - vec2_dot(seen, camera->slant)));
    flat = vec2_rotate(flat, vec2(camera->turn.x, -camera->turn.y));
    return vec2_add(camera->middle, vec2(flat.x * camera->mirror, flat.y));
}

static float speckle(int x, int y) {
    rng_t rng = {(uint64_t)(uint32_t)x << 32 | (uint32_t)y};
    return rng_unit(&rng) - 0.5f;
}

static tone_t look_at(const camera_t *camera, image_t original, vec2_t at) {
    int left = float_floor(at.x - 0.5f), top = float_floor(at.y - 0.5f);
    tone_t tone = camera->surround;
    if (at.x < 0 || at.y < 0 || at.x >= (float)original.width || at.y >= (float)original.height) {
        if (camera->grain == 0) {
            return tone;
        }
        float wood = speckle(left / 3, top / 90) + speckle(left / 40, 0) + speckle(left, top / 9);
        for (int i = 0; i < 3; i++) {
            tone.levels[i] *= 1 + camera->grain * wood;
        }
        return tone;
    }
    if (left >= 0 && top >= 0 && left + 1 < original.width && top + 1 < original.height) {
        const uint32_t *upper = original.pixels + top * original.width + left,
                       *lower = upper + original.width;
        if (upper[0] == upper[1] && upper[0] == lower[0] && upper[0] == lower[1]) {
            return tone_of(*upper, camera->paper);
        }
    }
    vec2_t part = vec2(at.x - 0.5f - (float)left, at.y - 0.5f - (float)top);
    tone = (tone_t){0};
    for (int corner = 0; corner < 4; corner++) {
        int x = int_clamp(left + corner % 2, 0, original.width - 1);
        int y = int_clamp(top + corner / 2, 0, original.height - 1);
        float weight = (corner % 2 ? part.x : 1 - part.x) * (corner / 2 ? part.y : 1 - part.y);
        tone_t one = tone_of(original.pixels[y * original.width + x], camera->paper);
        for (int i = 0; i < 3; i++) {
            tone.levels[i] += weight * one.levels[i];
        }
    }
    return tone;
}

static uint32_t expose(const camera_t *camera, image_t original, int x, int y) {
    int looks = camera->zoom < 0.9f ? 2 : 1;
    tone_t sum = {0};
    for (int look = 0; look < looks * looks; look++) {
        int column = look % looks, row = look / looks;
        vec2_t within = vec2_scale(vec2((float)column + 0.5f, (float)row + 0.5f), 1 / (float)looks);
        tone_t one = look_at(camera, original,
                             to_original(camera, vec2_add(vec2((float)x, (float)y), within)));
        for (int i = 0; i < 3; i++) {
            sum.levels[i] += one.levels[i] / (float)(looks * looks);
        }
    }
    vec2_t at = vec2((float)x / camera->new_middle.x - 1, (float)y / camera->new_middle.y - 1);
    vec2_t from_lamp = vec2_sub(at, camera->lamp);
    float shaded =
        float_clamp((vec2_dot(at, camera->shadow) - camera->shadow_at) / camera->shadow_blur, 0, 1);
    float light =
        (1 - camera->shade * shaded) / (1 + camera->falloff * vec2_dot(from_lamp, from_lamp));
    float noise = camera->noise > 0 ? camera->noise * speckle(x, y + 99999) : 0;
    uint32_t pixel = 0xff000000;
    for (int i = 0; i < 3; i++) {
        int level = float_round(sum.levels[i] * light * camera->tint.levels[i] + noise);
        pixel |= (uint32_t)int_clamp(level, 0, 255) << 8 * i;
    }
    return pixel;
}

// The colour that most of the picture has, if one does; paint programs fill corners with it.
static uint32_t ground_of(image_t image) {
    uint32_t ground = 0;
    for (int i = 0, lead = 0; i < image.width * image.height; i += 7) {
        ground = lead ? ground : image.pixels[i];
        lead += image.pixels[i] == ground ? 1 : -1;
    }
    return ground;
}

static void choose_light(camera_t *camera, rng_t *rng) {
    camera->lamp.x = rng_range(rng, -1, 1);
    camera->lamp.y = rng_range(rng, -1, 1);
    camera->falloff = rng_range(rng, 0.03f, 0.2f);
    float exposure = rng_range(rng, 0.8f, 1), warmth = rng_range(rng, -0.04f, 0.12f);
    camera->tint = (tone_t){{exposure * (1 - warmth), exposure * (1 - warmth / 3), exposure}};
    camera->noise = rng_range(rng, 0, 12);
    camera->shade = rng_chance(rng, 0.35f) ? rng_range(rng, 0.15f, 0.4f) : 0;
    camera->shadow = angle_direction(rng_range(rng, 0, ANGLE_TURN));
    camera->shadow_at = rng_range(rng, 0, 0.6f);
    camera->shadow_blur = rng_range(rng, 0.02f, 0.25f);
}

static track_photo_t take(image_t original, uint64_t seed, float zoom, bool all,
                          true_route_t *route) {
    static const uint32_t tables[] = {0xff8a5a30, 0xff34363c, 0xff909294, 0xffc8a878, 0xff30508a};
    rng_t rng = rng_seed(seed, 7);
    vec2_t size = vec2((float)original.width, (float)original.height);
    camera_t camera = {.middle = vec2_scale(size, 0.5f),
                       .paper = {{255, 255, 255}},
                       .tint = {{1, 1, 1}},
                       .shadow_blur = 1};
    float degrees =
        all || rng_chance(&rng, 0.6f) ? rng_range(&rng, -6, 6) : rng_range(&rng, -45, 45);
    degrees += 90 * (float)rng_below(&rng, 4);
    camera.turn = angle_direction(degrees * ANGLE_DEGREE);
    camera.mirror = rng_chance(&rng, 0.5f) ? -1 : 1;
    float slant = all || rng_chance(&rng, 0.5f) ? rng_range(&rng, 0.05f, 0.3f) : 0;
    camera.slant = angle_polar(rng_range(&rng, 0, ANGLE_TURN), slant / vec2_length(size));
    camera.zoom = zoom * rng_range(&rng, 0.6f, 1.4f);
    // A long strip, turned, would fill a vast picture.
    vec2_t turned = vec2(float_abs(camera.turn.x), float_abs(camera.turn.y));
    float area = vec2_dot(size, turned) * vec2_dot(size, vec2(turned.y, turned.x));
    camera.zoom *= float_min(float_sqrt(4e6f / area), 1);
    camera.on_table = all || rng_chance(&rng, 0.35f);
    camera.surround =
        tone_of(camera.on_table ? tables[rng_below(&rng, 5)] : ground_of(original), camera.paper);
    camera.grain = camera.on_table ? rng_range(&rng, 0, 0.25f) : 0;
    bool lit = all || rng_chance(&rng, 0.5f);
    if (lit) {
        choose_light(&camera, &rng);
    }
    vec2_t reach = {0};
    for (int corner = 0; corner < 4; corner++) {
        vec2_t at = to_photo(&camera, vec2(corner % 2 ? size.x : 0, corner / 2 ? size.y : 0));
        reach = vec2(float_max(reach.x, float_abs(at.x)), float_max(reach.y, float_abs(at.y)));
    }
    camera.new_middle = vec2_scale(reach, camera.on_table ? rng_range(&rng, 0.97f, 1.3f) : 1);
    track_photo_t photo = {
        {NULL, float_round(2 * camera.new_middle.x), float_round(2 * camera.new_middle.y)}};
    photo.quality = all || rng_chance(&rng, 0.6f) ? 55 + rng_below(&rng, 40) : 0;
    photo.image.pixels =
        malloc(sizeof(uint32_t) * (size_t)(photo.image.width * photo.image.height));
    if (!photo.image.pixels) {
        abort();
    }
    for (int i = 0; i < photo.image.width * photo.image.height; i++) {
        photo.image.pixels[i] =
            expose(&camera, original, i % photo.image.width, i / photo.image.width);
    }
    for (int i = 0; i < route->count; i++) {
        route->points[i] = to_photo(&camera, route->points[i]);
    }
    route->road_width *= camera.zoom;
    snprintf(photo.story, sizeof photo.story, "turn %.0f slant %.2f zoom %.2f jpeg %d%s%s%s",
             degrees, slant, camera.zoom, photo.quality, camera.on_table ? " table" : "",
             lit ? " lamp" : "", camera.shade > 0 ? " shadow" : "");
    return photo;
}

track_photo_t track_photo_take(image_t original, uint64_t seed, float zoom, true_route_t *route) {
    return take(original, seed, zoom, false, route);
}

track_photo_t track_photo_of_sheet(image_t original, uint64_t seed, float zoom,
                                   true_route_t *route) {
    return take(original, seed, zoom, true, route);
}

void track_photo_save_jpeg(const char *path, image_t image, track_jpeg_t options) {
    FILE *file = fopen(path, "wbe");
    if (!file) {
        abort();
    }
    struct jpeg_error_mgr errors;
    struct jpeg_compress_struct jpeg = {.err = jpeg_std_error(&errors)};
    jpeg_create_compress(&jpeg);
    jpeg_stdio_dest(&jpeg, file);
    jpeg.image_width = (JDIMENSION)image.width;
    jpeg.image_height = (JDIMENSION)image.height;
    jpeg.input_components = 4;
    jpeg.in_color_space = JCS_EXT_BGRX;
    jpeg_set_defaults(&jpeg);
    jpeg_set_quality(&jpeg, options.quality, TRUE);
    if (options.progressive) {
        jpeg_simple_progression(&jpeg);
    }
    jpeg_start_compress(&jpeg, TRUE);
    if (options.orientation) {
        // A big-endian TIFF header, and a directory of one entry: tag 0x112, one short.
        uint8_t exif[] = "Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0?\0\0\0\0\0";
        exif[25] = (uint8_t)options.orientation;
        jpeg_write_marker(&jpeg, JPEG_APP0 + 1, exif, sizeof exif);
    }
    for (int y = 0; y < image.height; y++) {
        jpeg_write_scanlines(&jpeg, &(JSAMPROW){(JSAMPROW)(image.pixels + y * image.width)}, 1);
    }
    jpeg_finish_compress(&jpeg);
    jpeg_destroy_compress(&jpeg);
    fclose(file);
}
