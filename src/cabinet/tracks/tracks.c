#include "cabinet/screen.h"

// The menu has only the tracks that are not hidden.
static void add_track(context_t *context, const cabinet_track_t *track, uint64_t before) {
    catalogue_t *all = &context->tracks.all;
    catalogue_add_track(all, track, before);
    int next = catalogue_find_track(all, track->key) + 1;
    while (next < all->track_count && all->tracks[next].edit.hidden) {
        next++;
    }
    if (track->edit.hidden) {
        catalogue_remove_track(&context->catalogue, track->key);
    } else {
        catalogue_add_track(&context->catalogue, track,
                            next < all->track_count ? all->tracks[next].key : 0);
    }
}

void tracks_event(context_t *context, const cabinet_event_t *event) {
    tracks_t *tracks = &context->tracks;
    if (event->kind == CABINET_TRACK_ADDED) {
        add_track(context, &event->added.track, event->added.before);
    } else if (event->kind == CABINET_TRACK_REMOVED) {
        catalogue_remove_track(&tracks->all, event->removed);
        catalogue_remove_track(&context->catalogue, event->removed);
    } else if (event->kind == CABINET_STICK) {
        tracks->stick = event->stick;
        tracks->stick_shown = event->stick ? tracks->stick_shown : 0;
    } else if (event->answered.serial == tracks->request.serial) {
        tracks->answer = event->answered.answer;
    }
}

// The first mode that is played on one track, of the games on offer. With no game if there is none.
static pick_t find_race(const context_t *context) {
    const game_t *games[GAMES_MAX];
    int count = catalogue_offered_games(&context->catalogue, games);
    for (int game = 0; game < count; game++) {
        for (pick_t pick = {games[game]}; pick.mode < pick.game->mode_count; pick.mode++) {
            if (pick_mode(pick)->tracks == 1 && catalogue_playable(&context->catalogue, pick, 1)) {
                return pick;
            }
        }
    }
    return (pick_t){0};
}

bool tracks_are_open_to_players(const context_t *context) {
    return !context->settings.locked && find_race(context).game;
}

bool tracks_offer_stick(context_t *context) {
    tracks_t *tracks = &context->tracks;
    if (!tracks->stick || tracks->stick == tracks->stick_shown || context->leaving ||
        context->screen->zone != ZONE_ATTRACT || !tracks_are_open_to_players(context)) {
        return false;
    }
    tracks->unasked = true;
    return true;
}

const cabinet_track_t *tracks_find(const context_t *context, uint64_t key) {
    const catalogue_t *all = &context->tracks.all;
    return &all->tracks[int_max(0, catalogue_find_track(all, key))];
}

void tracks_ask(context_t *context, tracks_request_t request) {
    tracks_t *tracks = &context->tracks;
    request.serial = tracks->request.serial % (INT32_MAX - 1) + 1;
    tracks->request = request;
    tracks->answer = NULL;
    context->output.tracks_request = &tracks->request;
}

press_t tracks_press(context_t *context) {
    // A wedged switch repeats for ever, and must not buy time.
    if (!context->idle_ticks) {
        screen_restart_timer(context);
    }
    return keys_press(&context->keys, KEYS_ALL_SEATS);
}

bool tracks_can_race(const context_t *context) {
    return !context->match.live && !context->visit.party.seats && find_race(context).game;
}

void tracks_pick(context_t *context, uint64_t key) {
    pick_t *pick = &context->visit.pick;
    if (!context->visit.seats || pick_mode(*pick)->tracks != 1) {
        *pick = find_race(context);
    }
    pick->track = key;
}

const char *tracks_look_name(track_look_t look) {
    static const char *const names[TRACK_LOOK_COUNT] = {"PICTURE", "MEADOW", "SEASIDE", "DESERT",
                                                        "SNOW",    "CITY",   "MOON"};
    return names[look];
}

track_look_t tracks_next_look(track_look_t look, int step) {
    return (track_look_t)(int_wrap((int)look - 1 + step, TRACK_LOOK_COUNT - 1) + 1);
}
