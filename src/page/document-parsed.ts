/** The parser connects an element before its children have arrived. */
export const documentParsed = (): Promise<unknown> =>
  document.readyState === 'loading'
    ? new Promise((resolve) =>
        document.addEventListener('readystatechange', resolve, { once: true }),
      )
    : Promise.resolve();
