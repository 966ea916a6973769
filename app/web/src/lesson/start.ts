// What the page opens on.

import { effect } from '@preact/signals';
import type { App } from '../app';
import { viewInHistory } from '../history';
import { recallInTab, rememberInTab } from '../storage';
import { FORMAT, fromFragment, newContent, tooNew } from './content';
import { openExample, WELCOME } from './examples';
import { contentWith, textFile } from './files';
import { keepHeadStart } from './head-start';
import { findWork, ownWorks, removeLeftovers, type Work, workFrom } from './shelf';

/** What `kletka classroom` writes into the page. */
interface GivenLesson {
  format: number;
  /** The same for the same files. */
  id: string;
  language: 'ru' | 'en' | null;
  files: { name: string; text: string; from: string }[];
  /** The files that the program names, by path. */
  parts?: Record<string, string>;
}

async function resume(app: App, work: Work | null | undefined): Promise<boolean> {
  if (work) await app.resume(work);
  return Boolean(work);
}

async function openFragment(app: App, fragment: string): Promise<boolean> {
  const lesson = await fromFragment(fragment);
  if (!lesson) return false;
  // A link that is followed again finds its work, unless that has been changed since.
  const same = ownWorks().find((work) => work.changed && JSON.stringify(work.lesson) === JSON.stringify(lesson));
  if (!(await resume(app, same))) await app.keep(lesson);
  app.view.value = 'lesson';
  return true;
}

/** The link stays in the address until its work is saved. Then it leaves, so that a reload goes on with the work. */
async function openLink(app: App): Promise<boolean> {
  const fragment = location.hash;
  if (!fragment) return false;
  try {
    return await openFragment(app, fragment);
  } finally {
    if (location.hash === fragment)
      history.replaceState({ view: app.view.value }, '', location.href.replace(/#.*/s, ''));
  }
}

async function openGiven(app: App, given: GivenLesson | null): Promise<boolean> {
  if (!given) return false;
  if (given.format > FORMAT) throw tooNew();
  if (given.language) app.language.value = given.language;
  if (given.files.length === 0) return false;
  const origin = `page:${given.id}`;
  if (await resume(app, workFrom(origin))) return true;
  const files = given.files.map(({ name, text, from }) => ({ ...textFile(name, text), from }));
  await app.open(await contentWith(app.core, newContent({ files: given.parts ?? {} }), files), origin);
  return true;
}

async function openFirstOf(app: App, sources: (() => Promise<boolean>)[]): Promise<void> {
  const failures: unknown[] = [];
  let opened = false;
  for (const open of sources) {
    try {
      opened ||= await open();
    } catch (error) {
      failures.push(error);
    }
  }
  if (!opened) await openExample(app, WELCOME);
  if (failures.length > 0) app.notices.report(failures[0]);
}

export async function start(app: App): Promise<void> {
  const given = JSON.parse(document.getElementById('lesson')?.textContent ?? 'null') as GivenLesson | null;
  // A tab remembers its own work, so that two tabs each get theirs back after a reload.
  const tabKey = `kletka.open.${given?.id ?? ''}`;
  app.view.value = viewInHistory() ?? 'lesson';
  await openFirstOf(app, [
    () => openLink(app),
    () => resume(app, findWork(recallInTab(tabKey))),
    () => openGiven(app, given),
    () => resume(app, ownWorks()[0]),
  ]);
  app.notices.attempt(app.firstFrame.then(removeLeftovers));
  keepHeadStart(app);
  effect(() => rememberInTab(tabKey, app.lesson.workId.value));
  const followLink = () => app.notices.attempt(openLink(app));
  addEventListener('hashchange', followLink);
  // One may have been put into the address while the page waited for the core.
  followLink();
}
