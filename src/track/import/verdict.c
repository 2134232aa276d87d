#include "track/import/verdict.h"

#include "track/import/palette.h"
#include "track/import/search.h"

enum { FAINT = 40 }; // contrast, as of the grain of wood

// Shares of the best score.
static const float CLOSE = 0.75f, VERY_CLOSE = 0.9f, WORTH_OFFERING = 0.25f;

static const float FLAWLESS = 0.97f, SURE_CLARITY = 0.55f, SURE_QUALITY = 0.25f,
                   SLIGHT_SCORE = 0.15f;

static vec2_t in_picture(const reading_t *reading, vec2_t point) {
    return projection_apply(&reading->sheet->to_picture, point);
}

// An open road that lies along a lap is only that lap, read with a break in it; unless the lap is
// its outline, or it runs off its page, and the lap is a far poorer one that comes back over the
// table.
static float open_rival(const shortlist_t *list, const reading_t *lap) {
    const reading_t *open = &list->open;
    if (open->score == 0 || open->is_outlined ||
        (open->sheet->is_page && reading_leaves_sheet(open) && open->score > 2.5f * lap->score)) {
        return open->score;
    }
    bool is_like = lap->score > CLOSE * open->score ||
                   lap->width * lap->sheet->unit < 2 * (open->width + 2) * open->sheet->unit;
    return is_like && reading_share_on(open, lap, 0.004f) >= 0.85f ? 0 : open->score;
}

// Any busy picture has some small or poor ring in it, and any picture may have one that is both.
static bool is_accident(const reading_t *lap) {
    float slight = lap->contrast < FAINT ? SLIGHT_SCORE : SLIGHT_SCORE / 5;
    return (lap->score < slight && lap->quality < SURE_QUALITY) ||
           (lap->score < 2 * SLIGHT_SCORE &&
            search_share_explained(lap) < (lap->score < SLIGHT_SCORE ? 0.3f : 0.12f));
}

const reading_t *verdict_choose(const shortlist_t *list, const track_overrides_t *overrides,
                                track_report_t *report) {
    const reading_t *best = &list->laps[0];
    if (list->count == 0 || open_rival(list, best) > best->score) {
        return NULL;
    }
    bool is_told = overrides->has_road_colour || overrides->has_grey_tolerance;
    if (!is_told && is_accident(best)) {
        return NULL;
    }
    int count = 1;
    while (count < list->count && list->laps[count].score >= WORTH_OFFERING * best->score) {
        count++;
    }
    report->reading_count = count;
    if (overrides->reading > count) {
        track_warn(report,
                   "there is no reading %d, as it can be read in only %d way%s; using the first.",
                   overrides->reading, count, count > 1 ? "s" : "");
        return best;
    }
    return &list->laps[int_max(overrides->reading - 1, 0)];
}

// A point where the road is far wider than just before or after, as where two stretches have run
// together and been read as one; or -1.
static int find_bulge(const reading_t *reading) {
    int count = reading->line.count,
        apart = float_round(3 * reading->width * (float)count / reading->length) + 4;
    for (int i = 0; i < count; i++) {
        float beside = float_min(reading->half_widths[int_wrap(i - apart, count)],
                                 reading->half_widths[int_wrap(i + apart, count)]);
        if (reading->half_widths[i] > 1.7f * float_max(beside, 0.4f * reading->width) + 1.5f) {
            return i;
        }
    }
    return -1;
}

static bool is_unclear(const reading_t *reading) {
    return (!reading->is_dashed && reading->clarity < SURE_CLARITY) ||
           reading->quality < SURE_QUALITY ||
           (reading->score < 3 * SLIGHT_SCORE && search_share_explained(reading) < 0.3f);
}

