/**
 * Thrown by whatever is not ready yet. The node is compiled again when it is. It has no stack, since
 * taking one here can make V8 parse the whole script again.
 */
export const WAITING = Object.create(Error.prototype, {
  message: { value: 'It is still loading.' },
}) as Error;

/** Thrown for a value that is not there, such as a row past the end. Its tag is hidden, with no error. */
export const ABSENT = Object.create(Error.prototype) as Error;
