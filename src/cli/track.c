#include "app/track_library.h"
#include "base/count.h"
#include "cli/args.h"
#include "cli/commands.h"
#include "cli/output.h"
#include "cli/track_explain.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

static const char *const LOOK_NAMES[TRACK_LOOK_COUNT] = {"picture", "meadow", "seaside", "desert",
                                                         "snow",    "city",   "moon"};

// What is reported, in the picture's own pixels.
typedef struct {
    int lap, road_width;
    vec2_t start;
    const char *direction;
} summary_t;

static vec2_t centre_of(const track_t *track, int index) {
    return track_to_picture(track, track->nodes[index % track->node_count].centre);
}

static summary_t summarise(const track_t *track) {
    double widths = 0, area = 0, lap = 0;
    for (int i = 0; i < track->node_count; i++) {
        vec2_t here = centre_of(track, i), next = centre_of(track, i + 1);
        widths += 2 * track->nodes[i].half_width;
        area += vec2_cross(here, next);
        lap += vec2_distance(here, next);
    }
    return (summary_t){float_round((float)lap),
                       float_round((float)(widths / track->node_count * lap / track->length)),
                       centre_of(track, 0), area > 0 ? "clockwise" : "anticlockwise"};
}

static void write_point(json_t *json, const char *key, vec2_t point) {
    json_t *list = json_add_list(json, key);
    json_add_integer(list, NULL, float_round(point.x));
    json_add_integer(list, NULL, float_round(point.y));
}

static void write_places(json_t *json, const char *key, const track_place_t *places, int count,
                         const track_t *track) {
    json_t *list = json_add_list(json, key);
    for (int i = 0; i < count; i++) {
        write_point(list, NULL, track_to_picture(track, places[i].position));
    }
}

// To a tenth of a pixel, so that even a tiny picture's points are under 1/100 of the lap apart.
static void write_centre_line(json_t *json, const track_t *track) {
    enum { POINTS = 300 };
    json_t *list = json_add_list(json, "centre_line");
    for (int i = 0; i < POINTS; i++) {
        int along = i * track->node_count, node = along / POINTS;
        vec2_t point = vec2_lerp(centre_of(track, node), centre_of(track, node + 1),
                                 (float)(along % POINTS) / POINTS);
        json_t *pair = json_add_list(list, NULL);
        json_add_number(pair, NULL, float_round(10 * point.x) / 10.0);
        json_add_number(pair, NULL, float_round(10 * point.y) / 10.0);
    }
}

static void write_track(json_t *json, const track_t *track) {
    summary_t summary = summarise(track);
    char id[17];
    snprintf(id, sizeof id, "%016" PRIx64, track->id);
    json_add_integer(json, "lap_px", summary.lap);
    json_add_integer(json, "road_px", summary.road_width);
    json_add_text(json, "title", track->title);
    json_add_text(json, "id", id);
    json_add_text(json, "look", LOOK_NAMES[track->look]);
    json_add_number(json, "scale", track->scale);
    json_add_integer(json, "laps", track->laps);
    json_add_text(json, "direction", summary.direction);
    write_point(json, "start", summary.start);
    json_add_integer(json, "checkpoints", track->checkpoint_count);
    write_places(json, "stops", track->stops, track->stop_count, track);
    write_places(json, "ramps", track->ramps, track->ramp_count, track);
    write_centre_line(json, track);
}

static void print_json(const track_t *track, const track_report_t *report, const fault_t *fault) {
    json_t *json = json_object();
    json_add_bool(json, "ok", track != NULL);
    if (report->width) {
        json_add_integer(json, "width", report->width);
        json_add_integer(json, "height", report->height);
    }
    if (track) {
        write_track(json, track);
        json_add_integer(json, "readings", report->reading_count);
    } else {
        json_add_text(json, "error", fault->text);
    }
    if (report->has_gap) {
        json_t *gap = json_add_list(json, "gap");
        write_point(gap, NULL, report->gap[0]);
        write_point(gap, NULL, report->gap[1]);
    }
    json_t *warnings = json_add_list(json, "warnings");
    for (int i = 0; i < report->warning_count; i++) {
        json_add_text(warnings, NULL, report->warnings[i].text);
    }
    output_json(json);
}

static void print_text(const track_t *track, const track_report_t *report) {
    summary_t summary = summarise(track);
    printf("%s can be raced.\n", track->title);
    printf("  picture    %d x %d, look %s\n", report->width, report->height,
           LOOK_NAMES[track->look]);
    printf("  lap        %d pixels, %s\n", summary.lap, summary.direction);
    printf("  road       about %d pixels wide, raced at scale %.2f\n", summary.road_width,
           track->scale);
    printf("  start      %d, %d\n", float_round(summary.start.x), float_round(summary.start.y));
    printf("  bus stops  %d\n  ramps      %d\n", track->stop_count, track->ramp_count);
    if (report->reading_count > 1) {
        printf("  readings   %d; \"reading = 2\" in its .ini file picks the next\n",
               report->reading_count);
    }
}

static bool is_same_file(const char *a, const char *b) {
    struct stat first, second;
    return stat(a, &first) == 0 && stat(b, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}

static int examine(const char *source, const char *explain, bool json) {
    track_report_t report = {.backdrop_side = explain ? TRACK_EXPLAIN_SIDE : 0};
    fault_t fault = {0}, unwritten;
    track_t *track = track_library_load(source, &report, &fault);
    for (int i = 0; i < report.warning_count; i++) {
        log_say("%s", report.warnings[i].text);
    }
    int status = track ? EXIT_DONE : output_fault(&fault, false);
    if (report.backdrop.pixels && !track_explain(explain, track, &report, fault.text, &unwritten)) {
        status = output_fault(&unwritten, json);
    } else if (json) {
        print_json(track, &report, &fault);
    } else if (track) {
        print_text(track, &report);
    }
    free(report.preview.pixels);
    free(report.backdrop.pixels);
    track_free(track);
    return status;
}

int command_track(int argc, char **argv) {
    const char *source = NULL, *explain = NULL;
    bool json = false;
    const args_option_t options[] = {
        {"--explain", "OUT.png", "draw what was understood, or where the gap is", .text = &explain},
        {"--json", NULL, "print the result as JSON", .flag = &json},
    };
    const args_t args = {
        .command = "track",
        .summary =
            "Says whether and how a PNG or JPEG picture, or a built-in track, can be raced.\n"
            "A NAME.ini beside NAME.png overrides the guesses: title, laps, start,\n"
            "direction, scale, road_colour, grey_tolerance, ramps, look and reading.",
        .operand_name = "FILE",
        .operand = &source,
        .options = options,
        .option_count = COUNT_OF(options),
    };
    args_parse(&args, argc, argv);
    if (explain && is_same_file(source, explain)) {
        args_refuse("track", "--explain would overwrite %s itself; give it another name", source);
    }
    return examine(source, explain, json);
}
