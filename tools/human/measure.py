"""Compares the opponent's moves, through UCI, with people's and Stockfish's in the test games."""

from itertools import islice

from figures import describe_losses, describe_matches
from judge import JUDGE_DEPTH, Judge, UciEngine
from samples import Sample, common_arguments, load_games, samples_near


def limits_for(sample: Sample) -> str:
    """Full clocks, which tell the game's speed."""
    base, increment = (1000 * seconds for seconds in sample.time_control())
    return (f"wtime {base} btime {base} winc {increment} binc {increment}" if base
            else "movetime 5000")


def moves_of(engine: UciEngine, samples: list[Sample]) -> list[str]:
    return [engine.best_move(sample.uci_position(), limits_for(sample)) for sample in samples]


def report_stockfish(judge: Judge, samples: list[Sample]) -> None:
    verdicts = [judge.verdict(sample.board) for sample in samples]
    by_depth = [[verdict.best_by_depth[:depth][-1] for verdict in verdicts]
                for depth in range(1, JUDGE_DEPTH + 1)]
    best = max(by_depth, key=lambda moves: sum(
        move == sample.played for sample, move in zip(samples, moves)))
    print(f"  Stockfish at its best depth, {by_depth.index(best) + 1}, "
          f"matches {describe_matches(samples, best)}")


def main() -> None:
    parser = common_arguments(__doc__)
    parser.add_argument("--engines", nargs="+", default=["build/ferz-engine"])
    arguments = parser.parse_args()
    judge = Judge(arguments.stockfish, arguments.cache)
    games = load_games(arguments.games, "test", arguments.source)
    for rating in arguments.ratings:
        samples = list(islice(samples_near(games, rating), arguments.positions))
        judged = samples[:arguments.judged]
        print(f"{rating}: {len(samples)} positions, {len(judged)} of them judged", flush=True)
        for command in arguments.engines if samples else []:
            engine = UciEngine(command, {"Hash": 1, "UCI_LimitStrength": "true", "UCI_Elo": rating,
                                         "Seed": 1, "Variety": "false"})
            print(f"  {command} matches {describe_matches(samples, moves_of(engine, samples))}",
                  flush=True)
            if judged:
                engine.configure({"Variety": "true"})
                print(f"    gives away {describe_losses(judge, judged, moves_of(engine, judged))}")
        if judged:
            report_stockfish(judge, judged)


if __name__ == "__main__":
    main()
