"""Takes games in and out of the real game, named by $FERZ, as a person would."""

import struct
import unittest

from screen import SQUARE, GameWindow, wait_until
from window_case import WindowCase


class WithFiles(WindowCase):
    def setUp(self) -> None:
        super().setUp()
        self.home = self.folder
        self.data = self.home / "data"
        self.environment["HOME"] = str(self.home)

    def start(self, *flags: str) -> GameWindow:
        return self.launch(self.data, "--lang", "en", *flags)

    def library(self) -> list[str]:
        return [path.read_text(encoding="utf-8") for path in self.data.glob("games/*.pgn")]

    def test_an_old_russian_file_opens_by_argument(self) -> None:
        path = self.home / "Иван" / "партия.pgn"
        path.parent.mkdir()
        path.write_bytes('[White "Иванов"]\r\n1. е2—е4 {Привет} e5 2. Кf3'.encode("cp1251"))
        self.start(str(path)).expect("e4 e5 Nf3 *")
        saved = (self.data / "current.pgn").read_text(encoding="utf-8")
        self.assertIn('[White "Иванов"]', saved)
        self.assertIn("{Привет}", saved)

    def test_a_failed_load_leaves_the_game_on_the_board(self) -> None:
        (self.home / "bad.pgn").write_text("1. d4 d5 2. Ke3")
        window = self.start("--vs", "human", str(self.home / "bad.pgn"))
        window.type_moves("e4", "e5")
        window.expect("e4 e5 *")

    def test_a_game_is_saved_and_opened_again_through_the_dialog(self) -> None:
        window = self.start("--vs", "human")
        window.type_moves("e4")
        window.expect("e4 *")
        window.press("ctrl+s", "Return")
        wait_until((self.home / "game.pgn").exists, lambda: "nothing was saved")
        window.type_moves("c5")
        window.expect("e4 c5 *")
        window.press("ctrl+o")
        window.type_moves("game.pgn")
        window.expect("e4 *")
        self.assertIn("1. e4 c5 *", "".join(self.library()))

    def test_a_chess960_game_and_its_position_are_copied_and_pasted(self) -> None:
        window = self.start("--vs", "human", "--fen", "1rk4r/p7/8/8/8/8/P7/1RK4R w HBhb - 0 1")
        window.drag("c1", "h1")
        window.expect("O-O *")
        window.press("ctrl+c")
        window.type_moves("a6")
        window.expect("O-O a6 *")
        window.press("ctrl+v")
        window.expect("O-O *")
        window.press("ctrl+shift+c", "ctrl+v")
        window.expect("*")
        self.assertIn('[FEN "1rk4r/p7/8/8/8/8/P7/1R3RK1 b hb - 1 1"]',
                      (self.data / "current.pgn").read_text(encoding="utf-8"))

    def test_the_board_is_saved_as_a_picture(self) -> None:
        self.start("--vs", "human").press("ctrl+shift+s", "Return")
        picture = self.home / "position.png"
        wait_until(picture.exists, lambda: "nothing was saved")
        self.assertEqual(struct.unpack(">x3s12xII", picture.read_bytes()[:24]),
                         (b"PNG", 8 * SQUARE, 8 * SQUARE))

    def test_a_game_that_cannot_be_filed_is_filed_when_the_obstacle_goes(self) -> None:
        self.data.mkdir()
        (self.data / "games").touch()
        window = self.start("--vs", "human")
        window.type_moves("f3", "e5", "g4", "Qh4")
        window.expect("f3 e5 g4 Qh4# 0-1")
        (self.data / "games").unlink()
        wait_until(lambda: "Qh4# 0-1" in "".join(self.library()), lambda: "it was not retried")


if __name__ == "__main__":
    unittest.main()
