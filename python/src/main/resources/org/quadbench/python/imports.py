"""Finds the modules beside a script that it imports, since they decide its results too."""

import ast
import sys
from importlib.machinery import all_suffixes
from pathlib import Path


def beside(script):
    """Those that are loaded, and those that an import statement names, even one within a function."""
    folder = script.parent
    found = set()
    waiting = [script, *loaded(folder)]
    while waiting:
        file = waiting.pop()
        if file not in found:
            found.add(file)
            waiting += named_in(file, folder) if file.suffix == ".py" else []
    return found - {script}


def loaded(folder):
    """A virtual environment may lie in the folder too, but not at the place of a module's name."""
    files = []
    for name, module in list(sys.modules.items()):
        # Lazy modules run code for every attribute that is asked of them, but not for their dictionary.
        path = getattr(module, "__dict__", {}).get("__file__")
        if isinstance(path, str) and path.startswith(str(folder)):
            files += [file for file in files_of(folder, name.split(".")) if file == Path(path)]
    return files


def named_in(file, folder):
    try:
        tree = ast.parse(file.read_bytes())
    except SyntaxError:
        return []  # Python reports it if the module is ever imported.
    files = []
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            names, base = [alias.name for alias in node.names], folder
        elif isinstance(node, ast.ImportFrom):
            names = [f"{node.module or ''}.{alias.name}".lstrip(".") for alias in node.names]
            base = file.parents[min(node.level, len(file.parents)) - 1] if node.level else folder
        else:
            continue
        for parts in (name.split(".") for name in names):
            for end in range(1, len(parts) + 1):
                files += files_of(base, parts[:end])
    return [file for file in files if folder in file.parents]


def files_of(folder, parts):
    """The files of the folder that are a module of this name."""
    place = folder.joinpath(*parts)
    files = [place.with_name(place.name + suffix) for suffix in all_suffixes()]
    return [file for file in [*files, place / "__init__.py"] if file.is_file()]
