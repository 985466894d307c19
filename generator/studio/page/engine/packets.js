// What travels between the page and Python. generator/studio/packets.py describes it.

/** @typedef {Record<string, Uint8Array>} Files */
/** @typedef {{data: any, files: Files}} Reply */
/** @typedef {(stage: string, done: number, total: number) => void} OnProgress */
/** @typedef {{signal?: AbortSignal, onProgress?: OnProgress}} RequestOptions */
/** @typedef {{header: any, files: Files, size: number}} Packet */
/**
 * @typedef {object} Transport
 * @property {Promise<void>} ready
 * @property {(packet: Uint8Array<ArrayBuffer>, options: RequestOptions) => Promise<Packet>} send
 */

const LENGTH_BYTES = 4;

/** A request that got no reply. Bad input is not this: it comes back as a reply. */
export class EngineError extends Error {
  /**
   * @param {"too-large" | "no-server" | "no-engine" | "failure"} code names the phrase `engine.CODE`
   * @param {string} [detail] for whoever mends the fault
   */
  constructor(code, detail = code) {
    super(detail);
    this.name = "EngineError";
    this.code = code;
  }
}

/**
 * @param {object} header
 * @param {Files} files
 */
export function pack(header, files) {
  const sizes = Object.entries(files).map(([name, content]) => [name, content.length]);
  const text = new TextEncoder().encode(JSON.stringify({ ...header, files: sizes }));
  const packet = joined([new Uint8Array(LENGTH_BYTES), text, ...Object.values(files)]);
  new DataView(packet.buffer).setUint32(0, text.length);
  return packet;
}

/**
 * The packet that `bytes` start with, or else how many bytes are needed to tell more.
 * @param {Uint8Array} bytes
 * @returns {Packet | number}
 */
export function unpack(bytes) {
  if (bytes.length < LENGTH_BYTES) return LENGTH_BYTES;
  const headerEnd = LENGTH_BYTES + new DataView(bytes.buffer, bytes.byteOffset).getUint32(0);
  if (bytes.length < headerEnd) return headerEnd;
  const header = JSON.parse(new TextDecoder().decode(bytes.subarray(LENGTH_BYTES, headerEnd)));
  /** @type {[string, number][]} */
  const sizes = header.files;
  const size = sizes.reduce((sum, [, length]) => sum + length, headerEnd);
  if (bytes.length < size) return size;
  let end = headerEnd;
  const files = sizes.map(([name, length]) => {
    end += length;
    return [name, bytes.slice(end - length, end)];
  });
  return { header, files: Object.fromEntries(files), size };
}

/** @param {Uint8Array[]} pieces */
export function joined(pieces) {
  const whole = new Uint8Array(pieces.reduce((sum, piece) => sum + piece.length, 0));
  let filled = 0;
  for (const piece of pieces) {
    whole.set(piece, filled);
    filled += piece.length;
  }
  return whole;
}

/**
 * @param {Uint8Array} bytes exactly one packet
 * @returns {Packet}
 */
export function whole(bytes) {
  const packet = unpack(bytes);
  if (typeof packet === "number") throw new EngineError("failure", "A packet is cut short");
  return packet;
}
