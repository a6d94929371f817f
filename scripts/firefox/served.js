/** Draws, plays and shares on the served page. Its argument is Python. */

import assert from "node:assert/strict";
import { says, withFirefox } from "./browser.js";

/** Where a cell is in the window, and the colour painted near its corner. */
function lookAt(page, row, col) {
  return page.evaluate(
    async (row, col) => {
      await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
      const {
        view,
        boards: [{ canvas }],
      } = globalThis.dedale.stage;
      const [x, y] = [view.x + (col + 0.17) * view.pitch, view.y + (row + 0.7) * view.pitch];
      const { left, top } = canvas.getBoundingClientRect();
      const colour = [...canvas.getContext("2d").getImageData(x, y, 1, 1).data].slice(0, 3);
      return { x: left + x, y: top + y, colour };
    },
    row,
    col,
  );
}

async function drawAndShare(visit, address) {
  const page = await visit(address);
  const { x, y } = await lookAt(page, 4, 3);
  await page.mouse.click(x, y);
  assert.deepEqual((await lookAt(page, 4, 3)).colour, [0x33, 0x40, 0x5a]);

  await page.select("#speed", "16");
  await page.click("#play");
  await says(page, "#sentence", "No path. 18 cells visited");
  assert.deepEqual((await lookAt(page, 0, 3)).colour, [0x27, 0xd1, 0x7c]);

  await page.click("#share");
  await says(page, "#share-status", "Link copied.");
  const other = await visit(await page.$eval("#share-link", (field) => field.value));
  await says(other, "#sentence", "No path. 18 cells visited");

  await other.click("#worlds [value=graph]");
  await says(other, "#sentence", "set out from A");
  await other.click("#last");
  await says(other, "#visits", "A, B, C, D, E, F, G");
  return "draws, plays and shares";
}

const serve = ["-m", "dedale", "serve", "corridor", "--no-browser", "--port", "0", "--lang", "en"];
await withFirefox([process.argv[2], ...serve], drawAndShare);
