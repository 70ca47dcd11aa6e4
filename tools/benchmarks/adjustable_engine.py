"""Builds a copy of the engine that reads the search's constants from its environment."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
SOURCES = ["assets", "cmake", "engine", "packaging", "third_party"]
TUNING = "engine/search/tuning.hpp"
CONSTANT = re.compile(r"inline constexpr int (?!history_limit)(\w+) = (-?\d+);")
READER = """#pragma once
#include <cstdlib>
inline int adjusted(const char* name, int value) {
    return std::getenv(name) != nullptr ? std::atoi(std::getenv(name)) : value;
}"""


def shipped_constants() -> dict[str, int]:
    return {name: int(value) for name, value in CONSTANT.findall((ROOT / TUNING).read_text())}


def build_adjustable_engine(copy: Path) -> Path:
    for folder in SOURCES:
        shutil.copytree(ROOT / folder, copy / folder, dirs_exist_ok=True)
    for file in ["CMakeLists.txt", "LICENSE"]:
        shutil.copy2(ROOT / file, copy)
    tuning = (copy / TUNING).read_text().replace("#pragma once", READER)
    (copy / TUNING).write_text(CONSTANT.sub(r'inline const int \1 = adjusted("\1", \2);', tuning))
    configure = ["cmake", "-B", "build", "-G", "Ninja", "-DFERZ_GAME=OFF", "--log-level=WARNING"]
    subprocess.run(configure, cwd=copy, check=True, stdout=subprocess.DEVNULL)
    subprocess.run(["ninja", "--quiet", "ferz-engine"], cwd=copy / "build", check=True)
    return copy / "build" / "ferz-engine"


def command_with(engine: Path, constants: dict[str, int]) -> str:
    """An engine's command as ferz-match takes it."""
    for name in constants.keys() - shipped_constants().keys():
        sys.exit(f"{TUNING} has no constant {name}")
    return " ".join(["env", *(f"{name}={value}" for name, value in constants.items()),
                     f'"{engine}"'])
