#include "platform/image/decoder.h"
#include "platform/storage/file.h"

#include <errno.h>
#include <jpeglib.h>
#include <libexif/exif-data.h>
#include <setjmp.h>
#include <stdlib.h>
#include <string.h>

// It needs jpeglib.h first.
#include <jerror.h>

enum {
    ENOUGH_PIXELS = 700000, // more than the track reader studies
    MOST_SCANS = 100,       // a camera writes about ten, and each is a pass over the whole picture
    EXIF_MARKER = JPEG_APP0 + 1,
};

typedef struct {
    struct jpeg_decompress_struct jpeg;
    struct jpeg_error_mgr errors;
    struct jpeg_progress_mgr progress;
    jmp_buf escape;
    const char *name;
    fault_t *fault;
    image_t image;
} decoding_t;

static void on_error(j_common_ptr jpeg) {
    decoding_t *decoding = jpeg->client_data;
    char cause[JMSG_LENGTH_MAX];
    jpeg->err->format_message(jpeg, cause);
    if (jpeg->err->msg_code == JWRN_JPEG_EOF) {
        fault_set(decoding->fault,
                  "%s: the JPEG is truncated. Copy or save it again, and eject a USB stick before "
                  "pulling it out.",
                  decoding->name);
    } else if (jpeg->err->msg_code == JERR_OUT_OF_MEMORY) {
        file_fault(decoding->fault, "decode", decoding->name, ENOMEM);
    } else {
        fault_set(decoding->fault,
                  "%s: the JPEG is damaged or of a rare kind (%s). Copy it again, "
                  "or save it from a paint program.",
                  decoding->name, cause);
    }
    longjmp(decoding->escape, 1);
}

// libjpeg only warns when pixels are lost, and makes up grey ones. Its other warnings are about
// oddities that cameras really write.
static void on_message(j_common_ptr jpeg, int level) {
    int code = jpeg->err->msg_code;
    if (level < 0 && (code == JWRN_JPEG_EOF || code == JWRN_HIT_MARKER ||
                      code == JWRN_HUFF_BAD_CODE || code == JWRN_MUST_RESYNC)) {
        on_error(jpeg);
    }
}

static void on_progress(j_common_ptr jpeg) {
    if (((j_decompress_ptr)jpeg)->input_scan_number > MOST_SCANS) {
        ERREXIT1(jpeg, JERR_BAD_SCAN_SCRIPT, MOST_SCANS);
    }
}

// 1 to 8, as EXIF counts them; 1 is upright.
static int orientation_of(const struct jpeg_decompress_struct *jpeg) {
    int orientation = 0;
    for (jpeg_saved_marker_ptr mark = jpeg->marker_list; mark && !orientation; mark = mark->next) {
        ExifData *exif = exif_data_new_from_data(mark->data, mark->data_length);
        ExifEntry *entry =
            exif ? exif_content_get_entry(exif->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION) : NULL;
        if (entry && entry->format == EXIF_FORMAT_SHORT && entry->size >= 2) {
            orientation = exif_get_short(entry->data, exif_data_get_byte_order(exif));
        }
        exif_data_unref(exif);
    }
    return orientation >= 1 && orientation <= 8 ? orientation : 1;
}

static bool check_size(decoding_t *decoding, uint64_t room) {
    struct jpeg_decompress_struct *jpeg = &decoding->jpeg;
    // The sensors that are sold as 200 megapixels have up to 201.3.
    if ((uint64_t)jpeg->image_width * jpeg->image_height >
        JPEG_MOST_MEGAPIXELS * UINT64_C(1010000)) {
        return fault_set(decoding->fault,
                         "%s: it is %u x %u pixels, and the limit is %d megapixels. Scale it down "
                         "in a paint program.",
                         decoding->name, jpeg->image_width, jpeg->image_height,
                         JPEG_MOST_MEGAPIXELS);
    }
    uint64_t bytes = 0;
    for (int i = 0; i < jpeg->num_components && jpeg_has_multiple_scans(jpeg); i++) {
        bytes += sizeof(JBLOCK) * (uint64_t)jpeg->comp_info[i].width_in_blocks *
                 jpeg->comp_info[i].height_in_blocks;
    }
    return bytes <= room ||
           fault_set(decoding->fault,
                     "%s: a progressive JPEG of this size needs %d MB to read, and this machine "
                     "can spare %d. Save it without \"progressive\", or scale it down.",
                     decoding->name, (int)(bytes >> 20), (int)(room >> 20));
}

