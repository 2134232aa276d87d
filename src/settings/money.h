// Sums of money, written as the owner wrote the value of a coin: "£0.50", "0,20 €", "5 kr".
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    char text[64];
    double value;
} money_t;

// What that many coins come to. False if `coin_value` is no amount, as "none" is not. Nor is
// "1.000" or "1,000", which could be one or a thousand.
bool money_of_coins(const char *coin_value, int32_t coins, money_t *money);
