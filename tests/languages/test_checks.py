#!/usr/bin/env python3
"""The check of the catalogues finds each kind of fault that a translator can make."""

import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

HERE = Path(__file__).resolve().parent
SOURCE = '''l.noun("pawn"); l.noun("rook"); l.sentence("Take {piece}.", {{"piece", p}});'''
CATALOGUE = '''
msgctxt "noun"
msgid "pawn"
msgstr "gender=m | nom=Bauer | acc=Bauern"

msgctxt "noun"
msgid "rook"
msgstr "gender=f | nom=Torre | acc=Torren"

msgid "Take {piece}."
msgstr "Nimm {piece: f=die | m=den} {piece:acc}."

msgctxt "course"
msgid "The fork"
msgstr "Die Gabel"
'''


def check(old="", new="", *flags, more=None):
    header = (HERE / "qaa/header.po").read_text(encoding="utf-8")
    files = {"game/a.cpp": SOURCE, "assets/lessons/fork.toml": 'title = "The fork"',
             "assets/languages/xx/header.po": header,
             "assets/languages/xx/a.po": header + CATALOGUE}
    with tempfile.TemporaryDirectory() as root:
        for name, text in files.items():
            Path(root, name).parent.mkdir(parents=True, exist_ok=True)
            for before, after in {old: new, **(more or {})}.items():
                text = text.replace(before, after)
            Path(root, name).write_text(text, encoding="utf-8")
        script = HERE.parents[1] / "tools/checks/translations.py"
        return subprocess.run([sys.executable, "-B", script, root, *flags],
                              capture_output=True, text=True)


class CatalogueChecks(unittest.TestCase):
    def test_a_sound_catalogue_passes(self):
        self.assertEqual(check().stdout, "4 texts, 0 faults\n")

    def test_each_fault_is_named(self):
        for old, new, message in [
            ("{piece:acc}", "{piece:dat}", 'the form "dat"'),
            ("f=die", "n=das", 'chooses by "n"'),
            ("m=den", "den", 'chooses by ""'),
            ("{piece:acc}", "{peace:acc}", "other placeholders"),
            ("{piece:acc}", "{piece:acc", "bad format"),
            (" | acc=Torren", "", "needs the forms nom, acc"),
            ("gender=f | ", "", "needs a gender"),
            ('{{"piece"', '{{"peace"', "nothing fills the slot piece"),
            ('title = "The fork"', 'title = "The pin"', "has no translation"),
            ('"Die Gabel"', '""', "has no translation"),
            ('msgctxt "course"', '#, fuzzy\nmsgctxt "course"', "has no translation"),
            ("piece", "thing", "the slot thing needs a note"),
        ]:
            with self.subTest(new):
                result = check(old, new)
                self.assertEqual(result.returncode, 1)
                self.assertIn(message, result.stderr)

    def test_what_is_missing_comes_as_a_catalogue(self):
        result = check('title = "The fork"', 'title = "The pin"', "--missing", "xx")
        self.assertTrue(result.stdout.endswith('msgctxt "course"\nmsgid "The pin"\nmsgstr ""\n\n'))

    def test_a_slot_may_ask_for_a_capital(self):
        self.assertEqual(check("{piece:acc}", "{Piece:acc}").returncode, 0)

    def test_only_a_form_for_one_alone_may_leave_its_count_out(self):
        def status(rule, one, many):
            entry = ('msgid "{} day"\nmsgid_plural "{} days"\n'
                     f'msgstr[0] "{one}"\nmsgstr[1] "{many}"\n\n')
            return check(more={'l.noun("pawn");': 'l.noun("pawn"); l.plural("{} day", "{} days");',
                               'msgctxt "course"': entry + 'msgctxt "course"',
                               "n>2": rule}).returncode
        self.assertEqual(status("n != 1", "ein Tag", "{} Tage"), 0)
        self.assertEqual(status("n != 1", "{} Tag", "Tage"), 1)
        self.assertEqual(status("n>2", "ein Tag", "{} Tage"), 1)

    def test_the_template_has_the_nouns_first_and_a_note_on_each_slot(self):
        template = check('l.noun("pawn");', 'l.format("{} to {}", gift(a, b), square_name(s)); '
                         'l.noun("pawn");', "--template").stdout
        self.assertLess(template.index('msgid "rook"'), template.index('msgid "{} to {}"'))
        for note in ["#. {piece}: a piece", "#. {0}: a number or words", "#. {1}: a square"]:
            self.assertIn(note, template)
        started = subprocess.run(["msginit", "--no-translator", "-l", "pl", "-i-", "-o-"],
                                 input=template, capture_output=True, text=True, check=True)
        self.assertIn("nplurals=3", started.stdout)


if __name__ == "__main__":
    unittest.main()
