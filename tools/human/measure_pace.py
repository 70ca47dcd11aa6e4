"""Compares the opponent's thinking times, through UCI, with people's in the blitz test games."""

import bisect
import statistics
from itertools import islice

from figures import describe_losses, describe_ratio
from judge import Judge, UciEngine
from samples import (Row, Sample, common_arguments, increment_in, is_timed_blitz, load_games,
                     rating_in, samples_of)

HIGHEST_RATING = 2400
SHORT_SECONDS = 30


def clock_at(row: Row, ply: int) -> int:
    return int(row["clocks"].split()[ply])


def is_timed_move(row: Row, ply: int) -> bool:
    """The clocks start after each side's first move."""
    return ply >= 2 and rating_in(row, ply) <= HIGHEST_RATING


def seconds_taken(sample: Sample) -> float:
    row, ply = sample.row, sample.ply
    return max(clock_at(row, ply - 2) + increment_in(row) - clock_at(row, ply), 0)


def clock_limits(sample: Sample) -> str:
    own, other = ("w", "b") if sample.ply % 2 == 0 else ("b", "w")
    increment = 1000 * increment_in(sample.row)
    return (f"{own}time {1000 * clock_at(sample.row, sample.ply - 2)} "
            f"{other}time {1000 * clock_at(sample.row, sample.ply - 1)} "
            f"winc {increment} binc {increment}")


def answer(engine: UciEngine, sample: Sample, limits: str) -> list[list[str]]:
    engine.configure({"UCI_Elo": sample.rating()})
    return engine.search(sample.uci_position(), limits)


def pause_in(lines: list[list[str]]) -> float:
    return next(int(words[3]) / 1000 for words in lines if words[:3] == ["info", "string", "pause"])


def ranks_of(values: list[float]) -> list[float]:
    """Equal values share the middle of their ranks."""
    ordered = sorted(values)
    return [(bisect.bisect_left(ordered, value) + bisect.bisect_right(ordered, value)) / 2
            for value in values]


def report_times(title: str, timed: list[tuple[Sample, float]]) -> None:
    samples = [sample for sample, _ in timed]
    ours = [pause for _, pause in timed]
    people = [seconds_taken(sample) for sample in samples]
    print(f"{title}: {len(samples)} moves, rank correlation "
          f"{statistics.correlation(ranks_of(ours), ranks_of(people)):.2f}, "
          f"total {describe_ratio(samples, ours, people)}", flush=True)


def main() -> None:
    parser = common_arguments(__doc__)
    parser.add_argument("--engine", default="build/ferz-engine")
    parser.add_argument("--split", choices=["test", "tuning"], default="test")
    arguments = parser.parse_args()
    games = list(filter(is_timed_blitz,
                        load_games(arguments.games, arguments.split, arguments.source)))
    engine = UciEngine(arguments.engine, {"Hash": 1, "UCI_LimitStrength": "true", "Seed": 1})
    timed = [(sample, pause_in(answer(engine, sample, clock_limits(sample))))
             for sample in islice(samples_of(games, is_timed_move), arguments.positions)]
    report_times("all", timed)
    for source in sorted({sample.source() for sample, _ in timed}):
        report_times(f"  {source}", [each for each in timed if each[0].source() == source])

    hurried = list(islice(samples_of(games, lambda row, ply: is_timed_move(row, ply)
                                     and clock_at(row, ply - 2) < SHORT_SECONDS), arguments.judged))
    judge = Judge(arguments.stockfish, arguments.cache)
    for title, has_clock in [("with their clock", True), ("with none", False)] if hurried else []:
        moves = [answer(engine, sample, clock_limits(sample) if has_clock else "depth 99")[-1][1]
                 for sample in hurried]
        print(f"in {len(hurried)} moves under {SHORT_SECONDS} s, {title} it gives away",
              describe_losses(judge, hurried, moves))


if __name__ == "__main__":
    main()
