/** Files on their way in from the teacher's disk, and out to it. */

/** @import { Files } from "./types.js" */

/** @type {Record<string, string>} */
const MEDIA_TYPES = { pdf: "application/pdf", svg: "image/svg+xml", zip: "application/zip", csv: "text/csv" };
const DOWNLOAD_STARTS_WITHIN_MS = 60_000;

/**
 * An address for the bytes, which the caller must revoke.
 * @param {string} name
 * @param {Uint8Array} bytes
 */
export function addressOf(name, bytes) {
  const type = MEDIA_TYPES[name.split(".").pop() ?? ""] ?? "application/octet-stream";
  return URL.createObjectURL(new Blob([/** @type {BlobPart} */ (bytes)], { type }));
}

/**
 * @param {string} name
 * @param {Uint8Array} bytes
 */
export function download(name, bytes) {
  const link = document.createElement("a");
  link.href = addressOf(name, bytes);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_STARTS_WITHIN_MS);
}

/**
 * @param {Files} files
 * @param {string | undefined} name
 * @returns {Files}
 */
export function withoutFile(files, name) {
  return Object.fromEntries(Object.entries(files).filter(([other]) => other !== name));
}

/**
 * A name that is not yet in `files`: `cat.png`, or else `cat-2.png`.
 * @param {string} name
 * @param {Files} files
 */
export function freeName(name, files) {
  const dot = name.includes(".") ? name.lastIndexOf(".") : name.length;
  let free = name;
  for (let number = 2; Object.hasOwn(files, free); number += 1) {
    free = `${name.slice(0, dot)}-${number}${name.slice(dot)}`;
  }
  return free;
}
