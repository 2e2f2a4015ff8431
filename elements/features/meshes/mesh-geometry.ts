import { mat4 } from 'gl-matrix';
import {
  type Binding,
  boolean,
  type BufferSetting,
  type BufferSource,
  BufferStore,
  defineTag,
  Derived,
  encodeIndices,
  type Env,
  fraction,
  INDICES,
  type Linked,
  loadText,
  Mistake,
  oneOf,
  ownerOf,
  quote,
  Remainders,
  type Resource,
  type SceneNode,
  suggest,
  text,
  tick,
  type TypedArray,
  use,
  type ValuesOf,
  warning,
  whole,
} from '../../../src/index.js';
import type { BufferLender, LoanRequest } from '../../core/buffers/index.js';
import '../matrices/index.js';
import { newMatrix, type Unpacking, UNPACKING } from '../space/index.js';
import { cubeAround, farOrigin, type Mesh, packTriples, unpackTriples } from './mesh.js';
import { readObj } from './obj.js';
import { makeShape, SHAPES } from './shapes.js';

const attributes = {
  shape: {
    type: oneOf(SHAPES, { box: 'cube' }),
    doc: 'A shape that fills -1…1. `quad` and `circle` face along z; `plane`, `cylinder`, `cone` and `arrow` along y.',
  },
  src: {
    type: text,
    doc: 'A URL or `#id` of a Wavefront OBJ file. It goes after `shape`, and before the text of the tag.',
  },
  segments: {
    type: whole(1, 512),
    doc: 'How finely a shape is cut: 48 round a curved one if left out, and 1 along a flat one.',
  },
  thickness: {
    type: fraction,
    default: 0.6,
    doc: "The diameter of a torus's tube, or of an arrow's head.",
  },
  smooth: {
    type: boolean,
    doc: "Works out a file's normals anew: smooth, or flat if false. If left out, the file decides.",
  },
  fit: { type: boolean, doc: 'Centres a file and scales it to fill -1…1.' },
  quantize: {
    type: boolean,
    doc: 'Stores 16 bits a number. `position` then runs over -1…1, and `u_model` and `u_modelViewProjection` undo that.',
  },
  use,
};

type MeshNode = SceneNode<ValuesOf<typeof attributes>>;

const INPUTS = ['position', 'normal', 'uv', 'color'] as const;

interface Buffers {
  inputs: Record<string, BufferSetting>;
  indices: BufferStore;
  unpacking?: Unpacking;
  /** A quantized `position` in its true coordinates, once it has been lent to an input that no matrix unpacks. */
  unpacked?: BufferSetting;
}

function meshOf(node: MeshNode, files: Derived): Mesh {
  const { shape, src, segments, thickness, smooth } = node.values;
  if (shape) return makeShape(shape, segments, thickness);
  if (!src && !node.text.trim())
    throw new Mistake(
      'missing-value',
      `expected a shape (${SHAPES.join(', ')}) or the src of an OBJ file, and found neither.`,
    );
  const { name, text } = src ? loadText(files, src) : { name: 'its text', text: node.text.trim() };
  return readObj(text, name, smooth);
}

/** Whether a program reads a matrix that undoes `quantize`, or a move to the origin. One that a tag sets does not. */
const unpacks = ({ reflection: { uniforms, blocks } }: Linked, env: Env): boolean =>
  [...uniforms, ...blocks.flatMap(({ members }) => members)].some(
    ({ name }) => /\bu_model(ViewProjection)?$/.test(name) && !env.link('uniform', name),
  );

const stillPacked = (node: SceneNode): Mistake =>
  warning(
    'type-mismatch',
    'quantize shrinks its positions to -1…1, and the shader does not read the built-in u_model or u_modelViewProjection, which undo that. Multiply by one of them, or add fit if -1…1 is meant, or remove quantize.',
    node,
  );

/** Keeps the digits that floats lose, until they are asked for. */
function exactSource(doubles: Float64Array, floats: Float32Array): BufferSource {
  let remainders: Remainders | undefined;
  return {
    findRemainders() {
      if (!remainders) (remainders = new Remainders()).note(doubles, floats, 0, true);
      return remainders;
    },
  };
}

/** Holds the mesh in buffers of its own, which outlast a change of shape. */
export class MeshBuffers implements Resource, BufferLender {
  readonly buffers: Derived<Buffers>;
  private readonly stores: Record<string, BufferStore> = {};

  constructor(private readonly node: MeshNode) {
    this.buffers = new Derived(node, (files) => this.build(meshOf(node, files)));
  }

  changed(key: string): void {
    if (key === 'page') this.buffers.pageChanged();
    else if (key === 'text' || key in attributes) this.buffers.invalidate();
  }

  release(): void {
    for (const store of Object.values(this.stores)) store.release();
  }

  lendIndices(): BufferStore {
    return this.owner.buffers.get().indices;
  }

