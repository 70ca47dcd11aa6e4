"""Fits `habit` and `care` of engine/opponent/style.cpp to people, on the tuning games.

For each rating it finds the pair that makes people's moves most likely. For that pair and each
one given by --try, it prints what the opponent gives away as a multiple of what people do.
"""

import math
import random
import subprocess
from dataclasses import dataclass

from judge import BLUNDER_POINTS, Judge
from samples import Sample, common_arguments, load_samples

LEAST_CHANCE = 1e-6
CARES = (0.0, 0.2, 0.4, 0.6, 0.8, 1.0, 1.3, 1.6, 2.0)


@dataclass
class Candidate:
    move: str
    looks: float
    misgiving: float
    # Gumbel noise, fixed so that nearby settings draw the same moves and reuse their verdicts.
    luck: float

    def appeal(self, habit: float, care: float) -> float:
        return habit * self.looks - care * self.misgiving


Case = tuple[Sample, list[Candidate]]


def deliberate(tool: str, rating: int, samples: list[Sample]) -> list[Case]:
    games = "".join(" ".join(sample.earlier_moves) + "\n" for sample in samples)
    output = subprocess.run([tool, "deliberate", str(rating)], input=games, text=True,
                            stdout=subprocess.PIPE, check=True).stdout
    cases = []
    for index, (sample, line) in enumerate(zip(samples, output.splitlines())):
        words = line.split()
        cases.append((sample, [
            Candidate(move, math.log(max(float(chance), LEAST_CHANCE)), float(misgiving),
                      -math.log(random.Random(f"{index} {move}").expovariate(1)))
            for move, chance, misgiving in zip(words[::3], words[1::3], words[2::3])]))
    return cases


def log_likelihood(cases: list[Case], habit: float, care: float) -> float:
    total = 0.0
    for sample, candidates in cases:
        appeals = {candidate.move: candidate.appeal(habit, care) for candidate in candidates}
        if sample.played in appeals:
            total += appeals[sample.played] - math.log(sum(map(math.exp, appeals.values())))
    return total


def share_matched(cases: list[Case], habit: float, care: float) -> float:
    return sum(max(candidates, key=lambda each: each.appeal(habit, care)).move == sample.played
               for sample, candidates in cases) / len(cases)


def drawn_losses(judge: Judge, cases: list[Case], habit: float, care: float) -> list[float]:
    def drawn(candidates: list[Candidate]) -> str:
        return max(candidates, key=lambda each: each.appeal(habit, care) + each.luck).move

    return [judge.loss(sample.board, drawn(candidates)) for sample, candidates in cases]


def main() -> None:
    parser = common_arguments(__doc__)
    parser.add_argument("--tool", default="build/measure-levels")
    parser.add_argument("--try", dest="trials", nargs=2, type=float, action="append", default=[],
                        metavar=("HABIT", "CARE"), help="also judge this pair")
    arguments = parser.parse_args()
    judge = Judge(arguments.stockfish, arguments.cache)
    for rating in arguments.ratings:
        samples = load_samples(arguments.games, "tuning", rating, arguments.positions)
        cases = deliberate(arguments.tool, rating, samples)
        people = [judge.loss(sample.board, sample.played) for sample in samples]
        likeliest = max(((habit, care) for habit in (0.8, 0.9, 1.0, 1.1) for care in CARES),
                        key=lambda pair: log_likelihood(cases, *pair))
        for habit, care in [likeliest, *arguments.trials]:
            losses = drawn_losses(judge, cases, habit, care)
            blunders = [sum(loss >= BLUNDER_POINTS for loss in each) for each in (losses, people)]
            print(f"{rating}: habit {habit}, care {care}: "
                  f"matches {share_matched(cases, habit, care):.1%}, "
                  f"loss x{sum(losses) / sum(people):.3f}, "
                  f"blunders x{blunders[0] / blunders[1]:.3f}", flush=True)


if __name__ == "__main__":
    main()
