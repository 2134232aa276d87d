// The DRM ioctls of a card with one CRTC and one plane.
#include "base/count.h"
#include "tests/unit/simulated_display/kernel.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

enum { CRTC = 10, PLANE = 20, ENCODER = 30, FIRST_CONNECTOR = 40, NEAREST = 1, ROW_PADDING = 64 };
enum { FB_ID = 1, SRC_X, SRC_Y, SRC_W, SRC_H, CRTC_X, CRTC_Y, CRTC_W, CRTC_H, FILTER };
enum { LINK_STATUS = FILTER + 1, LEFT_MARGIN, CRTC_ID };
static const char *const property_names[] = {
    "",       "FB_ID",  "SRC_X",  "SRC_Y",          "SRC_W",       "SRC_H",       "CRTC_X",
    "CRTC_Y", "CRTC_W", "CRTC_H", "SCALING_FILTER", "link-status", "left margin", "CRTC_ID"};

static void *pointer_from(uint64_t address) {
    return (void *)(uintptr_t)address;
}

// As the kernel does it: the items are copied only if the caller has made room for them.
static void give_list(uint64_t address, uint32_t *room, const void *items, int count, size_t size) {
    if (count > 0 && *room >= (uint32_t)count) {
        memcpy(pointer_from(address), items, (size_t)count * size);
    }
    *room = (uint32_t)count;
}

static void give_id(uint64_t address, uint32_t *room, uint32_t id) {
    give_list(address, room, &id, 1, sizeof id);
}

static int get_version(const sim_card_t *card, struct drm_version *version) {
    const char *name = card->simple ? "simpledrm" : "sim";
    char *texts[] = {version->name, version->date, version->desc};
    for (int index = 0; index < COUNT_OF(texts) && texts[index]; index++) {
        memcpy(texts[index], name, strlen(name) + 1);
    }
    version->name_len = version->date_len = version->desc_len = strlen(name);
    return 0;
}

static int get_resources(const sim_card_t *card, struct drm_mode_card_res *resources) {
    uint32_t ids[SIM_CONNECTORS] = {FIRST_CONNECTOR, FIRST_CONNECTOR + 1, FIRST_CONNECTOR + 2};
    give_id(resources->crtc_id_ptr, &resources->count_crtcs, CRTC);
    give_id(resources->encoder_id_ptr, &resources->count_encoders, ENCODER);
    give_list(resources->connector_id_ptr, &resources->count_connectors, ids, card->connector_count,
              sizeof *ids);
    return card->connector_count ? 0 : EOPNOTSUPP;
}

static int get_connector(sim_card_t *card, struct drm_mode_get_connector *out) {
    sim_connector_t *connector = &card->connectors[out->connector_id - FIRST_CONNECTOR];
    if (connector->unpolled && out->count_modes == 0) {
        connector->connection = DRM_MODE_CONNECTED;
    }
    card->probes += out->count_modes == 0;
    give_id(out->encoders_ptr, &out->count_encoders, ENCODER);
    give_list(out->modes_ptr, &out->count_modes, connector->modes,
              connector->connection == DRM_MODE_DISCONNECTED ? 0 : connector->mode_count,
              sizeof *connector->modes);
    out->connector_type = connector->type;
    out->connector_type_id = connector->number;
    out->connection = connector->connection;
    return 0;
}

static int get_properties(const sim_card_t *card, struct drm_mode_obj_get_properties *out) {
    uint32_t ids[] = {FB_ID, SRC_X, SRC_Y, SRC_W, SRC_H, CRTC_X, CRTC_Y, CRTC_W, CRTC_H, FILTER};
    uint64_t values[COUNT_OF(ids)] = {0};
    int count = COUNT_OF(ids) - !card->crisp;
    if (out->obj_id != PLANE) {
        int index = (int)out->obj_id - FIRST_CONNECTOR;
        ids[0] = LINK_STATUS;
        values[0] = card->connectors[index].bad_link;
        ids[1] = LEFT_MARGIN;
        values[1] = card->connectors[index].left_margin;
        ids[2] = CRTC_ID;
        values[2] = index == card->connector ? CRTC : 0;
        count = card->legacy ? 2 : 3;
    }
    uint32_t room = out->count_props;
    give_list(out->prop_values_ptr, &room, values, count, sizeof *values);
    give_list(out->props_ptr, &out->count_props, ids, count, sizeof *ids);
    return 0;
}

