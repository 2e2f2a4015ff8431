import { canvasTag, clearTag, mount, startTags } from '../shared/tags.js';

const ours = {
  library: 'ours',
  setUp({ count }) {
    const others = Array.from(
      { length: count },
      (_, i) => `<named-value id="v${i}" value="calc(rest + ${i})"></named-value>`,
    );
    const [canvas] = mount(
      '<input id="moved" type="range" value="0"><input id="rest" type="range" value="0">' +
        canvasTag(`${clearTag}${others.join('')}
          <sdf-shape fill="white"><sdf-circle x="calc(moved + v200)" y="256" radius="40"></sdf-circle></sdf-shape>`),
    );
    const slider = document.getElementById('moved');
    return startTags([canvas], (frame) => {
      slider.value = frame % 100;
      slider.dispatchEvent(new Event('input', { bubbles: true }));
      canvas.draw();
    });
  },
};

export default {
  title: 'One slider moves, among expressions that do not depend on it',
  cases: {
    500: { count: 500, framesPerTurn: 50 },
    '50k': { count: 50_000, framesPerTurn: 50 },
  },
  contestants: { ours },
  targets: [
    {
      claim: 'script, 50,000 expressions ÷ 500',
      measure: (results) => results('50k', 'ours').script / results('500', 'ours').script,
      atMost: 1.5,
    },
  ],
};
