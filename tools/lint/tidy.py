"""Runs clang-tidy on C++ sources, with those of one target joined into one unit.

clang-tidy spends most of its time in library headers, so reading them once a target, and not
once a file, keeps CI short. It follows that file-local names must be unique within a target.
"""

import json
import os
import re
import shlex
import subprocess
import sys
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
# These set up the preprocessor for the headers that they include, or take many names.
STANDS_ALONE = re.compile("HWY_TARGET_INCLUDE|CATCH_CONFIG_RUNNER|X11/Xlib")


@dataclass
class Unit:
    flags: list[str] = field(default_factory=list)
    sources: list[Path] = field(default_factory=list)


def sources_of(compiled: Path) -> list[Path]:
    """The file itself, or those that CMake has joined in it."""
    if compiled.parent.name != "Unity":
        return [compiled.resolve()]
    return [Path(path).resolve() for path in re.findall('#include "(.*)"', compiled.read_text())]


def units_of(build: Path, wanted: set[Path]) -> dict[str, Unit]:
    units: dict[str, Unit] = defaultdict(Unit)
    for entry in json.loads((build / "compile_commands.json").read_text()):
        words = shlex.split(entry["command"])
        output = words.index("-o")
        target = re.findall(r"CMakeFiles/(.*?)\.dir/", words[output + 1])[0]
        for source in sorted(wanted.intersection(sources_of(Path(entry["file"])))):
            alone = STANDS_ALONE.search(source.read_text())
            unit = units[f"{target}_{source.stem}" if alone else target]
            unit.flags = [word for word in words[1:output] if not word.startswith("-W")]
            unit.sources.append(source)
    return units


def windows_units(build: Path, wanted: set[Path]) -> dict[str, Unit]:
    """The sources for Windows alone, which tools/build_windows.sh has the headers for."""
    compiler = "x86_64-w64-mingw32-g++-posix"
    search = subprocess.run([compiler, "-xc++", "-E", "-Wp,-v", "/dev/null"], check=True,
                            capture_output=True, text=True).stderr
    standard = [folder for folder in re.findall(r"(?m)^ (/.*)$", search) if "/c++" in folder]
    flags = ["--target=x86_64-w64-mingw32", "-std=c++20", "-DNOMINMAX", "-DWIN32_LEAN_AND_MEAN",
             "-D_WIN32_WINNT=0x0A00", "-DFERZ_CATCH_VERSION=2", '-DFERZ_ENGINE=""',
             *(f"-isystem{folder}" for folder in standard),
             *(f"-I{folder}" for folder in (build / "include").iterdir())]
    libraries = Path(os.environ["FERZ_WINDOWS_LIBRARIES"]) / "include"
    flags += [f"-isystem{libraries / folder}" for folder in (".", "SDL2", "utf8cpp")]
    units: dict[str, Unit] = defaultdict(lambda: Unit(flags))
    for source in sorted(wanted):
        units[f"windows_{source.parts[len(ROOT.parts)]}"].sources.append(source)
    return units


def browser_unit(build: Path, wanted: set[Path]) -> Unit:
    """The sources for the browser alone, read with this system's headers in place of its own."""
    shell = units_of(build, {ROOT / "game/shell/shell.cpp"})["ferz_shell"]
    return Unit([*shell.flags, f"-I{ROOT / 'game'}"], sorted(wanted))


def passes(build: Path, name: str, unit: Unit) -> bool:
    joined = build / "lint" / f"{name}.cpp"
    joined.parent.mkdir(exist_ok=True)
    joined.write_text("".join(f'#include "{source}"  // NOLINT\n' for source in unit.sources))
    command = ["clang-tidy", "--quiet", f"--config-file={ROOT / '.clang-tidy'}", str(joined)]
    # This skips the bodies of the libraries' templates that the unit does not use.
    flags = [*unit.flags, "-fdelayed-template-parsing"]
    result = subprocess.run([*command, "--", *flags], capture_output=True, text=True)
    if result.returncode != 0:
        print(result.stdout or result.stderr, flush=True)
    return result.returncode == 0


def main() -> int:
    build = Path(sys.argv[1]).resolve()
    wanted = {Path(path).resolve() for path in sys.argv[2:]}
    units = units_of(build, wanted)
    for_windows = {source for source in wanted if source.parent.name == "windows"}
    if os.path.exists(os.environ.get("FERZ_WINDOWS_LIBRARIES", "")):
        units.update(windows_units(build, for_windows))
    elif for_windows:
        print("The sources for Windows are left out until tools/build_windows.sh has run")
        wanted -= for_windows
    for_browser = {source for source in wanted if source.parent.name == "browser"}
    # Only the browser's own compiler can read Emscripten's headers.
    readable = {source for source in for_browser if "<emscripten" not in source.read_text()}
    wanted -= for_browser - readable
    if readable:
        units["browser"] = browser_unit(build, readable)
    unbuilt = wanted.difference(*(unit.sources for unit in units.values()))
    for source in sorted(unbuilt):
        print(f"{source}: no target builds this file")
    largest_first = sorted(units.items(), key=lambda item: -len(item[1].sources))
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(lambda item: passes(build, *item), largest_first))
    return 0 if all(results) and not unbuilt else 1


if __name__ == "__main__":
    sys.exit(main())
