import type { Gl } from './gl.js';
import type { Quad } from './quad-list.js';

const VERTEX_SHADER = `
attribute vec2 position;
attribute vec2 texel;
attribute vec4 color;
varying vec2 uv;
varying vec4 tint;
void main() {
  uv = texel;
  tint = color;
  gl_Position = vec4(position, 0.0, 1.0);
}`;

const FRAGMENT_SHADER = `
precision highp float;
uniform sampler2D picture;
varying vec2 uv;
varying vec4 tint;
void main() {
  gl_FragColor = texture2D(picture, uv) * tint;
}`;

const WORDS_PER_VERTEX = 5;
const VERTICES_PER_QUAD = 6;

/** Draws quads with premultiplied alpha: one buffer upload, and one call for each run that shares a texture. */
export class Batcher {
  #floats = new Float32Array(0);
  #words = new Int32Array(0);
  #next = 0;

  constructor(private readonly gl: Gl) {
    useProgram(gl);
    gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
    const stride = WORDS_PER_VERTEX * 4;
    gl.vertexAttribPointer(0, 2, gl.FLOAT, false, stride, 0);
    gl.vertexAttribPointer(1, 2, gl.FLOAT, false, stride, 8);
    gl.vertexAttribPointer(2, 4, gl.UNSIGNED_BYTE, true, stride, 16);
    gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
  }

  /** Draws into the bound target, with y running from its first row. Returns the number of draw calls. */
  draw(quads: readonly Quad[], width: number, height: number): number {
    const { gl } = this;
    if (quads.length === 0) return 0;
    this.#upload(quads, width, height);
    let calls = 0;
    let first = 0;
    quads.forEach((quad, index) => {
      const next = quads[index + 1];
      if (next && sameState(quad, next)) return;
      quad.region.texture.bind(quad.smooth);
      if (unblended(quad)) gl.disable(gl.BLEND);
      else gl.enable(gl.BLEND);
      gl.drawArrays(gl.TRIANGLES, first * VERTICES_PER_QUAD, (index + 1 - first) * VERTICES_PER_QUAD);
      first = index + 1;
      calls += 1;
    });
    return calls;
  }

  #upload(quads: readonly Quad[], width: number, height: number): void {
    const words = quads.length * VERTICES_PER_QUAD * WORDS_PER_VERTEX;
    if (words > this.#floats.length) {
      this.#floats = new Float32Array(words * 2);
      this.#words = new Int32Array(this.#floats.buffer);
    }
    this.#next = 0;
    for (const quad of quads) this.#addQuad(quad, 2 / width, 2 / height);
    this.gl.bufferData(this.gl.ARRAY_BUFFER, this.#floats.subarray(0, words), this.gl.STREAM_DRAW);
  }

  #addQuad(quad: Quad, xScale: number, yScale: number): void {
    const floats = this.#floats;
    const { width, height } = quad.region.texture;
    for (let corner = 0; corner < VERTICES_PER_QUAD; corner++) {
      // Two triangles: bit n of each mask says whether corner n is on the right, or at the bottom.
      const right = (0b101010 >> corner) & 1;
      const bottom = (0b110100 >> corner) & 1;
      const at = this.#next;
      floats[at] = (right ? quad.right : quad.left) * xScale - 1;
      floats[at + 1] = (bottom ? quad.bottom : quad.top) * yScale - 1;
      floats[at + 2] = (right ? quad.u1 : quad.u0) / width;
      floats[at + 3] = (bottom ? quad.v1 : quad.v0) / height;
      this.#words[at + 4] = quad.color;
      this.#next += WORDS_PER_VERTEX;
    }
  }
}

/** Blending is the dearest step in software, but solid fills keep it so as to stay in the atlas's batch. */
function unblended(quad: Quad): boolean {
  return quad.opaque && quad.region.stamp === undefined;
}

function sameState(a: Quad, b: Quad): boolean {
  return a.region.texture === b.region.texture && a.smooth === b.smooth && unblended(a) === unblended(b);
}

function useProgram(gl: Gl): void {
  const program = gl.createProgram();
  for (const [type, source] of [
    [gl.VERTEX_SHADER, VERTEX_SHADER],
    [gl.FRAGMENT_SHADER, FRAGMENT_SHADER],
  ] as const) {
    const shader = gl.createShader(type);
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  }
  ['position', 'texel', 'color'].forEach((name, index) => {
    gl.bindAttribLocation(program, index, name);
    gl.enableVertexAttribArray(index);
  });
  gl.linkProgram(program);
  if (!gl.getProgramParameter(program, gl.LINK_STATUS)) {
    throw new Error(`The graphics driver refused the shaders: ${gl.getProgramInfoLog(program)}`);
  }
  gl.useProgram(program);
}