static unsigned choose_shrinking(uint64_t pixels) {
    unsigned factor = 1;
    while (factor < 8 && pixels > PICTURE_MOST_SHRUNK &&
           pixels / (4 * (uint64_t)factor * factor) >= ENOUGH_PIXELS) {
        factor *= 2;
    }
    return factor;
}

// Adobe's programs, which are what write CMYK, store each ink inverted.
static uint32_t pixel_of_inks(uint32_t inks) {
    uint32_t black = inks >> 24, pixel = 0xff;
    for (int shift = 0; shift < 24; shift += 8) {
        pixel = pixel << 8 | (inks >> shift & 0xff) * black / 255;
    }
    return pixel;
}

// Each row goes straight to its upright place.
static void read_rows(struct jpeg_decompress_struct *jpeg, int orientation, image_t *image) {
    static const struct {
        bool from_right, from_bottom;
    } corners[] = {{false, false}, {true, false}, {true, true}, {false, true}};
    bool from_right = corners[(orientation - 1) % 4].from_right;
    bool from_bottom = corners[(orientation - 1) % 4].from_bottom, sideways = orientation > 4;
    int across = from_right ? -1 : 1, down = from_bottom ? -image->width : image->width;
    int first = (from_right ? image->width - 1 : 0) +
                (from_bottom ? (image->height - 1) * image->width : 0);
    int step = sideways ? down : across, width = (int)jpeg->output_width;
    JSAMPARRAY row =
        jpeg->mem->alloc_sarray((j_common_ptr)jpeg, JPOOL_IMAGE, 4 * jpeg->output_width, 1);
    bool is_inks = jpeg->out_color_space == JCS_CMYK;
    for (; jpeg->output_scanline < jpeg->output_height; first += sideways ? across : down) {
        jpeg_read_scanlines(jpeg, row, 1);
        for (int x = 0; x < width; x++) {
            uint32_t pixel;
            memcpy(&pixel, *row + 4 * x, sizeof pixel);
            image->pixels[first + x * step] = is_inks ? pixel_of_inks(pixel) : pixel;
        }
    }
}

static bool decode(decoding_t *decoding, FILE *file, uint64_t room, picture_t *picture) {
    struct jpeg_decompress_struct *jpeg = &decoding->jpeg;
    jpeg_create_decompress(jpeg);
    jpeg->progress = &decoding->progress;
    jpeg_stdio_src(jpeg, file);
    jpeg_save_markers(jpeg, EXIF_MARKER, 0xffff);
    jpeg_read_header(jpeg, TRUE);
    if (!check_size(decoding, room)) {
        return false;
    }
    jpeg->scale_denom = choose_shrinking((uint64_t)jpeg->image_width * jpeg->image_height);
    jpeg->out_color_space = jpeg->num_components == 4 ? JCS_CMYK : JCS_EXT_BGRA;
    int orientation = orientation_of(jpeg);
    bool sideways = orientation > 4;
    jpeg_start_decompress(jpeg);
    image_t *image = &decoding->image;
    image->width = (int)(sideways ? jpeg->output_height : jpeg->output_width);
    image->height = (int)(sideways ? jpeg->output_width : jpeg->output_height);
    image->pixels = malloc(sizeof(uint32_t) * jpeg->output_width * jpeg->output_height);
    if (!image->pixels) {
        return file_fault(decoding->fault, "decode", decoding->name, ENOMEM);
    }
    read_rows(jpeg, orientation, image);
    *picture = picture_of_image(*image);
    picture->is_png = picture->is_lossless = false;
    picture->width = (int)(sideways ? jpeg->image_height : jpeg->image_width);
    picture->height = (int)(sideways ? jpeg->image_width : jpeg->image_height);
    return true;
}

// Apart from the work, so that no local changes between setjmp and longjmp.
static bool decode_guarded(decoding_t *decoding, FILE *file, uint64_t room, picture_t *picture) {
    if (setjmp(decoding->escape)) {
        return false;
    }
    return decode(decoding, file, room, picture);
}

bool decoder_read_jpeg(FILE *file, const char *name, uint64_t room, picture_t *picture,
                       fault_t *fault) {
    decoding_t decoding = {.progress.progress_monitor = on_progress, .name = name, .fault = fault};
    decoding.jpeg.err = jpeg_std_error(&decoding.errors);
    decoding.jpeg.client_data = &decoding;
    decoding.errors.error_exit = on_error;
    decoding.errors.emit_message = on_message;
    bool decoded = decode_guarded(&decoding, file, room, picture);
    jpeg_destroy_decompress(&decoding.jpeg);
    if (!decoded) {
        free(decoding.image.pixels);
    }
    return decoded;
}
