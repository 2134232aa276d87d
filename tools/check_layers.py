"""Checks the layout that docs/development.md describes: includes point down the layers and never in
a circle, only the top layers reach the operating system, one file names the screens, and no two
headers define the same type. Takes the project's folder."""

import graphlib
import re
import sys
from collections.abc import Iterator
from pathlib import Path

# A layer may include itself and those of a lower rank.
RANKS = {"base": 0, "math": 1, "physics": 2, "track": 3, "gfx": 3, "sound": 3, "controls": 3,
         "engine": 4, "games": 5, "settings": 6, "cabinet": 7, "app": 8, "cli": 9}
# Inside a layer: files that match the first may not include those that match the second.
BARRED = [
    (r"games/\w+/rules/", r"games/\w+/(draw|scenery)/"),
    (r"track/course/", r"track/import/"),
    (r"cabinet/records/", r"cabinet/(?!records/)"),
    (r"cabinet/ui/", r"cabinet/(visit|screens|service|tracks)/|cabinet/screen\.h"),
    (r"cabinet/visit/", r"cabinet/(screens|service|tracks)/"),
    (r"cabinet/screens/", r"cabinet/(service|tracks)/"),
    (r"cabinet/\w+/", r"cabinet/flow\.h"),
    (r"(?!cabinet/cabinet\.c)", r"cabinet/state\.h"),
    (r"(app|cli)/", r"cabinet/(visit|screens|service)/|cabinet/(screen|flow)\.h"),
]
PLATFORM_MAY_USE = {"platform", "base", "math"}

# Headers that compute, or only name constants. The calls in them that do more are listed below.
PURE_HEADERS = re.compile(
    r"(assert|ctype|errno|float|ini|inttypes|limits|math|std(align|arg|atomic|bool|def|int|io|lib)"
    r"|strings?|zlib|jansson|uni(case|ctype|name|norm|str)|sys/auxv"
    r"|[a-z]mmintrin|arm_neon|linux/input(-event-codes)?|sanitizer/\w+)\.h")
IMPURE_CALLS = re.compile(r"(?<![\w.>])(fopen|printf|fprintf|f?puts|getenv|s?rand|system|exit)\(")
# Their results differ between machines, which game state must not.
LIBM_CALLS = re.compile(r"(?<![\w.>])(a?(sin|cos|tan)|atan2|exp2?|log2?|pow|hypot|cbrt|fma)f?\(")
PORTABLE_LAYERS = {"math", "physics", "track", "engine", "games"}


def layer_of(name: str) -> str:
    return name.split("/")[0]


def may_include(name: str, target: str) -> bool:
    own, other = layer_of(name), layer_of(target)
    if any(re.match(room, name) and re.match(barred, target) for room, barred in BARRED):
        return False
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
                yield f"{name}:{number}: <{match[1]}> belongs in app/, cli/ or platform/"
        if (match := IMPURE_CALLS.search(line)) and pure and "__attribute__" not in line:
            yield f"{name}:{number}: {match[1]} belongs in app/, cli/ or platform/"
        if "extern const screen_t" in line and name != "cabinet/flow.c":
            yield f"{name}:{number}: only cabinet/flow.c may name another screen"
        if (match := LIBM_CALLS.search(line)) and layer in PORTABLE_LAYERS:
            yield f"{name}:{number}: {match[1]} differs between machines; see math/angle.h"


def types_defined_twice(sources: dict[str, str]) -> Iterator[str]:
    homes: dict[str, str] = {}
    for name, code in sources.items():
        # Each wide_*.h defines the same types, and a kernel includes just one of them.
        if name.endswith(".h") and not name.startswith("math/wide_"):
            for type_name in re.findall(r"^(?:typedef [^;\n]*\{.*)?\} (\w+);", code, re.M):
                if homes.setdefault(type_name, name) != name:
                    yield f"{name}: {type_name} is also defined in {homes[type_name]}"


def main() -> int:
    root = Path(sys.argv[1])
    sources = {path.relative_to(base).as_posix(): path.read_text()
               for base, folder in ((root / "src", "."), (root, "platform"))
               for path in sorted((base / folder).rglob("*.[ch]"))}
    faults = [fault for name, code in sources.items() for fault in faults_in(name, code)]
    faults += types_defined_twice(sources)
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
