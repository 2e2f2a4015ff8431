/* The extension API: all that a feature may import of the kernel. docs/api.md is made from this file. */

// Registering
export { extensionListeners } from './extensions/changes.js';
export type { CanvasController, CanvasHost } from './extensions/controller.js';
export type { Dependent } from './extensions/extension-point.js';
export type { LoadedFile, LoadedNumbers, Loader } from './extensions/loader.js';
export type { ShippedModule } from './extensions/shipped-module.js';
export { isLoadable } from './extensions/parts.js';
export { type Extension, register, registry, Service } from './extensions/registry.js';
export {
  type Call,
  expandCalls,
  hasCalls,
  NAMED_VALUES,
  type ValueFunction,
} from './scene/value-functions.js';

// Declaring a tag
export {
  type Declarations,
  type DefinedTag,
  defineTag,
  type ElementOf,
  type Member,
  type NodeOf,
  type TagNameMap,
  type ValuesOf,
} from './scene/define-tag.js';
export { chainOrSelf, namedBinding } from './scene/named-binding.js';
export { name, patchable, required, use } from './scene/shared-attributes.js';
export type { Attribute, Binding, Resource, Tag, TagFacts } from './scene/tag.js';
export {
  boolean,
  color,
  decimalCommaAdvice,
  fraction,
  idReference,
  integer,
  listOf,
  movingVector,
  notNegative,
  number,
  oneOf,
  opacity,
  positive,
  text,
  type ValueType,
  vector,
  whole,
} from './values/value-types.js';

// Mistakes
export { asMistake, Mistake, plural, quote, retold, warning } from './diagnostics/mistake.js';
export { closest, suggest } from './diagnostics/suggest.js';
export { ABSENT, WAITING } from './scene/waiting.js';
export { LIMITS } from './values/limits.js';

// Nodes and scenes
export { budgetOf } from './scene/budget.js';
export { Derived } from './scene/derived.js';
export { isDormant } from './scene/dormant.js';
export type { SceneInput } from './scene/inputs.js';
export { misplacement } from './scene/nesting.js';
export { Scene, type Ticker } from './scene/scene.js';
export { type LocalName, type NodeObserver, SceneNode } from './scene/scene-node.js';
export { readWithStyles } from './scene/style-reads.js';
export { type Changeable, tick } from './scene/ticks.js';
export { inherited, lookUp, ownerNamed, ownerOf } from './scene/use.js';
export { Driver } from './scheduler/driver.js';

// Scopes and commands
export { CommandList } from './compile/command-list.js';
export { CompiledNode } from './compile/compiled-node.js';
export { Compiler } from './compile/compiler.js';
export { Dependencies, type Kept } from './compile/dependencies.js';
export { Env, key, type Link, linksOf, ROUNDS } from './compile/env.js';
export { type Op, runOps, Skipped } from './compile/op.js';

// Drawing
export { rectangleState } from './render/area.js';
export { Clear, type ClearValues } from './render/commands/clear.js';
export {
  blendIn,
  expectsPremultiplied,
  withDefaultBlend,
  withOver,
} from './render/draws/blending.js';
export { type BuiltIn, sharedValue } from './render/draws/built-ins.js';
export { Computed, type Fill } from './render/draws/computed.js';
export { computedSource } from './render/draws/computed-source.js';
export { Draw, type DrawOptions, type DrawRange, type Picked } from './render/draws/draw.js';
export { joinDraws } from './render/draws/join-draws.js';
export { CAPTURE, PROGRAM, type ProgramInScope, REWRITE } from './render/draws/draw-setup.js';
export { FullscreenDraw, withoutGeometryState } from './render/draws/fullscreen-draw.js';
export type { Stream } from './render/draws/geometry.js';
export { libraryProgram, libraryShader } from './render/draws/library-program.js';
export { pictureDraw } from './render/draws/picture.js';
export { sampleWithin } from './render/draws/picture.glsl.js';
export { enables, statesIn } from './render/draws/pipeline.js';
export { sampleUniforms } from './render/draws/sample-uniforms.js';
export { type AttributeLayout, type BufferSetting, INDICES } from './render/draws/streams.js';
export { TextureSetting, withTexture } from './render/draws/texture-units.js';
export { Frame, SURFACE, type Surface } from './render/frame.js';
export { Pass } from './render/pass.js';
export { History } from './render/pass-timing.js';
export { SceneRenderer } from './render/scene-renderer.js';
export { readStore } from './render/targets/read-store.js';
export { TargetSet } from './render/targets/target-set.js';
export { inViewport, type ShownIn } from './render/viewport-mapping.js';

