// Draws a teacher's picture for Python, which has no picture library in the browser.

import { pack } from "./packets.js";

/** @import {Packet} from "./packets.js" */

/**
 * Answers with the picture's own size and, scaled down to `side`, its pixels and a PNG of them.
 * A picture that cannot be drawn gets a size alone, or nothing.
 * @param {Packet} asked
 */
export async function drawPicture({ header, files }) {
  const { key, type, side, mostPixels } = header.picture;
  const address = URL.createObjectURL(new Blob([/** @type {BlobPart} */ (files.file)], { type }));
  try {
    // In an image, an SVG runs no script and loads nothing.
    const image = new Image();
    await new Promise((resolve, reject) => {
      image.onload = resolve;
      image.onerror = reject;
      image.src = address;
    });
    const pixels = image.naturalWidth * image.naturalHeight;
    if (pixels > mostPixels) return pack({ key, pixels }, {});
    await image.decode();
    const scale = Math.min(1, side / Math.max(image.naturalWidth, image.naturalHeight));
    const width = Math.max(1, Math.round(image.naturalWidth * scale));
    const height = Math.max(1, Math.round(image.naturalHeight * scale));
    return pack({ key, pixels, width, height }, await painted(image, width, height));
  } catch {
    return pack({ key, pixels: 0 }, {});
  } finally {
    URL.revokeObjectURL(address);
  }
}

/**
 * @param {HTMLImageElement} image
 * @param {number} width
 * @param {number} height
 */
async function painted(image, width, height) {
  const canvas = new OffscreenCanvas(width, height);
  const context = /** @type {OffscreenCanvasRenderingContext2D} */ (
    canvas.getContext("2d", { willReadFrequently: true })
  );
  context.imageSmoothingQuality = "high";
  context.drawImage(image, 0, 0, width, height);
  const rgba = new Uint8Array(context.getImageData(0, 0, width, height).data.buffer);
  const png = new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer());
  return { rgba, png };
}
