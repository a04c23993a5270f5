// Runs a Python script under Pyodide, with this machine's files under /host:
//   node run.mjs PYODIDE_FOLDER STDLIB.zip PYTHONPATH SCRIPT [ARGUMENT...]
// An argument that is an absolute path is given to the script as it is there.

import { isAbsolute, join, parse, relative, resolve, sep } from "node:path";
import { pathToFileURL } from "node:url";

const [folder, stdLibURL, packages, ...command] = process.argv.slice(2);
const { root } = parse(resolve(folder));
const { loadPyodide } = await import(pathToFileURL(join(folder, "pyodide.mjs")).href);
const inside = (path) => `/host/${relative(root, path).replaceAll(sep, "/")}`;
// With a fixed seed, the same source always compiles to the same bytes.
const env = { PYTHONHASHSEED: "0", PYTHONDONTWRITEBYTECODE: "1", PYTHONPATH: inside(packages) };
const pyodide = await loadPyodide({ stdLibURL, env });
pyodide.mountNodeFS("/host", root);

pyodide.globals.set("argv", pyodide.toPy(command.map((it) => (isAbsolute(it) ? inside(it) : it))));
try {
  pyodide.runPython(
    `import importlib, runpy, sys
sys.argv = argv
importlib.invalidate_caches()
runpy.run_path(argv[0], run_name="__main__")`,
  );
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