// Buffers, textures and programs
export { absolute } from './loaders/address.js';
export { loadFailure } from './loaders/fetch.js';
export { Remainders } from './resources/buffer-remainders.js';
export {
  type BufferSource,
  BufferStore,
  checkBufferSize,
  restartIndex,
} from './resources/buffer-store.js';
export { contentsChangedAt, DataTexture } from './resources/data-texture.js';
export { loadText } from './resources/files.js';
export { encodeIndices } from './resources/index-encoding.js';
export { Linked, ProgramResource, type Shader } from './resources/program-resource.js';
export { RecordTable } from './resources/record-table.js';
export type { SamplingOptions } from './resources/sampling-options.js';
export { Store } from './resources/store.js';
export type { Texture, TextureFacts } from './resources/texture.js';
export { type Size, TextureStore } from './resources/texture-store.js';
export { uniformCall, type UniformCall } from './resources/uniform-value.js';

// GLSL
export { findDeclarations, globalNames, withQualifier } from './glsl/declarations.js';
export { append, applyEdits, type Edit, prepend, replace } from './glsl/edit.js';
export { authorName, glName } from './glsl/names.js';
export type { ProgramSource, Stage } from './glsl/program-source.js';
export { ROW, texelAt } from './glsl/rows.glsl.js';
export type { Source } from './glsl/source.js';
export { prepareStage } from './glsl/stage.js';
export { type Uses, usesIn } from './glsl/uses.js';
export { wrapMain } from './glsl/wrap-main.js';

// The device
export { drawArrays, drawElements } from './gl/commands.js';
export { Device } from './gl/device.js';
export {
  BLEND_FUNC,
  COLOR_MASK,
  SCISSOR,
  type StateKind,
  type StateValue,
  VIEWPORT,
} from './gl/fixed-state.js';
export { createFramebuffer, Framebuffer, type Rectangle } from './gl/framebuffer.js';
export { firstVertexProvokes } from './gl/provoking-vertex.js';
export { asImage } from './gl/read-canvas.js';
export { readStaged } from './gl/readback.js';
export { Renderbuffer } from './gl/renderbuffer.js';
export { GpuTexture } from './gl/texture.js';
export { heap } from './gl/uniform-heap.js';

// Numbers and colours
export { type Color, cssColor, packColor } from './values/color.js';
export { ELEMENT_ARRAYS, isPacked } from './values/element-types.js';
export { GL } from './values/gl-constants.js';
export type { UniformShape } from './values/glsl-types.js';
export { asNumbers, fromHalf, toHalf } from './values/halves.js';
export { memo, serials } from './values/memo.js';
export {
  colorReader,
  describe,
  flatNumbers,
  isTypedArray,
  type Numbers,
  type TypedArray,
  unexpected,
} from './values/number-lists.js';
export { closingBracket, numberFrom, parseNumbers } from './values/numbers.js';
export { hasStyledColor, resolveStyle } from './values/styles.js';
export { formatNamed } from './values/texture-formats.js';

// The page
export { announceDiagnostic } from './page/announce.js';
export { documentParsed } from './page/document-parsed.js';
export {
  driverOf,
  hostOf,
  isHidden,
  markupAttributes,
  NODE,
  type NodeHolder,
  nodeOf,
  OWN_NODE,
} from './page/element-nodes.js';
export { controlReader, findById, idsAround, nearest, rootsOf } from './page/find-by-id.js';
export { LayoutWatch } from './page/layout-watch.js';
export { mangledGlsl, strayNode, unknownAttribute } from './page/markup-mistakes.js';
export { awaitOwner } from './page/page-scripts.js';
export { CLICK_SLOP, isOnPicture, parentOf, pictureBoxOf } from './page/picture-box.js';
export { type ClientPoint, pictureMapping, type ToPicture } from './page/picture-mapping.js';
export { prefetchFor } from './page/prefetch.js';
export { cached } from './page/root-index.js';
export { type PageEdits, type RootListener, RootWatcher } from './page/root-watcher.js';
export { css, setStyles } from './page/shadow-styles.js';
export { awaitStandaloneTags } from './page/standalone-tags.js';
export { tagStyle } from './page/tag-style.js';
