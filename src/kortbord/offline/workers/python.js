/** Starts Pyodide, with Kortbord in it. */

import { download } from "./downloads.js";

const USUAL_START_MS = 3000;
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

  /** @type {string[]} */
  const urls = [];
  /** @type {(content: Blob, type: string) => string} */
  const urlOf = (content, type) =>
    urls[urls.push(URL.createObjectURL(content.slice(0, content.size, type))) - 1];
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all(
    [loader, runtime].map((script) => import(urlOf(script, "text/javascript"))),
  );
  const pyodide = await Promise.race([
    loadPyodide({
      createPyodideModule,
      // Pyodide adds the file's name to this, and as a fragment that changes nothing.
      indexURL: `${urlOf(wasm, "application/wasm")}#/`,
      stdLibURL: urlOf(stdlib, "application/zip"),
      lockFileContents: lock.text(),
      packageBaseUrl: build.top,
    }),
    failureToStart(wasm),
  ]);
  for (const url of urls) URL.revokeObjectURL(url);

  const extractDir = pyodide.runPython("import site; site.getsitepackages()[0]");
  const install = async (/** @type {Blob} */ zip) =>
    pyodide.unpackArchive(await zip.arrayBuffer(), "zip", { extractDir });
  await install(kortbord);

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

/**
 * Pyodide neither resolves nor rejects if the browser cannot compile it, or has no memory for it.
 * @param {Blob} wasm
 */
async function failureToStart(wasm) {
  await new Promise((resolve) => setTimeout(resolve, USUAL_START_MS));
  if (WebAssembly.validate(await wasm.arrayBuffer())) {
    await new Promise((resolve) => setTimeout(resolve, LONGEST_START_MS));
  }
  throw unsupported();
}

function unsupported() {
  return new Error("This browser cannot run Pyodide.");
}
