#include "cabinet/visit/credits.h"

#include <stdio.h>

enum { GLOW_TICKS = 2 * SECOND };

static int price(const context_t *context) {
    return context->visit.given ? 0 : context->settings.coins_per_credit;
}

static int unreserved(const context_t *context) {
    return int_max(0, context->records.accounting.credits - count_seats(context->visit.seats));
}

void credits_tick(context_t *context) {
    const settings_t *settings = &context->settings;
    for (int coin = 0; coin < context->input.coins; coin++) {
        records_add_coin(&context->records, settings->coins_per_credit, settings->credits_per_coin);
    }
    for (int credit = 0; credit < context->input.service_credits; credit++) {
        records_add_service_credit(&context->records);
    }
    // Not while the owner may be passing through lower prices on the way to another.
    if (context->screen->zone != ZONE_SERVICE) {
        records_settle(&context->records, price(context));
    }
    context->visit.coin_glow = int_max(0, context->visit.coin_glow - 1);
    if (context->input.coins || context->input.service_credits) {
        context->visit.coin_glow = GLOW_TICKS;
        screen_cue(context, CUE_COIN);
    }
}

bool credits_cover(const context_t *context, int players) {
    return !price(context) || unreserved(context) >= players;
}

bool credits_spare(const context_t *context) {
    return credits_cover(context, 1);
}

bool credits_reserve(context_t *context, int seat) {
    const float jolt = 0.5f; // tells the player which pad is theirs
    if (!credits_spare(context)) {
        screen_cue(context, CUE_REFUSE);
        return false;
    }
    context->visit.seats |= 1 << seat;
    context->visit.joined_at[seat] = context->clock;
    context->output.events.rumble[seat] = jolt;
    screen_cue(context, CUE_JOIN);
    return true;
}

void credits_spend(context_t *context) {
    if (price(context) && context->records.accounting.credits) {
        context->records.accounting.credits--;
        context->records.accounting_changed = true;
    }
}

text_short_t credits_note(const context_t *context) {
    text_short_t note = {"FREE PLAY"};
    int part_paid = context->records.accounting.part_paid;
    if (price(context) && part_paid) {
        snprintf(note.text, sizeof note.text, "CREDITS %d +%d/%d", unreserved(context), part_paid,
                 price(context));
    } else if (price(context)) {
        snprintf(note.text, sizeof note.text, "CREDITS %d", unreserved(context));
    }
    return note;
}

text_short_t credits_invitation(const context_t *context) {
    if (credits_spare(context)) {
        text_short_t prompt;
        snprintf(prompt.text, sizeof prompt.text, "PRESS %s", screen_keys(context, 0).start);
        return prompt;
    }
    text_short_t invitation = {"INSERT COIN"};
    int worth = context->settings.credits_per_coin;
    int owed = (price(context) - context->records.accounting.part_paid + worth - 1) / worth;
    if (owed > 1) {
        snprintf(invitation.text, sizeof invitation.text, "INSERT %d COINS", owed);
    }
    return invitation;
}
