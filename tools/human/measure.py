"""Compares the opponent, through UCI, with people and with Stockfish, on the test games."""

import math
import time
from collections import defaultdict

from judge import BLUNDER_POINTS, JUDGE_DEPTH, Judge, UciEngine
from samples import Sample, common_arguments, load_samples

LOWEST_STOCKFISH_ELO = 1350


def ratio(samples: list[Sample], tops: list[float], bottoms: list[float]) -> tuple[float, float]:
    """A ratio of sums and its standard error, with each game as one independent draw."""
    value = sum(tops) / sum(bottoms)
    residuals: dict[str, float] = defaultdict(float)
    for sample, top, bottom in zip(samples, tops, bottoms):
        residuals[sample.game] += top - value * bottom
    return value, math.sqrt(sum(each * each for each in residuals.values())) / sum(bottoms)


def describe_matches(samples: list[Sample], moves: list[str]) -> str:
    hits = [float(move == sample.played) for sample, move in zip(samples, moves)]
    share, error = ratio(samples, hits, [1.0] * len(hits))
    return f"{100 * share:.1f}% ± {100 * error:.1f}"


def describe_against_people(samples: list[Sample], ours: list[float], people: list[float]) -> str:
    value, error = ratio(samples, ours, people)
    return (f"{sum(ours) / len(ours):.2f} against {sum(people) / len(people):.2f}, "
            f"x{value:.2f} ± {error:.2f}")


def moves_of(engine: UciEngine, samples: list[Sample], limits: str) -> list[str]:
    return [engine.best_move(sample.uci_position(), limits) for sample in samples]


def report_stockfish(command: str, judge: Judge, rating: int, samples: list[Sample]) -> None:
    verdicts = [judge.verdict(sample.board) for sample in samples]
    by_depth = [[verdict.best_by_depth[:depth][-1] for verdict in verdicts]
                for depth in range(1, JUDGE_DEPTH + 1)]
    best = max(by_depth, key=lambda moves: sum(
        move == sample.played for sample, move in zip(samples, moves)))
    print(f"  Stockfish at its best depth, {by_depth.index(best) + 1}: "
          f"{describe_matches(samples, best)}")
    elo = max(rating, LOWEST_STOCKFISH_ELO)
    limited = UciEngine(command, {"Hash": 1, "UCI_LimitStrength": "true", "UCI_Elo": elo})
    # It settles on its move at a depth that follows from the rating: 7 or less below 2000.
    few = samples[::5]
    moves = moves_of(limited, few, "depth 7")
    print(f"  Stockfish at UCI_Elo {elo}: {describe_matches(few, moves)}")


def report_opponent(command: str, judge: Judge, rating: int, samples: list[Sample]) -> None:
    engine = UciEngine(command, {"Hash": 1, "UCI_LimitStrength": "true", "UCI_Elo": rating,
                                 "Seed": 1, "Variety": "false"})
    began = time.monotonic()
    likeliest = moves_of(engine, samples, "movetime 1000")
    milliseconds = 1000 * (time.monotonic() - began) / len(samples)
    print(f"  Ferz, Variety off: {describe_matches(samples, likeliest)}, "
          f"{milliseconds:.1f} ms a move")
    engine.configure({"Variety": "true"})
    drawn = moves_of(engine, samples, "movetime 1000")
    ours = [judge.loss(sample.board, move) for sample, move in zip(samples, drawn)]
    people = [judge.loss(sample.board, sample.played) for sample in samples]
    print(f"  Ferz, Variety on, points a move: {describe_against_people(samples, ours, people)}")
    blunders = [[100.0 * (loss >= BLUNDER_POINTS) for loss in each] for each in (ours, people)]
    print(f"  Ferz, Variety on, % blunders: {describe_against_people(samples, *blunders)}")


def main() -> None:
    parser = common_arguments(__doc__)
    parser.add_argument("--engine", default="build/ferz-engine")
    arguments = parser.parse_args()
    judge = Judge(arguments.stockfish, arguments.cache)
    for rating in arguments.ratings:
        samples = load_samples(arguments.games, "test", rating, arguments.positions)
        games = len({sample.game for sample in samples})
        print(f"{rating}: {len(samples)} positions from {games} games", flush=True)
        report_opponent(arguments.engine, judge, rating, samples)
        report_stockfish(arguments.stockfish, judge, rating, samples)


if __name__ == "__main__":
    main()
