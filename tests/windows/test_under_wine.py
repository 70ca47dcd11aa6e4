"""Installs, plays and uninstalls what tools/build_windows.sh has made, under Wine on Xvfb.

FERZ_SHOTS names a folder for pictures of the window, which need ImageMagick.
"""

import os
import re
import shutil
import subprocess
import sys
import tempfile
import unittest
import zipfile
from contextlib import ExitStack, chdir
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
sys.path.append(str(ROOT / "tests" / "window"))

from screen import GameWindow, private_display, running, wait_until  # noqa: E402

DIST = ROOT / "build-windows" / "dist"
DLLS_OF_WINDOWS_10 = {
    "advapi32", "bcrypt", "comctl32", "comdlg32", "gdi32", "imm32", "kernel32", "msvcrt", "ole32",
    "oleaut32", "setupapi", "shell32", "user32", "version", "winmm"}


class Packed(unittest.TestCase):
    def test_the_zip_is_small_and_holds_the_fonts_and_their_licences(self):
        self.assertLessEqual((DIST / "ferz-windows.zip").stat().st_size, 25_000_000)
        with zipfile.ZipFile(DIST / "ferz-windows.zip") as packed:
            self.assertLessEqual({"Ferz/ferz.exe", "Ferz/ferz-engine.exe",
                                  "Ferz/fonts/Inter-Regular.otf", "Ferz/licences/fonts-inter.txt"},
                                 set(packed.namelist()))

    def test_the_programs_need_only_windows_and_the_game_has_no_console(self):
        for name, subsystem in (("ferz.exe", "Windows GUI"), ("ferz-engine.exe", "Windows CUI")):
            headers = subprocess.check_output(["x86_64-w64-mingw32-objdump", "-p", DIST / name],
                                              text=True).lower()
            self.assertIn(subsystem.lower(), headers)
            needed = set(re.findall(r"dll name: (.*)\.dll", headers))
            self.assertIn("kernel32", needed)
            self.assertEqual(needed - DLLS_OF_WINDOWS_10, set())


class UnderWine(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        stack = ExitStack()
        cls.addClassCleanup(stack.close)
        prefix = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        cls.drive = prefix / "drive_c"
        cls.environment = {
            **stack.enter_context(private_display()), "WINEPREFIX": str(prefix), "USER": "Иван",
            "WINEDEBUG": "-all", "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe=",
            "LC_ALL": "C.UTF-8"}
        stack.callback(subprocess.run, ["wineserver", "--kill"], env=cls.environment)
        cls.wine("wineboot")

    @classmethod
    def wine(cls, *command):
        with tempfile.TemporaryFile("w+", encoding="utf-8", errors="replace") as output:
            subprocess.run(["wine", *command], env=cls.environment, stdout=output, timeout=300)
            output.seek(0)
            return output.read()

    def shoot(self, name):
        if folder := os.environ.get("FERZ_SHOTS"):
            subprocess.run(["import", "-window", "root", f"{folder}/{name}.png"],
                           env=self.environment, check=True)

    def test_the_engine_searches_the_same_nodes_as_on_linux(self):
        command = ["bench", "--depth", "9"]
        on_linux = subprocess.check_output([ROOT / "build" / "ferz-engine", *command], text=True)
        nodes = re.compile(r"(?im)^nodes\D*(\d+)$")
        self.assertEqual(nodes.search(self.wine(DIST / "ferz-engine.exe", *command))[1],
                         nodes.search(on_linux)[1])

    def test_the_dialog_of_windows_saves_under_the_name_that_it_suggests(self):
        folder = self.drive / "Мои партии"
        folder.mkdir()
        saved = folder / "партия.pgn"
        command = ["wine", str(DIST / "ferz.exe"), "--data-dir", "data", "--lang", "ru"]
        with chdir(folder), running([*command, "--vs", "human"], self.environment) as game:
            window = GameWindow(self.environment, folder / "data", game.pid)
            window.type_moves("e4")
            window.expect("e4 *")
            window.press("ctrl+s")
            # The first key may come before the dialog listens.
            wait_until(lambda: saved.exists() or window.press("Return"), lambda: "it was not saved")
            self.assertIn("1. e4 *", saved.read_text(encoding="utf-8"))

    def test_it_is_installed_played_killed_resumed_reviewed_and_uninstalled(self):
        # The installer takes the folder unquoted, so each of its words is an argument.
        self.wine(DIST / "ferz-setup.exe", "/S", "/D=C:\\Мои", "игры\\Ферзь")
        installed = self.drive / "Мои игры" / "Ферзь"
        [shortcut] = self.drive.glob("users/*/AppData/Roaming/**/Start Menu/Programs/Ferz.lnk")
        self.assertIn("Ferz.pgn", self.wine("reg", "query", r"HKCU\Software\Classes\.pgn"))
        data = next(folder for folder in shortcut.parents if folder.name == "Roaming") / "Ferz"

        command = ["wine", str(installed / "ferz.exe"), "--size", "900x600", "--lang", "ru"]
        with running([*command, "--elo", "400"], self.environment) as game:
            window = GameWindow(self.environment, data, game.pid)
            window.drag("e2", "e4")
            window.wait_for(lambda record: len(record) == 3)
            window.type_moves("a3")
            window.wait_for(lambda record: len(record) == 5)
            played = window.record()
            self.shoot("game")
            game.kill()
        with running(command, self.environment) as game:
            window = GameWindow(self.environment, data, game.pid)
            window.press("ctrl+r", "Return")
            window.expect(" ".join([*played[:-1], "0-1"]))
            window.press("ctrl+g")
            wait_until(lambda: "[%eval" in (data / "current.pgn").read_text(encoding="utf-8"),
                       lambda: "the game was not reviewed")
            self.shoot("review")
            # With _? the uninstaller waits, and does not run a copy of itself.
            self.wine(installed / "uninstall.exe", "/S", "_?=C:\\Мои", "игры\\Ферзь")
            self.assertTrue(shortcut.exists() and (installed / "ferz-engine.exe").exists())
            window.press("ctrl+q")
            self.assertEqual(game.wait(timeout=60), 0)

        self.wine(installed / "uninstall.exe", "/S")
        wait_until(lambda: not installed.exists() and not shortcut.exists(),
                   lambda: str(list(installed.rglob("*"))))
        self.assertEqual(len(list(data.glob("games/*.pgn"))), 1)

        # The folder of the Windows game opens on Linux.
        copy = shutil.copytree(data, self.drive / "copy")
        shown = subprocess.check_output(
            [ROOT / "build" / "ferz-drive", "--data-dir", copy, "--lang", "en"],
            input="press Games\nwait 1\n", text=True)
        self.assertIn("2 moves · Lost", shown.splitlines()[-1])


if __name__ == "__main__":
    unittest.main()