  lendVertices({ node, name, source, divisor }: LoanRequest): Binding[] {
    // The built-in matrices know the input by this name.
    const isPosition = name === 'position' && source === name && !divisor;
    const value = (): BufferSetting => {
      const { inputs } = this.owner.buffers.get();
      const names = Object.keys(inputs);
      if (!names.includes(source)) {
        const message = `expected one of its mesh's buffers (${names.join(', ')}), found ${quote(source)}. Choose with columns, as in columns="normal".`;
        throw new Mistake('unknown-name', message + suggest(source, names), { culprit: node });
      }
      if (isPosition) return inputs.position;
      const { store, stride, attributes } =
        source === 'position' ? this.owner.truePositions() : inputs[source];
      const layout = { ...attributes[0], node, name };
      return { store, stride, attributes: [layout], divisor, constant: false };
    };
    const unpacking = () => this.owner.buffers.get().unpacking;
    return [
      { kind: 'buffer', name, value },
      ...(isPosition ? [{ ...UNPACKING, optional: true, value: unpacking }] : []),
    ];
  }

  private get owner(): MeshBuffers {
    this.node.check();
    return ownerOf(this.node).resource as MeshBuffers;
  }

  private truePositions(): BufferSetting {
    const buffers = this.buffers.get();
    const { position } = buffers.inputs;
    const [layout] = position.attributes;
    if (!buffers.unpacking || !layout.normalized) return position;
    return (buffers.unpacked ??= {
      ...position,
      store: this.store(
        'true position',
        unpackTriples(position.store.data, buffers.unpacking.matrix),
      ),
      attributes: [{ ...layout, normalized: false }],
      stride: 3,
    });
  }

  private store(name: string, data: TypedArray): BufferStore {
    const isIndex = name === INDICES.name;
    const store = (this.stores[name] ??= new BufferStore(this.node, { isIndex }));
    const floats = data instanceof Float64Array ? new Float32Array(data) : undefined;
    store.set(floats ?? data);
    store.source = floats && exactSource(data as Float64Array, floats);
    return store;
  }

  private build(mesh: Mesh): Buffers {
    const { node } = this;
    const { fit, quantize } = node.values;
    const { center, radius } = cubeAround(mesh.position);
    if (fit || quantize)
      mesh.position = mesh.position.map((number, i) => (number - center[i % 3]) / radius);

    const origin = fit || quantize ? undefined : farOrigin(center, radius);
    const inputs: Buffers['inputs'] = {};
    const needsIndices = warning(
      'missing-buffer',
      'its triangles are in its indices, which <draw-arrays> does not read. Use <draw-elements>.',
      node,
    );
    for (const name of INPUTS) {
      const numbers = mesh[name];
      if (!numbers) continue;
      const size = name === 'uv' ? 2 : 3;
      const data =
        quantize && size === 3
          ? packTriples(numbers)
          : // Coordinates that tile a texture do not fit the range of a normalized number.
            quantize && numbers.every((number) => number >= 0 && number <= 1)
            ? Uint16Array.from(numbers, (number) => Math.round(number * 65535))
            : // Sprites may come close enough to need every digit.
              name === 'position' && origin
              ? Float64Array.from(numbers)
              : new Float32Array(numbers);
      inputs[name] = {
        store: this.store(name, data),
        attributes: [{ node, name, size, normalized: data.BYTES_PER_ELEMENT === 2 }],
        stride: data instanceof Int16Array ? 4 : size,
        divisor: 0,
        constant: false,
      };
      inputs[name].store.needsIndices = needsIndices;
    }
    const matrix = mat4.fromTranslation(newMatrix(), origin ?? center) as Float64Array;
    const isPacked = quantize && !fit;
    if (isPacked) mat4.scale(matrix, matrix, [radius, radius, radius]);
    if (origin) {
      const near = Float32Array.from(mesh.position, (number, i) => number - origin[i % 3]);
      const moved = { ...inputs.position, store: this.store('moved position', near) };
      moved.store.needsIndices = needsIndices;
      inputs.position.variant = (linked, env) => (unpacks(linked, env) ? moved : undefined);
    }
    // The built-in shapes fill -1…1 as they are.
    if (isPacked && [...center, radius - 1].some((number) => Math.abs(number) > 1e-3))
      inputs.position.warningFor = (linked, env) =>
        unpacks(linked, env) ? undefined : stillPacked(node);
    return {
      inputs,
      indices: this.store(INDICES.name, encodeIndices(mesh.indices).array),
      unpacking: isPacked || origin ? { id: tick(), position: inputs.position, matrix } : undefined,
    };
  }
}

export const meshGeometry = defineTag({
  name: 'mesh-geometry',
  summary:
    'Buffers named `position`, `normal` and `uv`, and indices for `draw-elements`, from a shape or an OBJ file. A file with vertex colours gives `color` too. A buffer tag takes one of them with `use`.',
  kind: 'setting',
  text: 'plain',
  attributes,
  resource: (node) => new MeshBuffers(node),
  bindings(node): Binding[] {
    const buffers = () => ownerOf(node).resource.buffers.get();
    let names: readonly string[] = INPUTS;
    try {
      names = Object.keys(buffers().inputs);
    } catch {
      // Its names go into scope all the same, so that draws wait or are skipped without a second error.
    }
    const bindings: Binding[] = [
      ...names.map((name) => ({
        kind: 'buffer' as const,
        name,
        value: () => buffers().inputs[name],
      })),
      { ...INDICES, value: () => buffers().indices },
      { ...UNPACKING, value: () => buffers().unpacking },
    ];
    return bindings.map((binding) => ({ ...binding, optional: true }));
  },
});
