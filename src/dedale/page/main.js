/** Starts the page. Each view ties itself to the state as it is imported. */

import { batch } from "@preact/signals-core";
import { keepAddress } from "./actions/address.js";
import { keepReviewing } from "./actions/authoring.js";
import { keepScore } from "./actions/game.js";
import { pending } from "./actions/latest.js";
import { keepLines } from "./actions/lines.js";
import { notify, report } from "./actions/notice.js";
import { keepOffers } from "./actions/program.js";
import { keepPuzzle } from "./actions/puzzle.js";
import { keepRunning, running } from "./actions/runs.js";
import { keepTab } from "./actions/tab.js";
import { followFile, restoreChoice } from "./actions/watching.js";
import { stage } from "./board/stage.js";
import { boot } from "./boot.js";
import * as engine from "./engine.js";
import { translated } from "./language.js";
import { follow } from "./python/courses.js";
import { askHost, started } from "./python/host.js";
import { afterFirstScreen, keepForOffline } from "./python/site.js";
import * as state from "./state/all.js";
import "./views/dialogs.js";
import "./views/preferences.js";
import { aria } from "./views/bind.js";
import { hint, idle } from "./views/board.js";
import "./views/choices.js";
import "./views/code/desk.js";
import { fetchEditor } from "./views/code/editor.js";
import "./views/code/origin.js";
import "./views/code/playing.js";
import "./views/code/programs.js";
import "./views/code/verdict.js";
import { showEmbedded } from "./views/embedded.js";
import "./views/exercises/authoring.js";
import "./views/exercises/list.js";
import "./views/code/statement.js";
import "./views/exercises/classCheck.js";
import "./views/exports.js";
import "./views/files.js";
import "./views/game.js";
import "./views/generator.js";
import "./views/graph/estimates.js";
import "./views/graph/text.js";
import "./views/keys.js";
import "./views/lessons.js";
import { startPlayer } from "./views/player.js";
import "./views/print.js";
import "./views/puzzle/hand.js";
import "./views/puzzle/settings.js";
import "./views/puzzle/sudoku.js";
import "./views/searches.js";
import "./views/share.js";
import "./views/spaces.js";
import "./views/toolbar.js";
import { pane } from "./views/tree/pane.js";

if (boot.watching) restoreChoice();
await (state.isEmbedded ? showEmbedded() : keepAddress(batch(keepTab)));
const { notice } = boot;
if (notice && !location.hash) notify(() => translated(notice), "read");
keepPuzzle();
keepRunning();
aria("main", "busy", () => running.isBusy.value); // not before, or it would pass for ready
keepLines();
keepScore();
keepOffers();
keepReviewing();
startPlayer(hint, idle);
if (boot.watching) followFile();
// The site takes in all its files now, since the network or the release may be gone later.
if (boot.site && !state.isEmbedded)
  afterFirstScreen().then(started).then(fetchEditor).then(keepForOffline, report);

// For whoever looks inside from the browser's console, as the tests do.
const python = { askHost, follow };
Object.assign(window, { dedale: { batch, boot, engine, pane, pending, python, stage, state } });
