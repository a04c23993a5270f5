/** Starts Pyodide, with Kortbord in it. */

import { download } from "./downloads.js";

/** Pyodide neither resolves nor rejects if the browser has no memory for it. */
const LONGEST_START_MS = 60000;

/**
 * @param {import("./downloads.js").Build} build
 * @param {(progress: number | null) => void} onProgress
 * @returns {Promise<{ pyodide: any, installNumpy: () => Promise<void> }>}
 */
export async function startPython(build, onProgress) {
  if (!globalThis.WebAssembly || !globalThis.DecompressionStream) throw unsupported();
  const names = ["lock", "loader", "runtime", "wasm", "stdlib", "kortbord"];
  const [lock, loader, runtime, wasm, stdlib, kortbord] = await download(build, names, onProgress);
  if (!WebAssembly.validate(wasm)) throw unsupported();

  /** @type {string[]} */
  const urls = [];
  /** @type {(content: ArrayBuffer, type: string) => string} */
  const urlOf = (content, type) =>
    urls[urls.push(URL.createObjectURL(new Blob([content], { type }))) - 1];
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all(
    [loader, runtime].map((script) => import(urlOf(script, "text/javascript"))),
  );
  const pyodide = await Promise.race([
    loadPyodide({
      createPyodideModule,
      // Pyodide adds the file's name to this, and as a fragment that changes nothing.
      indexURL: `${urlOf(wasm, "application/wasm")}#/`,
      stdLibURL: urlOf(stdlib, "application/zip"),
      lockFileContents: new TextDecoder().decode(lock),
      packageBaseUrl: build.top,
    }),
    new Promise((_resolve, reject) => setTimeout(reject, LONGEST_START_MS, unsupported())),
  ]);
  for (const url of urls) URL.revokeObjectURL(url);

  const extractDir = pyodide.runPython("import site; site.getsitepackages()[0]");
  const install = (/** @type {ArrayBuffer} */ zip) =>
    pyodide.unpackArchive(zip, "zip", { extractDir });
  install(kortbord);

  /** @type {Promise<void> | null} */
  let installing = null;
  const installNumpy = () => {
    installing ??= download(build, ["numpy"], onProgress).then(([zip]) => install(zip));
    return installing.catch((error) => {
      installing = null;
      throw error;
    });
  };
  return { pyodide, installNumpy };
}

function unsupported() {
  return new Error("This browser cannot run Pyodide.");
}
