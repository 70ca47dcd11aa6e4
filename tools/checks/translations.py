#!/usr/bin/env python3
"""Checks the catalogues in assets/languages against the texts in the sources.

Fails on a file that gettext refuses, a text with no translation, a translation that no source
uses, two files that translate one text differently, a wrong number of plural forms, mismatched
placeholders, a slot that the code does not fill or that has no note for translators, and a form or
gender that the nouns or the verbs lack.
"""

import argparse
import ast
import itertools
import json
import re
import subprocess
import sys
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from translated_slots import Grammar, faults_of_slots, placeholders
from translator_notes import SLOTS, arguments_at, named_slots, notes_for

LANGUAGES = "assets/languages"
SOURCE_FOLDERS = ("engine", "game")
BROWSER_PAGE = "game/platform/browser/page"
OPENING_TEXTS = {
    "opening": re.compile(r"^\[(.+)\]$", re.MULTILINE),
    "variation": re.compile(r"\| *[A-E]\d\d +(.+)"),
    "idea": re.compile(r"^(?:white|black): *(.+)", re.MULTILINE),
}
# By folder of assets, the keys that hold texts, and the context of each.
COURSE_TEXTS = {
    "lessons": dict.fromkeys(("title", "text", "prompt", "praise"), "course"),
    "glossary": {"name": "glossary", "meaning": "glossary", "forms": "word forms"},
}

LITERAL = r'"(?:[^"\\\n]|\\.)*"'
LITERALS = rf"(?:{LITERAL}\s*)+"
CALL = re.compile(
    r"(?:\b(?P<name>tr|tr_in|mark_tr|mark_tr_in|mark_noun|verb|plural|format_in)"
    r"|(?:\.|->)\s*(?P<method>format|sentence|sentence_in|plural_sentence|noun|noun_in))\(\s*"
    rf"(?P<first>{LITERALS})(?:,\s*(?P<second>{LITERALS}))?"
)
SLOT_LIST = re.compile(rf',\s*\{{\{{(?=")(?:{LITERAL}|[^;"])*')
PO_FIELD = re.compile(rf"^(msg\w+)(?:\[\d+\])?\s+({LITERALS})", re.MULTILINE)
FUZZY_ENTRY = re.compile(r"^#,.*\bfuzzy\b.*(?:\n.+)*", re.MULTILINE)
# An editor fills these in when it starts a language from the template.
TEMPLATE_HEADER = r"""msgid ""
msgstr ""
"Project-Id-Version: Ferz\n"
"Language: \n"
"Content-Type: text/plain; charset=UTF-8\n"
"Plural-Forms: nplurals=INTEGER; plural=EXPRESSION;\n"
"""

Calls = list[tuple[re.Match[str], str]]


@dataclass(frozen=True)
class Text:
    english: str
    context: str = ""
    plural: str = ""

    def __str__(self) -> str:
        return f'"{self.english}"' + (f' in context "{self.context}"' if self.context else "")


@dataclass(frozen=True)
class Translation:
    text: Text
    forms: list[str]
    place: str


def unquote(literals: str) -> str:
    return "".join(ast.literal_eval(literal) for literal in re.findall(LITERAL, literals))


def place_of(path: Path, root: Path, match: re.Match[str]) -> str:
    line = match.string.count("\n", 0, match.start()) + 1
    return f"{path.relative_to(root)}:{line}"


def text_of_call(call: re.Match[str]) -> Text:
    first, second = unquote(call["first"]), unquote(call["second"] or "")
    name = call["name"] or call["method"]
    if name.endswith("_in"):
        return Text(second, context=first)
    if name.endswith("noun"):
        return Text(first, context="noun")
    return Text(first, plural=second if name.startswith("plural") else "")


def calls_in_sources(root: Path) -> Iterator[tuple[re.Match[str], str]]:
    for folder in SOURCE_FOLDERS:
        for path in sorted((root / folder).rglob("*.[ch]pp")):
            for call in CALL.finditer(path.read_text(encoding="utf-8")):
                if text_of_call(call).english:
                    yield call, place_of(path, root, call)


def unfilled_slots(call: re.Match[str]) -> set[str]:
    """Of a call whose slots are listed right after its text."""
    slots = SLOT_LIST.match(call.string, call.end())
    if not slots:
        return set()
    return placeholders(text_of_call(call).english) - set(re.findall(r'\{"(\w+)",', slots[0]))


def strings_in(value: object, key: str = "") -> Iterator[tuple[str, str]]:
    """Each string of a TOML document, with the key that it stands under."""
    if isinstance(value, str):
        yield key, value
    elif isinstance(value, list):
        for item in value:
            yield from strings_in(item, key)
    elif isinstance(value, dict):
        for name, item in value.items():
            yield from strings_in(item, name)


