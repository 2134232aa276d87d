#include "track/import/shortlist.h"

#include <string.h>

static const float LEAST_QUALITY = 0.12f, SETTLED_QUALITY = 0.85f;

// What a rival must beat to replace a lap that has been raced, or one on a straightened page.
static const float RELEASED_FAVOUR = 1.12f, PAGE_FAVOUR = 1.3f;

static reading_t make_room(arena_t *arena) {
    return (reading_t){.line.points = ARENA_NEW(arena, vec2_t, READING_MAX_POINTS),
                       .half_widths = ARENA_NEW(arena, float, READING_MAX_POINTS)};
}

shortlist_t shortlist_create(arena_t *arena) {
    shortlist_t list = {.open = make_room(arena)};
    for (int i = 0; i <= SHORTLIST_LENGTH; i++) {
        list.laps[i] = make_room(arena);
    }
    return list;
}

static void copy(reading_t *to, const reading_t *from) {
    size_t count = (size_t)from->line.count;
    vec2_t *points = memcpy(to->line.points, from->line.points, sizeof(vec2_t) * count);
    float *half_widths = memcpy(to->half_widths, from->half_widths, sizeof(float) * count);
    *to = *from;
    to->line.points = points;
    to->half_widths = half_widths;
}

void shortlist_offer(shortlist_t *list, reading_t *reading) {
    reading_measure(reading);
    if (reading->quality < LEAST_QUALITY) {
        return;
    }
    reading->score *= reading->is_released ? RELEASED_FAVOUR : 1;
    if (reading->is_open) {
        if (reading->score > list->open.score) {
            copy(&list->open, reading);
        }
        return;
    }
    int at = 0;
    while (at < list->count && !reading_same_route(reading, &list->laps[at])) {
        at++;
    }
    if (at == list->count) {
        list->count = int_min(list->count + 1, SHORTLIST_LENGTH);
    } else if (reading->score <=
               list->laps[at].score *
                   (list->laps[at].sheet->is_page && !reading->sheet->is_page ? PAGE_FAVOUR : 1)) {
        // Of two readings of one route, that of the straightened page is the truer shape.
        return;
    }
    copy(&list->laps[at], reading);
    for (; at > 0 && list->laps[at].score > list->laps[at - 1].score; at--) {
        reading_t lower = list->laps[at - 1];
        list->laps[at - 1] = list->laps[at];
        list->laps[at] = lower;
    }
}

bool shortlist_is_settled(const shortlist_t *list) {
    const reading_t *best = &list->laps[0];
    // Only a wide road can have a kerb or a verge that is taken for a crossing.
    bool may_be_false =
        best->crossings > 0 && (best->merges || best->barriers > 0 || best->width > 12);
    return list->count > 0 && best->quality >= SETTLED_QUALITY && !may_be_false &&
           !best->has_offshoot && best->score > 0.6f;
}
