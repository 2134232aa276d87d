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

// Keeps the better of two readings of one route.
static void merge(reading_t *kept, reading_t *other) {
    // Version 1.0.0 does not look for what its lap leaves out.
    if (other->is_released && kept->has_offshoot) {
        other->has_offshoot = true;
        other->offshoot = reading_place_from(other, kept, kept->offshoot);
    }
    // That of the straightened page is the truer shape.
    float favour = kept->sheet->is_page && !other->sheet->is_page ? PAGE_FAVOUR : 1;
    bool is_better = other->score > favour * kept->score;
    if (kept->sheet == other->sheet) {
        other->layers = kept->layers |= other->layers;
        // Cutting a rectangle's corners raises its score, as it looks less like a frame.
        if (float_abs(other->quality - kept->quality) > 0.2f && !other->is_released &&
            float_abs(other->width - kept->width) < 0.25f * kept->width) {
            is_better = other->quality > kept->quality;
            other->score = kept->score = float_max(other->score, kept->score);
        }
    }
    // A gap that another good reading does not have was only a faint place in the line.
    if (kept->is_bridged != other->is_bridged && !other->is_released &&
        float_min(kept->quality, other->quality) >
            0.8f * float_max(kept->quality, other->quality)) {
        kept->is_bridged = other->is_bridged = false;
    }
    if (is_better) {
        copy(kept, other);
    }
}

void shortlist_offer_open(shortlist_t *list, const reading_t *open) {
    if (open->score > list->open.score) {
        copy(&list->open, open);
    }
}

void shortlist_offer(shortlist_t *list, reading_t *reading) {
    reading_measure(reading);
    if (reading->quality < LEAST_QUALITY ||
        (reading->is_dashed && reading->contrast < FAINTEST_DASH)) {
        return;
    }
    reading->score *= reading->is_released ? RELEASED_FAVOUR : 1;
    if (reading->is_open) {
        shortlist_offer_open(list, reading);
        return;
    }
    if ((reading->is_outlined || reading->width > READING_WIDEST_LINE) &&
        reading->score > list->band.score) {
        copy(&list->band, reading);
    }
    int at = 0;
    while (at < list->count && !reading_same_route(reading, &list->laps[at])) {
        at++;
    }
    reading->layers = reading->quality >= SETTLED_QUALITY ? reading->layers : 0;
    if (at < list->count) {
        merge(&list->laps[at], reading);
    } else {
        list->count = int_min(list->count + 1, SHORTLIST_LENGTH);
        copy(&list->laps[at], reading);
    }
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

// A road whose width changes scores poorly, but is plain to see; and its edge is one-sided.
static bool gives_way(const reading_t *line, const reading_t *road) {
    if (road->score < 0.5f * line->score || road->quality < 0.25f) {
        return false;
    }
    bool goes_twice = line->length * line->sheet->unit > 1.6f * road->length * road->sheet->unit;
    bool is_even = road->score > 0.75f * line->score && road->evenness > 0.75f;
    bool is_plain = road->clarity > 0.9f && road->clarity > line->clarity;
    bool is_good =
        road->quality > 0.4f && (goes_twice || is_even || (is_plain && road->is_outlined));
    return (is_good || (is_plain && line->clarity < 0.8f)) && is_edge_of(line, road, 0.8f);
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
    for (int i = 1; i <= list->count; i++) {
        // The band has no place of its own if it was taken for the same route as its edge.
        reading_t *road = i < list->count ? &list->laps[i] : &list->band;
        if (gives_way(best, road)) {
            road->score = best->score;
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
    bool may_be_false = best->crossings > 0 &&
                        (best->merges || best->barriers > 0 || best->width > READING_WIDEST_LINE);
    return list->count > 0 && best->quality >= SETTLED_QUALITY && !may_be_false &&
           !best->has_offshoot && !best->is_bridged && best->score > 0.6f;
}

bool shortlist_is_agreed(const shortlist_t *list) {
    const reading_t *best = &list->laps[0];
    return list->count > 0 && (best->is_outlined || best->width <= READING_WIDEST_LINE) &&
           best->score > 0.45f && !best->has_offshoot && !best->merges &&
           __builtin_popcount(best->layers) >= (best->is_bridged ? 3 : 2);
}
