#include "platform/image/png.h"

#include "base/count.h"
#include "platform/image/decoder.h"
#include "platform/storage/file.h"

#include <errno.h>
#include <png.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "pixels are B, G, R, A in memory");

enum { SIGNATURE_BYTES = 8, HEAD_BYTES = 16 };

typedef struct {
    FILE *file;
    size_t used;
    const char *name;
    fault_t *fault;
    bool may_shrink;
    uint64_t room;                // for an interlaced picture that is to be shrunk
    picture_shrinker_t *shrinker; // if it is too large to keep whole
} reader_t;

static const char *other_format(const uint8_t *bytes, size_t size) {
    static const struct {
        size_t offset;
        const char *magic, *name;
    } formats[] = {
        {0, "MM", "a TIFF"},        {0, "GIF8", "a GIF"},          {0, "BM", "a BMP"},
        {8, "WEBP", "a WebP"},      {0, "II*", "a TIFF"},          {4, "ftyp", "a HEIC or AVIF"},
        {0, "8BPS", "a Photoshop"}, {0, "gimp xcf", "a GIMP"},     {0, "%PDF", "a PDF"},
        {0, "<svg", "an SVG"},      {0, "<?xml", "an SVG or XML"},
    };
    for (int i = 0; i < COUNT_OF(formats); i++) {
        size_t length = strlen(formats[i].magic);
        if (size >= formats[i].offset + length &&
            memcmp(bytes + formats[i].offset, formats[i].magic, length) == 0) {
            return formats[i].name;
        }
    }
    return NULL;
}

static bool check_signature(reader_t *reader) {
    const char *name = reader->name;
    fault_t *fault = reader->fault;
    uint8_t head[HEAD_BYTES];
    size_t size = reader->used = fread(head, 1, SIGNATURE_BYTES, reader->file);
    if (ferror(reader->file)) {
        return file_fault(fault, "read", name, errno);
    }
    if (size == 0) {
        return fault_set(fault, "%s: the file is empty. Save or copy the picture again.", name);
    }
    if (png_sig_cmp(head, 0, size) == 0) {
        return true;
    }
    size += fread(head + size, 1, HEAD_BYTES - size, reader->file);
    const char *format = other_format(head, size);
    if (format) {
        return fault_set(
            fault,
            "%s: it is %s file, not a PNG or JPEG. Export it as one of those from the phone or "
            "program that made it; renaming it is not enough.",
            name, format);
    }
    return fault_set(
        fault, "%s: it is not a PNG or JPEG picture. Save it from a paint program as one of those.",
        name);
}

static void read_bytes(png_structp png, png_bytep out, size_t count) {
    reader_t *reader = png_get_io_ptr(png);
    size_t got = fread(out, 1, count, reader->file);
    reader->used += got;
    if (got < count) {
        png_error(png, "cut off");
    }
}

static void on_read_error(png_structp png, png_const_charp cause) {
    reader_t *reader = png_get_error_ptr(png);
    if (ferror(reader->file)) {
        file_fault(reader->fault, "read", reader->name, errno);
    } else if (feof(reader->file)) {
        fault_set(reader->fault,
                  "%s: the PNG is truncated: it stops after %zu bytes. Copy or save it again, and "
                  "eject a USB stick before pulling it out.",
                  reader->name, reader->used);
    } else {
        fault_set(reader->fault, "%s: the PNG is damaged (%s). Copy or save it again.",
                  reader->name, cause);
    }
    png_longjmp(png, 1);
}

static void on_write_error(png_structp png, png_const_charp cause) {
    (void)cause;
    png_longjmp(png, 1);
}

// Warnings are about chunks that we do not use.
static void on_warning(png_structp png, png_const_charp cause) {
    (void)png;
    (void)cause;
}

// A picture that is to be shrunk needs one row in `image`, unless it is interlaced.
static bool read_rows(png_structp png, int passes, reader_t *reader, image_t *image) {
    size_t width = (size_t)image->width, height = (size_t)image->height;
    bool shrinks = reader->may_shrink && width * height > PICTURE_MOST_WHOLE;
    size_t rows = shrinks && passes == 1 ? 1 : height, bytes = sizeof(uint32_t) * width * rows;
    if (shrinks && bytes > reader->room) {
        return fault_set(reader->fault,
                         "%s: an interlaced PNG of this size needs %d MB to read, and this machine "
                         "can spare %d. Save it without \"interlaced\", or scale it down.",
                         reader->name, (int)(bytes >> 20), (int)(reader->room >> 20));
    }
    image->pixels = malloc(bytes);
    reader->shrinker = shrinks ? picture_shrinker_create(image->width, image->height) : NULL;
    if (!image->pixels || (shrinks && !reader->shrinker)) {
        return file_fault(reader->fault, "decode", reader->name, ENOMEM);
    }
    for (int pass = 1; pass <= passes; pass++) {
        for (size_t y = 0; y < height; y++) {
            uint32_t *row = image->pixels + y % rows * width;
            png_read_row(png, (png_bytep)row, NULL);
            if (shrinks && pass == passes) {
                picture_shrinker_add(reader->shrinker, row);
            }
        }
    }
    png_read_end(png, NULL);
    return true;
}

