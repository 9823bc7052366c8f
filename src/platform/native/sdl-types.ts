// The addons are installed at run time, so their own typings are out of the compiler's reach.
// These are the parts of them that Assize uses.

export interface SdlKeyEvent {
  readonly repeat?: number;
  readonly key: string | null;
  readonly scancode: number;
  readonly shift: number;
  readonly ctrl: number;
  readonly alt: number;
  readonly super: number;
}

export interface SdlMouseEvent {
  readonly x: number;
  readonly y: number;
  /** SDL made it from the first finger on a touchscreen. */
  readonly touch: boolean;
}

export interface SdlWindowEvents {
  keyDown: SdlKeyEvent;
  keyUp: SdlKeyEvent;
  textInput: { text: string };
  mouseMove: SdlMouseEvent;
  mouseButtonDown: SdlMouseEvent & { button: number };
  mouseButtonUp: SdlMouseEvent & { button: number };
  mouseWheel: { x: number; y: number; dx: number; dy: number };
  dropFile: { file: string };
  beforeClose: { prevent: () => void };
  leave: unknown;
  move: unknown;
  resize: unknown;
  maximize: unknown;
  expose: unknown;
  restore: unknown;
  focus: unknown;
  blur: unknown;
}

export interface SdlWindow {
  readonly id: number;
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  readonly pixelWidth: number;
  readonly pixelHeight: number;
  readonly visible: boolean;
  readonly focused: boolean;
  readonly hovered: boolean;
  readonly fullscreen: boolean;
  readonly maximized: boolean;
  readonly minimized: boolean;
  readonly destroyed: boolean;
  readonly native: { readonly handle: Buffer };
  on<Type extends keyof SdlWindowEvents>(type: Type, listener: (event: SdlWindowEvents[Type]) => void): void;
  setPosition(x: number, y: number): void;
  setSize(width: number, height: number): void;
  maximize(): void;
  setFullscreen(fullscreen: boolean): void;
  setIcon(width: number, height: number, stride: number, format: 'rgba32', pixels: Buffer): void;
  flash(untilFocused: boolean): void;
  destroy(): void;
}

export interface SdlPlayback {
  readonly closed: boolean;
  readonly queued: number;
  enqueue(bytes: Buffer): void;
  clearQueue(): void;
  play(playing: boolean): void;
  close(): void;
}

interface SdlAudio {
  readonly devices: readonly { readonly type: string; readonly name: string }[];
  openDevice(
    device: { type: 'playback'; name: string | undefined },
    options: { channels: 2; format: 'f32'; frequency: number; buffered: number },
  ): SdlPlayback;
}

export interface SdlDisplay {
  /** Without the desktop's own bars. */
  readonly usable: Readonly<Record<'x' | 'y' | 'width' | 'height', number>>;
}

export interface SdlModule {
  readonly audio: SdlAudio;
  readonly video: {
    createWindow(options: {
      title: string;
      x: number;
      y: number;
      width: number;
      height: number;
      resizable: boolean;
      opengl: true;
    }): SdlWindow;
  };
  readonly mouse: { setCursor(cursor: string): void };
  readonly clipboard: { readonly text: string; setText(text: string): void };
}

/** The binding's event polling, which it does not export. */
export interface SdlEvents {
  poll(): void;
  stopPolling(): void;
}

export type CreateGl = (
  width: number,
  height: number,
  options?: { window: unknown; depth: boolean },
) => unknown;
