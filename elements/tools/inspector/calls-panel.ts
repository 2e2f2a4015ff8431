import { html, type TemplateResult } from 'lit';
import type { SceneNode } from '../../../src/scene/scene-node.js';
import { type Capture, causeOf, labelOf } from './capture.js';
import { callText } from './inspection/call-text.js';
import { type Choices, note } from './parts.js';
import type { Call } from './replay/recording.js';

/** The tag tree, beside the calls of the chosen tag and those inside it. */
export function callsPanel(
  choices: Choices,
  { setup, frame, names }: Capture,
  nodes: Map<SceneNode, number>,
  step: Call[] | undefined,
  current: Call | undefined,
): TemplateResult {
  const [source, sourceControl] = choices.select('Calls', [
    'that draw the picture',
    'that make its objects',
    'of the last step',
  ]);
  const all = [frame, setup.flat(), step ?? []][source];
  // The nodes out of which a tag is built count as that tag.
  const tags = [...nodes.keys()].filter((node) => node.element !== node.parent?.element);
  const tagOf = (call: Call): SceneNode => {
    let node = causeOf(call) ?? tags[0];
    while (node.element === node.parent?.element) node = node.parent;
    return node;
  };
  const counts = new Map<SceneNode, number>();
  for (const call of all) counts.set(tagOf(call), (counts.get(tagOf(call)) ?? 0) + 1);
  const chosen = tags[choices.get('tag', tags.length)];
  const isInside = (node?: SceneNode): boolean =>
    !!node && (node === chosen || isInside(node.parent));
  const calls = all.filter((call) => isInside(tagOf(call)));
  const [tagRows, tagPager] = choices.page('tags', tags.length);
  const [callRows, callPager] = choices.page('calls', calls.length);

  // The tree is one stop for Tab, and the arrows move within it.
  const tagRow = (i: number) =>
    html`<label
      class=${tags[i] === chosen ? 'tag chosen' : 'tag'}
      .style=${`padding-left: ${0.5 + nodes.get(tags[i])! * 0.8}rem`}
    >
      <input
        type="radio"
        name="tag"
        .checked=${tags[i] === chosen}
        @change=${() => choices.set('tag', i)}
      />
      <span>${labelOf(tags[i])}</span><small>${counts.get(tags[i])}</small></label
    >`;
  const callRow = (call: Call) => {
    const [, before, method, rest] = /^(.*?gl\.)(\w+)(.*)$/s.exec(callText(call, names))!;
    return html`<li aria-current=${call === current}>
      <span>${before}<b>${method}</b>${rest}</span><small>${labelOf(tagOf(call))}</small>
    </li>`;
  };
  const nothingToList =
    source === 2 && !step
      ? 'Press Step to see the calls that one real frame makes, simulations and uploads included.'
      : `${labelOf(chosen)} made none of these calls.`;
  return html`<div class="bar">${sourceControl}${tagPager}${callPager}</div>
    <div class="split">
      <div class="scroll code" role="radiogroup" aria-label="Tags, with how many calls each made">
        ${tagRows.map(tagRow)}
      </div>
      <div class="scroll" tabindex="0" role="group" aria-label="GL calls">
        ${
          calls.length
            ? html`<ol class="code">
                ${callRows.map((i) => callRow(calls[i]))}
              </ol>`
            : note(nothingToList)
        }
      </div>
    </div>`;
}
