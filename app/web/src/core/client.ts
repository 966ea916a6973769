import { fromBase64, inflate } from '../bytes';
import { Abandoned, Refusal, unexpected } from '../notices';
import type { CallName, Envelope, ReplyOf, RequestOf, Response } from './protocol';
import CoreWorker from './worker?worker&inline';

/** The core crashed during this call. It is ready again, with an empty memory. */
export class Trap extends Refusal {}

export async function compileCore(): Promise<WebAssembly.Module> {
  const packed = fromBase64(document.getElementById('core')?.textContent ?? '');
  return WebAssembly.compile(await (await inflate(packed)).arrayBuffer());
}

interface Waiter {
  resolve(response: Response): void;
  reject(error: Error): void;
}

/** The core in a worker of its own, started by the first call. Calls are answered in order. */
export class Core {
  private worker: Worker | null = null;
  private waiters: Waiter[] = [];

  constructor(private readonly module: WebAssembly.Module) {}

  /** Fails with a Refusal for bad input. */
  async call<Name extends CallName>(
    name: Name,
    request: RequestOf<Name>,
    attachments: Uint8Array[] = [],
  ): Promise<ReplyOf<Name>> {
    const response = await new Promise<Response>((resolve, reject) => {
      this.waiters.push({ resolve, reject });
      (this.worker ??= this.start()).postMessage({ name, request, attachments } satisfies Envelope);
    });
    if ('refusal' in response) throw new Refusal(response.refusal);
    if ('trap' in response) throw new Trap(unexpected().problem);
    return response.reply as ReplyOf<Name>;
  }

  /** Stops the worker in the middle of whatever it is doing. */
  interrupt(): void {
    if (this.waiters.length === 0) return;
    for (const waiter of this.discard()) waiter.reject(new Abandoned());
  }

  private start(): Worker {
    const worker = new CoreWorker();
    worker.onmessage = (event: MessageEvent<Response>) => {
      if (worker === this.worker) this.waiters.shift()?.resolve(event.data);
    };
    worker.onerror = (event) => {
      if (worker === this.worker) for (const waiter of this.discard()) waiter.resolve({ trap: event.message });
    };
    worker.postMessage(this.module);
    return worker;
  }

  private discard(): Waiter[] {
    this.worker?.terminate();
    this.worker = null;
    return this.waiters.splice(0);
  }
}

export type Caller = Pick<Core, 'call'>;
