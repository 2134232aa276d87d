#include "track/import/reader.h"

#include "track/import/close_up.h"
#include "track/import/page.h"
#include "track/import/plan.h"
#include "track/import/ribbon.h"
#include "track/import/search.h"
#include "track/import/verdict.h"
#include "track/import/version1/version1.h"

static const float LONE_SCORE = 0.2f;

static sheet_t *new_sheet(const picture_t *picture, const vec2_t *corners, arena_t *scratch) {
    sheet_t *sheet = ARENA_NEW(scratch, sheet_t, 1);
    *sheet = sheet_create(picture, corners, scratch);
    return sheet;
}

static sheet_t *new_whole_sheet(const picture_t *picture, const page_t *page, arena_t *scratch) {
    sheet_t *sheet = new_sheet(picture, NULL, scratch);
    sheet->page = page;
    if (page) {
        sheet->to_page = projection_chain(
            sheet->to_picture, projection_invert(projection_onto(vec2(1, 1), page->corners)));
    }
    return sheet;
}

// A loop that is alone on its page is meant, however small.
static void favour_lone_lap(shortlist_t *list) {
    reading_t *lap = &list->laps[0];
    if (list->count > 0 && lap->score < LONE_SCORE && lap->quality > 0.6f &&
        search_share_explained(lap) > 0.8f) {
        lap->score = LONE_SCORE;
    }
}

// A small drawing loses its detail on the sheet, and may be clipped with the page's edge.
static void search_close_up(const picture_t *picture, arena_t *scratch, shortlist_t *list) {
    const reading_t *best = shortlist_best(list);
    vec2_t corners[4];
    if (!close_up_frame(best, picture, corners)) {
        return;
    }
    shortlist_t closer = shortlist_create(scratch);
    search_sheet(new_sheet(picture, corners, scratch), &closer);
    if (best->sheet->is_page) {
        favour_lone_lap(&closer);
    }
    if (shortlist_best(&closer)->quality > 0.6f * best->quality) {
        *list = closer;
    }
}

// Returns whether the search can end. What seemed a page may be a road's outline or the lawn inside
// it, or may stop at a fold. So it must be paper, and hold the whole of a good road of some size.
static bool search_page(const picture_t *picture, const page_t *page, arena_t *scratch,
                        shortlist_t *list) {
    search_sheet(new_sheet(picture, page->corners, scratch), list);
    favour_lone_lap(list);
    search_close_up(picture, scratch, list);
    const reading_t *best = shortlist_best(list);
    return page->is_paper && best->quality > 0.7f && best->score > 0.35f &&
           !reading_leaves_sheet(best) && !sheet_cuts_lines(best->sheet, picture, best->contrast);
}

bool reader_read(picture_t *picture, const track_overrides_t *overrides, arena_t *scratch,
                 reader_result_t *result, track_report_t *report, fault_t *fault) {
    *result = (reader_result_t){0};
    shortlist_t list = shortlist_create(scratch);
    bool is_told = overrides->has_road_colour || overrides->has_grey_tolerance, on_page = false;
    page_t *pages = ARENA_NEW(scratch, page_t, PAGE_MOST);
    int page_count = is_told ? 0 : page_find(picture, pages, scratch);
    for (int i = 0; i < page_count && !on_page; i++) {
        on_page = search_page(picture, &pages[i], scratch, &list);
    }
    sheet_t *whole =
        on_page && !picture->is_lossless
            ? NULL
            : new_whole_sheet(picture, page_count ? &pages[page_count - 1] : NULL, scratch);
    if (!on_page && !is_told) {
        search_sheet(whole, &list);
        if (shortlist_best(&list)->sheet == whole) {
            search_close_up(picture, scratch, &list);
        }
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
    shortlist_demote_edges(&list);
    if (!is_told) {
        ribbon_find(&list);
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
    result->is_corrected = picture->is_lossless ? old && old->has_lap : picture->is_png;
    result->page = chosen->sheet->is_page ? chosen->sheet : NULL;
    return plan_from_reading(&result->plan, &result->look, chosen, picture, overrides, report,
                             fault);
}
