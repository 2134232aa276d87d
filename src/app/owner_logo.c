#include "app/owner_logo.h"

#include "platform/image/picture.h"

enum { MOST_PIXELS = 640 * 400, SLACK_BYTES = 1 << 20 };

bool owner_logo_load(const places_t *places, arena_t *arena, sprite_t *logo, listener_t listener) {
    char path[PATH_MAX];
    // Any extension, so that a kind of picture that cannot be read is reported.
    if (!places_match(places->boot, PLACES_LOGO ".*", path) &&
        !places_match(places->state, PLACES_LOGO ".*", path)) {
        return false;
    }
    picture_t picture;
    fault_t fault;
    if (!picture_load(path, &picture, &fault)) {
        listener_tell(listener, true, "%s", fault.text);
        return false;
    }
    picture_shrink_image(&picture.image, MOST_PIXELS);
    size_t bordered = (size_t)(picture.image.width + 4 * SPRITE_BORDER) *
                      (size_t)(picture.image.height + 4 * SPRITE_BORDER);
    bool made = arena_create(arena, 2 * sizeof(uint32_t) * bordered + SLACK_BYTES);
    if (made) {
        *logo = sprite_of_image(arena, picture.image);
    }
    picture_free(&picture);
    return made;
}
