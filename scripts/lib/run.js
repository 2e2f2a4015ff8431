import { spawnSync } from 'node:child_process';
import { accessSync, constants } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fromRoot } from './paths.js';

const isWindows = process.platform === 'win32';
export const isRoot = process.getuid?.() === 0;

/** Runs a command to its end in the repository, on our terminal. True when it succeeded. */
export function run(command, args, options = {}) {
  // On Windows npm is a batch file, which only a shell can start.
  const shell = isWindows && command === 'npm';
  const defaults = { cwd: fromRoot(), stdio: 'inherit', shell };
  return spawnSync(command, args, { ...defaults, ...options }).status === 0;
}

export const runNode = (args, options) => run(process.execPath, args, options);

export function isExecutable(path) {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

/** The path of the first of these programs that is on the PATH. */
export function findProgram(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  return names
    .flatMap((name) => folders.map((folder) => join(folder, isWindows ? `${name}.exe` : name)))
    .find(isExecutable);
}

/** Stops with a message for the user, and no stack trace. */
export function fail(message) {
  console.error(message);
  process.exit(1);
}
