#!/usr/bin/env python3
"""Writes the test language's catalogue: half of the texts, in English with accents."""

import re
import sys
import zlib
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(ROOT / "tools/checks"))
from translations import po_entry, read_catalogue  # noqa: E402


def accented(english: str) -> str:
    parts = re.split(r"(\{[^{}]*\})", english)
    return "".join(re.sub(r"^\{([a-z_]+)\}$", r"{\1:done}", part) if part.startswith("{")
                   else part.replace("e", "é").replace("u", "ü") for part in parts)


def main() -> None:
    texts = {translation.text for path in (ROOT / "assets/languages/ru").glob("*.po")
             for translation in read_catalogue(path, ROOT)}
    entries = [(ROOT / "tests/languages/qaa/header.po").read_text(encoding="utf-8")]
    for text in sorted(texts, key=str):
        if zlib.crc32(text.english.encode()) % 2 == 0 and not text.context.startswith("noun"):
            forms = [accented(form) for form in (text.english, text.plural) if form]
            entries.append(po_entry(text, forms))
    Path(sys.argv[1]).write_text("\n".join(entries), encoding="utf-8")


if __name__ == "__main__":
    main()
