/**
 * Finds the scenes: each file of bench/scenes/ exports one, and is loaded both here and in the page.
 *
 * @typedef {object} Scene
 * @property {string} title
 * @property {Record<string, Case>} cases Its sizes or variants. Other keys are the scene's own.
 * @property {(parameters: Case) => object} [input] Data for all contestants, made before timing.
 * @property {Record<string, Contestant>} contestants The first one's picture is the reference.
 * @property {Target[]} targets
 *
 * @typedef {object} Case
 * @property {number} framesPerTurn Frames that a contestant draws before the next has its turn.
 * @property {number} [setUps] How many fresh pages time the set-up; 1 by default, 5 at most.
 * @property {boolean} [measuresCpu] Adds turns that measure the main thread's CPU time.
 * @property {boolean} [needsGpu] Left out in software, where it would take many minutes.
 * @property {number} [meanDifference] For contestants that antialias differently: how far, of 255,
 *   their slightly blurred pictures may differ on average. Otherwise pixels must match.
 * @property {object} [link] The network during set-up: `download` and `upload` in bytes a second,
 *   and `latency` in milliseconds.
 * @property {string[]} [only] The contestants that take part; all by default.
 *
 * @typedef {object} Contestant
 * @property {string} [library] A name in page/libraries.js.
 * @property {Function} setUp Takes the case with its input, and the library. Ends in `start` of
 *   shared/raw.js or `startTags` of shared/tags.js.
 *
 * @typedef {object} Target
 * @property {string} claim
 * @property {Function} measure Takes `results(case, contestant)`, whose keys are the figures of
 *   report.js, and gives a number.
 * @property {number} [atMost]
 * @property {number} [atLeast]
 */
import { readdirSync } from 'node:fs';

const folder = new URL('../scenes/', import.meta.url);

/** The scenes, each with an entry for every chosen contestant of every chosen case. */
export async function chooseScenes(filters, only) {
  const scenes = [];
  for (const file of readdirSync(folder).filter((name) => name.endsWith('.js'))) {
    const scene = (await import(new URL(file, folder))).default;
    const sceneName = file.slice(0, -'.js'.length);
    const isChosen = ([caseName]) =>
      filters.length === 0 || filters.some((text) => `${sceneName}/${caseName}`.includes(text));
    const entries = Object.entries(scene.cases)
      .filter(isChosen)
      .flatMap(([caseName, parameters]) =>
        (parameters.only ?? Object.keys(scene.contestants))
          .filter((name) => only?.includes(name) ?? true)
          .map((name) => {
            const isOurs = scene.contestants[name].library === 'ours';
            return { sceneName, caseName, name, parameters, isOurs };
          }),
      );
    if (entries.length > 0) scenes.push({ ...scene, name: sceneName, entries });
  }
  return scenes;
}
