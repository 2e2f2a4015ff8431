import { canvasTag, clearTag, mount, programTag, startTags } from '../shared/tags.js';
import { ratio } from '../shared/targets.js';
import { corners, drawTag, randomTriangles, shaders } from '../shared/triangles.js';

const buffer = `<vertex-buffer name="position">${corners.join(' ')}</vertex-buffer>`;
const parameters = { offset: ['attr(offset)'], tint: ['attr(tint)'] };
const useTag = ({ offset, tint }) =>
  `<small-triangle offset="${offset.join(' ')}" tint="${tint.join(' ')}"></small-triangle>`;

/** One triangle's markup: a draw under a program that all share, or a whole program of its own. */
const bodyOf = (triangle, isWhole) =>
  isWhole ? programTag(shaders, buffer + drawTag(triangle)) : drawTag(triangle);

/** Moves every tenth triangle on each frame. */
function startMoving({ triangles, isWhole }, definitions, markup, selector, key) {
  const scene = clearTag + (isWhole ? markup : programTag(shaders, buffer + markup));
  const [canvas] = mount(definitions + canvasTag(scene));
  const elements = canvas.querySelectorAll(selector);
  const offset = [0, 0];
  return startTags([canvas], (frame) => {
    for (let i = 0; i < elements.length; i += 10) {
      offset[0] = triangles[i].offset[0] + (frame % 16) / 256;
      offset[1] = triangles[i].offset[1];
      elements[i][key] = offset;
    }
    canvas.draw();
  });
}

const contestants = {
  'written out': {
    library: 'ours',
    setUp(input) {
      const markup = input.triangles.map((each) => bodyOf(each, input.isWhole)).join('');
      return startMoving(input, '', markup, '[name=offset]', 'value');
    },
  },
  modules: {
    library: 'ours',
    setUp(input) {
      const template = `<template>${bodyOf(parameters, input.isWhole)}</template>`;
      const definition = `<shader-module name="small-triangle">${template}</shader-module>`;
      const markup = input.triangles.map(useTag).join('');
      return startMoving(input, definition, markup, 'small-triangle', 'offset');
    },
  },
};

const cases = {
  draws: { count: 5000, isWhole: false, framesPerTurn: 4, setUps: 3 },
  programs: { count: 500, isWhole: true, framesPerTurn: 4, setUps: 3 },
};

export default {
  title: 'Many uses of a module, against the same markup written out',
  cases,
  input: ({ count }) => ({ triangles: randomTriangles(count) }),
  contestants,
  targets: Object.keys(cases).flatMap((name) =>
    [
      ['setUp', 'set-up', 1.5],
      ['frame', 'whole frame', 1.1],
    ].map(([figure, words, atMost]) => ({
      claim: `${name}: ${words}, modules ÷ written out`,
      measure: ratio(name, figure, 'modules', 'written out'),
      atMost,
    })),
  ),
};
