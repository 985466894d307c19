// Runs Python in the single file. `in-worker.js` starts it, and sends one request at a time.

import { whole } from "./packets.js";

/** @import {Files} from "./packets.js" */

const RUNTIME_PARTS = ["scripts", "wasm", "library"];
const PACKAGES = "/packages";
// Pyodide asks for its files under this address, and our own `fetch` answers.
const RUNTIME_ADDRESS = "https://parts.invalid/";

/** @type {Map<string, string>} gzipped packets, in base64 */
const parts = new Map();
/** @type {any} a `generator.studio.browser.Engine` */
let engine;
let canPause = false;
let cancelled = false;
/** @type {(packet: Uint8Array) => void} */
let onPicture = () => {};

/** @param {string} name */
function packed(name) {
  const text = parts.get(name) ?? "";
  parts.delete(name);
  const quickly = /** @type {any} */ (Uint8Array).fromBase64;
  if (quickly) return /** @type {Uint8Array<ArrayBuffer>} */ (quickly(text));
  const letters = atob(text);
  const bytes = new Uint8Array(letters.length);
  for (let at = 0; at < bytes.length; at += 1) bytes[at] = letters.charCodeAt(at);
  return bytes;
}

/**
 * @param {string} name
 * @returns {Promise<Files>}
 */
async function unpacked(name) {
  const stream = new Response(packed(name)).body?.pipeThrough(new DecompressionStream("gzip"));
  return whole(new Uint8Array(await new Response(stream).arrayBuffer())).files;
}

/**
 * @param {Files} files
 * @param {string} name
 */
function imported(files, name) {
  const source = `${new TextDecoder().decode(files[name])}\n//# sourceURL=${name}`;
  return import(`data:text/javascript;charset=utf-8,${encodeURIComponent(source)}`);
}

/** @param {number} done */
function loading(done) {
  postMessage({ loading: done });
}

async function startPython() {
  const [scripts, wasm, library] = RUNTIME_PARTS.map(unpacked);
  globalThis.fetch = async (address) => {
    const name = String(address).slice(RUNTIME_ADDRESS.length);
    const isWasm = name.endsWith(".wasm");
    const files = await (isWasm ? wasm : library);
    const headers = { "Content-Type": isWasm ? "application/wasm" : "application/zip" };
    return new Response(/** @type {BodyInit} */ (files[name]), { headers });
  };
  const sources = await scripts;
  const [loader, runtime] = await Promise.all(
    ["pyodide.mjs", "pyodide.asm.mjs"].map((name) => imported(sources, name)),
  );
  loading(0.3);
  return loader.loadPyodide({
    indexURL: RUNTIME_ADDRESS,
    createPyodideModule: runtime.default,
    lockFileContents: JSON.parse(new TextDecoder().decode(sources["pyodide-lock.json"])),
    packageBaseUrl: RUNTIME_ADDRESS,
    env: { PYTHONPATH: PACKAGES, PYTHONDONTWRITEBYTECODE: "1" },
  });
}

/**
 * A copy of a Python `bytes`, which is let go.
 * @param {any} bytes
 * @returns {Uint8Array<ArrayBuffer>}
 */
function taken(bytes) {
  const copy = bytes.toJs();
  bytes.destroy();
  return copy;
}

/** @param {{name: string, atStart: boolean, text: string}[]} given */
async function start(given) {
  for (const { name, text } of given) parts.set(name, text);
  const starting = startPython();
  const names = given.filter(({ name, atStart }) => atStart && !RUNTIME_PARTS.includes(name)).map(({ name }) => name);
  const [pyodide, ...packages] = await Promise.all([starting, ...names.map(unpacked)]);
  loading(0.7);
  for (const [name, content] of packages.flatMap((files) => Object.entries(files))) {
    const path = `${PACKAGES}/${name}`;
    pyodide.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    pyodide.FS.writeFile(path, content, { canOwn: true });
  }
  const host = {
    folder: PACKAGES,
    packed: [...parts.keys()],
    part: packed,
    report: (/** @type {any} */ packet) => postMessage({ progress: packet.toJs() }),
    isCancelled: () => new Promise((resolve) => setTimeout(() => resolve(cancelled))),
  };
  pyodide.runPython("import importlib; importlib.invalidate_caches()");
  engine = pyodide.pyimport("generator.studio.browser").Engine(host);
  Object.assign(globalThis, { pyodide }); // for the benchmark, and the browser's console
  canPause = "Suspending" in WebAssembly;
  postMessage({ ready: true });
}

/** @param {Uint8Array} request */
async function answer(request) {
  cancelled = false;
  while (!cancelled) {
    const method = engine.answer;
    const bytes = canPause ? await method.callPromising(request) : method(request);
    if (!bytes) break;
    const reply = taken(bytes);
    if (!asksForPicture(reply)) return postMessage({ reply }, { transfer: [reply.buffer] });
    // Only the page can draw an SVG.
    postMessage({ picture: reply });
    engine.keep_picture(await new Promise((resolve) => (onPicture = resolve)));
  }
  postMessage({ reply: null });
}

/** @param {Uint8Array} reply */
function asksForPicture(reply) {
  // Spares the parsing of a large reply.
  const opening = '{"picture"';
  return new TextDecoder().decode(reply.subarray(0, 2 * opening.length)).includes(opening);
}

/** @param {unknown} error */
function broken(error) {
  postMessage({ broken: String(error) });
}

addEventListener("unhandledrejection", (event) => broken(event.reason));
addEventListener("message", ({ data }) => {
  if (data.parts) start(data.parts).catch(broken);
  if (data.request) answer(data.request).catch(broken);
  if (data.picture) onPicture(data.picture);
  if (data.cancel) cancelled = true;
});
