/** Gives lists of numbers, the same ones in every page, that read back exactly from short text. */
export function seededNumbers() {
  let state = 1;
  const next = () => (state = (state * 48271) % 0x7fffffff) / 0x7fffffff;
  return (length, low, high) =>
    Array.from({ length }, () => Math.round((low + next() * (high - low)) * 1000) / 1000);
}
