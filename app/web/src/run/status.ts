// The one thing most worth saying under the field just now.

import type { Outcome, Problem, Verdict } from '../core/protocol';
import { isRight } from '../field/scene';
import { executorStatus } from '../executors/status';
import { toolAdvice } from '../field/tools';
import { countMoves, say, tr } from '../language';
import type { Lesson } from '../lesson/lesson';
import { leaveTask } from '../lesson/receiving';
import type { Action } from '../notices';
import { adviceBeforeRun, ifRightHere, ifRightOnSamples } from '../task/words';
import type { Tone } from '../ui/Sign';
import type { Moment } from './recording';
import { lengthInWords } from './walking';

export interface Status {
  tone: Tone;
  title: string;
  text: string;
  offer?: { label: string; act: Action };
}

function withHint(problem: Pick<Problem, 'message' | 'hint'>): string {
  // Kumir 2's run-time messages have no full stop of their own.
  return `${say(problem.message).replace(/[^.!?…]$/u, '$&.')} ${say(problem.hint)}`;
}

function cannotRun(lesson: Lesson, [first]: Problem[]): Status | undefined {
  return (
    first && {
      tone: 'bad',
      title: tr('В программе ошибка', 'The program has an error'),
      text: lesson.placeOf(first) + withHint(first),
    }
  );
}

function verdictStatus(lesson: Lesson, { verdict, errors, view }: Verdict): Status | undefined {
  const { check, run, driving } = lesson;
  const { tone, title, remarks, failures } = view;
  if (verdict === 'compile_error') return cannotRun(lesson, errors);
  if (failures.length === 0) {
    if (run.range.value ?? driving.drive.value) return undefined;
    return { tone, title: say(title), text: remarks.map((remark) => withHint(remark).trim()).join(' ') };
  }
  const here = check.failureHere.value;
  if (!here) return undefined;
  const other = failures.length > 1 ? failures[(failures.indexOf(here) + 1) % failures.length] : undefined;
  return {
    tone,
    title: say(here.title),
    text: withHint(here.explanation) + (here.caption ? ` ${say(here.caption)}.` : ''),
    ...(other && { offer: { label: say(other.label), act: () => check.showFailure(other) } }),
  };
}

function endStatus(lesson: Lesson, { error, callLine }: Outcome, moves: string): Status {
  const [judged, view] = [lesson.run.trial.value, lesson.taskView.value];
  // What the verifier saw in this run says more than the general advice on a crash.
  const advice = judged?.failure ?? error;
  if (error && advice)
    return { tone: 'bad', title: say(error.message), text: lesson.placeOf(error, callLine) + say(advice.hint) };
  if (judged?.failure) {
    return {
      tone: 'bad',
      title: tr('Задача не решена', 'The task is not solved'),
      text: withHint(judged.failure),
    };
  }
  const way = view?.fields === 'tests' ? '' : `${moves}.`;
  if (view && judged && isRight(judged)) {
    const { title, text } = ifRightHere(view);
    return { tone: 'good', title, text: `${way} ${text}` };
  }
  return { tone: 'plain', title: tr('Программа выполнена', 'The program has finished'), text: way };
}

function runStatus(lesson: Lesson, { outcome, awaitsInput, frame }: Moment): Status {
  const { run, taskView } = lesson;
  const moves = countMoves(frame.moves);
  if (outcome?.error && run.showsWalker.value)
    return { tone: 'bad', title: say(outcome.error.message), text: `${moves}.` };
  if (outcome) return endStatus(lesson, outcome, moves);
  if (awaitsInput) {
    const text = tr('Напишите ответ под программой.', 'Type it under the program.');
    return { tone: 'open', title: tr('Программа ждёт ввода', 'The program awaits input'), text };
  }
  const title = run.mode.value === 'paused' ? tr('Пауза', 'Paused') : tr('Выполняется', 'Running');
  const readings = (frame.sensors ?? []).map(({ name, answer }) => `${name}? ${answer ? 'да' : 'нет'}`);
  return { tone: 'plain', title, text: taskView.value?.fields === 'tests' ? '' : [moves, ...readings].join(' · ') };
}

