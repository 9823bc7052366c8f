import type { AssetFile } from '../../../assets/asset-types.js';
import type { DecodePool } from '../../../assets/decode/decode-pool.js';
import { FrameReader } from '../../../assets/decode/frame-reader.js';
import type { Container, Size } from '../../../assets/decode/image-types.js';
import { fitWithin } from '../../../assets/decode/rects.js';
import type { Library } from '../../../assets/library.js';
import { MEMORY } from '../../../common/memory-budget.js';
import type { Gpu } from '../../../gfx/gpu.js';
import type { Painter } from '../../../gfx/painter.js';
import { ClipPlayer } from './clip-player.js';

/** A copy this much taller than needed still serves, so that resizing the window seldom decodes again. */
const OVERSIZE = 1.5;

export interface Source {
  readonly library: Library;
  readonly file: AssetFile;
  readonly container: Container;
}

interface Use {
  /** As the tab that last wanted it has it. */
  source: Source;
  /** The pass in which it was last wanted, and the frame it showed there. */
  pass: number;
  frame: number | undefined;
}

/** The decoded pictures of all tabs. The longest unused go first, and what is on stage never does. */
export class TextureTier {
  readonly #uses = new Map<ClipPlayer, Use>();
  readonly #byFile = new Map<string, ClipPlayer[]>();
  /** What is on screen outside any animation, with the frame that it shows there. */
  readonly #standing = new Map<ClipPlayer, number | undefined>();
  #pass = 0;
  #generation = 0;

  constructor(
    private readonly gpu: Gpu,
    private readonly decoders: DecodePool,
    private readonly loop: { wake(): void; repaint(): void },
    private readonly painter: Pick<Painter, 'repainting'>,
  ) {}

  get bytes(): number {
    let bytes = 0;
    for (const player of this.#uses.keys()) bytes += player.bytes;
    return bytes;
  }

  get count(): number {
    return this.#uses.size;
  }

  beginFrame(): void {
    this.#pass++;
    if (this.#generation !== this.gpu.generation) this.close();
    this.#generation = this.gpu.generation;
    this.#standing.clear();
    // A picture would keep all of a closed tab's library alive.
    for (const [player, { source }] of this.#uses) if (source.library.closed) this.#evict(player);
    this.#makeRoom();
  }

  /** For a frame that paints only the animations. The other pictures stay on screen, though nobody asks for them. */
  beginRepaint(): void {
    this.#pass++;
    this.#standing.forEach((frame, player) => this.keep(player, frame));
  }

  /**
   * The player that shows this frame. One texture holds one frame, so a clip drawn at two frames in one
   * pass has two players. With no frame, any will do.
   */
  playerFor(source: Source, height: number, frame?: number): ClipPlayer {
    const limit = this.gpu.maxTextureSize;
    const size = fitWithin(source.container, limit, Math.min(limit, Math.ceil(height)));
    const free = this.#playersOf(source).filter(
      (player) => frame === undefined || this.#isFree(player, frame),
    );
    const player =
      free.find(({ size: { height: own } }) => own >= size.height && own <= size.height * OVERSIZE) ??
      // While the window is dragged larger, one size is decoded at a time.
      free.find(({ started }) => !started) ??
      this.#create(source, size);
    const use = this.#uses.get(player);
    if (use) use.source = source;
    this.keep(player, frame);
    return player;
  }

  /** The same file at another size, to show until the right size is ready. */
  standIn(source: Source): ClipPlayer | undefined {
    return this.#playersOf(source).findLast(({ picture }) => picture);
  }

  /** Marks a player as on stage in this pass. */
  keep(player: ClipPlayer, frame?: number): void {
    const use = this.#uses.get(player);
    if (!use) return;
    use.frame = frame ?? (use.pass === this.#pass ? use.frame : undefined);
    use.pass = this.#pass;
    if (!this.painter.repainting) this.#standing.set(player, frame ?? this.#standing.get(player));
  }

  close(): void {
    for (const player of this.#uses.keys()) this.#evict(player);
  }

  #playersOf({ file }: Source): ClipPlayer[] {
    return this.#byFile.get(file.id) ?? [];
  }

  #isFree(player: ClipPlayer, frame: number): boolean {
    const use = this.#uses.get(player);
    return use?.pass !== this.#pass || (use.frame ?? frame) === frame;
  }

  #create(source: Source, size: Size): ClipPlayer {
    const use: Use = { source, pass: this.#pass, frame: undefined };
    const player: ClipPlayer = new ClipPlayer(source.container, size, {
      gpu: this.gpu,
      open: async () => {
        const { library, file, container } = use.source;
        const bytes = await library.read(file);
        return bytes && new FrameReader(this.decoders, bytes, container, size);
      },
      makeRoom: () => this.#makeRoom(),
      wake: () => (this.#standing.has(player) ? this.loop.wake() : this.loop.repaint()),
      fail: (reason) => {
        this.#evict(player);
        if (reason !== undefined) use.source.library.reportUndecodable(use.source.file, reason);
        this.loop.wake();
      },
    });
    this.#uses.set(player, use);
    this.#byFile.set(source.file.id, [...this.#playersOf(source), player]);
    return player;
  }

  #makeRoom(): boolean {
    let excess = this.bytes - MEMORY.pictures;
    if (excess <= 0) return true;
    // The last pass counts as on stage too, since this one may not have drawn anything yet.
    const idle = [...this.#uses].filter(([, { pass }]) => pass < this.#pass - 1);
    for (const [player] of idle.sort(([, a], [, b]) => a.pass - b.pass)) {
      excess -= player.bytes;
      this.#evict(player);
      if (excess <= 0) return true;
    }
    return false;
  }

  #evict(player: ClipPlayer): void {
    const id = this.#uses.get(player)?.source.file.id ?? '';
    const others = this.#byFile.get(id)?.filter((other) => other !== player) ?? [];
    if (others.length > 0) this.#byFile.set(id, others);
    else this.#byFile.delete(id);
    this.#uses.delete(player);
    player.close();
  }
}
