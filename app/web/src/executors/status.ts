// What to say under the picture about the remote control, and about executors other than the Robot.

import { isRight } from '../field/scene';
import { countMoves, say, tr } from '../language';
import type { Lesson } from '../lesson/lesson';
import type { Status } from '../run/status';
import { describeSight } from './words';

function factsOf({ executors, run }: Lesson): string {
  const moves = executors.showsRobot.value && run.moment.value ? [countMoves(run.moment.value.frame.moves)] : [];
  return [...moves, ...executors.sights.value.map(describeSight)].join(' · ');
}

function drivingStatus(lesson: Lesson): Status | undefined {
  const { drive, isStuck, records } = lesson.driving;
  if (isStuck.value) {
    const text = tr(
      'Запись продолжает программу с того места, где она кончается. Сначала добейтесь, чтобы программа доходила до конца без ошибок и без ввода.',
      'Recording goes on from where the program ends. First make it reach its end with no error and no input.',
    );
    return { tone: 'warning', title: tr('Записывать пока некуда', 'Nowhere to record yet'), text };
  }
  if (!drive.value || drive.value.bump) return undefined;
  const error = drive.value.refusal?.error;
  if (error) return { tone: 'warning', title: tr('Так нельзя', 'That cannot be done'), text: say(error.message) };
  const facts = factsOf(lesson);
  if (records.value) {
    const text =
      facts || tr('Команды дописываются в конец программы.', 'Commands are added at the end of the program.');
    return { tone: 'plain', title: tr('Идёт запись', 'Recording'), text };
  }
  return facts ? { tone: 'plain', title: tr('На пульте', 'Driving by hand'), text: facts } : undefined;
}

function runningStatus(lesson: Lesson): Status | undefined {
  const { moment, mode, trial } = lesson.run;
  const { outcome, awaitsInput } = moment.value ?? {};
  if (awaitsInput || outcome?.error || trial.value?.failure) return undefined;
  const text = factsOf(lesson);
  if (!outcome)
    return {
      tone: 'plain',
      title: mode.value === 'paused' ? tr('Пауза', 'Paused') : tr('Выполняется', 'Running'),
      text,
    };
  if (trial.value && isRight(trial.value)) {
    const next = tr('Нажмите «Проверить», чтобы получить баллы.', 'Press "Check" for the points.');
    return { tone: 'good', title: tr('Цель достигнута', 'The goal is reached'), text: `${text}. ${next}` };
  }
  // The projector and a phone have no room for the table.
  const region = lesson.executors.measuring.chosen.value;
  const points =
    region &&
    tr(
      `Точек внутри: ${region.inside}, на границе: ${region.border}.`,
      `Points inside: ${region.inside}; on the border: ${region.border}.`,
    );
  return { tone: 'plain', title: tr('Программа выполнена', 'The program has finished'), text: points ?? text };
}

function readyStatus({ executors, rules, task }: Lesson): Status {
  const [name = ''] = executors.names.value;
  const title = tr(`${name} ${name === 'Черепаха' ? 'готова' : 'готов'}`, `${name} is ready`);
  const advice = tr(
    'Запустите программу или дайте команды с пульта.',
    'Run the program, or give commands by the remote.',
  );
  if (!task) return { tone: 'plain', title, text: advice };
  const marking = rules.checking
    ? tr('«Проверить» оценит программу.', '"Check" marks it.')
    : tr('Оценит её учитель.', 'The teacher will mark it.');
  return { tone: 'plain', title, text: `${advice} ${marking}` };
}

/** Nothing where the words for the Robot serve. */
export function executorStatus(lesson: Lesson): Status | undefined {
  const { driving, executors, run } = lesson;
  if (run.moment.value) return executors.sights.value.length > 0 ? runningStatus(lesson) : undefined;
  return drivingStatus(lesson) ?? (executors.showsRobot.value || driving.drive.value ? undefined : readyStatus(lesson));
}
