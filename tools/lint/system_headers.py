"""Fails if a header of the operating system is included outside engine/system, and outside
the folders of game/platform that are for one system."""

import re
import sys
from pathlib import Path

SYSTEM_FOLDERS = ("engine/system/", "game/platform/linux/", "game/platform/windows/")
SYSTEM_HEADER = re.compile(
    r"#include <((?:sys|linux)/.*|csignal|"
    r"(?:unistd|fcntl|poll|spawn|pthread|dirent|iconv|windows|io)\.h)>")


def main() -> int:
    strays = [f"{source}: <{header}> belongs in engine/system"
              for source in sys.argv[1:] if not source.startswith(SYSTEM_FOLDERS)
              for header in SYSTEM_HEADER.findall(Path(source).read_text())]
    for stray in strays:
        print(stray)
    return 1 if strays else 0


if __name__ == "__main__":
    sys.exit(main())
