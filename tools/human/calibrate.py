"""Tries rows for engine/opponent/style.cpp on the tuning games.

With --depths it finds, for each depth, the care for a unit of habit that best foretells people's
moves. With --try it prints what a row gives away, as a multiple of what people do.
"""

import math
import subprocess
from itertools import islice

from figures import describe_losses, describe_matches
from judge import Judge
from samples import Sample, common_arguments, load_games, samples_near

LEAST_CHANCE = 1e-6
CARES = (0.0, 0.1, 0.2, 0.3, 0.45, 0.6, 0.8, 1.0)


def ask(tool: str, samples: list[Sample], *command: object) -> list[list[str]]:
    """The words of the tool's line for each sample."""
    games = "".join(" ".join([*map(str, sample.time_control()), *sample.earlier_moves]) + "\n"
                    for sample in samples)
    output = subprocess.run([tool, *map(str, command)], input=games, text=True,
                            stdout=subprocess.PIPE, check=True).stdout
    return [line.split() for line in output.splitlines()]


def appeals_in(words: list[str], care: float) -> dict[str, float]:
    return {move: math.log(max(float(chance), LEAST_CHANCE)) - care * float(misgiving)
            for move, chance, misgiving in zip(words[::3], words[1::3], words[2::3])}


def report_cares(samples: list[Sample], deliberations: list[list[str]]) -> None:
    for care in CARES:
        cases = [appeals_in(words, care) for words in deliberations]
        surprises = [math.log(sum(map(math.exp, appeals.values()))) - appeals[sample.played]
                     for sample, appeals in zip(samples, cases) if sample.played in appeals]
        likeliest = [max(appeals, key=appeals.__getitem__) for appeals in cases]
        print(f"  care {care}: matches {describe_matches(samples, likeliest)}, "
              f"surprise {sum(surprises) / len(surprises):.4f}", flush=True)


def main() -> None:
    parser = common_arguments(__doc__)
    parser.add_argument("--tool", default="build/measure-levels")
    parser.add_argument("--depths", type=int, nargs="+", default=[])
    parser.add_argument("--try", dest="trials", nargs=4, type=float, action="append", default=[],
                        metavar=("BLINDNESS", "HABIT", "DEPTH", "CARE"))
    arguments = parser.parse_args()
    judge = Judge(arguments.stockfish, arguments.cache)
    games = load_games(arguments.games, "tuning", arguments.source)
    for rating in arguments.ratings:
        count = arguments.positions if arguments.depths else arguments.judged
        samples = list(islice(samples_near(games, rating), count))
        for depth in arguments.depths:
            print(f"{rating}, depth {depth}:")
            report_cares(samples, ask(arguments.tool, samples, "deliberate", rating, depth))
        judged = samples[:arguments.judged]
        for trial in arguments.trials:
            moves = [words[0] for words in ask(arguments.tool, judged, "choose", rating, *trial)]
            print(f"{rating}, {trial}: {describe_losses(judge, judged, moves)}", flush=True)


if __name__ == "__main__":
    main()