static int get_property(struct drm_mode_get_property *out) {
    static const struct drm_mode_property_enum filters[] = {{0, "Default"},
                                                            {NEAREST, "Nearest Neighbor"}};
    snprintf(out->name, sizeof out->name, "%s", property_names[out->prop_id]);
    if (out->prop_id == FILTER) {
        out->flags = DRM_MODE_PROP_ENUM;
        give_list(out->enum_blob_ptr, &out->count_enum_blobs, filters, 2, sizeof *filters);
    }
    return 0;
}

static int create_buffer(sim_card_t *card, struct drm_mode_create_dumb *create) {
    for (uint32_t index = 0; index < SIM_BUFFERS; index++) {
        if (!card->buffers[index].used) {
            create->handle = index + 1;
            create->pitch = create->width * 4 + ROW_PADDING;
            create->size = (uint64_t)create->pitch * create->height;
            card->buffers[index] =
                (sim_buffer_t){true, create->width, create->height, create->pitch};
            return 0;
        }
    }
    return ENOMEM;
}

static int set_crtc(sim_card_t *card, const struct drm_mode_crtc *crtc) {
    if (crtc->mode_valid && crtc->mode.hdisplay == card->refused_width) {
        return EINVAL;
    }
    card->framebuffer = crtc->fb_id;
    card->flip.framebuffer = 0;
    if (crtc->mode_valid) {
        int width = crtc->mode.hdisplay, height = crtc->mode.vdisplay;
        card->connector = *(int *)pointer_from(crtc->set_connectors_ptr) - FIRST_CONNECTOR;
        card->connectors[card->connector].bad_link = false;
        card->mode = crtc->mode;
        card->place = (display_scaling_t){width, height, 0, 0, width, height};
        card->mode_sets++;
    }
    return 0;
}

static int64_t next_refresh(const struct drm_mode_modeinfo *mode) {
    int64_t period = (int64_t)mode->htotal * mode->vtotal * 1000000 / mode->clock;
    period /= mode->flags & DRM_MODE_FLAG_INTERLACE ? 2 : 1;
    return (sim.now / period + 1) * period;
}

static int start_flip(sim_card_t *card, uint32_t framebuffer, uint64_t tag) {
    if (card->flips_to_refuse > 0) {
        card->flips_to_refuse--;
        return EBUSY;
    }
    if (card->flip.framebuffer || !card->framebuffer) {
        return EBUSY;
    }
    card->flip.framebuffer = framebuffer;
    card->flip.tag = tag;
    card->flip.due = card->mode.hdisplay == card->stalling_width ? INT64_MAX
                     : card->unpaced                             ? sim.now
                                                                 : next_refresh(&card->mode);
    return 0;
}

static int commit(sim_card_t *card, const struct drm_mode_atomic *request) {
    const uint32_t *ids = pointer_from(request->props_ptr);
    const uint64_t *values = pointer_from(request->prop_values_ptr);
    int set[LINK_STATUS + 1] = {0};
    for (uint32_t index = 0; index < *(uint32_t *)pointer_from(request->count_props_ptr); index++) {
        set[ids[index]] = (int)values[index];
    }
    display_scaling_t place = {set[SRC_W] >> 16, set[SRC_H] >> 16, set[CRTC_X],
                               set[CRTC_Y],      set[CRTC_W],      set[CRTC_H]};
    bool test = request->flags & DRM_MODE_ATOMIC_TEST_ONLY;
    if (card->legacy || *(uint32_t *)pointer_from(request->objs_ptr) != PLANE) {
        return EINVAL;
    }
    if (place.width != place.source_width && !card->scales && !(test && card->boastful)) {
        return ERANGE;
    }
    int error = test ? 0 : start_flip(card, (uint32_t)set[FB_ID], request->user_data);
    if (!test && !error) {
        card->place = place;
        card->filtered = set[FILTER] == NEAREST;
        card->atomic_flips++;
    }
    return error;
}

static int master_ioctl(sim_card_t *card, unsigned long request, void *argument) {
    const struct drm_mode_crtc_page_flip *flip = argument;
    switch (request) {
    case DRM_IOCTL_MODE_SETCRTC:
        return set_crtc(card, argument);
    case DRM_IOCTL_MODE_ATOMIC:
        return commit(card, argument);
    case DRM_IOCTL_MODE_DIRTYFB:
        card->dirties++;
        return 0;
    case DRM_IOCTL_MODE_PAGE_FLIP:
        card->legacy_flips++;
        return start_flip(card, flip->fb_id, flip->user_data);
    default:
        return EINVAL;
    }
}

