// What the page opens on.

import { effect } from '@preact/signals';
import { language } from '../language';
import { attempt, report } from '../notices';
import { view } from '../view';
import { openExample, WELCOME } from './examples';
import { lessonWith, textFile } from './files';
import { FORMAT, newLesson, tooNew } from './lesson';
import { fromFragment } from './link';
import { findWork, listWorks, removeLeftovers, type Work, workFrom } from './shelf';
import { openLesson, resumeWork, workId } from './work';

/** What `kletka classroom` writes into the page. */
interface GivenLesson {
  format: number;
  /** The same for the same files. */
  id: string;
  language: 'ru' | 'en' | null;
  files: { name: string; text: string; from: string }[];
}

const given = JSON.parse(document.getElementById('lesson')?.textContent ?? 'null') as GivenLesson | null;

/** A tab remembers its own work, so that two tabs each get theirs back after a reload. */
const TAB_KEY = `kletka.open.${given?.id ?? ''}`;

function workOfThisTab(): Work | null {
  try {
    return findWork(sessionStorage.getItem(TAB_KEY) ?? '');
  } catch {
    return null;
  }
}

function rememberInThisTab(id: string): void {
  try {
    sessionStorage.setItem(TAB_KEY, id);
  } catch {
    // After a reload, the latest work opens instead.
  }
}

async function resume(work: Work | null | undefined): Promise<boolean> {
  if (work) await resumeWork(work);
  return Boolean(work);
}

/** The link leaves the address, so that a reload goes on with the work instead of starting again. */
async function openLink(): Promise<boolean> {
  const fragment = location.hash;
  if (fragment) history.replaceState(null, '', location.href.replace(/#.*/s, ''));
  const lesson = await fromFragment(fragment);
  if (!lesson) return false;
  await openLesson(lesson);
  view.value = 'lesson';
  return true;
}

async function openGiven(): Promise<boolean> {
  if (!given) return false;
  if (given.format > FORMAT) throw tooNew();
  if (given.language) language.value = given.language;
  if (given.files.length === 0) return false;
  const origin = `page:${given.id}`;
  if (await resume(workFrom(origin))) return true;
  const files = given.files.map(({ name, text, from }) => ({ ...textFile(name, text), from }));
  await openLesson(await lessonWith(newLesson({}), files), origin);
  return true;
}

async function openFirstOf(sources: (() => Promise<boolean>)[]): Promise<void> {
  const failures: unknown[] = [];
  let opened = false;
  for (const open of sources) {
    try {
      opened ||= await open();
    } catch (error) {
      failures.push(error);
    }
  }
  if (!opened) await openExample(WELCOME);
  if (failures.length > 0) report(failures[0]);
}

export async function start(): Promise<void> {
  await openFirstOf([openLink, () => resume(workOfThisTab()), openGiven, () => resume(listWorks()[0])]);
  removeLeftovers();
  effect(() => {
    rememberInThisTab(workId.value);
  });
  addEventListener('hashchange', () => {
    attempt(openLink());
  });
}
