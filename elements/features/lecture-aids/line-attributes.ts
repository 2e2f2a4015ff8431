export const width = (pixels: string) => ({
  label: 'a number, 0 or more',
  default: pixels,
  doc: 'Of its lines, in CSS pixels.',
});

export const color = (usual: string) => ({
  label: 'a colour',
  default: usual,
  doc: 'Of its lines.',
});
