import { vec3 } from 'gl-matrix';
import { Mistake, numberFrom, plural, quote, serials } from '../../../src/index.js';
import { emptyMesh, type Mesh } from './mesh.js';
import { areaNormal, triangulate } from './polygon.js';

const MOST_CORNERS = 4096;
const MOST_CHARACTERS = 2 ** 27;
/** Flat faces share vertices if their normals agree to one part in this many. */
const FLAT_STEPS = 1e6;
const KINDS = ['v', 'vt', 'vn'];
const CORNER = /^(-?\d+)(?:\/(-?\d*)(?:\/(-?\d*))?)?$/;
/** What exporters write for the normal of a face with no area. */
const NOT_A_NUMBER = /nan|inf|#ind/i;

interface Face {
  line: number;
  /** For each corner: its position, uv and normal, counted from 1, with 0 for none. */
  corners: number[][];
  /** Its smoothing group; none is flat. */
  group: string;
}

const badLine = (name: string, line: number, message: string): Mistake =>
  new Mistake('bad-file', `${name}, line ${line}: ${message}`, { line });

/** A `#` after a point belongs to a number such as `-1.#IND`. */
const uncommented = (line: string): string =>
  (line.includes('#') ? line.replace(/(?<!\d\.)#.*/, '') : line).trim();

function readStatements(text: string, name: string): { lists: number[][][]; faces: Face[] } {
  const lists: number[][][] = [[], [], []];
  const faces: Face[] = [];
  const lines = text.split(/\r\n?|\n/);
  let group = '';
  for (let at = 0; at < lines.length;) {
    const line = at + 1;
    const fail = (message: string) => badLine(name, line, message);
    let statement = uncommented(lines[at++]);
    while (statement.endsWith('\\'))
      statement = `${statement.slice(0, -1)} ${uncommented(lines[at++] ?? '')}`.trim();
    const words = statement.split(/\s+/);
    const first = words.shift()!;
    const keyword = first.toLowerCase();
    const kind = KINDS.indexOf(keyword);

    if (kind >= 0) {
      const numbers = words.map((word) => {
        // Spaces separate the numbers, so a comma can only be a decimal one.
        const number = Number.isFinite(+word)
          ? +word
          : numberFrom(word.replace(/,$/, '').replace(',', '.'));
        if (number !== undefined || (kind && NOT_A_NUMBER.test(word))) return number ?? 0;
        throw fail(`expected a number after ${keyword}, found ${quote(word)}.`);
      });
      const least = kind === 1 ? 1 : 3;
      if (numbers.length < least)
        throw fail(
          `expected ${plural(least, 'number')} after ${keyword}, found ${numbers.length}.`,
        );
      lists[kind].push(numbers);
    } else if (keyword === 's') group = /^(off|0|)$/i.test(words[0] ?? '') ? '' : words[0];
    else if (keyword === 'f') {
      if (words.length < 3 || words.length > MOST_CORNERS)
        throw fail(`expected a face of 3 to ${MOST_CORNERS} corners, found ${words.length}.`);
      const corners = words.map((word) => {
        const corner = CORNER.exec(word);
        if (!corner || !+corner[1])
          throw fail(
            `expected a corner such as 1, 1/2 or 1/2/3, counted from 1, found ${quote(word)}.`,
          );
        return lists.map(({ length }, i) => {
          const index = +corner[i + 1] || 0;
          if (index < -length) throw fail(`${index} counts back past the first ${KINDS[i]} line.`);
          return index < 0 ? length + 1 + index : index;
        });
      });
      faces.push({ line, corners, group });
    }
  }
  return { lists, faces };
}

/**
 * All the faces of a Wavefront OBJ file as one mesh. Missing normals are worked out by the file's
 * smoothing groups. With `smooth` given, it decides for all faces, and the file's normals are not used.
 */
export function readObj(text: string, name: string, smooth?: boolean): Mesh {
  if (text.length > MOST_CHARACTERS)
    throw new Mistake(
      'limit',
      `${name} has ${text.length} characters; an OBJ file may have ${MOST_CHARACTERS}. Simplify the mesh, or give it as binary buffers.`,
    );
  const { lists, faces } = readStatements(text, name);
  const [positions, uvs, normals] = lists;
  if (!faces.length) {
    const found = positions.length
      ? `${plural(positions.length, 'vertex', 'vertices')} and no face`
      : quote(text.trim());
    throw new Mistake(
      'bad-file',
      `expected ${name} to be OBJ text, with lines such as "v 0 0 0" and "f 1 2 3", found ${found}.`,
    );
  }
  const mesh = emptyMesh();
  // Scanners append a colour to each position, from 0 to 1 or to 255.
  if (positions.some(({ length }) => length >= 6)) mesh.color = [];
  const colorScale =
    mesh.color && positions.some((numbers) => numbers.slice(3, 6).some((part) => part > 1))
      ? 255
      : 1;
  // Keys are numbers, since making a string for each corner would take most of the time.
  const smoothingOf = serials<string>();
  const normalOf = serials<number>();
  const vertexOf = serials<number>();
  /** Normals that are still being summed, which vertices on both sides of a uv seam share. */
  const sums: number[][] = [];
  const vertexNormals: number[][] = [];

  for (const { line, corners, group } of faces) {
    const points = corners.map((corner) => {
      // Some exporters name uvs and normals, and then write none.
      const bad = corner.findIndex(
        (index, i) => index > lists[i].length && (!i || lists[i].length),
      );
      if (bad < 0) return positions[corner[0] - 1];
      throw badLine(
        name,
        line,
        `the face names ${KINDS[bad]} ${corner[bad]}, and the file has ${lists[bad].length}.`,
      );
    });
    const faceNormal = areaNormal(points);
    const scale = FLAT_STEPS / (vec3.length(faceNormal) || 1);
    const smoothing = smoothingOf(
      (smooth ?? group)
        ? `s${smooth ?? group}`
        : faceNormal.map((part) => Math.round(part * scale)).join(),
    );
    const indices = corners.map(([v, vt, vn], i) => {
      const given = smooth === undefined && normals[vn - 1]?.some(Boolean);
      const shared = normalOf((given ? -vn : smoothing) * positions.length + v);
      const normal = (sums[shared] ??= given ? normals[vn - 1] : [0, 0, 0]);
      if (!given) vec3.add(normal, normal, faceNormal);
      const index = vertexOf(shared * (uvs.length + 1) + Math.min(vt, uvs.length));
      if (index < vertexNormals.length) return index;
      const point = points[i];
      vertexNormals.push(normal);
      mesh.position.push(point[0], point[1], point[2]);
      mesh.uv.push(uvs[vt - 1]?.[0] ?? 0, uvs[vt - 1]?.[1] ?? 0);
      mesh.color?.push(...[3, 4, 5].map((at) => (point.length < 6 ? 1 : point[at] / colorScale)));
      return index;
    });
    for (const corner of triangulate(points, faceNormal)) mesh.indices.push(indices[corner]);
  }
  const unit = [0.5, 0, 0];
  for (const normal of vertexNormals) {
    vec3.normalize(unit, normal);
    mesh.normal.push(unit[0], unit[1], unit[2]);
  }
  return mesh;
}
