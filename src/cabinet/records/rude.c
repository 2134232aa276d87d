#include "cabinet/records/rude.h"

#include <string.h>

bool rude_initials(initials_t initials) {
    static const char words[] =
        "ASS ARS AZZ BCH CNT COC COK COQ CUL CUM DCK DIC DIK DIX FAG FAP FCK "
        "FDP FGT FKU FUC FUK FUQ FUX FKN JAP JIZ KKK KUK KUT KYS NGR NIG NZI "
        "PIS SEX SHT TIT VAG WNK WOG WOP WTF XXX";
    static const char signs[] = "0134578!", letters[] = "OIEASTBI";
    for (char *letter = initials.letters; *letter; letter++) {
        const char *sign = strchr(signs, *letter);
        *letter = sign ? letters[sign - signs] : *letter;
    }
    return strlen(initials.letters) == SCORES_INITIALS && !strchr(initials.letters, ' ') &&
           strstr(words, initials.letters);
}
