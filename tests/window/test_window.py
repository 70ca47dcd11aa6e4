"""Plays the real game, named by $FERZ, as a person would."""

import signal
import subprocess
import tempfile
import unittest

from dispatcher import dispatcher
from screen import GameWindow, running, wait_until
from window_case import FERZ, WindowCase


class InAWindow(WindowCase):
    def start(self, *flags: str, settings: str = "") -> GameWindow:
        (self.folder / "settings.toml").write_text(f"version = 1\n{settings}", encoding="utf-8")
        return self.launch(self.folder, *flags)

    def test_friends_castle_take_en_passant_underpromote_and_mate(self) -> None:
        window = self.start("--vs", "human")
        window.drag("e2", "e4")
        window.click("a7", "a6")
        window.drag("e4", "e6")  # refused
        window.type_moves("e5", "d7d5")
        window.drag("e5", "d6")
        window.type_moves("a5", "dxc7", "a4")
        window.click("c7", "b8", "b7")  # the knight is second in the picker
        window.type_moves("Rxb8", "Nf3", "b6", "Bc4", "b5")
        window.drag("e1", "g1")
        window.type_moves("b4", "Ne5", "b3")
        window.click("c4", "f7")
        window.expect(
            "e4 a6 e5 d5 exd6 a5 dxc7 a4 cxb8=N Rxb8 Nf3 b6 Bc4 b5 O-O b4 Ne5 b3 Bxf7# 1-0"
        )

    def test_a_game_against_the_computer_ends_in_mate(self) -> None:
        # The king has one move each time, so the game is the same at any level.
        window = self.start("--fen", "k7/8/2K5/8/8/8/8/7R w - - 0 1", "--elo", "400")
        window.drag("c6", "b6")
        window.expect("Kb6 Kb8 *")
        window.type_moves("Rh8")
        window.expect("Kb6 Kb8 Rh8# 1-0")

    def test_the_computer_opens_is_answered_and_accepts_a_resignation(self) -> None:
        window = self.start("--side", "black", "--seed", "1", settings="human_pause = false")
        window.wait_for(lambda record: len(record) == 2)
        window.type_moves("a6", "h6")
        window.wait_for(lambda record: len(record) == 6 and record[3] == "h6")
        window.press("ctrl+z")
        window.wait_for(lambda record: len(record) == 4)
        window.press("ctrl+r", "Return")
        window.wait_for(lambda record: record[-1] == "1-0")

    def test_a_russian_layout_takes_files_from_the_keys(self) -> None:
        subprocess.run(["setxkbmap", "ru"], env=self.environment, check=True)
        window = self.start("--vs", "human", "--lang", "ru")
        window.type_moves("а4", "у6", "Ка3", "Фр4")
        window.expect("f4 e6 Nf3 Qh4+ *")
        window.press("ctrl+Cyrillic_ve", "Return")  # Ctrl+D offers a draw
        window.expect("f4 e6 Nf3 Qh4+ 1/2-1/2")

    def test_a_hang_up_closes_a_window_at_rest_in_good_order(self) -> None:
        window = self.start("--vs", "human")
        window.type_moves("e4")
        window.expect("e4 *")
        self.game.send_signal(signal.SIGHUP)
        self.assertEqual(self.game.wait(timeout=60), 0)

    def test_the_cursor_plays_a_move_and_it_is_spoken(self) -> None:
        heard = self.stack.enter_context(dispatcher(self.folder / "speech"))
        self.environment["SPEECHD_ADDRESS"] = f"unix_socket:{self.folder}/speech"
        window = self.start("--vs", "human", "--lang", "ru", settings="speak_moves = true")
        window.press("shift+Up", "space", "Up", "Up", "space")
        window.expect("e4 *")
        wait_until(lambda: any("Пешка е 2 на е 4" in line for line in heard), lambda: str(heard))
        self.assertIn("set self language ru", [line.lower() for line in heard])

    def test_a_failure_to_start_from_the_menu_shows_a_message(self) -> None:
        command = [FERZ, "--show-errors", str(self.folder / "missing.pgn")]
        with running(command, self.environment) as game:
            wait_until(lambda: '"Ferz"' in subprocess.check_output(
                ["xwininfo", "-root", "-tree"], env=self.environment, text=True),
                lambda: "there is no message")
            self.assertIsNone(game.poll())

    def test_the_interface_grows_with_the_desktops_scale(self) -> None:
        subprocess.run(["xprop", "-root", "-f", "RESOURCE_MANAGER", "8s", "-set",
                        "RESOURCE_MANAGER", "Xft.dpi: 192"], env=self.environment, check=True)
        window = self.start("--vs", "human")
        # A larger panel leaves a smaller board: at the usual scale these are d3 and d4.
        for y in (420, 324):
            window.xdotool("mousemove", "--window", window.id, 247, y, "click", 1)
        window.expect("e4 *")

    def test_missing_fonts_are_named(self) -> None:
        (self.folder / "fonts.conf").write_text("<fontconfig/>", encoding="utf-8")
        environment = {**self.environment, "FONTCONFIG_FILE": str(self.folder / "fonts.conf")}
        result = subprocess.run([FERZ, "--lang", "en", "--data-dir", str(self.folder)],
                                env=environment, capture_output=True, text=True, timeout=60)
        self.assertEqual(result.returncode, 1)
        for words in ["Inter", "fonts-inter", "DejaVu Sans", "fonts-dejavu-core"]:
            self.assertIn(words, result.stderr)


class WithNoDisplay(unittest.TestCase):
    def test_each_call_gets_its_status_and_its_words(self) -> None:
        calls: list[tuple[list[str], int, str]] = [
            (["--version"], 0, "ferz "),
            (["--help"], 0, "--data-dir"),
            ([], 1, "no display"),
            (["--fen", "8/8 w - -"], 1, "--fen"),
            (["/no/such.pgn"], 1, "/no/such.pgn"),
            (["--time", "fast"], 2, "--time"),
            (["--size", "900"], 2, "--size"),
            (["--vs", "dog"], 2, "computer|human"),
            (["--colour"], 2, "--colour"),
        ]
        home = tempfile.TemporaryDirectory()
        self.addCleanup(home.cleanup)
        bare = {"LANG": "C", "HOME": home.name}
        for flags, status, words in calls:
            with self.subTest(flags=flags):
                result = subprocess.run(
                    [FERZ, *flags], env=bare, capture_output=True, text=True, timeout=60
                )
                self.assertEqual(result.returncode, status)
                self.assertIn(words, result.stderr if status else result.stdout)
                if status == 1:
                    self.assertEqual(len(result.stderr.splitlines()), 1, result.stderr)


if __name__ == "__main__":
    unittest.main()
