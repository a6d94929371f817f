/** Starts the page: a player, and an editor that feeds it. */

import { listenToPointer } from "./board/pointer.js";
import { beginStroke } from "./editor/brush.js";
import { rerunOnEdits } from "./editor/rerun.js";
import { setup } from "./editor/setup.js";
import { listenToToolbars } from "./editor/toolbar.js";
import { Player } from "./player.js";

export const player = new Player(setup.value.maze, setup.value.searches);
const { clock, stage } = player;

player.hint.set("hint.draw");
listenToToolbars(clock);
listenToPointer(stage, (point) => beginStroke(point, stage.view));
rerunOnEdits(player);
