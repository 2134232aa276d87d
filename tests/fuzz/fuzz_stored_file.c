// Any bytes as a stored file. One that passes is exactly its header and its blob.
#include "platform/storage/stored_file.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    storage_blob_t blob;
    if (stored_file_unwrap((uint8_t *)bytes, size, 1, &blob) == STORED_GOOD &&
        (blob.version > 1 || blob.bytes + blob.size != bytes + size)) {
        abort();
    }
    return 0;
}
