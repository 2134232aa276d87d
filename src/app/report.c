// What the log, `systemctl status` and the service menu are told.
#include "app/arcade.h"
#include "app/log.h"
#include "base/utf8.h"
#include "controls/roster.h"
#include "controls/wizard.h"
#include "settings/lock.h"

#include <stdio.h>
#include <string.h>

enum { BOOT_TICKS = 30 * GAME_TICKS_PER_SECOND };

// Logs `text` unless it is empty or was the last thing said of its subject.
static void say_if_new(fault_t *last, const char *subject, const char *text) {
    if (strcmp(last->text, text) != 0) {
        fault_set(last, "%s", text);
        if (*text) {
            log_say("%s: %s", subject, text);
        }
    }
}

// The cabinet starts before the drivers of its screen and sound, and before udev has given it
// permission, so at first their absence needs no cure.
static bool is_booting(const arcade_t *arcade) {
    return arcade->systemd.is_cabinet && arcade->video.tally.ticks < BOOT_TICKS;
}

static void offer_modes(cabinet_machine_t *machine, const display_status_t *status) {
    memset(machine->modes, 0, sizeof machine->modes);
    int count = 0;
    for (int i = 0; i < status->offer_count && count < CABINET_MAX_OFFERS; i++) {
        const display_mode_t *mode = &status->offers[i];
        char name[SETTINGS_TEXT];
        snprintf(name, sizeof name, "%dx%d@%d", mode->width, mode->height,
                 (mode->millihertz + 500) / 1000);
        int place = 0;
        while (place < count && strcmp(machine->modes[place], name) != 0) {
            place++;
        }
        memcpy(machine->modes[place], name, sizeof name);
        count += place == count;
    }
}

void arcade_report_screen(arcade_t *arcade) {
    const display_status_t *status = &arcade->video.status;
    bool booting = is_booting(arcade);
    if (arcade->frames && status->generation == arcade->logged.screen_generation &&
        booting == arcade->logged.was_booting) {
        return;
    }
    arcade->logged.was_booting = booting;
    arcade->logged.screen_generation = status->generation;
    cabinet_machine_t *machine = &arcade->machine;
    utf8_copy_line(machine->screen, sizeof machine->screen, status->description);
    offer_modes(machine, status);
    for (int i = 0; i < CABINET_MAX_OFFERS; i++) {
        snprintf(machine->connectors[i], SETTINGS_TEXT, "%s",
                 i < status->connector_count ? status->connectors[i] : "");
    }
    if (status->showing) {
        say_if_new(&arcade->logged.screen, "screen", status->description);
        systemd_set_status(&arcade->systemd, status->description);
    } else if (status->trouble != DISPLAY_FINE) {
        say_if_new(&arcade->logged.screen, "waiting for a screen",
                   booting ? "the system may still be starting" : status->fault.text);
        systemd_set_status(&arcade->systemd, status->fault.text);
    }
}

void arcade_report_device(arcade_t *arcade, const device_event_t *event) {
    char *name = arcade->logged.devices[event->slot];
    if (event->kind == DEVICE_PLUGGED) {
        utf8_copy_line(name, sizeof arcade->logged.devices[0], event->device->name);
        log_say("plugged in: %s (event%d)", name, event->device->number);
    } else if (event->kind == DEVICE_UNPLUGGED) {
        log_say("unplugged: %s", name);
    }
}

static void report_game_over(const cabinet_output_t *output) {
    game_status_t status = output->game->status(output->state);
    _Static_assert(SEAT_COUNT == 4, "one score for each seat");
    log_say("game over: %s, %s, scores %d %d %d %d", output->game->name,
            status.finished ? "finished" : "abandoned", status.scores[0], status.scores[1],
            status.scores[2], status.scores[3]);
}

