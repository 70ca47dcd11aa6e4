#!/usr/bin/env python3
"""Checks the catalogues in assets/languages against the texts in the sources.

Fails on a file that gettext refuses, a text with no translation, a translation that no source
uses, two files that translate one text differently, a wrong number of plural forms and mismatched
placeholders.
"""

import argparse
import ast
import itertools
import re
import string
import subprocess
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

LANGUAGES = "assets/languages"
SOURCE_FOLDERS = ("engine", "game")
OPENING_TEXTS = {
    "opening": re.compile(r"^\[(.+)\]$", re.MULTILINE),
    "variation": re.compile(r"\| *[A-E]\d\d +(.+)"),
    "idea": re.compile(r"^(?:white|black): *(.+)", re.MULTILINE),
}

LITERAL = r'"(?:[^"\\\n]|\\.)*"'
LITERALS = rf"(?:{LITERAL}\s*)+"
CALL = re.compile(
    r"(?:\b(?P<name>tr|tr_in|mark_tr|mark_tr_in|mark_noun|plural|format_in)"
    r"|(?:\.|->)\s*(?P<method>format|sentence|sentence_in|plural_sentence|noun|noun_in))\(\s*"
    rf"(?P<first>{LITERALS})(?:,\s*(?P<second>{LITERALS}))?"
)
NAMED_SLOT = re.compile(r"\{([a-z_]+)[:}]")
PO_FIELD = re.compile(rf"^(msg\w+)(?:\[\d+\])?\s+({LITERALS})", re.MULTILINE)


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


def texts_in_sources(root: Path) -> dict[Text, str]:
    places: dict[Text, str] = {}
    for folder in SOURCE_FOLDERS:
        for path in sorted((root / folder).rglob("*.[ch]pp")):
            for call in CALL.finditer(path.read_text(encoding="utf-8")):
                places.setdefault(text_of_call(call), place_of(path, root, call))
    return {text: place for text, place in places.items() if text.english}


def opening_texts(root: Path) -> dict[Text, str]:
    """Each family, each part of a variation's name, and each side's idea."""
    places: dict[Text, str] = {}
    for path in sorted((root / "assets/openings").glob("*.txt")):
        for context, pattern in OPENING_TEXTS.items():
            for match in pattern.finditer(path.read_text(encoding="utf-8")):
                for text in match[1].split(", ") if context == "variation" else [match[1]]:
                    places.setdefault(Text(text.strip(), context), place_of(path, root, match))
    return places


def read_catalogue(path: Path, root: Path) -> Iterator[Translation]:
    matches = PO_FIELD.finditer(path.read_text(encoding="utf-8"))
    fields: dict[str, str] = {}
    for is_translation, group in itertools.groupby(matches, lambda match: match[1] == "msgstr"):
        lines = list(group)
        if not is_translation:
            fields = {line[1]: unquote(line[2]) for line in lines}
        elif fields.get("msgid"):
            text = Text(fields["msgid"], fields.get("msgctxt", ""), fields.get("msgid_plural", ""))
            forms = [unquote(line[2]) for line in lines]
            yield Translation(text, forms, place_of(path, root, lines[0]))


def placeholders(text: str) -> set[str]:
    """The arguments that a format uses, with {} numbered as fmt numbers it."""
    if slots := set(NAMED_SLOT.findall(text)):
        return slots
    fields = [(name, spec) for _, name, spec, _ in string.Formatter().parse(text)
              if name is not None]
    if len({name == "" for name, _ in fields}) > 1:
        raise ValueError("mixes {} with numbered placeholders")
    return {f"{name or index}:{spec}" for index, (name, spec) in enumerate(fields)}


def faults_of(translation: Translation, plural_forms: int) -> Iterator[str]:
    text = translation.text
    expected_forms = plural_forms if text.plural else 1
    if len(translation.forms) != expected_forms or not all(translation.forms):
        yield f"needs {expected_forms} translated form(s)"
        return
    try:
        expected = placeholders(text.plural or text.english)
        if any(placeholders(form) != expected for form in translation.forms):
            yield "has other placeholders than its translation"
    except ValueError as error:
        yield f"has a bad format: {error}"


def plural_forms_in(header: Path) -> int:
    return int(re.findall(r"nplurals=(\d+)", header.read_text(encoding="utf-8"))[0])


def check_language(root: Path, header: Path, texts: dict[Text, str]) -> Iterator[str]:
    code, plural_forms = header.parent.name, plural_forms_in(header)
    known: dict[tuple[str, str], Translation] = {}
    for path in sorted(header.parent.glob("*.po")):
        gettext = subprocess.run(["msgcat", path], capture_output=True, text=True)
        yield from gettext.stderr.splitlines()
        for translation in read_catalogue(path, root):
            text = translation.text
            faults = list(faults_of(translation, plural_forms))
            first = known.setdefault((text.context, text.english), translation)
            if first.forms != translation.forms:
                faults.append(f"is translated differently at {first.place}: use a context")
            if text not in texts:
                faults.append("is not used in any source")
            yield from (f"{translation.place}: {text} {fault}" for fault in faults)
    translated = {translation.text for translation in known.values()}
    for text, place in texts.items():
        if text not in translated:
            yield f"{place}: {text} has no translation into {code}"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("root", nargs="?", type=Path, default=Path(__file__).resolve().parents[2])
    root: Path = parser.parse_args().root
    texts = texts_in_sources(root) | opening_texts(root)
    headers = sorted((root / LANGUAGES).glob("*/header.po"))
    faults = [fault for header in headers for fault in check_language(root, header, texts)]
    for fault in faults:
        print(fault, file=sys.stderr)
    print(f"{len(texts)} texts, {len(faults)} faults")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
