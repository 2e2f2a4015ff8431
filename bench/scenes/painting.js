import { canvasSize } from '../shared/raw.js';
import { canvasTag, mount, startTags } from '../shared/tags.js';

const samplesPerFrame = 8;

/** A scribble whose samples are about four pixels apart. */
const placeAt = (sample) =>
  [Math.sin(sample / 61), Math.sin(sample / 83)].map((wave) => canvasSize * (0.5 + 0.45 * wave));

const ours = {
  library: 'ours',
  setUp({ earlier }) {
    const [canvas] = mount(
      canvasTag('<paint-surface radius="3" color="#0369a120"></paint-surface>'),
    );
    if (earlier)
      canvas.firstChild.stroke(Array.from({ length: earlier }, (_, sample) => placeAt(sample)));
    let sample = 0;
    function point(type) {
      const [clientX, clientY] = placeAt(sample++);
      canvas.dispatchEvent(new PointerEvent(type, { clientX, clientY, buttons: 1 }));
    }
    canvas.draw();
    point('pointerdown');
    return startTags([canvas], () => {
      for (let i = 0; i < samplesPerFrame; i++) point('pointermove');
      canvas.draw();
    });
  },
};

export default {
  title: 'Painting eight samples a frame: on an empty surface, and after 100,000',
  cases: {
    first: { earlier: 0, framesPerTurn: 20 },
    later: { earlier: 100_000, framesPerTurn: 20 },
  },
  contestants: { ours },
  targets: [
    {
      claim: 'whole frame, after 100,000 samples ÷ at first',
      measure: (results) => results('later', 'ours').frame / results('first', 'ours').frame,
      atMost: 1.1,
    },
  ],
};
