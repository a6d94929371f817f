/** The editor's shortcuts, beside the player's. */

import { boot } from "../boot.js";
import { PLAYER_SHORTCUTS } from "../shortcuts.js";
import { placeEnd } from "./brush.js";
import { openDialog } from "./dialogs.js";
import { remember } from "./history.js";
import { setup } from "./setup.js";

/**
 * @param {import("../board/stage.js").Stage} stage
 * @param {() => void} goToBoard
 * @returns {import("../shortcuts.js").Shortcuts}
 */
export function editorShortcuts(stage, goToBoard) {
  /** @param {"start" | "goal"} end */
  const put = (end) => () => {
    const before = setup.value;
    placeEnd(end, stage.pointed);
    remember(before);
  };
  const searches = Object.fromEntries(
    boot.searches.map((search, i) => [`Digit${i + 1}`, `#search-${search}`]),
  );
  return {
    ...PLAYER_SHORTCUTS,
    ...(boot.watching ? {} : { searches }),
    board: { g: goToBoard },
    move: {}, // these three are board/keyboard.js's
    press: {},
    draw: {},
    put: { s: put("start"), e: put("goal") },
    tools: {
      w: "#tools [value=wall]",
      ...(boot.watching ? {} : { m: "#tools [value=mud]" }),
      x: "#tools [value=eraser]",
    },
    undo: { "ctrl+z": "#undo", "ctrl+y": "#redo", "ctrl+shift+z": "#redo" },
    help: { "?": () => openDialog("shortcuts-dialog") },
  };
}
