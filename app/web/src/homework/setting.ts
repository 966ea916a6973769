// An assignment while the teacher puts it together. It outlives its view, so a task can be drawn in between.

import { signal } from '@preact/signals';
import type { App } from '../app';
import { isSameTask } from '../class/assignments';
import type { AssignmentChoices, AssignmentView } from '../core/homework';
import type { ListedTask, Problem, TaskFile } from '../core/protocol';
import { today } from '../dates';
import { tr } from '../language';
import { readFiles } from '../lesson/files';
import { ownWorks } from '../lesson/shelf';
import { Refusal } from '../notices';
import { classListOf } from '../register/register';
import type { Entry } from '../task/library';

export class Setting {
  /** In the order in which they were ticked. */
  readonly ticked = signal<ListedTask[]>([]);
  readonly choices = signal<AssignmentChoices>({
    title: '',
    date: today(),
    checking: true,
    hints: 'why',
    variants: 1,
    deal: 'name',
  });
  /** The teacher's own tasks: from files, and from their saved works. */
  readonly own = signal<Entry[]>([]);
  readonly made = signal<{ assignment: AssignmentView; warnings: Problem[] } | null>(null);

  constructor(private readonly app: App) {}

  get title(): string {
    return this.choices.value.title.trim() || tr('Домашнее задание', 'Homework');
  }

  choose(changes: Partial<AssignmentChoices>): void {
    this.choices.value = { ...this.choices.value, ...changes };
  }

  /** From 1; 0 if it is not ticked. */
  numberOf(task: TaskFile): number {
    return this.ticked.value.findIndex((other) => isSameTask(other, task)) + 1;
  }

  toggle(task: ListedTask): void {
    const others = this.ticked.value.filter((other) => !isSameTask(other, task));
    this.ticked.value = this.numberOf(task) > 0 ? others : [...others, task];
  }

  moveUp(at: number): void {
    const tasks = [...this.ticked.value];
    tasks.splice(at - 1, 0, ...tasks.splice(at, 1));
    this.ticked.value = tasks;
  }

  /** A saved work whose task no longer opens is passed over. */
  async findOwnTasks(): Promise<void> {
    const library = await this.app.library.tasks();
    const { task: open, review } = this.app.lesson;
    const tasks = [!review.value && open, ...ownWorks().map(({ changed, lesson }) => changed && lesson.task)];
    for (const task of tasks) {
      if (task && !library.some((listed) => isSameTask(listed, task))) await this.addOwn(task).catch(() => null);
    }
  }

  /** A task that has been edited keeps its tick and its place. */
  replaceOwn(earlier: TaskFile, task: ListedTask): void {
    this.own.value = this.own.value.filter((entry) => !isSameTask(entry.task, earlier));
    this.ticked.value = this.ticked.value.map((other) => (isSameTask(other, earlier) ? task : other));
  }

  /** They are ticked at once. */
  async addFiles(files: File[]): Promise<void> {
    for (const { name, bytes } of await readFiles(files)) {
      const opened = await this.app.core.call('file.open', { name }, [bytes]);
      if (opened.kind !== 'task') {
        throw Refusal.of({ ru: 'Это не файл задачи .toml.', en: 'That is not a .toml task file.' }, undefined, name);
      }
      await this.addOwn(opened.task);
      if (this.numberOf(opened.task) === 0) this.toggle(opened.task);
    }
  }

  /** The open register gives the class list, and keeps the teacher's copy. */
  async make(): Promise<void> {
    const { core, language, register } = this.app;
    await register.load();
    const made = await core.call('assignment.make', {
      ...this.choices.value,
      title: this.title,
      hints: this.choices.value.checking ? this.choices.value.hints : 'none',
      tasks: withDistinctNames(this.ticked.value),
      pupils: register.view.value ? classListOf(register.view.value) : '',
      language: language.value,
    });
    await register.edit({ edit: 'assign', text: made.assignment.text });
    this.made.value = made;
  }

  private async addOwn({ name, source }: TaskFile): Promise<void> {
    const isKnown = () => this.own.value.some(({ task }) => isSameTask(task, { name, source }));
    if (isKnown()) return;
    const example = await this.app.core.call('task.show', { task: { name, source }, values: null });
    if (!isKnown()) this.own.value = [...this.own.value, { task: { name, source, title: example.title }, example }];
  }
}

/** Two drawings may both be called «Своя задача». */
function withDistinctNames(tasks: TaskFile[]): TaskFile[] {
  return tasks.map(({ name, source }, at) => ({
    name: tasks.findIndex((other) => other.name === name) === at ? name : `${name}-${at + 1}`,
    source,
  }));
}
