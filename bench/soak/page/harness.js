// What bench/soak/main.js calls in the page.
import { loadScript } from '../../page/libraries.js';
import { seedDice } from './dice.js';
import { editAtRandom, mends } from './edits.js';
import { forgetFiles } from './files.js';
import { loadExamples } from './fragments.js';
import { countGl, liveContexts } from './live-gl.js';
import { canvases, isResident, restore, sections, setStage } from './stage.js';
import { attributesOf, loadVocabulary } from './vocabulary.js';

const EDITS_PER_FRAME = 20;
const MOST_FAULTS = 20;

const edits = {};
const editedTags = new Set();
/** What the script did wrong, apart from memory. */
const faults = new Set();
const noteFault = (text) => faults.size < MOST_FAULTS && faults.add(text.replace(/\d+/g, '#'));

// A console that is being watched keeps the elements that diagnostics name.
console.error = console.warn = () => {};
addEventListener('diagnostic', ({ detail }) => {
  if (detail.code === 'internal') noteFault(detail.message);
});

const nextFrame = () => new Promise(requestAnimationFrame);

async function settle() {
  await Promise.all(canvases().map((canvas) => canvas.updateComplete));
  await nextFrame();
  await new Promise((resolve) => setTimeout(resolve));
}

window.harness = {
  settle,

  /** Returns the renderer's name. */
  async load(seed) {
    seedDice(seed);
    await loadScript('/shader-elements.js');
    await loadVocabulary();
    await loadExamples(attributesOf.keys());
    setStage();
    await settle();
    const [gl] = liveContexts();
    if (!gl) throw new Error('This browser has no WebGL2. Check CHROME_FLAGS.');
    return gl.getParameter(gl.getExtension('WEBGL_debug_renderer_info').UNMASKED_RENDERER_WEBGL);
  },

  async edit(count) {
    for (let done = 1; done <= count; done++) {
      const [kind, tag] = await editAtRandom();
      edits[kind] = (edits[kind] ?? 0) + 1;
      if (attributesOf.has(tag)) editedTags.add(tag);
      if (done % EDITS_PER_FRAME === 0) await nextFrame();
    }
  },

  async returnToFixedScene() {
    mends.length = 0;
    for (const section of sections()) {
      if (isResident(section)) restore(section);
      else section.remove();
    }
    for (const camera of document.querySelectorAll('camera-2d')) camera.reset();
    await settle();
    // This waits for a context that was lost.
    await Promise.all(canvases().map((canvas) => canvas.toImageData()));
    for (const { diagnostics } of canvases())
      for (const { severity, message } of diagnostics)
        if (severity === 'error') noteFault(`the fixed scene reports ${message}`);
    forgetFiles();
    return countGl();
  },

  summary: () => ({ edits, tags: editedTags.size, faults: [...faults] }),
};
