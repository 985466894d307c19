// Draws a teacher's picture for Python, which has no picture library in the browser.

import { pack } from "./packets.js";

/** @import {Files, Packet} from "./packets.js" */

/**
 * Answers with the picture's own size and, scaled down to each of `sides`, its pixels, a PNG and a JPEG.
 * A picture that cannot be drawn gets a size alone, or nothing.
 * @param {Packet} asked
 */
export async function drawPicture({ header, files }) {
  const { key, type, sides, quality, mostPixels } = header.picture;
  const address = URL.createObjectURL(new Blob([/** @type {BlobPart} */ (files.file)], { type }));
  try {
    // In an image, an SVG runs no script and loads nothing.
    const image = new Image();
    await new Promise((resolve, reject) => {
      image.onload = resolve;
      image.onerror = reject;
      image.src = address;
    });
    const pixels = image.width * image.height;
    if (pixels > mostPixels) return pack({ key, pixels }, {});
    await image.decode();
    const largest = shrunk(image, Math.max(...sides));
    /** @type {Record<number, number[]>} */
    const sizes = {};
    /** @type {Files} */
    const drawn = {};
    for (const side of sides) {
      const canvas = shrunk(largest, side);
      sizes[side] = [canvas.width, canvas.height];
      const { data } = contextOf(canvas).getImageData(0, 0, canvas.width, canvas.height);
      drawn[`${side}.rgba`] = new Uint8Array(data.buffer);
      for (const format of ["png", "jpeg"]) {
        const blob = await canvas.convertToBlob({ type: `image/${format}`, quality: quality / 100 });
        drawn[`${side}.${format}`] = new Uint8Array(await blob.arrayBuffer());
      }
    }
    return pack({ key, pixels, sizes }, drawn);
  } catch {
    return pack({ key, pixels: 0 }, {});
  } finally {
    URL.revokeObjectURL(address);
  }
}

/**
 * No wider or higher than `side`, and by half at most in one step: in a longer one, Firefox and WebKit skip pixels,
 * and thin lines with them.
 * @param {HTMLImageElement | OffscreenCanvas} source
 * @param {number} side
 * @returns {OffscreenCanvas}
 */
function shrunk(source, side) {
  const wanted = Math.min(1, side / Math.max(source.width, source.height));
  const scale = Math.max(wanted, 0.5);
  const [width, height] = [source.width, source.height].map((length) => Math.max(1, Math.round(length * scale)));
  const canvas = new OffscreenCanvas(width, height);
  const context = contextOf(canvas);
  context.imageSmoothingQuality = "high";
  context.drawImage(source, 0, 0, width, height);
  return scale === wanted ? canvas : shrunk(canvas, side);
}

/** @param {OffscreenCanvas} canvas */
function contextOf(canvas) {
  return /** @type {OffscreenCanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));
}
