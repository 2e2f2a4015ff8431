/**
 * Thrown by whatever is not ready yet. The node is compiled again when it is. It has no stack, since
 * taking one here can make V8 parse the whole script again.
 */
export const WAITING = Object.create(Error.prototype, {
  message: { value: 'It is still loading.' },
}) as Error;
