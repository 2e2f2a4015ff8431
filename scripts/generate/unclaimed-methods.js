// Why each WebGL2 method that no tag claims needs no tag. Every method is named, so that a new one is noticed.

/** The engine makes these calls by itself. */
export const automatic = {
  'A resource is freed when its last tag has left the page.':
    'deleteBuffer deleteFramebuffer deleteProgram deleteQuery deleteRenderbuffer deleteSampler deleteShader deleteSync deleteTexture deleteTransformFeedback deleteVertexArray',
  'A setting ends with its scope, or with `off`.': 'disable disableVertexAttribArray',
  'Names, types and layouts are read from the linked program.':
    'getActiveAttrib getActiveUniform getActiveUniformBlockName getActiveUniformBlockParameter getActiveUniforms getAttribLocation getFragDataLocation getTransformFeedbackVarying getUniformLocation',
  'Compile and link failures become diagnostics.':
    'getProgramInfoLog getProgramParameter getShaderInfoLog getShaderParameter',
  'A picture file that GL refuses becomes a diagnostic.': 'getError',
  'Extensions are turned on, and limits checked, when a tag needs them.':
    'getExtension getInternalformatParameter getParameter',
  'Reads and queries are sent on their way at once.': 'flush',
  'Reads and copies choose their source by `use` or `from`.': 'readBuffer',
  'A lost context is restored from the markup.': 'isContextLost',
  'Kept pictures are copied with it. Tags make the `Separate` or `v` call, which covers it.':
    'blendEquation blendFunc stencilFunc stencilMask stencilOp uniform1i',
};

/** Nothing makes these calls. */
export const unneeded = {
  '`clear-buffers` calls `clearBuffer*`, which also clears integer targets.':
    'clear clearColor clearDepth clearStencil',
  'Textures have immutable storage: `texStorage*`, then the `Sub` call.':
    'compressedTexImage2D compressedTexImage3D copyTexImage2D texImage2D texImage3D',
  '`uniform-value` makes the `v` call, which covers it.':
    'uniform1ui uniform2i uniform2ui uniform3i uniform3ui uniform4i uniform4ui',
  '`constant` on `vertex-buffer` makes the four-number call, which covers it.':
    'vertexAttrib1f vertexAttrib1fv vertexAttrib2f vertexAttrib2fv vertexAttrib3f vertexAttrib3fv vertexAttrib4fv vertexAttribI4iv vertexAttribI4uiv',
  'Buffers meet inputs by name; `layout(location)` in GLSL is honoured.': 'bindAttribLocation',
  'Targets with one sample are textures, so that shaders can read them.': 'renderbufferStorage',
  'It draws what `draw-elements` draws; the range is only a hint.': 'drawRangeElements',
  'Not offered: the canvas is 8-bit RGBA. Draw to a `color-target` for any other format.':
    'drawingBufferStorage',
  'A hint, on which no picture may rely.': 'hint invalidateFramebuffer invalidateSubFramebuffer',
  'Draws that are not to be recorded stand outside `transform-feedback`.':
    'pauseTransformFeedback resumeTransformFeedback',
  'Nothing waits: `read()` polls its fence and resolves a promise.':
    'clientWaitSync finish waitSync',
  'Shaders are deleted with their program.': 'detachShader',
  'Mistakes are found before GL sees them, and become diagnostics.': 'validateProgram',
  'A missing extension is a diagnostic on the tag that needs it.': 'getSupportedExtensions',
  'Shaders get high precision, which WebGL2 guarantees.': 'getShaderPrecisionFormat',
  'Blocks and their members are listed by index, which gives their names.':
    'getUniformBlockIndex getUniformIndices',
  "The page is the state: read the tag's attribute or property.":
    'getAttachedShaders getBufferParameter getContextAttributes getFramebufferAttachmentParameter getIndexedParameter getQuery getRenderbufferParameter getSamplerParameter getShaderSource getTexParameter getUniform getVertexAttrib getVertexAttribOffset isEnabled',
  'Authors hold elements, never GL objects.':
    'isBuffer isFramebuffer isProgram isQuery isRenderbuffer isSampler isShader isSync isTexture isTransformFeedback isVertexArray',
};
