// Requests to `rodprint studio`. Hanging up cancels the work.

import { EngineError, joined, unpack } from "./packets.js";

/** @import {Packet, RequestOptions, Transport} from "./packets.js" */

const PACKET_TYPE = "application/x-rodprint";

/** @returns {Transport} */
export function overHttp() {
  return { ready: Promise.resolve(), send };
}

/**
 * @param {Uint8Array<ArrayBuffer>} body
 * @param {RequestOptions} options
 */
async function send(body, { signal, onProgress }) {
  try {
    const headers = { "Content-Type": PACKET_TYPE };
    const response = await fetch("request", { method: "POST", headers, body, signal });
    if (!response.ok || !response.body) throw new EngineError("failure", response.statusText);
    let last;
    for await (const packet of packetsIn(response.body)) {
      const [stage, done, total] = packet.header.progress ?? [];
      if (stage === undefined) last = packet;
      else onProgress?.(stage, done, total);
    }
    if (last) return last;
  } catch (error) {
    signal?.throwIfAborted();
    // This is how fetch says that nobody answers.
    if (!(error instanceof TypeError)) throw error;
  }
  throw new EngineError("no-server");
}

/**
 * @param {ReadableStream<Uint8Array>} stream
 * @returns {AsyncGenerator<Packet>}
 */
async function* packetsIn(stream) {
  const reader = stream.getReader();
  /** @type {Uint8Array[]} */
  let pieces = [];
  let missing = 1;
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    pieces.push(read.value);
    missing -= read.value.length;
    if (missing > 0) continue;
    let bytes = joined(pieces);
    let next = unpack(bytes);
    while (typeof next !== "number") {
      yield next;
      bytes = bytes.subarray(next.size);
      next = unpack(bytes);
    }
    pieces = [bytes];
    missing = next - bytes.length;
  }
}