def asset_texts(root: Path) -> dict[Text, str]:
    """The lessons, the glossary, and each character's lines in the context of its id."""
    places: dict[Text, str] = {}
    for folder, contexts in COURSE_TEXTS.items():
        for path in sorted((root / "assets" / folder).glob("*.toml")):
            for key, english in strings_in(tomllib.loads(path.read_text(encoding="utf-8"))):
                if key in contexts:
                    places.setdefault(Text(english, contexts[key]), str(path.relative_to(root)))
    for path in sorted((root / "assets/characters").glob("*.toml")):
        for _, line in strings_in(tomllib.loads(path.read_text(encoding="utf-8"))):
            places[Text(line, path.stem)] = str(path.relative_to(root))
    return places


def opening_texts(root: Path) -> dict[Text, str]:
    """Each family, each part of a variation's name, and each side's idea."""
    places: dict[Text, str] = {}
    for path in sorted((root / "assets/openings").glob("*.txt")):
        for context, pattern in OPENING_TEXTS.items():
            for match in pattern.finditer(path.read_text(encoding="utf-8")):
                for text in match[1].split(", ") if context == "variation" else [match[1]]:
                    places.setdefault(Text(text.strip(), context), place_of(path, root, match))
    return places


def classic_texts(root: Path) -> dict[Text, str]:
    """The title, the players and the notes of each classic game."""
    pattern = re.compile(r'^\[(?:Event|White|Black) "(.+)"\]|\{([^}]+)\}', re.MULTILINE)
    return {Text(" ".join((match[1] or match[2]).split()), "classic"): place_of(path, root, match)
            for path in sorted((root / "assets/classics").glob("*.pgn"))
            for match in pattern.finditer(path.read_text(encoding="utf-8"))}


def page_texts(root: Path) -> dict[Text, str]:
    """What the browser's page says by itself."""
    return {text_of_call(call): place_of(path, root, call)
            for path in sorted((root / BROWSER_PAGE).glob("*"))
            for call in CALL.finditer(path.read_text(encoding="utf-8"))}


def read_catalogue(path: Path, root: Path) -> Iterator[Translation]:
    """Without the entries that are blank or marked as needing work, which the build leaves out."""
    sure = FUZZY_ENTRY.sub(lambda entry: "\n" * entry[0].count("\n"),
                           path.read_text(encoding="utf-8"))
    matches = PO_FIELD.finditer(sure)
    fields: dict[str, str] = {}
    for is_translation, group in itertools.groupby(matches, lambda match: match[1] == "msgstr"):
        lines = list(group)
        if not is_translation:
            fields = {line[1]: unquote(line[2]) for line in lines}
        elif fields.get("msgid"):
            text = Text(fields["msgid"], fields.get("msgctxt", ""), fields.get("msgid_plural", ""))
            forms = [unquote(line[2]) for line in lines]
            if any(forms):
                yield Translation(text, forms, place_of(path, root, lines[0]))


def po_entry(text: Text, forms: list[str]) -> str:
    fields = [("msgctxt", text.context), ("msgid", text.english), ("msgid_plural", text.plural)]
    fields = [field for field in fields if field[1]]
    fields += [(f"msgstr[{n}]" if text.plural else "msgstr", form) for n, form in enumerate(forms)]
    return "".join(f"{key} {json.dumps(value, ensure_ascii=False)}\n" for key, value in fields)


@dataclass(frozen=True)
class PluralRule:
    forms: int
    # Then the first form may say its count as a word.
    first_is_for_one_alone: bool

    @staticmethod
    def of(header: Path) -> "PluralRule":
        text = header.read_text(encoding="utf-8")
        return PluralRule(int(re.findall(r"nplurals=(\d+)", text)[0]),
                          bool(re.search(r"plural=\(?n *!= *1\)?;", text)))


def faults_of(translation: Translation, plurals: PluralRule, nouns: Grammar, verbs: Grammar,
              is_verb: bool) -> Iterator[str]:
    text = translation.text
    expected_forms = plurals.forms if text.plural else 1
    if len(translation.forms) != expected_forms or not all(translation.forms):
        yield f"needs {expected_forms} translated form(s)"
        return
    try:
        expected = placeholders(text.plural or text.english)
        may_omit_count = text.plural and plurals.first_is_for_one_alone
        singular = [expected - {"0:", "count"}] if may_omit_count else []
        if any(placeholders(form) not in [expected, *(singular if index == 0 else [])]
               for index, form in enumerate(translation.forms)):
            yield "has other placeholders than its translation"
        for form in translation.forms:
            yield from faults_of_slots(form, nouns, verbs)
        if text.context.startswith("noun"):
            yield from nouns.faults_of_noun(text.english, translation.forms[0])
        elif is_verb:
            yield from verbs.faults_of_noun("", translation.forms[0])
    except ValueError as error:
        yield f"has a bad format: {error}"