function samplesStatus({ samples, taskView }: Lesson): Status {
  const results = samples.attempts.value;
  const [what, advice] =
    taskView.value?.fields === 'tests'
      ? [
          tr('разные тесты', 'different tests'),
          tr('Нажмите на тест, чтобы рассмотреть его.', 'Press a test to look closer.'),
        ]
      : [
          tr('разные поля', 'different fields'),
          tr('Нажмите на поле, чтобы рассмотреть его.', 'Press a field to look closer.'),
        ];
  if (!results || !samples.isAtEnd)
    return { tone: 'plain', title: `${tr('Одна программа', 'One program')}, ${what}`, text: advice };
  const [right, all] = [results.filter((result) => isRight(result.trial)).length, results.length];
  const title = tr(`Верно: ${right} из ${all}`, `Right on ${right} of ${all}`);
  const rest = ifRightOnSamples(taskView.value?.count === all);
  return right === all ? { tone: 'good', title, text: rest } : { tone: 'bad', title, text: advice };
}

/** A `.kum` holds no field, so the user is told which one it has got. */
function arrivalStatus(lesson: Lesson): Status {
  const view = lesson.taskView.value;
  if (view) {
    return {
      tone: 'open',
      title: tr('Программа открыта как ответ', 'The program is opened as an answer'),
      text: tr(`Она будет выполняться в задаче «${view.title}».`, `It will run in the task "${view.title}".`),
      offer: { label: tr('Открыть без задачи', 'Open without the task'), act: () => leaveTask(lesson) },
    };
  }
  return {
    tone: 'open',
    title: tr('Программа открыта без своего поля', 'The program came without its field'),
    text: tr(
      'Она будет выполняться на этом. Если нужно другое, откройте файл .fil или нарисуйте его.',
      'It will run on this one. If it needs another, open a .fil file or draw it.',
    ),
  };
}

/** A maze is drawn for the length of its walk, and a phone has no room for the walker's panel beside the tools. */
function drawingTitle({ walking }: Lesson): string {
  const title = tr('Рисуем поле', 'Drawing the field');
  const walk = walking.walk.value;
  return walk && walk.status !== 'limit' ? `${title} · ${lengthInWords(walk)}` : title;
}

function idleStatus(lesson: Lesson): Status {
  const { cameAlone, executors, rules, taskView } = lesson;
  const [{ drive }, { tool }] = [lesson.driving, lesson.editing];
  if (drive.value?.bump)
    return {
      tone: 'warning',
      title: tr('Там стена', 'There is a wall'),
      text: tr('В программе Робот здесь разбился бы.', 'In a program, the Robot would crash here.'),
    };
  if (drive.value)
    return {
      tone: 'plain',
      title: tr('Робот на пульте', 'Driving by hand'),
      text: tr('Программа всё равно начнёт с исходной клетки.', 'A program still starts from the first cell.'),
    };
  if (cameAlone.value && (taskView.value ?? executors.cast.value.usesRobot)) return arrivalStatus(lesson);
  if (tool.value !== 'hand') return { tone: 'plain', title: drawingTitle(lesson), text: toolAdvice(tool.value) };
  if (taskView.value) return { tone: 'plain', ...adviceBeforeRun(taskView.value, rules.checking) };
  const text = tr(
    'Запустите программу или поведите Робота стрелками.',
    'Run the program, or drive the Robot with the arrow keys.',
  );
  return { tone: 'plain', title: tr('Робот готов', 'The Robot is ready'), text };
}

export function currentStatus(lesson: Lesson): Status {
  const { check, run, samples } = lesson;
  if (check.isRunning.value) {
    const offer = { label: tr('Отменить', 'Cancel'), act: () => check.cancel() };
    const view = lesson.taskView.value;
    const hasManyFields = view && !view.exercise && view.fields !== 'tests' && view.count !== 1;
    const where = hasManyFields ? tr(' на всех полях', ' on all fields') : '';
    return { tone: 'open', title: tr(`Проверяем${where}…`, `Checking${where}…`), text: '', offer };
  }
  if (samples.isShown.value) return cannotRun(lesson, samples.compileErrors.value) ?? samplesStatus(lesson);
  return (
    cannotRun(lesson, run.compileErrors.value) ??
    (check.verdict.value ? verdictStatus(lesson, check.verdict.value) : undefined) ??
    executorStatus(lesson) ??
    (run.moment.value ? runStatus(lesson, run.moment.value) : idleStatus(lesson))
  );
}