static void warn_of_route(const shortlist_t *list, const reading_t *chosen,
                          track_report_t *report) {
    int bulge = find_bulge(chosen);
    float close = chosen->quality > FLAWLESS ? VERY_CLOSE : CLOSE;
    if (chosen == &list->laps[0] && list->count > 1 &&
        list->laps[1].score > close * chosen->score) {
        vec2_t place;
        reading_farthest_from(&list->laps[1], chosen, &place);
        track_warn(report,
                   "it can be read in another way that is nearly as good, which goes by x=%d, "
                   "y=%d. To race that, put reading = 2 in its .ini file.",
                   float_round(place.x), float_round(place.y));
    } else if (open_rival(list, chosen) > CLOSE * chosen->score) {
        vec2_t end = in_picture(&list->open, list->open.line.points[0]);
        track_warn(report,
                   "there is also a road that does not close, with an end near x=%d, y=%d. If that "
                   "is the track, close its gap.",
                   float_round(end.x), float_round(end.y));
    } else if (chosen->share_used < 0.7f) {
        track_warn(report,
                   "the lap uses only about %d%% of the road. If that is wrong, look for a gap, or "
                   "for stretches that touch.",
                   float_round(100 * chosen->share_used));
    } else if (chosen->merges) {
        track_warn(report, "two stretches run together, so the route there is a guess. Leave "
                           "ground between them, or cross them squarely.");
    } else if (bulge >= 0 || chosen->has_offshoot) {
        vec2_t place =
            in_picture(chosen, bulge >= 0 ? chosen->line.points[bulge] : chosen->offshoot);
        track_warn(report,
                   "the road suddenly widens or forks near x=%d, y=%d. If two stretches meet "
                   "there, leave ground between them.",
                   float_round(place.x), float_round(place.y));
    } else if (is_unclear(chosen)) {
        track_warn(report, "the road is hard to make out, so check the route. A bold line of even "
                           "width on plain paper is surest.");
    }
}

void verdict_warn(const shortlist_t *list, const reading_t *chosen, track_report_t *report) {
    int before = report->warning_count;
    if (chosen->is_bridged) {
        vec2_t place = in_picture(chosen, chosen->bridge);
        track_warn(report, "a gap near x=%d, y=%d was bridged. Join the road there to choose how.",
                   float_round(place.x), float_round(place.y));
    }
    if (chosen->is_dashed) {
        track_warn(report, "the road is drawn in dashes, which were joined. If that went wrong, "
                           "draw it as one line.");
    }
    warn_of_route(list, chosen, report);
    report->is_doubtful = report->warning_count > before || before == TRACK_MAX_WARNINGS;
}

static bool refuse_open_road(const reading_t *open, track_report_t *report, fault_t *fault) {
    vec2_t first = open->line.points[0], last = loop_at(open->line, -1);
    vec2_t from = report->gap[0] = in_picture(open, first),
           to = report->gap[1] = in_picture(open, last);
    vec2_t middle = vec2_lerp(from, to, 0.5f);
    report->has_gap = true;
    if (reading_leaves_sheet(open)) {
        return fault_set(fault,
                         "the road is not a closed loop: there is a gap where it leaves the "
                         "picture, at (%d, %d) and (%d, %d). Keep the whole loop inside.",
                         float_round(from.x), float_round(from.y), float_round(to.x),
                         float_round(to.y));
    }
    if (vec2_distance(first, last) < 0.35f * open->length) {
        return fault_set(fault,
                         "the road is not a closed loop: there is a gap near x=%d, y=%d, between "
                         "its ends at (%d, %d) and (%d, %d). Join them with the road's colour.",
                         float_round(middle.x), float_round(middle.y), float_round(from.x),
                         float_round(from.y), float_round(to.x), float_round(to.y));
    }
    return fault_set(fault,
                     "the road is not a closed loop: its longest stretch ends at (%d, %d) and "
                     "(%d, %d). Close the gap at each end with the road's colour.",
                     float_round(from.x), float_round(from.y), float_round(to.x),
                     float_round(to.y));
}

bool verdict_refuse(const shortlist_t *list, const picture_t *picture, arena_t *scratch,
                    const track_overrides_t *overrides, track_report_t *report, fault_t *fault) {
    if (list->open.score >= SLIGHT_SCORE) {
        return refuse_open_road(&list->open, report, fault);
    }
    raster_t raster = raster_of_image(picture->image);
    palette_t palette = palette_of(&raster, (frame_t){0}, scratch);
    if (palette.shares[0] > 0.999f && palette_is_grey(palette.colours[0])) {
        return fault_set(fault, "it is all road: the whole picture is one grey, with no grass to "
                                "drive round. Draw a grey loop on another colour.");
    }
    if (palette.shares[0] > 0.999f) {
        return fault_set(fault, "there is no road: the whole picture is one colour, and not grey. "
                                "Draw a thick grey loop on it.");
    }
    if (overrides->has_road_colour || overrides->has_grey_tolerance) {
        return fault_set(fault, "there is no road that forms a loop in the colours that its .ini "
                                "file allows. Change or remove road_colour and grey_tolerance.");
    }
    return fault_set(fault, "there is no road that forms a loop: no colour makes a ring with "
                            "ground inside it. Draw a thick grey loop with an empty middle.");
}
