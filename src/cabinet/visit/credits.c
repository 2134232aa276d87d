#include "cabinet/visit/credits.h"

#include "cabinet/state.h"

#include <stdio.h>

enum { GLOW_TICKS = 2 * SECOND };

static int price(const cabinet_t *cabinet) {
    return cabinet->setup.first_game ? 0 : cabinet->setup.settings->coins_per_credit;
}

static int unreserved(const cabinet_t *cabinet) {
    return int_max(0, cabinet->records.accounting.credits - count_seats(cabinet->party.seats));
}

void credits_tick(cabinet_t *cabinet) {
    accounting_t *accounting = &cabinet->records.accounting;
    for (int coin = 0; coin < cabinet->input.coins; coin++) {
        accounting_add_coin(accounting, cabinet->setup.settings->coins_per_credit);
    }
    for (int credit = 0; credit < cabinet->input.service_credits; credit++) {
        accounting_add_credit(accounting);
    }
    // Not while the owner may be passing through lower prices on the way to another.
    if (cabinet->screen->zone != ZONE_SERVICE && accounting_settle(accounting, price(cabinet))) {
        cabinet->records.accounting_changed = true;
    }
    cabinet->coin_glow = int_max(0, cabinet->coin_glow - 1);
    if (cabinet->input.coins || cabinet->input.service_credits) {
        cabinet->records.accounting_changed = true;
        cabinet->coin_glow = GLOW_TICKS;
        cabinet_cue(cabinet, CUE_COIN);
    }
}

bool credits_spare(const cabinet_t *cabinet) {
    return !price(cabinet) || unreserved(cabinet);
}

bool credits_reserve(cabinet_t *cabinet, int seat) {
    const float jolt = 0.5f; // tells the player which pad is theirs
    if (!credits_spare(cabinet)) {
        cabinet_cue(cabinet, CUE_REFUSE);
        return false;
    }
    cabinet->party.seats |= 1 << seat;
    cabinet->party.joined_at[seat] = cabinet->clock;
    cabinet->output.events.rumble[seat] = jolt;
    cabinet_cue(cabinet, CUE_JOIN);
    return true;
}

void credits_spend(cabinet_t *cabinet) {
    if (price(cabinet) && cabinet->records.accounting.credits) {
        cabinet->records.accounting.credits--;
        cabinet->records.accounting_changed = true;
    }
}

text_short_t credits_note(const cabinet_t *cabinet) {
    text_short_t note = {"FREE PLAY"};
    int part_paid = cabinet->records.accounting.part_paid;
    if (price(cabinet) && part_paid) {
        snprintf(note.text, sizeof note.text, "CREDITS %d +%d/%d", unreserved(cabinet), part_paid,
                 price(cabinet));
    } else if (price(cabinet)) {
        snprintf(note.text, sizeof note.text, "CREDITS %d", unreserved(cabinet));
    }
    return note;
}

text_short_t credits_invitation(const cabinet_t *cabinet) {
    if (credits_spare(cabinet)) {
        return (text_short_t){"PRESS START"};
    }
    text_short_t invitation = {"INSERT COIN"};
    int owed = price(cabinet) - cabinet->records.accounting.part_paid;
    if (owed > 1) {
        snprintf(invitation.text, sizeof invitation.text, "INSERT %d COINS", owed);
    }
    return invitation;
}
