import {
  type Color,
  type Compiler,
  Mistake,
  packColor,
  type SceneNode,
  warning,
} from '../../../src/index.js';
import { type Placement, QuadItem, QuadTable } from '../quads/index.js';
import { Figure, type Primitive } from './primitives.js';
import { HEADER, type OPS, shapeQuads, type Structure } from './shape.glsl.js';

export interface ShapeValues extends Placement {
  fill: Color;
  stroke?: Color;
  strokeWidth: number;
  opacity: number;
  glow: number;
  glowColor?: Color;
  shadow?: Color;
  shadowOffset: readonly number[];
  shadowBlur: number;
  softness: number;
  view: string;
  contourSpacing: number;
}

interface StepValues {
  op: keyof typeof OPS;
  smoothing: number;
  amount: number;
}

/** Past these, compiling or shading a shape would stall the page. */
const MOST_PRIMITIVES = 64;
export const MOST_POINTS = 1024;

/** What a tag that can stand in a shape declares that it draws. */
const primitiveOf = ({ tag }: SceneNode) => (tag as { primitive?: Primitive }).primitive;

const figure = new Figure();
/** The frame of the first primitive, and the shape's bounds in it. */
const home = new Float64Array(4);
const bounds = new Float64Array(4);

/** The resource of an `sdf-shape`. */
export class Shape extends QuadItem {
  declare readonly node: SceneNode<ShapeValues>;
  declare parts: readonly SceneNode<StepValues>[];
  private structure: Structure | undefined = undefined;

  changed(key: string): void {
    if (key === 'shadow' && !this.node.values.shadow === this.structure?.hasShadow)
      this.node.restructure();
    this.invalidate();
  }

  partChanged(part: SceneNode<StepValues>, key: string): void {
    const step = key === 'points' ? this.structure?.steps[this.parts.indexOf(part)] : undefined;
    if (step && step.extra !== step.primitive.extra!(part.values as never)) this.node.restructure();
    this.invalidate();
  }

  compile(compiler: Compiler): QuadTable | undefined {
    const { node } = this;
    const isPart = (child: SceneNode) => !child.isDisabled && primitiveOf(child);
    const { children } = node;
    // A filtered list has spare room, which thousands of shapes would each keep.
    const parts = (
      children.every(isPart) ? children : children.filter(isPart)
    ) as SceneNode<StepValues>[];
    if (!parts.length) {
      if (!children.some(({ isDisabled }) => isDisabled))
        compiler.report(
          warning('draws-nothing', 'it has no outline. Add a child such as <sdf-circle>.'),
        );
      return undefined;
    }
    if (parts.length > MOST_PRIMITIVES) {
      const message = `it has ${parts.length} children, and the limit is ${MOST_PRIMITIVES}. Split it into several shapes.`;
      throw new Mistake('limit', message);
    }
    const showsField = node.values.view === 'field';
    const hasShadow = !!node.values.shadow;
    let key = `sdf ${showsField} ${hasShadow}`;
    const steps = parts.map((part, i) => {
      const { values } = part;
      const primitive = primitiveOf(part)!;
      const extra = primitive.extra?.(values as never) ?? 0;
      key += primitive.glsl + extra + (i ? values.op : '');
      return { primitive, op: values.op, extra };
    });
    this.parts = parts;
    const structure = (this.structure = { showsField, hasShadow, steps });
    const { scene } = compiler;
    return scene.renderer!.share(key, () => new QuadTable(scene, shapeQuads(structure)));
  }

  count(): number {
    return 1;
  }

  pack(table: QuadTable, at: number): void {
    const { floats, words } = table;
    const { values } = this.node;
    const { fill, stroke, opacity, glow, softness, shadow, shadowOffset } = values;
    const { showsField, hasShadow } = this.structure!;
    const style = at + HEADER * 4;
    const halfStroke = stroke?.[3] ? values.strokeWidth / 2 : 0;
    figure.isStroked = !!stroke?.[3];
    floats[style] = showsField ? values.contourSpacing : halfStroke;
    floats[style + 1] = glow;
    floats[style + 2] = softness;
    this.packSteps(floats, style + (hasShadow ? 8 : 4), style + 3);
    table.place(at, home);

    const shadowBlur = shadow ? Math.max(values.shadowBlur, softness) : 0;
    for (let side = 0; side < 2; side++) {
      let shift = 0;
      if (hasShadow) {
        shift = shadowOffset[side] * home[2] + shadowOffset[1 - side] * (side ? -home[3] : home[3]);
        floats[style + 4 + side] = shift;
        floats[style + 6] = shadowBlur;
      }
      floats[at + 8 + side] =
        bounds[side] - halfStroke - Math.max(glow, softness, shadowBlur - shift);
      floats[at + 10 + side] =
        bounds[side + 2] + halfStroke + Math.max(glow, softness, shadowBlur + shift);
    }
    words[at + 12] = packColor(showsField ? OPAQUE : fill, opacity);
    words[at + 13] = halfStroke ? packColor(stroke!, opacity) : 0;
    words[at + 14] = glow
      ? packColor(values.glowColor ?? (halfStroke ? stroke! : fill), opacity)
      : 0;
    words[at + 15] = shadow ? packColor(shadow, opacity) : 0;
  }

  /** Writes the primitives and the shape's thickness, and works out `home` and `bounds`. */
  private packSteps(floats: Float32Array, at: number, thicknessAt: number): void {
    const { steps } = this.structure!;
    let thickness = 0;
    for (let i = 0; i < steps.length; i++) {
      const { primitive, op, extra } = steps[i];
      const { values } = this.parts[i];
      if (i) at += 4;
      primitive.pack(values as never, figure, floats, at);
      if (i) {
        const swelling = op === 'smooth-union' ? values.smoothing : 0;
        floats[at + 3] = op === 'morph' ? values.amount : swelling;
        relate(floats, at - 4, op, swelling / 4);
        // Thin parts can add up to a thick one.
        if (op !== 'subtract' && op !== 'intersect') thickness += figure.thickness + swelling;
      } else {
        for (let j = 0; j < 4; j++) {
          home[j] = figure.frame[j];
          bounds[j] = figure.bounds[j];
        }
        thickness = figure.thickness;
      }
      at += (primitive.texels + extra) * 4;
    }
    floats[thicknessAt] = thickness;
  }
}

const OPAQUE = [0, 0, 0, 1];

/** Writes the figure's frame as seen from `home`, and has `bounds` follow its op. */
function relate(floats: Float32Array, at: number, op: keyof typeof OPS, swelling: number): void {
  const { frame, bounds: own } = figure;
  const x = frame[0] - home[0];
  const y = frame[1] - home[1];
  floats[at] = x * home[2] + y * home[3];
  floats[at + 1] = y * home[2] - x * home[3];
  const cos = (floats[at + 2] = frame[2] * home[2] + frame[3] * home[3]);
  const sin = (floats[at + 3] = frame[3] * home[2] - frame[2] * home[3]);
  for (let side = 0; side < 2 && op !== 'subtract'; side++) {
    const fromX = side ? sin : cos;
    const fromY = side ? cos : -sin;
    const middle = floats[at + side] + (fromX * (own[0] + own[2]) + fromY * (own[1] + own[3])) / 2;
    const reach = (Math.abs(fromX) * (own[2] - own[0]) + Math.abs(fromY) * (own[3] - own[1])) / 2;
    const narrows = op === 'intersect';
    bounds[side] = (narrows ? Math.max : Math.min)(bounds[side], middle - reach) - swelling;
    bounds[side + 2] = (narrows ? Math.min : Math.max)(bounds[side + 2], middle + reach) + swelling;
  }
}
