const [TRIANGLES, STRIP] = [4, 5];

/** The ends of the edges of the triangles that these vertices make. `restart` begins a new strip or fan. */
export function edgesOf(mode: number, vertices: ArrayLike<number>, restart: number): Uint32Array {
  const ends: number[] = [];
  for (let i = 0, start = 0; i < vertices.length; i++) {
    if (vertices[i] === restart) start = i + 1;
    if (i - start < 2 || (mode === TRIANGLES && (i - start) % 3 !== 2)) continue;
    const [a, b, c] = [vertices[mode <= STRIP ? i - 2 : start], vertices[i - 1], vertices[i]];
    ends.push(a, b, b, c, c, a);
  }
  return new Uint32Array(ends);
}
