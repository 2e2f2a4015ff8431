export interface TracedCall {
  name: string;
  args: unknown[];
  result: unknown;
  cause?: object;
}

/** Typed arrays are scratch space or views of a shared heap, so keep just the numbers that were passed. */
function snapshot(name: string, args: unknown[]): unknown[] {
  if (!/^(uniform|clearBuffer|vertexAttrib).*v$/.test(name)) return args;
  const at = args.findIndex((arg) => ArrayBuffer.isView(arg) || Array.isArray(arg));
  const [list, start = 0, length] = args.slice(at) as [number[], number?, number?];
  return [...args.slice(0, at), Array.from(list.slice(start, length && start + length))];
}

export function tracing<Api extends object>(
  gl: Api,
  calls: TracedCall[],
  device: { cause?: object },
): Api {
  return new Proxy(gl, {
    get:
      (_, name: string) =>
      (...args: unknown[]) => {
        const result: unknown = Reflect.apply(Reflect.get(gl, name) as () => unknown, gl, args);
        calls.push({ name, args: snapshot(name, args), result, cause: device.cause });
        return result;
      },
  });
}
