// The two files of undici that are used. Its index loads ninety more, which takes a tenth of a second and 4 MiB.
declare module 'undici/lib/dispatcher/agent.js' {
  import type { Agent as WholeAgent } from 'undici';

  const Agent: new (options: WholeAgent.Options) => Pick<WholeAgent, 'dispatch' | 'destroy'>;
  export default Agent;
}

declare module 'undici/lib/api/api-request.js' {
  import type { Dispatcher } from 'undici';

  export default function request(
    this: Pick<Dispatcher, 'dispatch'>,
    options: Dispatcher.RequestOptions,
  ): Promise<Dispatcher.ResponseData>;
}
