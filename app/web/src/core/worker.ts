// The first message is the compiled core. Every later one is a call, and they are answered in order.

import load from 'kletka-core';
import { Instance } from './instance';
import type { Envelope } from './protocol';

self.onmessage = (first: MessageEvent<WebAssembly.Module>) => {
  const instance = new Instance(load, first.data);
  let queue = Promise.resolve();
  self.onmessage = (event: MessageEvent<Envelope>) => {
    queue = queue.then(async () => {
      self.postMessage(await instance.answer(event.data));
    });
  };
};
