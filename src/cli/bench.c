// `omnibus bench`: measures this machine.
#include "cli/bench/bench.h"

#include "app/capacity.h"
#include "base/append.h"
#include "base/count.h"
#include "cli/args.h"
#include "cli/commands.h"
#include "cli/output.h"
#include "games/games.h"
#include "gfx/text.h"
#include "platform/system/pool.h"

#include <fnmatch.h>
#include <stdio.h>

enum { ARENA_BYTES = 48 << 20, USUAL_ROUNDS = 15 };

typedef struct {
    const char *name;
    bench_row_fn *run;
    double target;   // the least speedup that the project aims for; 0 for none
    bool wants_peer; // without one, it is timed against memcpy and has no target
    bench_scene_t scene;
} row_t;

static const row_t rows[] = {
    {"trackers-step", bench_trackers_step, 80},
    {"trackers-roof", bench_trackers_roof, 0.6},
    {"trackers-draw", bench_trackers_draw, 20, true},
    {"present", bench_present, 4, true},
    {"present-rotated", bench_present_rotated, 0.5},
    {"race-frame", bench_frame, 0.33, .scene = {"race", 4, 10000, 600, 30, .draw = true}},
    {"swarm-frame", bench_frame, 0.2, .scene = {"swarm", 1, 100000, 200, 30, .draw = true}},
    {"swarm-frame-4p", bench_frame, .scene = {"swarm", 4, 100000, 200, 30, .draw = true}},
    {"swarm-frame-1m", bench_frame, 10, .scene = {"swarm", 1, 1000000, 200, 8, true, true}},
    {"swarm-tick-100k", bench_growth,
     .scene = {"swarm", 1, 100000, 200, 10, .baseline = "ten ticks with 10,000"}},
    {"swarm-tick-1m", bench_growth,
     .scene = {"swarm", 1, 1000000, 200, 10, .baseline = "ten ticks with 100,000"}},
};

static bool is_chosen(const row_t *row, const char *pattern) {
    return fnmatch(pattern, row->name, 0) == 0;
}

static void check_pattern(const char *pattern) {
    char names[256] = "";
    for (int i = 0; i < COUNT_OF(rows); i++) {
        if (is_chosen(&rows[i], pattern)) {
            return;
        }
        append_text(names, sizeof names, "%s%s", i ? ", " : "", rows[i].name);
    }
    args_refuse("bench", "no row matches '%s'; they are %s", pattern, names);
}

static double target_of(const bench_t *bench, const row_t *row) {
    return row->wants_peer && !bench->peers ? 0 : row->target;
}

static void print_row(const bench_t *bench, const row_t *row, bench_result_t result) {
    double speedup = result.baseline_ns / result.ns, target = target_of(bench, row);
    char aim[24] = "";
    if (target > 0) {
        snprintf(aim, sizeof aim, "%g %s", target, speedup >= target ? "met" : "SHORT");
    }
    printf("%-16s %8.3f %8.3f %8.2f  %-10s %s\n", row->name, result.ns / 1e6,
           result.baseline_ns / 1e6, speedup, aim, result.baseline);
    fflush(stdout);
}

static void print_capacity(int capacity) {
    int usual = games_find("swarm")->trackers;
    printf("\nThis machine holds about %s trackers at 60 frames a second.\n",
           text_number(capacity).text);
    printf("Swarm's flock will reach %s; the flock_size setting changes that.\n",
           text_number(int_min(capacity, usual)).text);
}

static void report(const bench_t *bench, const bench_result_t *results, int capacity) {
    json_t *json = json_object();
    json_add_text(json, "kernel", kernel_name(bench->kernel));
    json_add_integer(json, "threads", bench->threads);
    json_add_integer(json, "capacity", capacity);
    json_t *list = json_add_list(json, "results");
    for (int i = 0; i < COUNT_OF(rows); i++) {
        if (results[i].baseline) {
            json_t *item = json_add_object(list, NULL);
            json_add_text(item, "name", rows[i].name);
            json_add_number(item, "ns", results[i].ns);
            json_add_text(item, "baseline", results[i].baseline);
            json_add_number(item, "baseline_ns", results[i].baseline_ns);
            json_add_number(item, "speedup", results[i].baseline_ns / results[i].ns);
            if (target_of(bench, &rows[i]) > 0) {
                json_add_number(item, "target", rows[i].target);
            }
        }
    }
    output_json(json);
}

static void run_rows(bench_t *bench, const char *pattern, bool json) {
    bench_result_t results[COUNT_OF(rows)] = {0};
    if (!json) {
        printf("%s kernel, %d thread%s\n\n%-16s %8s %8s %8s  %-10s %s\n",
               kernel_name(bench->kernel), bench->threads, bench->threads == 1 ? "" : "s", "row",
               "ms", "base ms", "speedup", "target", "baseline");
    }
    for (int i = 0; i < COUNT_OF(rows); i++) {
        if (!is_chosen(&rows[i], pattern)) {
            continue;
        }
        arena_reset(&bench->arena);
        bench->scene = rows[i].scene;
        results[i] = rows[i].run(bench);
        if (!json) {
            print_row(bench, &rows[i], results[i]);
        }
    }
    int capacity = capacity_measure(bench->kernel, bench->threads);
    if (json) {
        report(bench, results, capacity);
    } else {
        print_capacity(capacity);
    }
}

int bench_main(int argc, char **argv, const bench_peers_t *peers) {
    const char *pattern = "*";
    int64_t threads = pool_cores(), rounds = USUAL_ROUNDS;
    int kernel = 0;
    bool json = false;
    const args_option_t options[] = {
        {"--only", "ROW", "run one row, or several by a pattern such as 'swarm*'",
         .text = &pattern},
        {"--rounds", "N", "turns that each side takes (default 15)", .number = &rounds, .least = 1,
         .most = BENCH_MAX_ROUNDS},
        {"--kernel", "auto|scalar|sse2|avx2|neon", "the instruction set", .choice = &kernel},
        {"--threads", "N", "for the rows that use all cores", .number = &threads, .least = 1,
         .most = PARALLEL_MAX_THREADS},
        {"--json", NULL, "print the result as JSON", .flag = &json},
    };
    const args_t args = {
        "bench",
        "Times the games' code against baselines, and says how large a flock this machine holds.",
        .options = options, .option_count = COUNT_OF(options)};
    args_parse(&args, argc, argv);
    check_pattern(pattern);
    bench_t bench = {kernel ? (kernel_t)(kernel - 1) : kernel_best(), (int)threads, (int)rounds,
                     peers, .json = json};
    fault_t fault;
    fault_set(&fault, "this processor cannot run the %s kernel. Use --kernel auto.",
              kernel_name(bench.kernel));
    output_require(kernel_available(bench.kernel), &fault, json);
    fault_set(&fault, "there is no memory to measure with. Close other programs.");
    output_require(arena_create(&bench.arena, ARENA_BYTES), &fault, json);
    run_rows(&bench, pattern, json);
    arena_destroy(&bench.arena);
    return EXIT_DONE;
}

int command_bench(int argc, char **argv) {
    return bench_main(argc, argv, NULL);
}
