"""Measures what each idea of the search is worth: the engine plays a copy built without it."""

import argparse
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from engines import BUILT_ENGINE

ROOT = Path(__file__).resolve().parents[2]
SOURCES = ["assets", "cmake", "engine", "packaging", "third_party"]
TUNING = "engine/search/tuning.hpp"
NEVER = 999

# The values of the tuned constants that switch each idea off.
IDEAS = {
    "histories": {"history_bonus_limit": 0},
    "late-move-reductions": {"ply_fraction": 1_000_000},
    "reverse-futility": {"reverse_futility_depth": 0},
    "null-move": {"null_move_depth": NEVER},
    "late-move-pruning": {"late_move_base": NEVER},
    "futility": {"futility_depth": -1},
    "exchange-pruning": {"quiet_exchange_margin": 9999, "noisy_exchange_margin": 9999},
    "history-pruning": {"history_pruning_depth": 0},
    "correction-history": {"correction_step": 0},
    "singular-extensions": {"singular_depth": NEVER},
    "aspiration-windows": {"aspiration_depth": NEVER},
    "razoring": {"razoring_depth": 0},
    "probcut": {"probcut_depth": NEVER},
    "unordered-nodes": {"unordered_node_depth": NEVER},
}


def with_constants(tuning: str, constants: dict[str, int]) -> str:
    for name, value in constants.items():
        tuning, found = re.subn(rf"\b{name} = [^;]+;", f"{name} = {value};", tuning)
        if found != 1:
            sys.exit(f"{TUNING} has no constant {name}")
    return tuning


def copy_project(copy: Path) -> None:
    for folder in SOURCES:
        shutil.copytree(ROOT / folder, copy / folder)
    for file in ["CMakeLists.txt", "LICENSE"]:
        shutil.copy(ROOT / file, copy)
    configure = ["cmake", "-B", "build", "-G", "Ninja", "-DFERZ_GAME=OFF", "--log-level=WARNING"]
    subprocess.run(configure, cwd=copy, check=True, stdout=subprocess.DEVNULL)


def build_without(idea: str, copy: Path) -> Path:
    (copy / TUNING).write_text(with_constants((ROOT / TUNING).read_text(), IDEAS[idea]))
    subprocess.run(["ninja", "--quiet", "ferz-engine"], cwd=copy / "build", check=True)
    return copy / "build" / "ferz-engine"


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, epilog="Other arguments, such as --openings, go to ferz-match.")
    parser.add_argument("--ideas", nargs="+", choices=IDEAS, default=list(IDEAS), metavar="IDEA",
                        help=f"any of {', '.join(IDEAS)}")
    arguments, match_arguments = parser.parse_known_args()
    with tempfile.TemporaryDirectory() as scratch:
        copy_project(Path(scratch))
        for idea in arguments.ideas:
            engines = [f'"{path}"' for path in (BUILT_ENGINE, build_without(idea, Path(scratch)))]
            print(f"{idea}: ", end="", flush=True)
            match = [str(BUILT_ENGINE.with_name("ferz-match")), *engines, *match_arguments]
            if subprocess.run(match).returncode != 0:
                sys.exit(1)


if __name__ == "__main__":
    main()
