"""How many positions of an EPD test suite the engine solves. Needs python-chess."""

from pathlib import Path

import chess
import chess.engine

from engines import engine_arguments


def main() -> None:
    parser = engine_arguments(__doc__)
    parser.add_argument("suite", type=Path, help="EPD with a bm operation on each line")
    parser.add_argument("--seconds", type=float, default=1.0, help="for each position")
    arguments = parser.parse_args()
    lines = arguments.suite.read_text().splitlines()
    missed = []
    with chess.engine.SimpleEngine.popen_uci(arguments.engine) as engine:
        for number, line in enumerate(lines, 1):
            board, operations = chess.Board.from_epd(line)
            limit = chess.engine.Limit(time=arguments.seconds)
            if engine.play(board, limit, game=number).move not in operations["bm"]:
                missed.append(number)
    print(f"solved {len(lines) - len(missed)} of {len(lines)}; missed lines {missed}")


if __name__ == "__main__":
    main()
