/** The library's own limits; docs/limits.md gives the reasons. */
export const LIMITS = {
  nesting: 200,
  namesInScope: 4096,
  sceneTags: 500_000,
  sceneCharacters: 100_000_000,
  repeat: 10_000,
  runsPerFrame: 32,
  bufferBytes: 2 ** 30,
  fileBytes: 500_000_000,
  tableCells: 50_000_000,
  textureBytes: 2 ** 30,
  dashes: 100_000,
  curveSamples: 1024,
  pointerSamples: 1_000_000,
} as const;
