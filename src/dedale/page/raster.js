/** Makes a PNG of an SVG, where there is no Pillow to draw one. */

import { make } from "./dom.js";

/** @param {ArrayBuffer} svg @returns {Promise<Blob>} */
export async function asPng(svg) {
  const markup = encodeURIComponent(new TextDecoder().decode(svg));
  const picture = make("img", { src: `data:image/svg+xml,${markup}` });
  await picture.decode();
  const canvas = make("canvas", { width: picture.width, height: picture.height });
  canvas.getContext("2d")?.drawImage(picture, 0, 0, canvas.width, canvas.height);
  return new Promise((done, fail) => canvas.toBlob((png) => (png ? done(png) : fail(png))));
}
