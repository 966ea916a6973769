// Debian's Firefox and WebKitGTK, which Playwright cannot drive. Both take WebDriver's commands: WebKitGTK over HTTP,
// and Firefox over its own Marionette, since Debian 12 has no geckodriver.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { join } from 'node:path';
import { expect } from '@playwright/test';

/** Marionette's name for each command, and its path in a session over HTTP. */
const PATHS = {
  Navigate: 'url',
  Refresh: 'refresh',
  SetWindowRect: 'window/rect',
  FindElement: 'element',
  ElementClick: 'element/ID/click',
  PerformActions: 'actions',
  ExecuteScript: 'execute/sync',
};

export type Send = (command: keyof typeof PATHS, parameters?: Record<string, unknown>) => Promise<unknown>;

/** Runs a browser for as long as `use` takes. All that the browser writes goes into `home`, downloads too. */
export type Driver = (home: string, use: (send: Send) => Promise<void>) => Promise<void>;

async function whileRunning(program: string, args: string[], home: string, act: () => Promise<void>): Promise<void> {
  const { PATH, DISPLAY, XAUTHORITY } = process.env;
  const env = { PATH, DISPLAY, XAUTHORITY, HOME: home, LANG: 'C.UTF-8' };
  mkdirSync(home, { recursive: true });
  // In a process group of its own, which holds the browser's other processes too.
  const child = spawn(program, args, { env, detached: true, stdio: 'ignore' });
  await once(child, 'spawn');
  try {
    await act();
  } finally {
    if (child.pid && child.exitCode === null) process.kill(-child.pid, 'SIGKILL');
  }
}

async function onceStarted<Value>(attempt: () => Value | Promise<Value>): Promise<Value> {
  let value: Value | undefined;
  await expect(async () => (value = await attempt())).toPass({ timeout: 90_000 });
  return value as Value;
}

/** Each is its length in bytes, a colon and JSON. */
async function* marionetteMessages(socket: Socket): AsyncGenerator<unknown, void> {
  let unread = Buffer.alloc(0);
  for await (const chunk of socket) {
    unread = Buffer.concat([unread, chunk as Buffer]);
    for (let colon; (colon = unread.indexOf(':')) > 0;) {
      const end = colon + 1 + Number(unread.toString('ascii', 0, colon));
      if (end > unread.length) break;
      yield JSON.parse(unread.toString('utf8', colon + 1, end));
      unread = unread.subarray(end);
    }
  }
}

export const firefox: Driver = (home, use) => {
  const profile = join(home, 'profile');
  const preferences = {
    'marionette.port': 0,
    'network.dns.disabled': true,
    'browser.download.folderList': 2,
    'browser.download.dir': home,
    'browser.download.alwaysOpenPanel': false,
  };
  mkdirSync(profile, { recursive: true });
  const lines = Object.entries(preferences).map(([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});\n`);
  writeFileSync(join(profile, 'user.js'), lines.join(''));
  return whileRunning('firefox-esr', ['--headless', '--marionette', '--profile', profile], home, async () => {
    const port = await onceStarted(() => readFileSync(join(profile, 'MarionetteActivePort'), 'ascii'));
    const socket = connect(Number(port), '127.0.0.1');
    const messages = marionetteMessages(socket);
    async function send(command: string, parameters = {}): Promise<unknown> {
      const request = JSON.stringify([0, 0, `WebDriver:${command}`, parameters]);
      socket.write(`${Buffer.byteLength(request)}:${request}`);
      const [, , error, result] = (await messages.next()).value as [1, 0, unknown, { value?: unknown } | null];
      if (error) throw new Error(`${command}: ${JSON.stringify(error)}`);
      return result?.value;
    }
    try {
      await messages.next(); // The greeting.
      await send('NewSession');
      await use(send);
    } finally {
      socket.destroy();
    }
  });
};

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** It needs a display. */
export const webkit: Driver = async (home, use) => {
  const port = await freePort();
  async function post(path: string, parameters: object): Promise<unknown> {
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, {
      method: 'POST',
      body: JSON.stringify(parameters),
    });
    const { value } = (await response.json()) as { value: unknown };
    if (!response.ok) throw new Error(`${path}: ${JSON.stringify(value)}`);
    return value;
  }
  await whileRunning('WebKitWebDriver', [`--port=${port}`, '--host=127.0.0.1'], home, async () => {
    await onceStarted(() => fetch(`http://127.0.0.1:${port}/status`));
    const { sessionId } = (await post('session', { capabilities: {} })) as { sessionId: string };
    await use((command, { id, ...parameters } = {}) =>
      post(`session/${sessionId}/${PATHS[command].replace('ID', String(id))}`, parameters),
    );
  });
};
