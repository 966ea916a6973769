// One message is the compiled core. All the others are calls, which wait for it and are answered in order.

import load from 'kletka-core';
import { Instance } from './instance';
import type { Envelope } from './protocol';

function serve(): void {
  let receive: (module: WebAssembly.Module) => void;
  let queue = new Promise<Instance>((resolve) => (receive = (module) => resolve(new Instance(load, module))));
  self.onmessage = ({ data }: MessageEvent<Envelope | WebAssembly.Module>) => {
    if (!('request' in data)) receive(data);
    else
      queue = queue.then(async (instance) => {
        self.postMessage(await instance.answer(data));
        return instance;
      });
  };
}

serve();
