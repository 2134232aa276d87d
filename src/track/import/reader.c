#include "track/import/reader.h"

#include "track/import/plan.h"
#include "track/import/search.h"
#include "track/import/verdict.h"
#include "track/import/version1/version1.h"

static const float LONE_SCORE = 0.2f;

static sheet_t *new_sheet(const picture_t *picture, const vec2_t *corners, arena_t *scratch) {
    sheet_t *sheet = ARENA_NEW(scratch, sheet_t, 1);
    *sheet = sheet_create(picture, corners, scratch);
    return sheet;
}

// What seemed a page may be a lawn inside the track, so the whole picture is searched too unless
// the page holds a good road of some size.
static bool search_page(const picture_t *picture, arena_t *scratch, shortlist_t *list) {
    vec2_t corners[4];
    if (!page_find(picture, corners, scratch)) {
        return false;
    }
    search_sheet(new_sheet(picture, corners, scratch), list);
    // A loop that is alone on its page is meant, however small.
    if (list->count > 0 && list->laps[0].score < LONE_SCORE && list->laps[0].quality > 0.6f &&
        search_share_explained(&list->laps[0]) > 0.8f) {
        list->laps[0].score = LONE_SCORE;
    }
    const reading_t *best = list->laps[0].score > list->open.score ? &list->laps[0] : &list->open;
    return best->quality > 0.7f && best->score > 0.35f && !reading_leaves_sheet(best);
}

bool reader_read(picture_t *picture, const track_overrides_t *overrides, arena_t *scratch,
                 reader_result_t *result, track_report_t *report, fault_t *fault) {
    *result = (reader_result_t){0};
    shortlist_t list = shortlist_create(scratch);
    bool is_told = overrides->has_road_colour || overrides->has_grey_tolerance;
    bool on_page = !is_told && search_page(picture, scratch, &list);
    sheet_t *whole = on_page && !picture->is_lossless ? NULL : new_sheet(picture, NULL, scratch);
    if (!on_page && !is_told) {
        search_sheet(whole, &list);
    }
    // It is also the reader for colours that an .ini file names.
    version1_t *old =
        picture->is_lossless || is_told ? version1_read(picture, overrides, whole) : NULL;
    if (old && old->has_lap) {
        shortlist_offer(&list, &old->reading);
        if (is_told) {
            list.laps[0] = old->reading;
            list.count = 1;
        }
    } else if (old && is_told) {
        list.open = old->reading;
    }
    const reading_t *chosen = verdict_choose(&list, overrides, report);
    if (!chosen) {
        result->open = list.open;
        return verdict_refuse(&list, picture, scratch, overrides, report, fault);
    }
    verdict_warn(&list, chosen, report);
    if (picture->is_lossless && version1_agrees(old, chosen, is_told)) {
        return version1_plan(old, &result->plan, &result->look, overrides, report, fault);
    }
    // It read every PNG whole, but no JPEG.
    result->is_corrected = picture->is_lossless ? old->has_lap : picture->is_png;
    result->page = chosen->sheet->is_page ? chosen->sheet : NULL;
    return plan_from_reading(&result->plan, &result->look, chosen, picture, overrides, report,
                             fault);
}
