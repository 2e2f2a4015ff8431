// Makes projects that have the package installed, in the ways that its users get it.
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { fromRoot } from '../../scripts/lib/paths.js';

// A git hook's variables would point git at the real repository.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !name.startsWith('GIT_')),
);

/** The output of a command, which is also the message of the error if it fails. */
export function execute(cwd, command, ...args) {
  try {
    return execFileSync(command, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' });
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout}`, { cause: error });
  }
}

export function packTarball(folder) {
  execute(fromRoot(), 'npm', 'pack', '--pack-destination', folder);
  return join(folder, readdirSync(folder)[0]);
}

/** The URL of a new repository that holds the work tree as it is now, committed or not. */
export function commitWorkTree(folder) {
  const repository = join(folder, 'repository');
  const listing = execute(fromRoot(), 'git', 'ls-files', '-z', '-co', '--exclude-standard');
  for (const file of listing.split('\0')) {
    if (file && existsSync(fromRoot(file))) cpSync(fromRoot(file), join(repository, file));
  }
  const author = ['-c', 'user.name=Test', '-c', 'user.email=test@example.invalid'];
  execute(repository, 'git', 'init');
  execute(repository, 'git', 'add', '.');
  execute(repository, 'git', ...author, 'commit', '--no-gpg-sign', '-m', 'Work tree');
  return `git+${pathToFileURL(repository)}`;
}

/** The folder of a new project with this one dependency. */
export function installInNewProject(folder, dependency) {
  const project = join(folder, 'project');
  mkdirSync(project);
  writeFileSync(join(project, 'package.json'), JSON.stringify({ private: true, type: 'module' }));
  execute(project, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', dependency);
  return project;
}
