import type { Tool } from '../../../protocol/dialects/dialect.js';
import { fateOf, type Delivery, type Settle } from '../link/delivery.js';
import type { Visit } from '../visit.js';
import { commandLines, type Answers } from './command-line.js';

type Voices = Pick<Visit, 'court' | 'ooc' | 'speech'>;

/** Says a command as this server spells it. Returns whether it was queued; if so, `settle` hears of its last line. */
export function runTool(
  { court, ooc, speech }: Voices,
  tool: Tool,
  answers: Answers = {},
  settle?: Settle,
): boolean {
  const syntax = court.session.dialect.tools[tool];
  const lines = syntax === undefined ? undefined : commandLines(syntax, answers);
  if (!lines) return false;
  return typeof syntax === 'string'
    ? ooc.command(lines, settle)
    : speech.say({ text: lines.join(' ') }, settle);
}

/** As `runTool`, for those who wait for the server's answer. */
export function useTool(visit: Voices, tool: Tool, answers: Answers = {}): Promise<Delivery> {
  return fateOf((settle) => runTool(visit, tool, answers, settle));
}
