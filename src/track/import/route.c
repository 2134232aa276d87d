// A search of the network's closed walks. A way is a link in one direction: 2 * link, plus 1 if it
// is driven backwards.
#include "track/import/network.h"

#include <string.h>

enum { MAX_WAYS = 2 * NETWORK_MAX_LINKS, STEPS_PER_START = 20000 };

typedef struct {
    int from, to;   // junction cells
    vec2_t heading; // as it leaves `from`
    float gain;     // about its area, in cells
    int uses_allowed;
    bool is_short; // so short that it is part of a junction
    int exits[3], exit_count;
} way_t;

typedef struct {
    way_t ways[MAX_WAYS];
    int way_count;
    float turn_cost;
    int uses[NETWORK_MAX_LINKS];
    int walk[MAX_WAYS], best[MAX_WAYS];
    int best_length, steps_left;
    float best_score;
} search_t;

static int cell_of(const network_t *network, int way, int index) {
    const link_t *link = &network->links[way / 2];
    index = int_min(index, link->count - 1);
    return link->cells[way % 2 ? link->count - 1 - index : index];
}

static float mean_depth(const network_t *network, const link_t *link) {
    float sum = 0;
    for (int i = 0; i < link->count; i++) {
        sum += (float)network->depths[link->cells[i]];
    }
    return sum / (float)(link->count * GRID_STEP);
}

// Weighted by area, so that a web of footpaths does not outvote the road.
static float typical_depth(const network_t *network) {
    float weighted = 0, area = 0;
    for (int i = 0; i < network->link_count; i++) {
        float depth = mean_depth(network, &network->links[i]);
        area += depth * (float)network->links[i].count;
        weighted += depth * depth * (float)network->links[i].count;
    }
    return weighted / area;
}

static way_t describe_way(const grid_t *grid, const network_t *network, int index, float typical) {
    const link_t *link = &network->links[index / 2];
    way_t way = {cell_of(network, index, 0), cell_of(network, index, link->count - 1)};
    // The middle line bends inside a junction, so the heading is taken just beyond it.
    int junction = network->depths[way.from] / GRID_STEP + 1;
    int near = cell_of(network, index, int_min(junction, link->count / 4));
    int far = cell_of(network, index, int_min(4 * junction + 4, link->count / 2 + 1));
    way.heading = vec2_normalise(vec2_sub(grid_position(grid, far), grid_position(grid, near)));
    float depth = mean_depth(network, link);
    way.gain = (float)link->count * depth * float_min(depth / typical, 1);
    // Where roads cross at a slant they share a link, which is wider than either.
    float longest_shared = depth > 1.15f * typical ? 10 * depth : 3 * depth + 4;
    way.is_short = way.from != way.to && (float)link->count < longest_shared;
    way.uses_allowed = way.is_short ? 2 : 1;
    return way;
}

static void list_exits(search_t *search) {
    for (int i = 0; i < search->way_count; i++) {
        way_t *way = &search->ways[i];
        for (int next = 0; next < search->way_count; next++) {
            if (search->ways[next].from == way->to && next != (i ^ 1)) {
                way->exits[way->exit_count++] = next;
            }
        }
    }
}

static float cost_of_turn(const search_t *search, int arriving, int leaving) {
    float bend = 1 + vec2_dot(search->ways[arriving ^ 1].heading, search->ways[leaving].heading);
    return search->turn_cost * bend * (1 + bend * bend);
}

// `last_long` is the latest way that was more than part of a junction.
static void extend(search_t *search, int length, int last_long, float score) {
    const way_t *way = &search->ways[search->walk[length - 1]];
    for (int i = 0; i < way->exit_count && search->steps_left > 0; i++) {
        int next = way->exits[i], *uses = &search->uses[next / 2];
        const way_t *exit = &search->ways[next];
        if (next == search->walk[0]) {
            float total = score - cost_of_turn(search, last_long, next);
            if (search->best_length == 0 || total > search->best_score) {
                search->best_score = total;
                search->best_length = length;
                memcpy(search->best, search->walk, sizeof(int) * (size_t)length);
            }
        } else if (*uses < exit->uses_allowed) {
            float gain = *uses ? -0.1f * exit->gain : exit->gain;
            float cost = exit->is_short ? 0 : cost_of_turn(search, last_long, next);
            search->steps_left--;
            search->walk[length] = next;
            ++*uses;
            extend(search, length + 1, exit->is_short ? last_long : next, score + gain - cost);
            --*uses;
        }
    }
}

// Tries the laps through each link, from the largest down, and then sets that link aside.
static void search_all(search_t *search) {
    for (int round = 0; round < search->way_count / 2; round++) {
        int start = -1;
        for (int way = 0; way < search->way_count; way += 2) {
            if (!search->uses[way / 2] &&
                (start < 0 || search->ways[way].gain > search->ways[start].gain)) {
                start = way;
            }
        }
        search->uses[start / 2] = 2;
        search->walk[0] = start;
        search->steps_left = STEPS_PER_START;
        extend(search, 1, start, search->ways[start].gain);
    }
}

static route_t lay_out(const grid_t *grid, const network_t *network, const search_t *search) {
    int total = 0;
    for (int i = 0; i < search->best_length; i++) {
        total += network->links[search->best[i] / 2].count - 1;
    }
    route_t route = {.cells = ARENA_NEW(grid->scratch, int, total)};
    route.at_junction = ARENA_NEW(grid->scratch, bool, total);
    for (int i = 0; i < search->best_length; i++) {
        const way_t *way = &search->ways[search->best[i]];
        int count = network->links[search->best[i] / 2].count - 1;
        int head = network->depths[way->from] * 3 / (2 * GRID_STEP);
        int tail = network->depths[way->to] * 3 / (2 * GRID_STEP);
        for (int at = 0; at < count; at++, route.count++) {
            route.cells[route.count] = cell_of(network, search->best[i], at);
            route.at_junction[route.count] =
                way->exit_count > 1 && (at < head || at >= count - tail);
        }
    }
    return route;
}

route_t network_route(const grid_t *grid, const network_t *network) {
    if (network->link_count == 0) {
        return (route_t){0};
    }
    search_t *search = ARENA_NEW(grid->scratch, search_t, 1);
    float typical = typical_depth(network);
    search->turn_cost = 3 * typical * typical;
    search->way_count = 2 * network->link_count;
    for (int way = 0; way < search->way_count; way++) {
        search->ways[way] = describe_way(grid, network, way, typical);
    }
    list_exits(search);
    search_all(search);
    return lay_out(grid, network, search);
}
