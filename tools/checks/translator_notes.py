"""Says what fills each slot of a text, for a translator who does not read the code."""

import re
import tomllib
from collections.abc import Iterator
from pathlib import Path

from translated_slots import fields_of

TABLES = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
PLUMBING = {"std", "string", "static_cast", "int", "language", "ui", "value", "whole", "tr"}


def notes_in(table: str) -> dict[str, str]:
    """A key also stands for itself, since a context may have commas in it."""
    return {name: note for names, note in TABLES[table].items()
            for name in [*names.split(", "), names]}


SLOTS, VALUES, CONTEXTS = notes_in("slots"), notes_in("values"), notes_in("contexts")


def named_slots(english: str) -> list[str]:
    return list(dict.fromkeys(name for name, _ in fields_of(english) if name.isidentifier()))


def arguments_at(code: str, start: int) -> list[str]:
    """Those that follow a call's text, which ends at `start`."""
    arguments, depth = [""], 0
    for token in re.compile(r'"(?:[^"\\]|\\.)*"|.', re.DOTALL).finditer(code, start):
        depth += (token[0] in "([{") - (token[0] in ")]}")
        if depth < 0:
            break
        if token[0] == "," and depth == 0:
            arguments.append("")
        else:
            arguments[-1] += token[0]
    return arguments[1:]


def value_note(argument: str, text_after: str) -> str:
    if text_after.startswith("%"):
        return "a percentage"
    known = (note for part, note in VALUES.items()
             if re.search(rf"(?<![a-z]){re.escape(part)}(?![a-z])", argument))
    names = [name for name in re.findall(r"[A-Za-z]\w*", argument) if name not in PLUMBING]
    words = dict.fromkeys(" ".join(names).replace("_", " ").split())
    return next(known, f"a number or words, which the program calls “{' '.join(words)}”"
                if words else "a number or words")


def notes_for(english: str, context: str, is_plural: bool, arguments: list[str]) -> Iterator[str]:
    if note := CONTEXTS.get("noun" if context.startswith("noun") else context):
        yield note
    yield from (f"{{{name}}}: {SLOTS[name]}" for name in named_slots(english) if name in SLOTS)
    for order, field in enumerate(re.finditer(r"\{(\d*)(?::[^{}]*)?\}", english)):
        index = int(field[1] or order)
        argument = arguments[index] if index < len(arguments) else ""
        yield f"{{{index}}}: " + (SLOTS["count"] if is_plural and index == 0
                                  else value_note(argument, english[field.end():]))
