"""Checks the slots, forms and genders of a translation, as engine/text/noun.cpp reads them."""

import string
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

VERB_SLOT = "play"


def split_outside_braces(text: str, separator: str) -> list[str]:
    parts, depth = [""], 0
    for letter in text:
        depth += (letter == "{") - (letter == "}")
        if letter == separator and depth == 0:
            parts.append("")
        else:
            parts[-1] += letter
    return parts


def keyed_words(text: str) -> list[tuple[str, str]]:
    """Reads "f=её | m=его". The key is empty where there is no equals sign."""
    items = [split_outside_braces(item, "=") for item in split_outside_braces(text, "|")]
    return [(item[0].strip(), "=".join(item[1:]).strip()) if len(item) > 1
            else ("", item[0].strip()) for item in items]


def fields_of(text: str) -> Iterator[tuple[str, str]]:
    """The name of each field and what follows its colon, with the fields inside choices."""
    for _, name, spec, _ in string.Formatter().parse(text):
        if name is not None:
            yield name, spec or ""
            yield from fields_of(spec or "")


def placeholders(text: str) -> set[str]:
    """The slots of a sentence, or the arguments of a format with {} numbered as fmt numbers it."""
    fields = list(fields_of(text))
    if len({(name == "", name.isdigit()) for name, _ in fields}) > 1:
        raise ValueError("mixes {}, numbers and names")
    return {name[0].lower() + name[1:] if name.isidentifier() else f"{name or index}:{spec}"
            for index, (name, spec) in enumerate(fields)}


@dataclass(frozen=True)
class Grammar:
    """What a language's nouns or verbs declare. The first that lists forms sets them for all."""

    forms: list[str]
    genders: set[str]
    english_nouns: set[str]

    @staticmethod
    def of(nouns: Iterable[tuple[str, str]]) -> "Grammar":
        entries = {english: dict(keyed_words(entry)) for english, entry in nouns}
        listed = ([key for key in entry if key not in ("", "gender")] for entry in entries.values())
        genders = {entry["gender"] for entry in entries.values() if "gender" in entry}
        return Grammar(next(filter(None, listed), []), genders, set(entries))

    def faults_of_noun(self, english: str, entry: str) -> Iterator[str]:
        keys = [key for key, _ in keyed_words(entry)]
        forms = [key for key in keys if key != "gender"]
        has_head = "{" in english
        if forms != self.forms and (forms != [""] or (self.forms and not has_head)):
            yield f"needs the forms {', '.join(self.forms)}, in this order"
        if self.genders and not has_head and "gender" not in keys:
            yield "needs a gender"

    def faults_of_field(self, spec: str, kind: str) -> Iterator[str]:
        keys = [key for key, _ in keyed_words(spec)]
        if keys != [""]:
            known = self.genders | self.english_nouns
            strange = set(keys[:-1]) - known | {keys[-1]} - known - {"other"}
            yield from (f'chooses by "{key}", which is no gender and no {kind}'
                        for key in sorted(strange))
        elif spec.strip() not in self.forms:
            yield f'asks for the form "{spec}", which the {kind}s lack'


def faults_of_slots(text: str, nouns: Grammar, verbs: Grammar) -> Iterator[str]:
    for name, spec in fields_of(text):
        if name.lower() == VERB_SLOT and spec:
            yield from verbs.faults_of_field(spec, "verb")
        elif name.isidentifier() and spec:
            yield from nouns.faults_of_field(spec, "noun")
