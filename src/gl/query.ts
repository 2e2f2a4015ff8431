import { GL } from '../values/gl-constants.js';
import type { Device } from './device.js';
import { poll } from './readback.js';

export const TIME_ELAPSED = 0x88bf;
const GPU_DISJOINT = 0x8fbb;
const MOST_IN_FLIGHT = 8;

/** Asks one question on every run, and hands over the answers in order as they arrive. */
export class QuerySeries {
  private readonly inFlight: WebGLQuery[] = [];
  private readonly spares: WebGLQuery[] = [];
  /** Settles when every answer is in. */
  draining?: Promise<void>;

  constructor(
    readonly device: Device,
    readonly target: number,
    private readonly answer: (result: number) => void,
  ) {}

  begin(): void {
    const { device, inFlight } = this;
    const query =
      (inFlight.length >= MOST_IN_FLIGHT ? inFlight.shift() : this.spares.pop()) ??
      device.gl.createQuery();
    inFlight.push(query);
    device.gl.beginQuery(this.target, query);
  }

  end(): void {
    this.device.gl.endQuery(this.target);
    if (this.draining) return;
    this.device.gl.flush();
    // After a lost context the scene runs again and asks anew.
    this.draining = poll(this.device, () => this.collect()).catch(() => {});
  }

  private collect(): boolean {
    const { device, inFlight } = this;
    while (inFlight.length && device.gl.getQueryParameter(inFlight[0], GL.QUERY_RESULT_AVAILABLE)) {
      const query = inFlight.shift()!;
      const result = Number(device.gl.getQueryParameter(query, GL.QUERY_RESULT));
      this.spares.push(query);
      if (this.target !== TIME_ELAPSED || !device.gl.getParameter(GPU_DISJOINT))
        this.answer(result);
    }
    if (!inFlight.length) this.draining = undefined;
    return !inFlight.length;
  }

  delete(): void {
    for (const query of [...this.inFlight.splice(0), ...this.spares.splice(0)])
      this.device.gl.deleteQuery(query);
  }
}
