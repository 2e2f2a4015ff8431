// A worker thread that writes one classic script, with its parts and maps, and posts their sizes.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parentPort, workerData } from 'node:worker_threads';
import { gzipSync } from 'node:zlib';
import { classicScript } from './classic-script.js';

const { modulesFolder, script, newNames } = workerData;
const files = await classicScript(modulesFolder, script, { newNames });
parentPort.postMessage(
  files.map(({ code, map, ...facts }) => {
    const path = join(modulesFolder, facts.fileName);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, code);
    writeFileSync(`${path}.map`, map);
    return { ...facts, gzipped: gzipSync(code, { level: 9 }).length };
  }),
);