int sim_card_ioctl(sim_card_t *card, int fd, unsigned long request, void *argument) {
    switch (request) {
    case DRM_IOCTL_VERSION:
        return get_version(card, argument);
    case DRM_IOCTL_GET_CAP:
        return 0;
    case DRM_IOCTL_SET_CLIENT_CAP:
        return card->legacy ? EOPNOTSUPP : 0;
    case DRM_IOCTL_MODE_GETRESOURCES:
        return get_resources(card, argument);
    case DRM_IOCTL_MODE_GETCONNECTOR:
        return get_connector(card, argument);
    case DRM_IOCTL_MODE_GETENCODER:
        ((struct drm_mode_get_encoder *)argument)->possible_crtcs = 1;
        return 0;
    case DRM_IOCTL_MODE_GETCRTC:
        *(struct drm_mode_crtc *)argument = (struct drm_mode_crtc){
            .crtc_id = CRTC, .fb_id = card->framebuffer, .mode_valid = 1, .mode = card->mode};
        return 0;
    case DRM_IOCTL_MODE_GETPLANERESOURCES: {
        struct drm_mode_get_plane_res *planes = argument;
        give_id(planes->plane_id_ptr, &planes->count_planes, PLANE);
        return 0;
    }
    case DRM_IOCTL_MODE_GETPLANE:
        ((struct drm_mode_get_plane *)argument)->fb_id = card->framebuffer;
        return 0;
    case DRM_IOCTL_MODE_OBJ_GETPROPERTIES:
        return get_properties(card, argument);
    case DRM_IOCTL_MODE_GETPROPERTY:
        return get_property(argument);
    case DRM_IOCTL_MODE_CREATE_DUMB:
        return create_buffer(card, argument);
    case DRM_IOCTL_MODE_ADDFB2: {
        struct drm_mode_fb_cmd2 *added = argument;
        added->fb_id = added->handles[0];
        return 0;
    }
    case DRM_IOCTL_MODE_MAP_DUMB: {
        struct drm_mode_map_dumb *map = argument;
        map->offset = map->handle;
        return 0;
    }
    case DRM_IOCTL_MODE_RMFB:
        card->framebuffer = card->framebuffer == *(uint32_t *)argument ? 0 : card->framebuffer;
        return 0;
    case DRM_IOCTL_MODE_DESTROY_DUMB:
        card->buffers[*(uint32_t *)argument - 1].used = false;
        return 0;
    default:
        return card->master == fd && !card->held ? master_ioctl(card, request, argument) : EACCES;
    }
}

struct drm_mode_modeinfo sim_mode(int width, int height, double hertz, uint32_t flags) {
    int across = width * 5 / 4, down = height + 45;
    double frames = flags & DRM_MODE_FLAG_INTERLACE ? hertz / 2 : hertz;
    return (struct drm_mode_modeinfo){.clock = (uint32_t)(across * down * frames / 1000 + 0.5),
                                      .hdisplay = (uint16_t)width,
                                      .htotal = (uint16_t)across,
                                      .vdisplay = (uint16_t)height,
                                      .vtotal = (uint16_t)down,
                                      .vrefresh = (uint32_t)(frames + 0.5),
                                      .flags = flags};
}

sim_connector_t *sim_add_connector(int number, uint32_t type, drmModeConnection connection) {
    sim_card_t *card = &sim.cards[number];
    card->present = true;
    card->framebuffer = SIM_CONSOLE;
    card->mode = sim_mode(1000, 700, 60, 0);
    sim_connector_t *added = &card->connectors[card->connector_count++];
    *added = (sim_connector_t){type, 0, connection};
    for (const sim_connector_t *other = card->connectors; other <= added; other++) {
        added->number += other->type == type;
    }
    return added;
}

void sim_add_mode(sim_connector_t *connector, int width, int height, double hertz, uint32_t flags) {
    connector->modes[connector->mode_count++] = sim_mode(width, height, hertz, flags);
    connector->modes[0].type = DRM_MODE_TYPE_PREFERRED;
}

uint32_t sim_pixel(const sim_card_t *card, int x, int y) {
    const display_scaling_t *place = &card->place;
    x -= place->x;
    y -= place->y;
    if (x < 0 || y < 0 || x >= place->width || y >= place->height) {
        return 0;
    }
    const sim_buffer_t *buffer = &card->buffers[card->framebuffer - 1];
    const uint8_t *row = buffer->pixels + y * place->source_height / place->height * buffer->pitch;
    return ((const uint32_t *)row)[x * place->source_width / place->width] & 0xffffff;
}
