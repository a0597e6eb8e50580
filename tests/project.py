"""The project's files, as the tests see them."""

import ast
import json
from pathlib import Path

ROOT = Path(__file__).parent.parent
NOTEBOOKS = sorted(path for path in (ROOT / "nbs").rglob("*.ipynb") if ".ipynb_checkpoints" not in path.parts)


def cells(notebook):
    return json.loads(notebook.read_text())["cells"]


def code_of(notebook):
    return "\n".join("".join(cell["source"]) for cell in cells(notebook) if cell["cell_type"] == "code")


def imported_modules(source, package=()):
    """The package's module files that `source` imports, inside functions too."""
    names = []
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            names += [alias.name.split(".") for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            base = [*package[: len(package) - node.level + 1]] if node.level else []
            base += node.module.split(".") if node.module else []
            names += [base, *([*base, alias.name] for alias in node.names)]
    files = {"/".join(name) + ".py" for name in names if name[0] == "oilspill"}
    return {file for file in files if (ROOT / file).is_file()}


def imports_of(file):
    return imported_modules((ROOT / file).read_text(), Path(file).parent.parts)


def modules_needed_by(notebook):
    needed, waiting = set(), imported_modules(code_of(notebook))
    while waiting:
        needed.add(file := waiting.pop())
        waiting |= imports_of(file) - needed
    return needed
