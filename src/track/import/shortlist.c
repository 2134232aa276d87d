#include "track/import/shortlist.h"

#include <string.h>

enum { FAINTEST_DASH = 28 }; // the grain of wood is dashes too

static const float LEAST_QUALITY = 0.12f, SETTLED_QUALITY = 0.85f;

// What a rival must beat to replace a lap that has been raced, or one on a straightened page.
static const float RELEASED_FAVOUR = 1.12f, PAGE_FAVOUR = 1.3f;

static reading_t make_room(arena_t *arena) {
    return (reading_t){.line.points = ARENA_NEW(arena, vec2_t, READING_MAX_POINTS),
                       .half_widths = ARENA_NEW(arena, float, READING_MAX_POINTS)};
}

shortlist_t shortlist_create(arena_t *arena) {
    shortlist_t list = {.open = make_room(arena), .band = make_room(arena)};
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
    if (reading->quality < LEAST_QUALITY ||
        (reading->is_dashed && reading->contrast < FAINTEST_DASH)) {
        return;
    }
    reading->score *= reading->is_released ? RELEASED_FAVOUR : 1;
    if (reading->is_open) {
        if (reading->score > list->open.score) {
            copy(&list->open, reading);
        }
        return;
    }
    if (reading->is_outlined && reading->score > list->band.score) {
        copy(&list->band, reading);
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

// Whether `share` of a far thinner line lies along the road.
static bool is_edge_of(const reading_t *line, const reading_t *road, float share) {
    return road->width * road->sheet->unit > 4 * line->width * line->sheet->unit &&
           reading_share_on(line, road, 0.015f) > share;
}

static void swap(reading_t *one, reading_t *other) {
    reading_t kept = *one;
    *one = *other;
    *other = kept;
}

// A frame is far longer than the loop inside it, or scores far less.
static bool are_two_edges(const reading_t *one, const reading_t *other, const reading_t *band) {
    float ratio = other->length * other->sheet->unit / (one->length * one->sheet->unit);
    return band->score > 0.2f * one->score && other->score > 0.6f * one->score && ratio > 0.65f &&
           ratio < 1.5f && !one->is_outlined && is_edge_of(one, band, 0.97f) &&
           is_edge_of(other, band, 0.97f) && reading_share_on(other, one, 0.004f) < 0.3f;
}

void shortlist_demote_edges(shortlist_t *list) {
    reading_t *best = &list->laps[0];
    if (list->count > 1 && are_two_edges(best, best + 1, &list->band)) {
        list->band.score = best->score;
        swap(best, &list->band);
        list->count--;
        for (int i = 1; i < list->count; i++) {
            swap(&list->laps[i], &list->laps[i + 1]);
        }
        // It may have had a place of its own too.
        if (list->count > 1 && reading_same_route(best, best + 1)) {
            list->count = 1;
        }
        return;
    }
    for (reading_t *road = best + 1; road < best + list->count; road++) {
        if (road->score > 0.75f * best->score && road->quality > 0.4f && road->evenness > 0.75f &&
            is_edge_of(best, road, 0.8f)) {
            swap(best, road);
            return;
        }
    }
}

const reading_t *shortlist_best(const shortlist_t *list) {
    return list->laps[0].score > list->open.score ? &list->laps[0] : &list->open;
}

bool shortlist_is_settled(const shortlist_t *list) {
    const reading_t *best = &list->laps[0];
    // Only a wide road can have a kerb or a verge that is taken for a crossing.
    bool may_be_false =
        best->crossings > 0 && (best->merges || best->barriers > 0 || best->width > 12);
    return list->count > 0 && best->quality >= SETTLED_QUALITY && !may_be_false &&
           !best->has_offshoot && best->score > 0.6f;
}
