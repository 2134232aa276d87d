#include "base/assets.h"

#include <string.h>

const asset_t *asset_find(const char *name) {
    for (const asset_t *asset = assets; asset->name; asset++) {
        if (strcmp(asset->name, name) == 0) {
            return asset;
        }
    }
    return NULL;
}
