/** The data that Python wrote into the page. */

/**
 * @typedef {object} Boot
 * @property {Record<string, Record<string, string>>} catalogues
 * @property {Record<string, Record<string, string>>} themes
 * @property {Record<string, Record<string, Record<string, import("./replay/rules.js").Rule[]>>>} rules
 * @property {string[]} searches
 * @property {string[]} basicSearches those that come first in the row, and have worksheets
 * @property {string[]} needingGoals
 * @property {string[]} informed the searches that take estimates
 * @property {{maxLetters: number, noteHeight: number, maxTidyEdges: number, shares: number[], sides: Record<string, number[]>, bends: Record<string, number[]>}} graphMeasures
 * @property {number} maxTableNodes
 * @property {Record<string, string> | null} notice on the file named on the command line
 * @property {string | null} address at which other computers reach the server, if they can
 * @property {{file: string, own: boolean, choice: import("./state/run.js").Choice} | null} watching a learner's program
 * @property {{editor: string, packs: string[][], numpy: string[], frame: string, hash: string}} python see site/assets.py. The page of `dedale watch` has no editor, and is not given it
 * @property {{firstRuns: [object, string][], serviceWorker: string} | undefined} site where there is no server
 * @property {import("./state/exercises.js").Ours[]} exercises
 * @property {import("./state/exercises.js").Setting[]} published a teacher's exercises, on their own site
 * @property {Record<string, string>} firstPrograms by language
 * @property {string[]} templates
 * @property {Record<string, {usual: Record<string, string>, hasStates: boolean}>} puzzles
 * @property {string[]} formats
 * @property {string[]} kinds
 * @property {Record<string, import("./maze.js").PlainMaze>} examples
 * @property {Record<string, import("./graph.js").PlainGraph>} graphExamples
 * @property {Record<string, Record<string, Record<string, import("./state/lesson.js").Lesson>>>} lessons by kind of world, language and search
 * @property {Record<string, Record<string, Record<string, import("./state/lesson.js").Demonstration>>>} demonstrations by kind of world, search and claim
 * @property {{side: number, fileMegabytes: number, vertices: number, name: number}} limits
 * @property {{packed: string, step: number, stepSize: "cell" | "line", title: string | null, theme: string, picture: import("./state/tree.js").Picture | null}} film in an exported file, in place of the editor's data
 * @property {string | null} language the one asked for on the command line
 * @property {{kind: import("./drawing.js").Kind, searches: string[], puzzle: {puzzle: string}, grid: {maze: import("./maze.js").PlainMaze}, graph: {graph: import("./graph.js").PlainGraph}}} opening each drawing has its settings too
 */

/** @type {Boot} */
export const boot = JSON.parse(document.getElementById("boot")?.textContent ?? "");
