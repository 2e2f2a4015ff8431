// This runs on a fresh clone, so it may import nothing but Node's own modules.
import { fromRoot } from './paths.js';
import { fail, findProgram, isRoot, run, runNode } from './run.js';

/** Installs the dependencies of the package in this folder, unless they are there. */
export function ensurePackages(folder = '') {
  const cwd = fromRoot(folder);
  if (run('npm', ['ls', '--include=dev'], { cwd, stdio: 'ignore' })) return;
  console.error(`Installing the dependencies in ${cwd}`);
  const flags = ['--include=dev', '--ignore-scripts', '--no-audit', '--no-fund'];
  if (!run('npm', ['ci', ...flags], { cwd })) fail(`\`npm ci\` failed in ${cwd}.`);
}

export function ensureBuild() {
  ensurePackages();
  if (!runNode(['scripts/build.js'])) fail('The build failed.');
}

/** Installs Debian packages where that needs no password. True when it did. */
export function installDebianPackages(packages) {
  if (!isRoot || !findProgram('apt-get')) return false;
  console.error(`Installing ${packages.join(', ')} with apt-get`);
  const options = {
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
    stdio: ['ignore', 'ignore', 'inherit'],
  };
  // One unreachable source fails the update, though the others may well have the packages.
  run('apt-get', ['update', '-qq'], options);
  return run('apt-get', ['install', '-y', '-qq', '--no-install-recommends', ...packages], options);
}

/** The path of a program by any of its names, from these Debian packages if it is missing. */
export function ensureProgram(names, packages) {
  if (!findProgram(...names)) installDebianPackages(packages);
  return (
    findProgram(...names) ??
    fail(`${names[0]} is not on the PATH. On Debian: sudo apt-get install ${packages.join(' ')}`)
  );
}
