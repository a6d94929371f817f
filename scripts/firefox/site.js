/** Does a whole exercise on the site, under a sub-path of a plain file server. Its argument is Python. */

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import axe from "axe-core";
import { says, withFirefox } from "./browser.js";

const python = process.argv[2];
const SOLUTION = `def breadth_first(graph, start):
    order = [start]
    queue = [start]
    while queue:
        for near in graph[queue.pop(0)]:
            if near not in order:
                order.append(near)
                queue.append(near)
    return order`;

async function write(page, source) {
  await page.focus("#editor .cm-content");
  await page.keyboard.down("Control");
  await page.keyboard.press("a");
  await page.keyboard.up("Control");
  await page.evaluate((text) => document.execCommand("insertText", false, text), source);
}

async function check(page, source, kind) {
  await write(page, source);
  await page.click("#check");
  await page.waitForSelector(`#desk[aria-busy=false] #verdict[data-kind=${kind}]`);
  await page.waitForSelector("main[aria-busy=false]");
}

async function faults(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => globalThis.axe.run({ iframes: false }));
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}

async function doExercise(visit, address) {
  const page = await visit(`${address}nsi/dedale/`);
  await page.click("#spaces [value=exercises]");
  assert.deepEqual(await faults(page), []);
  await page.click(".card[value=breadth_first]");
  await page.waitForSelector("#editor .cm-content[contenteditable=true]");
  await page.click("#hint");
  await check(page, SOLUTION.replace("pop(0)", "pop()"), "wrong");
  assert.deepEqual(await faults(page), []);

  await write(page, SOLUTION);
  await page.click("#run");
  await page.waitForSelector("#desk[aria-busy=false]");
  await page.waitForSelector("main[aria-busy=false]");
  await page.click("#last");
  await says(page, "#sentence", "That is right");
  await check(page, SOLUTION, "right");
  assert.deepEqual(await faults(page), []);

  await page.click("#spaces [value=exercises]");
  await says(page, "#exercises-progress", "1 of 21 passed");
  return "does an exercise on the site, and axe finds nothing";
}

const root = mkdtempSync(join(tmpdir(), "dedale-"));
try {
  execFileSync(python, ["-m", "dedale", "site", join(root, "nsi", "dedale"), "--lang", "en"]);
  const serve = ["-u", "-m", "http.server", "0", "--bind", "127.0.0.1", "--directory", root];
  await withFirefox([python, ...serve], doExercise);
} finally {
  rmSync(root, { recursive: true });
}
