/** Offers a file as a download. */
export function saveFile(name: string, contents: Blob): void {
  const href = URL.createObjectURL(contents);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  // Some browsers read it well after the click.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
