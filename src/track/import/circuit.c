#include "track/import/circuit.h"

#include "track/import/network.h"
#include "track/import/reading.h"

enum {
    LEAST_LAP = 5, // in road widths
    WEB_LINKS = 12,
};

bool circuit_is_thin(const circuit_t *circuit) {
    return circuit->length > CIRCUIT_THIN_LAP * circuit->width;
}

// The middle line swerves towards each branch of a junction; a driver would go straight on.
static void straighten_junctions(loop_t line, const bool *at_junction) {
    for (int first = 0; first < line.count; first++) {
        if (!at_junction[first] || at_junction[int_wrap(first - 1, line.count)]) {
            continue;
        }
        int count = 1;
        while (at_junction[(first + count) % line.count]) {
            count++;
        }
        vec2_t from = loop_at(line, first - 1), to = loop_at(line, first + count);
        for (int i = 0; i < count; i++) {
            vec2_t *point = &line.points[(first + i) % line.count];
            vec2_t straight = vec2_lerp(from, to, (float)(i + 1) / (float)(count + 1));
            *point = vec2_lerp(*point, straight, 0.75f);
        }
    }
}

static void measure_widths(const grid_t *grid, const network_t *network, const route_t *route,
                           circuit_t *circuit) {
    float *widths = ARENA_NEW(grid->scratch, float, route->count), sum = 0;
    // A depth counts from the middle of a cell off the road; cells part covered were left out.
    float excess = grid->cell_pixels > 1 ? 0.5f : 1;
    for (int i = 0; i < route->count; i++) {
        float cells = 2 * (float)network->depths[route->cells[i]] / GRID_STEP - excess;
        widths[i] = cells * (float)grid->cell_pixels;
        sum += cells;
    }
    circuit->width = reading_percentile(widths, route->count, 0.5f);
    circuit->narrowest = widths[route->count / 40];
    circuit->widest = widths[route->count * 9 / 10];
    circuit->area = sum / (float)route->count * circuit->length / (float)grid->cell_pixels;
}

// A lattice or a noisy photograph has loops everywhere, but its laps run over countless holes.
static bool is_solid(const grid_t *grid, const network_t *network, const route_t *route,
                     const uint8_t *mask) {
    int paved = 0;
    for (int i = 0; i < route->count; i++) {
        int cell = route->cells[i], reach = network->depths[cell] / (2 * GRID_STEP);
        paved += mask[cell - reach] + mask[cell + reach] + mask[cell - reach * grid->width] +
                 mask[cell + reach * grid->width];
    }
    return (float)paved >= 0.92f * 4 * (float)route->count;
}

// The cell is in one of the runs.
static int label_at(const grid_t *grid, const grid_runs_t *runs, int cell) {
    const grid_run_t *run = runs->list;
    while (run->row * grid->width + run->to <= cell) {
        run++;
    }
    return run->label;
}

circuit_t circuit_trace(const grid_t *grid, const road_t *road, uint8_t *mask) {
    int least_hole = float_round(road->half_width * road->half_width / 2) + 2;
    network_t network = network_of(grid, mask, least_hole);
    route_t route = network_route(grid, &network);
    bool is_web = (network.is_crowded || network.link_count > WEB_LINKS) && road->half_width >= 4;
    if (route.count == 0 || !is_solid(grid, &network, &route, mask)) {
        return (circuit_t){.on_paths = is_web};
    }
    loop_t line = {ARENA_NEW(grid->scratch, vec2_t, route.count), route.count};
    for (int i = 0; i < route.count; i++) {
        line.points[i] = grid_position(grid, route.cells[i]);
    }
    straighten_junctions(line, route.at_junction);
    loop_smooth(line, 3, grid->scratch);
    circuit_t circuit = {.length = loop_length(line), .depths = network.depths};
    circuit.centre = loop_resample(line, int_min(line.count, CIRCUIT_MAX_POINTS), grid->scratch);
    measure_widths(grid, &network, &route, &circuit);
    float path_width = 2 * ROAD_PATH_SHARE * road->half_width * (float)grid->cell_pixels;
    circuit.on_paths = is_web && (network.is_crowded || circuit.narrowest < path_width);

    grid_runs_t pieces = grid_runs(grid, mask, 1, false);
    int piece = 0;
    for (int i = 0; i < route.count && !piece; i++) {
        piece = mask[route.cells[i]] ? label_at(grid, &pieces, route.cells[i]) : 0;
    }
    if (!piece || circuit.length < LEAST_LAP * circuit.width) {
        return (circuit_t){0};
    }
    for (const grid_run_t *run = pieces.list; run < pieces.list + pieces.count; run++) {
        grid_fill_run(grid, run, run->label == piece, mask);
    }
    circuit.share_of_piece = circuit.area / (float)pieces.regions[piece].area;
    circuit.share_of_road = circuit.area / (float)road->area;
    return circuit;
}
