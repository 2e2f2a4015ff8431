/** What a test can ask of the browser and the server. scripts/test-runner/ has the other half. */
import { executeServerCommand } from '@web/test-runner-commands';

export { resetMouse, sendKeys, sendMouse } from '@web/test-runner-commands';

/** Sets `devicePixelRatio` until the next call or test file. False where the browser cannot. */
export async function setPixelRatio(ratio: number): Promise<boolean> {
  const { supported } = await executeServerCommand<{ supported: boolean }, object>(
    'set-pixel-ratio',
    { ratio },
  );
  while (supported && Math.abs(devicePixelRatio - ratio) > 1e-4)
    await new Promise(requestAnimationFrame);
  return supported;
}

/**
 * Real touches: each step lists the fingers that are down after it, in the window's coordinates.
 * False where the browser cannot.
 */
export async function sendTouch(
  ...steps: { type: 'touchStart' | 'touchMove' | 'touchEnd'; fingers: number[][] }[]
): Promise<boolean> {
  const { supported } = await executeServerCommand<{ supported: boolean }, object>('send-touch', {
    steps,
  });
  return supported;
}

/** A real pen's stroke through places in the window. False where the browser cannot. */
export async function sendPen(...places: number[][]): Promise<boolean> {
  const { supported } = await executeServerCommand<{ supported: boolean }, object>('send-pen', {
    places,
  });
  return supported;
}

interface ServeOptions {
  /** Milliseconds between chunks. */
  gap?: number;
  status?: number;
  /** The content type is HTML unless given here. */
  headers?: Record<string, string>;
}

/** A same-origin address that answers with exactly this body; a list arrives chunk by chunk. */
export function serve(
  body: string | string[],
  { gap = 100, status = 200, headers = {} }: ServeOptions = {},
): Promise<string> {
  return executeServerCommand('serve', { chunks: [body].flat(), gap, status, headers });
}
