#!/bin/sh
# Prints a C file that holds the given files as the table of src/base/assets.h.
set -eu

echo '#include "base/assets.h"'
index=0
for file; do
    echo "static const uint8_t file_${index}[] = {"
    od -An -v -tu1 "$file" | sed 's/[0-9][0-9]*/&,/g'
    echo '0};'
    index=$((index + 1))
done
echo 'const asset_t assets[] = {'
index=0
for file; do
    echo "{\"${file#assets/}\", file_$index, sizeof file_$index - 1},"
    index=$((index + 1))
done
echo '{0}};'
