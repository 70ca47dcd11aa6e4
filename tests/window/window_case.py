"""What every test of the real game, named by $FERZ, starts with."""

import os
import subprocess
import tempfile
import unittest
from contextlib import ExitStack
from pathlib import Path

from screen import GameWindow, private_display, running

FERZ = os.environ.get("FERZ", "build/ferz")


class WindowCase(unittest.TestCase):
    """Has a scratch folder and a display of its own."""

    def setUp(self) -> None:
        self.stack = ExitStack()
        self.addCleanup(self.stack.close)
        self.folder = Path(self.stack.enter_context(tempfile.TemporaryDirectory()))
        self.environment = self.stack.enter_context(private_display())

    def launch(self, data: Path, *flags: str) -> GameWindow:
        command = [FERZ, "--data-dir", str(data), "--size", "900x600", *flags]
        self.game = self.stack.enter_context(running(command, self.environment))
        self.stack.callback(self.expect_orderly_exit, self.game)
        return GameWindow(self.environment, data, self.game.pid)

    def expect_orderly_exit(self, game: "subprocess.Popen[str]") -> None:
        """A sanitizer's report shows only in the exit status."""
        game.terminate()
        self.assertEqual(game.wait(timeout=60), 0)
