import { mat3, mat4, vec3 } from 'gl-matrix';
import {
  type BuiltIn,
  Computed,
  type Dependencies,
  type Frame,
  type Scene,
  tick,
  type UniformShape,
} from '../../../src/index.js';
import {
  CAMERA,
  IDENTITY,
  newMatrix,
  PLACES,
  type Transform,
  TRANSFORM,
  Viewpoint,
  type Unpacking,
  UNPACKING,
} from '../space/index.js';
import { isCameraRelative } from './camera-relative.js';

/** What a value is worked out from. `origin` is zero unless the shader is camera-relative. */
interface Sources {
  transform?: Transform;
  unpacking?: Float64Array;
  viewpoint?: Viewpoint;
  origin: Float64Array;
}

type Formula = (out: Float64Array, sources: Sources) => void;

const NOTHING: never[] = [];
const ZERO = new Float64Array(3);
const scratch = newMatrix();
const result = newMatrix();
const corner = new Float64Array(3);

/** A value that is only worked out again when its transforms or its camera have changed. */
class SpaceValue extends Computed {
  private filledAt = -1;

  constructor(
    shape: UniformShape,
    formula: Formula,
    private readonly sources: Sources,
  ) {
    const fill = (out: Float64Array) => {
      const { columns } = shape.type;
      if (columns === 4) return formula(out, sources);
      formula(scratch, sources);
      // A mat3 is a 2D matrix, which has no row or column for z.
      if (columns === 3) for (let i = 0; i < 9; i++) out[i] = scratch[PLACES[9]![i]];
      else out.set(scratch);
    };
    super(shape, fill, NOTHING, result);
  }

  override refresh(frame: Frame): void {
    const { transform, viewpoint } = this.sources;
    const changedAt = Math.max(transform?.update() ?? 0, viewpoint?.update(frame) ?? 0);
    if (changedAt === this.filledAt) return;
    this.filledAt = changedAt;
    super.refresh(frame);
  }

  override gather(dependencies: Dependencies): void {
    super.gather(dependencies);
    if (!dependencies.tracksNodes) return;
    const { transform, viewpoint } = this.sources;
    for (let each = transform; each; each = each.parent) dependencies.reads.add(each.node);
    for (const read of viewpoint?.reads ?? NOTHING) dependencies.reads.add(read);
  }
}

const [MODEL, VIEW, ORIGIN] = [1, 2, 4];

function following(needs: number, formula: Formula): BuiltIn {
  const id = tick();
  return (shape, env, scene) => {
    const relative = needs & ORIGIN && isCameraRelative(env);
    const viewpoint =
      relative || (needs & VIEW && env.get(CAMERA)) ? Viewpoint.in(env, scene) : undefined;
    // A broken mesh only concerns the draws that read its buffers, and those fail by themselves.
    let unpacking = (needs & MODEL ? env.link('uniform', UNPACKING.name)?.value : undefined) as
      Unpacking | undefined;
    if (unpacking?.position !== env.link('buffer', 'position')?.value) unpacking = undefined;
    const sources = {
      transform: needs & MODEL ? env.get(TRANSFORM) : undefined,
      unpacking: unpacking?.matrix,
      viewpoint,
      origin: relative ? viewpoint!.origin : ZERO,
    };
    return scene.renderer!.share(
      `matrix ${id} ${shape.type.name} ${shape.count} ${sources.transform?.id} ${viewpoint?.id} ${unpacking?.id} ${relative}`,
      () => new SpaceValue(shape, formula, sources),
    );
  };
}

const model: Formula = (out, { transform, unpacking, origin }) => {
  const matrix = transform?.matrix ?? IDENTITY;
  if (unpacking) mat4.multiply(out, matrix, unpacking);
  else mat4.copy(out, matrix);
  if (origin !== ZERO) for (let i = 0; i < 3; i++) out[12 + i] -= origin[i];
};

const viewProjection: Formula = (out, { viewpoint, origin }) =>
  mat4.translate(out, viewpoint?.toClip ?? IDENTITY, origin);

/** The view-projection of a camera that need not be in scope. */
export const viewProjectionValue = (
  find: () => Viewpoint,
  shape: UniformShape,
  scene: Scene,
): Computed =>
  scene.renderer!.own(
    new SpaceValue(shape, viewProjection, {
      get viewpoint() {
        return find();
      },
      origin: ZERO,
    }),
  );

const normals = new Float64Array(9);
const toWorld = newMatrix();

/** The matrices that follow the transforms and cameras in scope, by name. */
export const matrixUniforms: Record<string, BuiltIn> = {
  u_model: following(MODEL | ORIGIN, model),
  u_view: following(VIEW | ORIGIN, (out, { viewpoint, origin }) =>
    mat4.translate(out, viewpoint?.view ?? IDENTITY, origin),
  ),
  u_projection: following(VIEW, (out, { viewpoint }) =>
    mat4.copy(out, viewpoint?.projection ?? IDENTITY),
  ),
  u_modelViewProjection: following(MODEL | VIEW, (out, sources) => {
    model(out, sources);
    if (sources.viewpoint) mat4.multiply(out, sources.viewpoint.toClip, out);
  }),
  u_normalMatrix: following(MODEL, (out, { transform }) => {
    if (!mat3.normalFromMat4(normals, transform?.matrix ?? IDENTITY)) mat3.identity(normals);
    mat4.identity(out);
    const isMat4 = out !== scratch;
    for (let i = 0; i < 9; i++) out[isMat4 ? i + Math.floor(i / 3) : PLACES[9]![i]] = normals[i];
  }),
  u_viewOrigin: following(VIEW | ORIGIN, (out, { origin }) => out.fill(0).set(origin)),
  u_cameraPosition: following(VIEW | ORIGIN, (out, { viewpoint, origin }) =>
    vec3.subtract(out.fill(1), viewpoint?.eye ?? ZERO, origin),
  ),
  u_viewBounds: following(VIEW | ORIGIN, (out, sources) => {
    viewProjection(toWorld, sources);
    mat4.invert(toWorld, toWorld);
    out.fill(Infinity, 0, 2).fill(-Infinity, 2, 4);
    for (let i = 0; i < 4; i++) {
      vec3.transformMat4(corner, vec3.set(corner, i & 1 ? 1 : -1, i & 2 ? 1 : -1, 0), toWorld);
      for (let axis = 0; axis < 2; axis++) {
        out[axis] = Math.min(out[axis], corner[axis]);
        out[axis + 2] = Math.max(out[axis + 2], corner[axis]);
      }
    }
  }),
};