static bool read_pixels(png_structp png, png_infop info, reader_t *reader, image_t *image) {
    png_set_read_fn(png, reader, read_bytes);
    png_set_sig_bytes(png, (int)reader->used);
    // Our own check below can name the size; libpng's cannot.
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    // Skips text and profiles unread, so that they cannot inflate.
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
    png_read_info(png, info);
    png_uint_32 width = png_get_image_width(png, info), height = png_get_image_height(png, info);
    if (width > PNG_MAX_SIDE || height > PNG_MAX_SIDE) {
        return fault_set(reader->fault,
                         "%s: it is %lu x %lu pixels, and the limit is %d a side. Scale it down in "
                         "a paint program.",
                         reader->name, (unsigned long)width, (unsigned long)height, PNG_MAX_SIDE);
    }
    png_set_expand(png);
    png_set_scale_16(png);
    png_set_gray_to_rgb(png);
    png_set_bgr(png);
    png_set_add_alpha(png, 0xff, PNG_FILLER_AFTER);
    int passes = png_set_interlace_handling(png);
    png_read_update_info(png, info);
    if (png_get_rowbytes(png, info) != width * sizeof(uint32_t)) {
        png_error(png, "unexpected row size");
    }
    *image = (image_t){NULL, (int)width, (int)height};
    return read_rows(png, passes, reader, image);
}

// Apart from the work, so that no local changes between setjmp and longjmp.
static bool read_guarded(png_structp png, png_infop info, reader_t *reader, image_t *image) {
    if (setjmp(png_jmpbuf(png))) {
        return false;
    }
    return read_pixels(png, info, reader, image);
}

static bool decode(reader_t *reader, image_t *image) {
    if (!check_signature(reader)) {
        return false;
    }
    png_structp png =
        png_create_read_struct(PNG_LIBPNG_VER_STRING, reader, on_read_error, on_warning);
    png_infop info = png_create_info_struct(png);
    bool decoded = info ? read_guarded(png, info, reader, image)
                        : file_fault(reader->fault, "decode", reader->name, ENOMEM);
    png_destroy_read_struct(&png, &info, NULL);
    if (!decoded) {
        free(image->pixels);
        *image = (image_t){0};
    }
    return decoded;
}

bool png_load(const char *path, image_t *image, fault_t *fault) {
    *image = (image_t){0};
    reader_t reader = {.file = decoder_open(path, fault), .name = path, .fault = fault};
    if (!reader.file) {
        return false;
    }
    bool decoded = decode(&reader, image);
    fclose(reader.file);
    return decoded;
}

bool decoder_read_png(FILE *file, const char *name, uint64_t room, picture_t *picture,
                      fault_t *fault) {
    reader_t reader = {
        .file = file, .name = name, .fault = fault, .may_shrink = true, .room = room};
    image_t image = {0};
    bool decoded = decode(&reader, &image);
    if (reader.shrinker) {
        free(image.pixels);
        *picture = picture_shrinker_finish(reader.shrinker);
    } else {
        *picture = decoded ? picture_of_image(image) : (picture_t){0};
    }
    if (!decoded) {
        picture_free(picture);
    }
    return decoded;
}

static void write_pixels(png_structp png, png_infop info, const uint32_t *pixels, int width,
                         int height, int stride) {
    png_set_IHDR(png, info, (png_uint_32)width, (png_uint_32)height, 8, PNG_COLOR_TYPE_RGB,
                 PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    // Unfiltered rows suit flat colours: quicker and smaller.
    png_set_filter(png, 0, PNG_FILTER_NONE);
    png_write_info(png, info);
    png_set_bgr(png);
    png_set_filler(png, 0, PNG_FILLER_AFTER);
    for (int y = 0; y < height; y++) {
        png_write_row(png, (png_const_bytep)(pixels + (size_t)y * (size_t)stride));
    }
    png_write_end(png, NULL);
}

static bool write_guarded(png_structp png, png_infop info, const uint32_t *pixels, int width,
                          int height, int stride) {
    if (setjmp(png_jmpbuf(png))) {
        return false;
    }
    write_pixels(png, info, pixels, width, height, stride);
    return true;
}

bool png_save(const char *path, const uint32_t *pixels, int width, int height, int stride,
              fault_t *fault) {
    FILE *file = fopen(path, "wbe");
    if (!file) {
        return file_fault(fault, "write", path, errno);
    }
    png_structp png =
        png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, on_write_error, on_warning);
    png_infop info = png_create_info_struct(png);
    int error = ENOMEM;
    if (info) {
        png_init_io(png, file);
        errno = EINVAL;
        error = write_guarded(png, info, pixels, width, height, stride) ? 0 : errno;
    }
    png_destroy_write_struct(&png, &info);
    if (fclose(file) != 0 && !error) {
        error = errno;
    }
    return !error || file_fault(fault, "write", path, error);
}
