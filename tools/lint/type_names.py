"""Fails if two headers define a type of one name: the linker would silently mix the two."""

import re
import sys
from pathlib import Path

DEFINITION = re.compile(
    r"^(?:struct|class|enum class|enum) (?:alignas\(\d+\) )?(\w+) [^;\n]*\{", re.MULTILINE)


def main() -> int:
    first_seen: dict[str, str] = {}
    clashes = 0
    for header in sys.argv[1:]:
        for name in DEFINITION.findall(Path(header).read_text()):
            if first_seen.setdefault(name, header) != header:
                print(f"{header}: {name} is also defined in {first_seen[name]}")
                clashes += 1
    return 1 if clashes else 0


if __name__ == "__main__":
    sys.exit(main())
