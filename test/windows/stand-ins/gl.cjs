// Stands in for the GL addon's index.js. That addon can be built only with Visual Studio, so this makes the same
// calls into the same ANGLE libraries through the FFI. Signatures and constants come from ANGLE's own header.
const { readFileSync } = require('node:fs');
const { join } = require('node:path');
const ffi = require('koffi');

const beside = (name) => join(__dirname, 'dist', name);
// Windows has this shader compiler, but Wine's is not complete.
ffi.load(beside('d3dcompiler_47.dll'));
const [gles, egl] = ['libGLESv2.dll', 'libEGL.dll'].map((name) => ffi.load(beside(name)));
const header = readFileSync(beside('gl2.txt'), 'utf8');
const [NONE, WIDTH, HEIGHT, CLIENT_VERSION] = [0x3038, 0x3057, 0x3056, 0x3098];
/** A pbuffer, with eight bits of each colour. */
const CONFIG = Int32Array.of(0x3033, 1, 0x3021, 8, 0x3022, 8, 0x3023, 8, 0x3024, 8, NONE);

const typeOf = (text) =>
  text.includes('*') ? 'void *' : /GL(float|clampf)/.test(text) ? 'float' : 'intptr_t';
const native = {};
for (const [, name, value] of header.matchAll(/#define GL_(\w+) +(0x\w+|\d+)$/gm))
  native[name] = Number(value);
for (const [, name, list] of header.matchAll(/GL_APIENTRY gl(\w+) \((.*)\);/g)) {
  const types = list === 'void' ? [] : list.split(',').map(typeOf);
  const call = gles.func(`gl${name}`, 'int', types);
  const convert = (value, index) => (types[index] === 'void *' ? value : Number(value));
  native[name[0].toLowerCase() + name.slice(1)] = (...args) => call(...args.map(convert));
}

function written(call) {
  const result = Int32Array.of(0);
  call(result);
  return result[0];
}

const getString = gles.func('str glGetString(int)');
const shaderSource = gles.func('void glShaderSource(int, int, const char **, void *)');
const attribute = gles.func('void glVertexAttribPointer(int, int, int, bool, int, intptr_t)');
native.getParameter = (name) =>
  name === native.RENDERER ? getString(name) : written((to) => native.getIntegerv(name, to));

/** Where WebGL's calls differ from those of OpenGL ES. */
const webGl = {
  __proto__: native,
  createBuffer: () => written((to) => native.genBuffers(1, to)),
  createFramebuffer: () => written((to) => native.genFramebuffers(1, to)),
  createTexture: () => written((to) => native.genTextures(1, to)),
  deleteTexture: (texture) => native.deleteTextures(1, Int32Array.of(texture)),
  bufferData: (target, data, usage) => native.bufferData(target, data.byteLength, data, usage),
  shaderSource: (shader, source) => shaderSource(shader, 1, [source], null),
  vertexAttribPointer: attribute,
  getProgramParameter: (program, name) => written((to) => native.getProgramiv(program, name, to)),
  getProgramInfoLog: () => 'see ANGLE',
};

module.exports = (_width, _height, options) => {
  const call = (name, ...args) =>
    egl.func(
      `egl${name}`,
      'intptr_t',
      args.map((arg) => (typeof arg === 'object' ? 'void *' : 'intptr_t')),
    )(...args);
  const display = call('GetDisplay', 0);
  call('Initialize', display, null, null);
  const configs = BigInt64Array.of(0n);
  call('ChooseConfig', display, CONFIG, configs, 1, Int32Array.of(0));
  const context = call('CreateContext', display, configs[0], 0, Int32Array.of(CLIENT_VERSION, 2, NONE));
  const surface = options
    ? call('CreateWindowSurface', display, configs[0], options.window.gl.readBigInt64LE(), null)
    : call('CreatePbufferSurface', display, configs[0], Int32Array.of(WIDTH, 1, HEIGHT, 1, NONE));
  if (!context || !surface) return null;
  call('MakeCurrent', display, surface, surface, context);
  const swap = egl.func('int eglSwapBuffers(intptr_t, intptr_t)');
  return { __proto__: webGl, swap: () => swap(display, surface) };
};