def read_language(folder: Path, root: Path) -> list[Translation]:
    return [entry for path in sorted(folder.glob("*.po")) for entry in read_catalogue(path, root)]


def check_language(root: Path, header: Path, texts: dict[Text, str],
                   verbs: set[Text]) -> Iterator[str]:
    code, plurals = header.parent.name, PluralRule.of(header)
    for path in sorted(header.parent.glob("*.po")):
        gettext = subprocess.run(["msgcat", path], capture_output=True, text=True)
        yield from gettext.stderr.splitlines()
    translations = read_language(header.parent, root)
    nouns = sorted((one for one in translations if one.text.context.startswith("noun")),
                   key=lambda noun: noun.text.english != "pawn")
    grammar = Grammar.of((noun.text.english, noun.forms[0]) for noun in nouns)
    verb_grammar = Grammar.of((one.text.english, one.forms[0])
                              for one in translations if one.text in verbs)
    known: dict[tuple[str, str], Translation] = {}
    for translation in translations:
        text = translation.text
        faults = list(faults_of(translation, plurals, grammar, verb_grammar, text in verbs))
        first = known.setdefault((text.context, text.english), translation)
        if first.forms != translation.forms:
            faults.append(f"is translated differently at {first.place}: use a context")
        if text not in texts:
            faults.append("is not used in any source")
        yield from (f"{translation.place}: {text} {fault}" for fault in faults)
    translated = {translation.text for translation in translations}
    for text, place in texts.items():
        if text not in translated:
            yield f"{place}: {text} has no translation into {code}"


def print_blanks(header: str, plural_forms: int, texts: dict[Text, str], calls: Calls) -> None:
    """The nouns come first, since the sentences are built on their forms."""
    arguments = {text_of_call(call): arguments_at(call.string, call.end()) for call, _ in calls}
    print(header)
    for text in sorted(texts, key=lambda text: not text.context.startswith("noun")):
        for note in notes_for(text.english, text.context, bool(text.plural),
                              arguments.get(text, [])):
            print(f"#. {note}")
        print(f"#: {texts[text]}\n{po_entry(text, [''] * (plural_forms if text.plural else 1))}")


def print_missing(root: Path, header: Path, texts: dict[Text, str], calls: Calls) -> None:
    translated = {translation.text for translation in read_language(header.parent, root)}
    missing = {text: place for text, place in texts.items() if text not in translated}
    first_entry = header.read_text(encoding="utf-8").split("\n\n")[0].rstrip()
    print_blanks(first_entry + "\n", PluralRule.of(header).forms, missing, calls)
    print(f"{header.parent.name} lacks {len(missing)} of {len(texts)} texts", file=sys.stderr)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("root", nargs="?", type=Path, default=Path(__file__).resolve().parents[2])
    parser.add_argument("--missing", metavar="CODE",
                        help="print a .po file of the texts that this language lacks")
    parser.add_argument("--template", action="store_true",
                        help="print a .pot file of all texts, to start a language from")
    arguments = parser.parse_args()
    root: Path = arguments.root
    calls = list(calls_in_sources(root))
    texts = {text_of_call(call): place for call, place in calls}
    texts |= opening_texts(root) | classic_texts(root) | asset_texts(root) | page_texts(root)
    if arguments.template:
        print_blanks(TEMPLATE_HEADER, 2, texts, calls)
        return 0
    if arguments.missing:
        header = root / LANGUAGES / arguments.missing / "header.po"
        if not header.exists():
            parser.error(f"there is no {header}: start the language from --template")
        print_missing(root, header, texts, calls)
        return 0
    faults = [f"{place}: nothing fills the slot {slot}"
              for call, place in calls for slot in sorted(unfilled_slots(call))]
    faults += [f"{place}: the slot {slot} needs a note in tools/checks/translator_notes.toml"
               for text, place in texts.items()
               for slot in named_slots(text.english) if slot not in SLOTS]
    verbs = {text_of_call(call) for call, _ in calls if call["name"] == "verb"}
    for header in sorted((root / LANGUAGES).glob("*/header.po")):
        faults += check_language(root, header, texts, verbs)
    for fault in faults:
        print(fault, file=sys.stderr)
    print(f"{len(texts)} texts, {len(faults)} faults")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
