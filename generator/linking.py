"""Makes one script of a JavaScript module and all that it imports, since a page from a file cannot import.

Each module becomes a function that runs once and returns its exports, so it keeps its own scope. That holds for the
forms of `import` and `export` below. Any other form is refused, and so is a circle.
"""

import json
import re
from pathlib import Path

# import { get, make as made } from "./dom.js";    export { Results } from "./results.js";
_FROM = re.compile(r'^(import|export) \{([^}]*)\} from "(\.[^"]+)";$', re.MULTILINE)
# export function get
_DECLARATION = re.compile(r"^export (?=(?:async function\*?|function\*?|class|const) ([\w$]+))", re.MULTILINE)
# export{a as h,fe as html};    at the end of a minified library
_LAST_LIST = re.compile(r"\bexport ?\{([^}]*)\};?\s*\Z")
_OTHER_FORM = re.compile(r"^(?:import|export)\b.*", re.MULTILINE)


class LinkError(Exception):
    pass


def linked(entry: Path) -> str:
    modules: dict[Path, str] = {}

    def add(path: Path, importers: tuple[Path, ...]) -> str:
        """Returns the name under which later modules find its exports."""
        if path in importers:
            circle = " → ".join(each.name for each in (*importers[importers.index(path) :], path))
            raise LinkError(f"These import each other in a circle: {circle}")
        if path not in modules:
            text = path.read_text(encoding="utf-8")
            sources = [source for _, _, source in _FROM.findall(text)]
            names = {source: add((path.parent / source).resolve(), (*importers, path)) for source in sources}
            modules[path] = _as_function(text, names, path)
        return f"$module{list(modules).index(path)}"

    add(entry.resolve(), ())
    body = "".join(f"const $module{number} = {code};\n" for number, code in enumerate(modules.values()))
    return f'(() => {{\n"use strict";\n{body}}})();'


def _as_function(text: str, modules: dict[str, str], path: Path) -> str:
    """`modules` names the exports of each source that the text imports."""
    exports = {name: name for name in _DECLARATION.findall(text)}
    imports = []
    for verb, names, source in _FROM.findall(text):
        for name, alias in _renamings(names):
            if verb == "import":
                imports.append(f"const {alias} = {modules[source]}.{name};\n")
            else:
                exports[alias] = f"{modules[source]}.{name}"
    text = _DECLARATION.sub("", _FROM.sub("", text))
    if last := _LAST_LIST.search(text):
        exports |= {alias: name for name, alias in _renamings(last[1])}
        text = text[: last.start()]
    if other := _OTHER_FORM.search(text):
        raise LinkError(f"{path.name} has a form that cannot be linked: {other[0]}")
    returned = ", ".join(alias if alias == value else f"{alias}: {value}" for alias, value in exports.items())
    return f"(() => {{\n{''.join(imports)}{text.strip()}\nreturn {{ {returned} }};\n}})()"


def _renamings(names: str) -> list[tuple[str, str]]:
    """`a, b as c` gives (a, a) and (b, c)."""
    entries = (entry.split() for entry in names.split(","))
    return [(words[0], words[-1]) for words in entries if words]


def script_json(data: object, ascii_only: bool = False) -> str:
    """JSON that cannot end the script element that holds it, whatever users' text is in it."""
    return json.dumps(data, ensure_ascii=ascii_only, separators=(",", ":")).replace("<", "\\u003c")