void arcade_report_tick(arcade_t *arcade, const panel_tick_t *input,
                        const cabinet_output_t *output) {
    for (int i = 0; i < input->coins; i++) {
        log_line("coin");
    }
    int credits = cabinet_credits(arcade->cabinet);
    if (credits != arcade->logged.credits) {
        arcade->logged.credits = credits;
        log_say("credits: %d", credits);
    }
    if (output->started) {
        log_say("game started: %s, %s", output->game->name,
                output->game->modes[output->started->mode].name);
    }
    if (output->ended) {
        report_game_over(output);
    }
    say_if_new(&arcade->logged.scene, "scene", cabinet_screen(arcade->cabinet));
    say_if_new(&arcade->logged.wizard, "wizard",
               wizard_running(arcade->panel) ? wizard_view(arcade->panel).prompt : "");
}

static void add_problem(cabinet_machine_t *machine, const char *text) {
    if (*text) {
        bool full = machine->problem_count == CABINET_MAX_PROBLEMS;
        machine->problem_count += !full;
        utf8_copy_line(
            machine->problems[machine->problem_count - 1], CABINET_PROBLEM_SIZE,
            full ? "There are more than this page holds. `omnibus doctor` lists them all." : text);
    }
}

static void add_controller_problems(arcade_t *arcade, cabinet_machine_t *machine) {
    fault_t faults[INPUT_PROBLEM_LIMIT];
    input_t *input = arcade->input;
    int count = input ? input_problems(input, faults) : 0;
    for (int i = 0; i < INPUT_PROBLEM_LIMIT; i++) {
        const char *text = i < count ? faults[i].text : "";
        say_if_new(&arcade->logged.input[i], "controllers", is_booting(arcade) ? "" : text);
        add_problem(machine, text);
    }
    roster_entry_t entries[ROSTER_LIMIT];
    count = roster_list(arcade->panel, entries, ROSTER_LIMIT);
    for (int i = 0; i < count; i++) {
        if (entries[i].problem) {
            fault_set(&faults[0], "%s: %s", entries[i].name, entries[i].problem);
            add_problem(machine, faults[0].text);
        }
    }
}

static void add_sound_problems(arcade_t *arcade, cabinet_machine_t *machine) {
    audio_status_t status;
    speaker_status(arcade->speaker, &status);
    utf8_copy_line(machine->sound, sizeof machine->sound, status.playing);
    for (int card = 0; card < AUDIO_MAX_CARDS; card++) {
        snprintf(machine->sound_devices[card], SETTINGS_TEXT, "%s", status.offers[card]);
    }
    say_if_new(&arcade->logged.sound, "sound", machine->sound);
    say_if_new(&arcade->logged.no_sound, "sound", is_booting(arcade) ? "" : status.fault.text);
    add_problem(machine, status.fault.text);
}

// There may be hundreds, too many to make safe again in one frame.
static void add_track_problem(void *context, const char *line) {
    cabinet_machine_t *machine = context;
    if (machine->problem_count < CABINET_MAX_PROBLEMS) {
        memccpy(machine->problems[machine->problem_count++], line, 0, CABINET_PROBLEM_SIZE);
    } else {
        add_problem(machine, line);
    }
}

static void add_power_problems(arcade_t *arcade, cabinet_machine_t *machine) {
    fault_t faults[POWER_PROBLEM_LIMIT];
    for (int i = 0, count = power_problems(arcade->power, faults); i < count; i++) {
        say_if_new(&arcade->logged.power[i], "power", faults[i].text);
        add_problem(machine, faults[i].text);
    }
}

void arcade_report_problems(arcade_t *arcade) {
    cabinet_machine_t *machine = &arcade->machine;
    machine->problem_count = 0;
    fault_t fault;
    for (storage_trouble_t trouble = 0; trouble < STORAGE_TROUBLES; trouble++) {
        if (storage_trouble(arcade->storage, trouble, &fault)) {
            add_problem(machine, fault.text);
        }
    }
    if (arcade->video.status.trouble != DISPLAY_FINE) {
        add_problem(machine, arcade->video.status.fault.text);
    }
    add_power_problems(arcade, machine);
    add_controller_problems(arcade, machine);
    add_sound_problems(arcade, machine);
    for (int i = 0; lock_warning(&arcade->settings, i); i++) {
        add_problem(machine, lock_warning(&arcade->settings, i));
    }
    for (int i = 0; log_fault(i, &fault); i++) {
        add_problem(machine, fault.text);
    }
    track_watcher_problems(arcade->watcher, add_track_problem, machine);
}
