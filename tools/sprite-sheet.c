// Draws every sprite that each game bakes, large and at the size of a small screen, on light and
// dark ground:
//
//     sprite-sheet FOLDER
//
// writes FOLDER/GAME.png. It is linked so as to see each call of sprite_bake, so no list of
// sprites can fall out of date.
#include "games/games.h"
#include "gfx/sprite.h"
#include "platform/image/png.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

enum { MOST_SPRITES = 2048, COLUMNS = 12, CELL = 128, STRIP = 40 };

#define SMALL_SCALE 0.55f

static sprite_t sprites[MOST_SPRITES];
static int sprite_count;

// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the linker's names
sprite_t __real_sprite_bake(arena_t *arena, const shape_t *shapes, int count, float density);
sprite_t __wrap_sprite_bake(arena_t *arena, const shape_t *shapes, int count, float density);

sprite_t __wrap_sprite_bake(arena_t *arena, const shape_t *shapes, int count, float density) {
    if (sprite_count == MOST_SPRITES) {
        fprintf(stderr, "A game bakes more than %d sprites. Raise MOST_SPRITES.\n", MOST_SPRITES);
        exit(1);
    }
    return sprites[sprite_count++] = __real_sprite_bake(arena, shapes, count, density);
}
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)

static void draw_in(const canvas_t *sheet, rect_t area, colour_t ground, const sprite_t *sprite,
                    float most_scale) {
    canvas_t cell = canvas_view(sheet, rect_inset(area, 1));
    canvas_fill(&cell, canvas_bounds(&cell), ground);
    vec2_t size = vec2_sub(sprite->high, sprite->low);
    vec2_t room = vec2((float)cell.width, (float)cell.height);
    float scale = float_min(most_scale, 0.9f * float_min(room.x / size.x, room.y / size.y));
    vec2_t middle = vec2_lerp(sprite->low, sprite->high, 0.5f);
    sprite_draw(&cell, sprite,
                (pose_t){vec2_step(vec2_scale(room, 0.5f), middle, -scale), 0, scale});
}

static bool write_sheet(const char *path, fault_t *fault) {
    int width = COLUMNS * CELL,
        height = (int_max(sprite_count - 1, 0) / COLUMNS + 1) * (CELL + STRIP);
    canvas_t sheet = {calloc((size_t)width * (size_t)height, sizeof(uint32_t)), width, height,
                      width};
    if (!sheet.pixels) {
        return fault_set(fault, "%s: there is no memory for it.", path);
    }
    for (int i = 0; i < sprite_count; i++) {
        int x = i % COLUMNS * CELL, y = i / COLUMNS * (CELL + STRIP);
        const sprite_t *sprite = &sprites[i];
        draw_in(&sheet, (rect_t){x, y, CELL, CELL}, COLOUR_MIST, sprite, sprite->density);
        draw_in(&sheet, (rect_t){x, y + CELL, CELL / 2, STRIP}, COLOUR_CREAM, sprite, SMALL_SCALE);
        draw_in(&sheet, (rect_t){x + CELL / 2, y + CELL, CELL / 2, STRIP}, COLOUR_NIGHT, sprite,
                SMALL_SCALE);
    }
    bool saved = png_save(path, sheet.pixels, width, height, width, fault);
    free(sheet.pixels);
    return saved;
}

int main(int argc, char **argv) {
    arena_t art;
    if (argc != 2 || !arena_create(&art, GAME_ART_BYTES)) {
        fputs("Usage: sprite-sheet FOLDER\n", stderr);
        return 2;
    }
    for (int i = 0; i < games_count(); i++) {
        arena_reset(&art);
        sprite_count = 0;
        games_at(i)->load(&art);
        char path[PATH_MAX];
        snprintf(path, sizeof path, "%s/%s.png", argv[1], games_at(i)->name);
        fault_t fault;
        if (!write_sheet(path, &fault)) {
            fprintf(stderr, "%s\n", fault.text);
            return 1;
        }
        printf("%s: %d sprites\n", path, sprite_count);
    }
    arena_destroy(&art);
    return 0;
}
