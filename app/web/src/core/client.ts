import { Abandoned, Refusal, unexpected } from '../notices';
import type { CallName, Envelope, ReplyOf, RequestOf, Response } from './protocol';
import { findReply, type KnownReply } from './replies';
import workerScript from './worker?script';

/** The core crashed during this call. It is ready again, with an empty memory. */
export class Trap extends Refusal {}

/** Its cores share the compiled module, and may be called before there is one. No worker starts before `drawn`. */
export function coreMaker(
  drawn: Promise<void>,
  module: Promise<WebAssembly.Module>,
  known: readonly KnownReply[],
): () => Core {
  // Never revoked: a browser may fetch a worker's script some time after the worker was made.
  const address = drawn.then(() => URL.createObjectURL(new Blob([workerScript], { type: 'text/javascript' })));
  return () => new Core(address, module, known);
}

interface Waiter {
  envelope: Envelope;
  resolve(response: Response): void;
  reject(error: unknown): void;
}

/** The core in a worker of its own, started by the first call whose reply is not known. It answers in order. */
export class Core {
  private worker: Worker | null = null;
  private waiters: Waiter[] = [];

  constructor(
    private readonly script: Promise<string>,
    private readonly module: Promise<WebAssembly.Module>,
    private readonly known: readonly KnownReply[],
  ) {}

  /** Fails with a Refusal for bad input. */
  async call<Name extends CallName>(
    name: Name,
    request: RequestOf<Name>,
    attachments: Uint8Array[] = [],
  ): Promise<ReplyOf<Name>> {
    const known = findReply(this.known, name, request);
    if (known !== undefined) return known;
    const response = await new Promise<Response>((resolve, reject) => {
      const envelope = { name, request, attachments };
      this.worker?.postMessage(envelope);
      this.waiters.push({ envelope, resolve, reject });
      if (!this.worker) this.start().catch((error: unknown) => this.fail(error));
    });
    if ('refusal' in response) throw new Refusal(response.refusal);
    if ('trap' in response) throw new Trap(unexpected().problem);
    return response.reply as ReplyOf<Name>;
  }

  /** Stops the worker in the middle of whatever it is doing. */
  interrupt(): void {
    if (this.waiters.length > 0) this.fail(new Abandoned());
  }

  private async start(): Promise<void> {
    const script = await this.script;
    if (this.worker || this.waiters.length === 0) return;
    const worker = (this.worker = new Worker(script));
    worker.onmessage = (event: MessageEvent<Response>) => {
      if (worker === this.worker) this.waiters.shift()?.resolve(event.data);
    };
    worker.onerror = (event) => {
      if (worker === this.worker) for (const waiter of this.discard()) waiter.resolve({ trap: event.message });
    };
    for (const { envelope } of this.waiters) worker.postMessage(envelope);
    worker.postMessage(await this.module);
  }

  private fail(error: unknown): void {
    for (const waiter of this.discard()) waiter.reject(error);
  }

  private discard(): Waiter[] {
    this.worker?.terminate();
    this.worker = null;
    return this.waiters.splice(0);
  }
}

export type Caller = Pick<Core, 'call'>;
