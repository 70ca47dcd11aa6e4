"""Fails if a file outside engine/system includes a header of the operating system."""

import re
import sys
from pathlib import Path

SYSTEM_HEADER = re.compile(
    r"#include <((?:sys|linux)/.*|(?:unistd|fcntl|poll|spawn|pthread|dirent|iconv)\.h|csignal)>")


def main() -> int:
    strays = [f"{source}: <{header}> belongs in engine/system"
              for source in sys.argv[1:] if not source.startswith("engine/system/")
              for header in SYSTEM_HEADER.findall(Path(source).read_text())]
    for stray in strays:
        print(stray)
    return 1 if strays else 0


if __name__ == "__main__":
    sys.exit(main())
