import { html, nothing, type TemplateResult } from 'lit';
import { type Capture, causeOf, labelOf } from './capture.js';
import { callText } from './inspection/call-text.js';
import { HEAT, overdrawOf, pictureOf, wireframeOf } from './inspection/pictures.js';
import { type Choices, picture, valueOf } from './parts.js';
import { Player, type View } from './replay/player.js';
import { type Call, paints } from './replay/recording.js';

const VIEWS: View[] = ['picture', 'wireframe', 'overdraw'];

/** A page holds few contexts, so all inspectors take turns with one. */
let player: Player | undefined;

export function releasePlayer(shot?: Capture): void {
  if (player?.recording !== shot) return;
  player?.release();
  player = undefined;
}

interface Shown {
  image: ImageData;
  remark: string;
}

function replay(shot: Capture, index: number, view: View): Shown {
  if (player?.recording !== shot || player.lost) {
    player?.release();
    player = new Player(shot);
  }
  const plain = player.play(index);
  const surface = shot.names.get(player.surfaceOf(index));
  const where = surface ? `Drawn to ${surface}. ` : '';
  const { format } = plain;
  const blends =
    !format || (format.base === 'float' && !format.depth && !format.name.endsWith('32f'));
  if (view === 'picture') return { image: pictureOf(plain), remark: where };
  if (!blends)
    return {
      image: pictureOf(plain),
      remark: `${where}There is no ${view} view of ${format.name}.`,
    };
  const marked = player.play(index, view);
  if (view === 'wireframe') return { image: wireframeOf(marked, pictureOf(plain)), remark: where };
  const { image, mean } = overdrawOf(marked);
  return { image, remark: `${where}${mean.toFixed(2)} fragments a pixel on average.` };
}

/** The picture after each draw, clear and blit of a captured frame. */
export class Scrubber {
  /** The call that the picture comes after. */
  current?: Call;
  private last?: Shown & { shot: Capture; index: number; view: View };

  constructor(private readonly choices: Choices) {}

  private show(shot: Capture, index: number, view: View, isEnd: boolean): Shown {
    const { last } = this;
    if (last?.shot === shot && last.index === index && last.view === view) return last;
    let shown = { image: shot.picture, remark: '' };
    try {
      if (index >= 0 && (!isEnd || view !== 'picture')) shown = replay(shot, index, view);
    } catch (error) {
      shown.remark = `This is the whole frame. ${(error as Error).message}`;
    }
    this.last = { ...shown, shot, index, view };
    return shown;
  }

  render(shot: Capture): TemplateResult {
    const { choices } = this;
    const stops = shot.frame.flatMap((call, index) => (paints(call) ? [index] : []));
    // Counted from the end, so that the whole picture stays whole when the scene grows.
    const stop = stops.length - choices.get('undone', stops.length);
    const index = stops[stop - 1] ?? -1;
    const call = (this.current = shot.frame[index] as Call | undefined);
    const [chosen, viewControl] = choices.select('View', VIEWS);
    const view = VIEWS[chosen];
    const { image, remark } = this.show(shot, index, view, stop === stops.length);
    const place = `${stop} of ${stops.length}${call?.cause ? `: ${labelOf(causeOf(call)!)}` : ''}`;
    const legend = HEAT.map(
      (color, i) =>
        html`<span
          ><i .style=${`background: rgb(${color.join(' ')})`}></i
          >${i}${i === HEAT.length - 1 ? '+' : ''}</span
        >`,
    );
    return html`<div class="scrubber">
      <div class="stage">
        ${picture(`The ${view} after command ${place}`, [image], () => image)}
      </div>
      <div class="beside">
        ${viewControl}
        <label
          >After
          <input
            type="range"
            min="1"
            max=${stops.length}
            aria-valuetext=${place}
            .value=${String(stop)}
            @input=${(event: Event) => choices.set('undone', stops.length - Number(valueOf(event)))}
        /></label>
        <p class="code">${place}<br /><small>${call && callText(call, shot.names)}</small></p>
        ${view === 'overdraw' ? html`<p class="legend">${legend}</p>` : nothing}
        <p><small>${remark}</small></p>
      </div>
    </div>`;
  }
}
