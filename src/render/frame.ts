import { key } from '../compile/env.js';
import type { Mistake } from '../diagnostics/mistake.js';
import { clearColor, clearDepthStencil } from '../gl/commands.js';
import type { Device } from '../gl/device.js';
import { NO_STATE, type StateValue } from '../gl/fixed-state.js';
import type { Framebuffer } from '../gl/framebuffer.js';
import type { Scene } from '../scene/scene.js';
import { tick } from '../scene/ticks.js';
import type { TextureFormat } from '../values/texture-formats.js';
import type { DrawSetup } from './draws/draw-setup.js';

/** What commands draw to: the canvas, or the targets of a pass. Its size is only known in a frame. */
export interface Surface {
  readonly isCanvas: boolean;
  readonly colors: readonly TextureFormat[];
  readonly depth: boolean;
  readonly stencil: boolean;
  /** Not known for the canvas. */
  readonly depthFormat?: TextureFormat;
  readonly multisampled: boolean;
  readonly width: number;
  readonly height: number;
  /** It counts in its own pixels. Any other surface stands for the whole canvas. */
  readonly hasOwnSize?: boolean;
  readonly framebuffer: Framebuffer;
  /** Lets the rest of the present run read what has been drawn so far. */
  publish?(frame: Frame): void;
}

/** Under this key, what commands draw to. */
export const SURFACE = key<Surface>('context', 'surface');

export const allColors = ({ colors }: Surface): number => (1 << colors.length) - 1;

/** The count and the timing of the runs of a pass, or of the canvas's frames. */
export class Run {
  /** Runs since the start, and rounds of `repeat` within this one. */
  count = 0;
  iteration = 0;
  /** Seconds that this run stands for. */
  delta = 0;
  /** It is a `loop` or runs once, or is inside such a pass, so no edit or resize can run it. */
  isHeld = false;
  /** Its last run was shown a past state of an input, such as a missed click, so it must run again. */
  lagsInput = false;
}

const TRANSPARENT = [0, 0, 0, 0];

/** What the commands of a scene share while they run. One object serves every frame. */
export class Frame {
  /** Differs for each frame. */
  id = 0;
  /** Differs whenever the surface or the run does. */
  epoch = 0;
  run: Run;
  /** What the device is set up to draw, if nothing has disturbed it since. */
  setup: DrawSetup | undefined = undefined;
  /** @internal */
  discarding = false;
  /** How many passes are running around the present command. */
  depth = 0;
  faults: Mistake[] = [];

  constructor(
    readonly scene: Scene,
    readonly device: Device,
    public surface: Surface,
  ) {
    this.run = scene.run;
  }

  moveTo(surface: Surface, run: Run): void {
    this.surface = surface;
    this.run = run;
    this.epoch = tick();
    this.setup = undefined;
  }

  /** Binds the surface, for drawing to the colour targets in `mask` under `state`. */
  useSurface(mask: number, state: readonly StateValue[] = NO_STATE, forDraw = false): void {
    const { surface, device } = this;
    this.setup = undefined;
    surface.framebuffer.drawTo(mask);
    device.fixedState.apply(state, surface.width, surface.height, forDraw);
    device.fixedState.discard(this.discarding);
  }

  /** Gives the surface its starting contents, except in the colour targets that `covered` names. */
  clear(covered: number, depthAndStencil: boolean): void {
    const { surface, device } = this;
    const mask = allColors(surface) & ~covered;
    depthAndStencil &&= surface.depth || surface.stencil;
    if (!mask && !depthAndStencil) return;
    this.useSurface(allColors(surface));
    for (let i = 0; i < surface.colors.length; i++) {
      if (mask & (1 << i)) clearColor(device, i, surface.colors[i].base, TRANSPARENT);
    }
    if (depthAndStencil)
      clearDepthStencil(device, surface.depth ? 1 : undefined, surface.stencil ? 0 : undefined);
  }

  report(mistake: Mistake): void {
    this.faults.push(mistake);
    this.scene.mistakesChanged = true;
  }
}
