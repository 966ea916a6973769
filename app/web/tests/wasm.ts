// The WebAssembly core on its own, without a browser.

import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { Instance, type Loader } from '../src/core/instance';
import type { CallName, ReplyOf, RequestOf } from '../src/core/protocol';
import { source } from './paths';

export async function loadCore(wrap = (load: Loader) => load): Promise<Instance> {
  const loader = (await import(pathToFileURL(source('build/web/kletka_core.mjs')).href)) as { default: Loader };
  return new Instance(
    wrap(loader.default),
    await WebAssembly.compile(readFileSync(source('build/web/kletka_core.wasm'))),
  );
}

/** Throws the refusal's code, or the trap. */
export async function call<Name extends CallName>(
  core: Instance,
  name: Name,
  request: RequestOf<Name>,
  ...attachments: Uint8Array[]
): Promise<ReplyOf<Name>> {
  const response = await core.answer({ name, request, attachments });
  if ('reply' in response) return response.reply as ReplyOf<Name>;
  throw new Error('trap' in response ? response.trap : response.refusal.code);
}
