/** Pixels as a file, by default a PNG. */
export function blobOf(image: ImageData, type?: string, quality?: number): Promise<Blob> {
  const canvas = new OffscreenCanvas(image.width, image.height);
  canvas.getContext('2d')!.putImageData(image, 0, 0);
  return canvas.convertToBlob({ type, quality });
}
