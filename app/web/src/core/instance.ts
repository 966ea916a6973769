import type { Envelope, Response } from './protocol';

/** What emscripten makes of app/web/core/bridge.cpp. */
interface Exports {
  HEAPU8: Uint8Array;
  UTF8ToString(address: number): string;
  _kletkaAttach(size: number): number;
  _kletkaCall(): number;
}

export type Loader = (options: {
  instantiateWasm(imports: WebAssembly.Imports, receive: (instance: WebAssembly.Instance) => void): object;
}) => Promise<Exports>;

/** Answers calls one at a time. After a trap its memory cannot be trusted, so the next call gets a fresh instance. */
export class Instance {
  private exports: Promise<Exports> | null = null;

  constructor(
    private readonly load: Loader,
    private readonly module: WebAssembly.Module,
  ) {}

  async answer({ name, request, attachments }: Envelope): Promise<Response> {
    try {
      const core = await (this.exports ??= this.instantiate());
      for (const bytes of [...attachments, new TextEncoder().encode(JSON.stringify({ name, request }, mendText))]) {
        // Attaching may grow the memory, which replaces HEAPU8.
        const address = core._kletkaAttach(bytes.length);
        core.HEAPU8.set(bytes, address);
      }
      const text = core.UTF8ToString(core._kletkaCall());
      return text.startsWith('=') ? { reply: text.slice(1) } : (JSON.parse(text) as Response);
    } catch (error) {
      this.exports = null;
      return { trap: String(error) };
    }
  }

  private instantiate(): Promise<Exports> {
    return new Promise((resolve, reject) => {
      this.load({
        instantiateWasm: (imports, receive) => {
          WebAssembly.instantiate(this.module, imports).then(receive, reject);
          return {};
        },
      }).then(resolve, reject);
    });
  }
}

/** Half of a surrogate pair is not text, and the core's JSON reader would refuse the whole call for it. */
function mendText(_key: string, value: unknown): unknown {
  return typeof value === 'string' ? value.replace(/\p{Surrogate}/gu, '\uFFFD') : value;
}
