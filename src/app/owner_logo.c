#include "app/owner_logo.h"

#include "platform/image/png.h"

#include <stdlib.h>

enum { MOST_PIXELS = 640 * 400, SLACK_BYTES = 1 << 20 };

bool owner_logo_load(const places_t *places, arena_t *arena, sprite_t *logo,
                     config_files_listener_t listener) {
    char path[PATH_MAX];
    // Any extension, so that a kind of picture that cannot be read is reported.
    if (!places_match(places->boot, PLACES_LOGO ".*", path) &&
        !places_match(places->state, PLACES_LOGO ".*", path)) {
        return false;
    }
    struct {
        image_t image;
    } picture;
    fault_t fault;
    if (!png_load(path, &picture.image, &fault)) {
        listener.tell(listener.context, &fault, true);
        return false;
    }
    size_t bordered = (size_t)(picture.image.width + 4 * SPRITE_BORDER) *
                      (size_t)(picture.image.height + 4 * SPRITE_BORDER);
    bool made = arena_create(arena, 2 * sizeof(uint32_t) * bordered + SLACK_BYTES);
    if (made) {
        *logo = sprite_of_image(arena, picture.image);
    }
    free(picture.image.pixels);
    return made;
}
