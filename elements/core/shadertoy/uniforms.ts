import { type BuiltIn, resolutions, sharedValue } from '../../../src/render/draws/built-ins.js';
import type { Fill } from '../../../src/render/draws/computed.js';
import type { TextureSetting } from '../../../src/render/draws/texture-units.js';

const ofClock =
  (name: string, fill: Fill): BuiltIn =>
  (shape, _, scene) =>
    sharedValue(scene, name, shape, fill, [scene.clock]);

/** Those of Shadertoy's uniforms that are not just other names for our own. */
export const uniforms: Record<string, BuiltIn> = {
  iChannelTime: ofClock('iChannelTime', (out, { scene }) => void out.fill(scene.clock.time)),
  iFrameRate: ofClock(
    'iFrameRate',
    (out, { run }) => void (out[0] = run.delta ? 1 / run.delta : 60),
  ),
  // Shadertoy's buffers start on iFrame 0, so a pass counts its own runs, however late it began.
  iFrame: ofClock('iFrame', (out, { run }) => void (out[0] = run.count)),
  iSampleRate: (shape, _, scene) =>
    sharedValue(scene, 'iSampleRate', shape, (out) => void (out[0] = 44100)),
  iChannelResolution(shape, env, scene) {
    const stores = [0, 1, 2, 3].map(
      (i) => env.find<TextureSetting>('texture', `iChannel${i}`)?.store,
    );
    return resolutions(stores, shape, scene);
  },
};
