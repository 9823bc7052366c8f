// The part of WebGL 1 in use. The DOM's typings would bring browser globals into every layer.

export type GlObject = object;

type Constant =
  | 'ARRAY_BUFFER'
  | 'BLEND'
  | 'CLAMP_TO_EDGE'
  | 'COLOR_ATTACHMENT0'
  | 'COLOR_BUFFER_BIT'
  | 'FLOAT'
  | 'FRAGMENT_SHADER'
  | 'FRAMEBUFFER'
  | 'LINEAR'
  | 'LINK_STATUS'
  | 'MAX_TEXTURE_SIZE'
  | 'NEAREST'
  | 'ONE'
  | 'ONE_MINUS_SRC_ALPHA'
  | 'RENDERER'
  | 'RGBA'
  | 'SCISSOR_TEST'
  | 'STREAM_DRAW'
  | 'TEXTURE_2D'
  | 'TEXTURE_MAG_FILTER'
  | 'TEXTURE_MIN_FILTER'
  | 'TEXTURE_WRAP_S'
  | 'TEXTURE_WRAP_T'
  | 'TRIANGLES'
  | 'UNSIGNED_BYTE'
  | 'VERTEX_SHADER';

type Box = [x: number, y: number, width: number, height: number];
type Layout = [format: number, type: number];

export interface Gl extends Readonly<Record<Constant, number>> {
  attachShader(program: GlObject, shader: GlObject): void;
  bindAttribLocation(program: GlObject, index: number, name: string): void;
  bindBuffer(target: number, buffer: GlObject): void;
  bindFramebuffer(target: number, framebuffer: GlObject | null): void;
  bindTexture(target: number, texture: GlObject | null): void;
  blendFunc(source: number, destination: number): void;
  bufferData(target: number, data: ArrayBufferView, usage: number): void;
  clear(mask: number): void;
  clearColor(red: number, green: number, blue: number, alpha: number): void;
  compileShader(shader: GlObject): void;
  createBuffer(): GlObject;
  createFramebuffer(): GlObject;
  createProgram(): GlObject;
  createShader(type: number): GlObject;
  createTexture(): GlObject;
  deleteTexture(texture: GlObject): void;
  disable(capability: number): void;
  drawArrays(mode: number, first: number, count: number): void;
  enable(capability: number): void;
  enableVertexAttribArray(index: number): void;
  framebufferTexture2D(target: number, slot: number, type: number, texture: GlObject, level: 0): void;
  getParameter(name: number): number;
  getProgramInfoLog(program: GlObject): string;
  getProgramParameter(program: GlObject, name: number): boolean;
  linkProgram(program: GlObject): void;
  readPixels(...args: [...Box, ...Layout, into: Uint8Array]): void;
  scissor(...box: Box): void;
  shaderSource(shader: GlObject, source: string): void;
  swap(): void;
  texImage2D(
    ...args: [
      target: number,
      level: 0,
      format: number,
      w: number,
      h: number,
      border: 0,
      ...Layout,
      Uint8Array,
    ]
  ): void;
  texParameteri(target: number, name: number, value: number): void;
  texSubImage2D(...args: [target: number, level: 0, ...Box, ...Layout, pixels: Uint8Array]): void;
  useProgram(program: GlObject): void;
  vertexAttribPointer(
    ...args: [index: number, size: number, type: number, normalized: boolean, stride: number, at: number]
  ): void;
  viewport(...box: Box): void;
}
