"""Checks that includes point down the layers, never in a circle, and that only src/cli/ and
platform/ reach the operating system. Takes the project's folder."""

import graphlib
import re
import sys
from collections.abc import Iterator
from pathlib import Path

# A layer may include itself and those of a lower rank.
RANKS = {"base": 0, "math": 1, "physics": 2, "track": 3, "gfx": 3, "sound": 3, "controls": 3,
         "engine": 4, "games": 5, "settings": 6, "cabinet": 7, "app": 8, "cli": 9}
PLATFORM_MAY_USE = {"platform", "base", "math"}

# Headers that compute, or only name constants. The calls in them that do more are listed below.
PURE_HEADERS = re.compile(
    r"(assert|ctype|errno|float|ini|inttypes|limits|math|std(align|arg|atomic|bool|def|int|io|lib)"
    r"|strings?|zlib|[a-z]mmintrin|arm_neon|linux/input(-event-codes)?|sanitizer/\w+)\.h")
IMPURE_CALLS = re.compile(r"(?<![\w.>])(fopen|printf|fprintf|f?puts|getenv|s?rand|system|exit)\(")
# Their results differ between machines, which game state must not.
LIBM_CALLS = re.compile(r"(?<![\w.>])(a?(sin|cos|tan)|atan2|exp2?|log2?|pow|hypot|cbrt|fma)f?\(")
PORTABLE_LAYERS = {"math", "physics", "track", "engine", "games"}


def layer_of(name: str) -> str:
    return name.split("/")[0]


def may_include(name: str, target: str) -> bool:
    own, other = layer_of(name), layer_of(target)
    if own == "platform":
        return other in PLATFORM_MAY_USE
    if other == "platform":
        return own in ("app", "cli")
    if own == other == "games" and target.count("/") > 1:
        return name.split("/")[1] == target.split("/")[1]
    return own == other or (other in RANKS and RANKS[other] < RANKS.get(own, 0))


def faults_in(name: str, code: str) -> Iterator[str]:
    layer = layer_of(name)
    pure = layer not in ("app", "cli", "platform")
    for number, line in enumerate(code.splitlines(), 1):
        line = line.split("//")[0]
        if (match := re.match(r'#include "(.+)"', line)) and not may_include(name, match[1]):
            yield f"{name}:{number}: may not include {match[1]}"
        if (match := re.match(r"#include <(.+)>", line)) and pure:
            if not PURE_HEADERS.fullmatch(match[1]):
                yield f"{name}:{number}: <{match[1]}> belongs in cli/ or platform/"
        if (match := IMPURE_CALLS.search(line)) and pure and "__attribute__" not in line:
            yield f"{name}:{number}: {match[1]} belongs in cli/ or platform/"
        if (match := LIBM_CALLS.search(line)) and layer in PORTABLE_LAYERS:
            yield f"{name}:{number}: {match[1]} differs between machines; see math/angle.h"


def main() -> int:
    root = Path(sys.argv[1])
    sources = {path.relative_to(base).as_posix(): path.read_text()
               for base, folder in ((root / "src", "."), (root, "platform"))
               for path in sorted((base / folder).rglob("*.[ch]"))}
    faults = [fault for name, code in sources.items() for fault in faults_in(name, code)]
    graph = {name: re.findall(r'^#include "(.+)"', code, re.M) for name, code in sources.items()}
    try:
        graphlib.TopologicalSorter(graph).prepare()
    except graphlib.CycleError as error:
        faults.append("includes go in a circle: " + ", ".join(error.args[1]))
    for fault in faults:
        print(fault, file=sys.stderr)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
