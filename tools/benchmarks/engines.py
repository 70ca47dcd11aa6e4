"""What the engine's benchmarks share: the programs under test and their arguments."""

import argparse
from pathlib import Path

BUILT_ENGINE = Path(__file__).resolve().parents[2] / "build" / "ferz-engine"


def engine_arguments(purpose: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=purpose)
    parser.add_argument("--engine", default=str(BUILT_ENGINE))
    parser.add_argument("--stockfish", default="/usr/games/stockfish")
    return parser
