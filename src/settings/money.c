#include "settings/money.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define DIGITS "0123456789"

enum { LONGEST_SIGN = 12, MOST_DIGITS = 6 };

bool money_of_coins(const char *coin_value, int32_t coins, money_t *money) {
    int before = (int)strcspn(coin_value, DIGITS "-");
    const char *number = coin_value + before, *point = number + strspn(number, DIGITS);
    int decimals = *point == '.' || *point == ',' ? (int)strspn(point + 1, DIGITS) : 0;
    const char *after = decimals ? point + 1 + decimals : point;
    bool lacks_whole = before && strchr(".,", number[-1]); // ".50" must not be read as 50
    if (point == number || point - number > MOST_DIGITS || decimals > 2 || lacks_whole ||
        before > LONGEST_SIGN || strlen(after) > LONGEST_SIGN || strpbrk(after, DIGITS)) {
        return false;
    }
    int64_t hundredths = decimals ? strtol(point + 1, NULL, 10) * (decimals == 1 ? 10 : 1) : 0;
    hundredths = (strtoll(number, NULL, 10) * 100 + hundredths) * coins;
    char fraction[8] = "";
    if (decimals) {
        snprintf(fraction, sizeof fraction, "%c%02d", *point, (int)(hundredths % 100));
    }
    snprintf(money->text, sizeof money->text, "%.*s%" PRId64 "%s%s", before, coin_value,
             hundredths / 100, fraction, after);
    money->value = (double)hundredths / 100;
    return true;
}
