// The page's way to Python: the server that sent the page, or a worker if the page is the single file.

import { overHttp } from "./http.js";
import { InWorker } from "./in-worker.js";
import { EngineError, pack } from "./packets.js";

/** @import {Files, Reply, RequestOptions} from "./packets.js" */
/**
 * @typedef {object} Engine
 * @property {Promise<void>} ready Requests may be made before this.
 * @property {(name: string, data?: object, files?: Files, options?: RequestOptions) => Promise<Reply>} request
 *   Requests are answered one at a time. One rejects with its signal's reason, or with an `EngineError`.
 */

/**
 * @param {number} requestBytes the most that a request may have
 * @param {(done: number) => void} onLoading how much of the engine has started, from 0 to 1
 * @returns {Engine}
 */
export function connect(requestBytes, onLoading) {
  const contents = JSON.parse(document.getElementById("engine-contents")?.textContent ?? "null");
  const transport = contents ? new InWorker(contents, onLoading) : overHttp();
  return {
    ready: transport.ready.then(() => onLoading(1)),
    async request(name, data = {}, files = {}, options = {}) {
      options.signal?.throwIfAborted();
      const size = Object.values(files).reduce((sum, file) => sum + file.length, 0);
      if (size > requestBytes) throw new EngineError("too-large");
      const packet = pack({ name, data }, files);
      if (packet.length > requestBytes) throw new EngineError("too-large");
      const reply = await transport.send(packet, options);
      if (reply.header.failure) throw new EngineError("failure", reply.header.failure);
      return { data: reply.header.data, files: reply.files };
    },
  };
}
