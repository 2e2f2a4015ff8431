import { createPixiRenderer } from '../shared/pixi.js';
import { seededNumbers } from '../shared/random.js';
import { canvasSize, start } from '../shared/raw.js';
import { createPainter, palette, swayed } from '../shared/swaying.js';
import { canvasTag, clearTag, mount, startTags } from '../shared/tags.js';
import { ratio } from '../shared/targets.js';

const [fontSize, fontFamily] = [14, 'sans-serif'];
const font = `${fontSize}px ${fontFamily}`;

const ours = {
  library: 'ours',
  setUp({ labels }) {
    const tags = labels.map(
      ({ text, fill }) => `<text-label font="${font}" fill="${fill}">${text}</text-label>`,
    );
    const [canvas] = mount(canvasTag(clearTag + tags.join('')));
    const elements = [...canvas.querySelectorAll('text-label')];
    swayed(labels, elements, 0);
    return startTags([canvas], (frame) => {
      swayed(labels, elements, frame);
      canvas.draw();
    });
  },
};

/** `BitmapText` shares one atlas, where `Text` would make a texture for each label. */
const pixi = {
  library: 'pixi',
  async setUp({ labels }, PIXI) {
    const renderer = await createPixiRenderer(PIXI);
    // One texture is all that it needs, and makes its shader shorter.
    renderer.limits.maxBatchableTextures = 1;
    const stage = new PIXI.Container();
    const style = { fontSize, fontFamily, fill: 'white' };
    PIXI.BitmapFont.install({ name: 'labels', style, chars: PIXI.BitmapFontManager.ASCII });
    const shared = new PIXI.TextStyle({ ...style, fontFamily: 'labels' });
    const { ascent } = PIXI.CanvasTextMetrics.measureFont(font);
    for (const { text, fill: tint } of labels)
      stage.addChild(new PIXI.BitmapText({ text, style: shared, tint }));
    // PixiJS places text by its top.
    stage.y = -ascent;
    return start([renderer.canvas], (frame) => {
      swayed(labels, stage.children, frame);
      renderer.render(stage);
    });
  },
};

const canvas2d = {
  setUp({ labels }) {
    const { context, clear } = createPainter();
    const places = labels.map(({ x, y }) => ({ x, y }));
    context.font = font;
    return start([context.canvas], (frame) => {
      swayed(labels, places, frame);
      clear();
      labels.forEach(({ text, fill }, i) => {
        context.fillStyle = fill;
        context.fillText(text, places[i].x, places[i].y);
      });
    });
  },
};

export default {
  title: 'Labels, all moving',
  cases: { '2k': { count: 2000, framesPerTurn: 2, meanDifference: 15 } },
  input({ count }) {
    const numbers = seededNumbers();
    const labels = Array.from({ length: count }, (_, i) => {
      const [x, y] = numbers(2, -20, canvasSize);
      return { x, y, text: `Node ${i}`, fill: palette[i % palette.length] };
    });
    return { labels };
  },
  contestants: { canvas2d, pixi, ours },
  targets: [
    {
      claim: '2k: whole frame, PixiJS ÷ ours',
      measure: ratio('2k', 'frame', 'pixi', 'ours'),
      atLeast: 1,
    },
  ],
};
