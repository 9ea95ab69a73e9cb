"""Builds the offline folder. `make offline` fetches the downloads, and then runs this:

python -m farkle.offline.building NODE_MODULES NUMPY_WHEEL FOLDER
"""

import base64
import hashlib
import json
import shutil
import sys
import zipfile
from collections.abc import Iterator
from importlib.metadata import distribution
from pathlib import Path

from farkle.api.context import Context
from farkle.api.routes.service import get_contract_json
from farkle.solver.exact.catalog import SHIPPED_FOLDER

_PACKAGE = Path(__file__).parents[1]
_PYODIDE_FILES = (
    "pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json",
)  # fmt: skip
# They are pure Python, so the ones that are installed here will do.
_LIBRARIES = ("cachetools", "marshmallow")
_PAGE_CHANGES = {
    "static/js/start.js": "static/js/offline.js",
    "</head>": '  <link rel="stylesheet" href="static/css/offline.css">\n'
    '  <link rel="apple-touch-icon" href="icons/180.png">\n'
    '  <link rel="manifest" href="manifest.json">\n</head>',
    # Pyodide needs more than the playground does.
    "Edge 111": "Edge 112",
    "Safari 16.2": "Safari 16.4",
}

# Each by its path in an archive.
_Members = Iterator[tuple[str, bytes]]


def build(node_modules: Path, numpy_wheel: Path, folder: Path) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    shutil.copytree(_PACKAGE / "offline/static", folder, copy_function=shutil.copyfile)
    unused = shutil.ignore_patterns("docs.*", "index.html", "package.json")
    shutil.copytree(
        _PACKAGE / "web", folder / "static", ignore=unused, copy_function=shutil.copyfile
    )
    shutil.copyfile(_PACKAGE / "web/index.html", folder / "index.html")
    for old, new in _PAGE_CHANGES.items():
        _replace_in(folder / "index.html", old, new)
    (folder / "openapi.json").write_bytes(get_contract_json(Context()))

    (runtime := folder / "runtime").mkdir()
    for name in _PYODIDE_FILES:
        # Stock nginx does not serve .mjs as JavaScript, and browsers then refuse to run it.
        shutil.copyfile(node_modules / "pyodide" / name, runtime / name.replace(".mjs", ".js"))
    _write_archive(runtime / "farkle.zip", _python_code())
    _write_archive(runtime / "solver.zip", _numpy_and_tables(numpy_wheel))
    sizes = {path.name: path.stat().st_size for path in sorted(runtime.iterdir())}
    _replace_in(folder / "python.js", "{/* sizes */}", json.dumps(sizes))
    _replace_in(folder / "service-worker.js", "{/* digests */}", json.dumps(_digests(folder)))
    # Pyodide imports this under Node alone, so it comes after the list of what a page keeps.
    shutil.copytree(node_modules / "ws", runtime / "node_modules/ws")


def _replace_in(path: Path, old: str, new: str) -> None:
    before, after = path.read_text(encoding="utf-8").split(old)
    path.write_text(before + new + after, encoding="utf-8")


def _python_code() -> _Members:
    for path in sorted([*_PACKAGE.rglob("*.py"), *_PACKAGE.rglob("*.mo")]):
        yield path.relative_to(_PACKAGE.parent).as_posix(), path.read_bytes()
    for library in _LIBRARIES:
        for file in sorted(distribution(library).files or ()):
            if file.suffix == ".py" or file.name.startswith("LICENSE"):
                yield file.as_posix(), file.read_binary()


def _numpy_and_tables(wheel: Path) -> _Members:
    with zipfile.ZipFile(wheel) as archive:
        for name in archive.namelist():
            if "/tests/" not in name and not name.endswith((".pyi", "/")):
                yield name, archive.read(name)
    for path in sorted(SHIPPED_FOLDER.iterdir()):
        yield path.relative_to(_PACKAGE.parent).as_posix(), path.read_bytes()


def _write_archive(path: Path, members: _Members) -> None:
    with zipfile.ZipFile(path, "w") as archive:
        for name, content in members:
            # With no date, so that the same code makes the same build.
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)


def _digests(folder: Path) -> dict[str, str]:
    """Of each file that a page needs, as `fetch` takes them for `integrity`."""
    files = (path for path in sorted(folder.rglob("*")) if path.is_file())
    return {
        path.relative_to(folder).as_posix(): "sha256-"
        + base64.b64encode(hashlib.sha256(path.read_bytes()).digest()).decode()
        for path in files
        if path.name != "service-worker.js"
    }


if __name__ == "__main__":
    build(*map(Path, sys.argv[1:]))
