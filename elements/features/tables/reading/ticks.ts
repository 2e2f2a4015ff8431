/** The multiples of a step of 1, 2 or 5 times a power of ten, of which there are about `count`. */
export function evenTicks(least: number, most: number, count: number): number[] {
  if (least === most) return [least];
  const rough = (most - least) / count;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((each) => each * 1.5 > rough / power) ?? 10);
  const first = Math.ceil(least / step - 1e-9);
  const length = Math.floor(most / step + 1e-9) - first + 1;
  // Without the rounding, the third tenth would be 0.30000000000000004.
  return Array.from({ length }, (_, i) => +((first + i) * step).toPrecision(15));
}

/** Powers of ten, with their doubles and halves if there is room. */
export function logTicks(least: number, most: number, count: number): number[] {
  const decades = Math.log10(most / least);
  if (decades < 1) return evenTicks(least, most, count);
  const step = Math.ceil(decades / count);
  const ticks = [];
  for (let power = Math.floor(Math.log10(least)); 10 ** (power - 1) < most; power += step)
    for (const digit of decades * 2 < count ? [1, 2, 5] : [1]) ticks.push(+`${digit}e${power}`);
  return ticks.filter((tick) => tick >= least && tick <= most);
}
