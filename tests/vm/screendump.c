// Writes what a card is showing to standard output as a PPM. QEMU cannot see vkms, so this reads
// another process's frame buffer, which needs root.
#include <fcntl.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <xf86drm.h>
#include <xf86drmMode.h>

static drmModeFB *shown_buffer(int card) {
    drmModeRes *resources = drmModeGetResources(card);
    for (int i = 0; resources && i < resources->count_crtcs; i++) {
        const drmModeCrtc *crtc = drmModeGetCrtc(card, resources->crtcs[i]);
        if (crtc && crtc->buffer_id) {
            return drmModeGetFB(card, crtc->buffer_id);
        }
    }
    return NULL;
}

int main(int argc, char **argv) {
    int card = argc == 2 ? open(argv[1], O_RDWR) : -1;
    drmDropMaster(card); // in case we came before the game
    const drmModeFB *buffer = shown_buffer(card);
    struct drm_mode_map_dumb map = {.handle = buffer ? buffer->handle : 0};
    if (!buffer || buffer->bpp != 32 || drmIoctl(card, DRM_IOCTL_MODE_MAP_DUMB, &map) != 0) {
        fputs("screendump CARD: the card shows no 32-bit dumb buffer\n", stderr);
        return 1;
    }
    size_t size = (size_t)buffer->pitch * buffer->height;
    const uint8_t *shown = mmap(NULL, size, PROT_READ, MAP_SHARED, card, (off_t)map.offset);
    uint8_t *copy = shown == MAP_FAILED ? NULL : malloc(size);
    if (!copy) {
        perror("screendump");
        return 1;
    }
    memcpy(copy, shown, size); // quickly, before the game draws in it again
    uint8_t *out = copy;
    for (size_t y = 0; y < buffer->height; y++) {
        const uint8_t *in = copy + y * buffer->pitch;
        for (size_t x = 0; x < buffer->width; x++, in += 4) {
            uint8_t blue = in[0], green = in[1], red = in[2];
            *out++ = red;
            *out++ = green;
            *out++ = blue;
        }
    }
    printf("P6\n%u %u\n255\n", buffer->width, buffer->height);
    fwrite(copy, 1, (size_t)(out - copy), stdout);
    free(copy);
    return 0;
}
