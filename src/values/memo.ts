/** Remembers what was made for each key, and starts again once it holds `most`. */
export function memo<T>(most: number): (key: string, make: (key: string) => T) => T {
  const made = new Map<string, T>();
  return (key, make) => {
    if (!made.has(key)) {
      if (made.size >= most) made.clear();
      made.set(key, make(key));
    }
    return made.get(key)!;
  };
}

/** Numbers keys in the order that they come. */
export function serials<Key>(): (key: Key) => number {
  const known = new Map<Key, number>();
  return (key) => known.get(key) ?? known.set(key, known.size).size - 1;
}
