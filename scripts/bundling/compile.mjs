// Bytecode suits only the Python that made it, so Pyodide compiles its own: each FOLDER/*.py to *.pyc.
// node compile.mjs RUNTIME FOLDER

import { pathToFileURL } from "node:url";

const [runtime, folder] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${runtime}/pyodide.mjs`).href);
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
pyodide.mountNodeFS("/sources", folder);
pyodide.runPython(`
import json, py_compile, warnings

warnings.simplefilter("ignore")
with open("/sources/jobs.json") as jobs:
    for stem, name, optimize in json.load(jobs):
        py_compile.compile(
            f"/sources/{stem}.py", f"/sources/{stem}.pyc", name, doraise=True, optimize=optimize,
            invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH,
        )
`);
