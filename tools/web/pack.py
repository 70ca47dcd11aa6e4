#!/usr/bin/env python3
"""Makes the folder that a static host serves, from the compiled program and the page.

All that belongs to one version goes in a folder named for its contents, so no cache on the way can
mix two versions.
"""

import argparse
import base64
import gzip
import hashlib
import html
import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
sys.path.append(str(ROOT / "tools" / "checks"))

from translations import CALL, LANGUAGES, page_texts, read_language, text_of_call  # noqa: E402

PAGE = ROOT / "game/platform/browser/page"
WORKER = ROOT / "game/platform/browser/worker/service_worker.js"
ICON = ROOT / "assets/icons/ferz.svg"
ICON_GROUND = "#2f7d6b"

Files = dict[str, bytes]


def page_translations() -> dict[str, dict[str, str]]:
    """By language, the translations of the page's own texts."""
    used = page_texts(ROOT)
    texts: dict[str, dict[str, str]] = {"en": {}}
    for folder in sorted((ROOT / LANGUAGES).iterdir()):
        texts[folder.name] = {entry.text.english: entry.forms[0]
                              for entry in read_language(folder, ROOT) if entry.text in used}
    return texts


def packed(path: Path) -> bytes:
    return gzip.compress(path.read_bytes(), mtime=0)


def versioned_files(program: Path, texts: dict[str, dict[str, str]]) -> Files:
    """Not named .gz, which some hosts would have the browser unpack on the way."""
    files = {path.name: path.read_bytes()
             for path in sorted(PAGE.iterdir()) if path.suffix in (".js", ".css")}
    files["ferz.js"] = (program / "ferz.js").read_bytes()
    files["ferz.wasm.packed"] = packed(program / "ferz.wasm")
    files["release.js"] = (
        f"export const translations = {json.dumps(texts, ensure_ascii=False)};\n"
        f"export const programBytes = {len(files['ferz.wasm.packed'])};\n").encode()
    for path in sorted((program / "assets").rglob("*")):
        if path.is_file():
            files[f"{path.relative_to(program)}.packed"] = packed(path)
    return files


def icon(side: int, fills_square: bool = False) -> bytes:
    """A phone cuts its own shape out of an icon that fills its square."""
    margin = side // 10 if fills_square else 0
    ground = [f"--background-color={ICON_GROUND}"] if fills_square else []
    return subprocess.check_output(
        ["rsvg-convert", f"--page-width={side}", f"--page-height={side}", f"--left={margin}",
         f"--top={margin}", f"--width={side - 2 * margin}", *ground, ICON])


def fixed_files() -> Files:
    """Those whose address a home screen remembers."""
    return {"manifest.webmanifest": (PAGE / "manifest.webmanifest").read_bytes(),
            "icon.svg": ICON.read_bytes(),
            "icon-192.png": icon(192), "icon-512.png": icon(512),
            "icon-full-180.png": icon(180, True), "icon-full-512.png": icon(512, True)}


def index_page(folder: str, texts: dict[str, dict[str, str]]) -> str:
    """With no script to choose a language, a text in the page itself stands in all of them."""
    def in_all_languages(call: re.Match[str]) -> str:
        english = text_of_call(call).english
        return "".join(f'<p lang="{code}">{html.escape(known.get(english, english))}</p>'
                       for code, known in texts.items())

    page = (PAGE / "index.html").read_text(encoding="utf-8").replace("$folder", folder)
    return re.sub(CALL.pattern + r"\)", in_all_languages, page)


def digests(files: Files) -> list[tuple[str, str]]:
    return [(path, base64.b64encode(hashlib.sha256(content).digest()).decode())
            for path, content in files.items()]


def name_for(value: object) -> str:
    return hashlib.sha256(json.dumps(value).encode()).hexdigest()[:12]


def site(program: Path) -> Files:
    texts = page_translations()
    versioned = versioned_files(program, texts)
    folder = name_for(digests(versioned))
    files = {f"{folder}/{path}": content for path, content in versioned.items()} | fixed_files()
    page, worker = index_page(folder, texts), WORKER.read_text(encoding="utf-8")
    release = {"version": name_for([digests(files), page, worker]), "page": page,
               "files": digests(files)}
    return files | {"index.html": page.encode(),
                    WORKER.name: f"const release = {json.dumps(release)};\n\n{worker}".encode()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path, help="holds ferz.js, ferz.wasm, assets and licences")
    parser.add_argument("dist", type=Path, help="is made anew")
    arguments = parser.parse_args()
    dist: Path = arguments.dist
    if dist.exists() and any(dist.iterdir()) and not (dist / WORKER.name).exists():
        parser.error(f"{dist} holds something other than Ferz")
    files = site(arguments.program)
    shutil.rmtree(dist, ignore_errors=True)
    for path, content in files.items():
        (dist / path).parent.mkdir(parents=True, exist_ok=True)
        (dist / path).write_bytes(content)
    shutil.copytree(arguments.program / "licences", dist / "licences")


if __name__ == "__main__":
    main()
