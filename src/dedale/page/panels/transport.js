/** The controls of the clock: the buttons, the scrubber, the step size and the speed. */

import { back, first, forward, goToStep, last, playOrPause } from "../actions/playback.js";
import { byId, on, onClick, setAria, setText } from "../dom.js";
import { hasSentence, say } from "../language.js";
import { goesByTree } from "../replay/stops.js";
import { hasSteps } from "../replay/trace.js";
import { clock, hasSubtrees, SPEEDS } from "../state/clock.js";
import { select } from "../views/bind.js";

const scrubber = byId("scrubber", HTMLInputElement);
const stepSize = byId("step-size", HTMLSelectElement);

for (const [id, move] of Object.entries({ first, back, forward, last })) onClick(id, move);
onClick("play", playOrPause);
on(scrubber, "input", () => goToStep(scrubber.valueAsNumber));
on(stepSize, "change", () =>
  clock.chooseStepSize(/** @type {import("../replay/stops.js").StepSize} */ (stepSize.value)),
);
select(
  "speed",
  () => SPEEDS.map((factor) => [String(factor), say("page.times", { factor })]),
  () => clock.speed.value,
  (factor) => {
    clock.speed.value = Number(factor);
  },
);

/** @param {string[]} searches */
export function showTransport(searches) {
  const { step, lastStep } = clock;
  const atRest = clock.finished ? "page.replay" : "page.play";
  setText(byId("play"), say(clock.playing.value ? "page.pause" : atRest));
  Object.assign(scrubber, { max: String(lastStep), value: String(step) });
  setAria(scrubber, "valuetext", say("page.step_of", { step, last: lastStep }));
  setText(byId("step"), String(step));
  byId("step").style.minWidth = `${String(lastStep).length}ch`;
  scrubber.style.setProperty("--share", String(lastStep ? step / lastStep : 0));
  stepSize.disabled = searches.length > 1 || clock.held.value;
  const trace = clock.cursors.at(0)?.trace;
  /** @type {Record<string, boolean>} */
  const lacking = {
    cell: Boolean(trace && !hasSteps(trace)),
    event: Boolean(trace?.lined),
    subtree: !(trace && hasSubtrees(trace)),
  };
  for (const option of stepSize.options)
    option.hidden = option.disabled = Boolean(lacking[option.value]);
  const chosen = lacking[clock.chosenStepSize.value] ? clock.stepSize : clock.chosenStepSize.value;
  const value = stepSize.disabled ? "cell" : chosen;
  if (stepSize.value !== value) stepSize.value = value;
  const kind = trace && goesByTree(trace, "cell") && trace.tree?.plain.kind;
  setText(byId("by-cell"), say(kind ? `tree_${kind}.step` : "page.by_cell"));
  const own = `${searches[0]}.by_event`;
  setText(byId("by-event"), say(hasSentence(own) ? own : "program.by_event"));
}
