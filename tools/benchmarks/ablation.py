"""Measures what each idea of the search is worth: the engine plays itself without it."""

import argparse
import subprocess
import sys
import tempfile
from pathlib import Path

from adjustable_engine import build_adjustable_engine, command_with
from engines import BUILT_ENGINE

NEVER = 999

# The values of the tuned constants that switch each idea off.
IDEAS = {
    "histories": {"history_bonus_limit": 0, "history_evaluation_slope": 0},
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
# Each of these is worth too little to show in a short match.
IDEAS["small-ones"] = (IDEAS["razoring"] | IDEAS["probcut"] | IDEAS["history-pruning"]
                       | IDEAS["unordered-nodes"])


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, epilog="Other arguments, such as --openings, go to ferz-match.")
    parser.add_argument("--ideas", nargs="+", choices=IDEAS, default=list(IDEAS), metavar="IDEA",
                        help=f"any of {', '.join(IDEAS)}")
    arguments, match_arguments = parser.parse_known_args()
    with tempfile.TemporaryDirectory() as scratch:
        engine = build_adjustable_engine(Path(scratch))
        for idea in arguments.ideas:
            engines = [command_with(engine, {}), command_with(engine, IDEAS[idea])]
            print(f"{idea}: ", end="", flush=True)
            match = [str(BUILT_ENGINE.with_name("ferz-match")), *engines, *match_arguments]
            if subprocess.run(match).returncode != 0:
                sys.exit(1)


if __name__ == "__main__":
    main()
