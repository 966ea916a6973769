// What sets the Robot going: the transport plays a run, and the pad drives it by hand.

import {
  ArrowDown,
  ArrowLeft,
  ArrowRight,
  ArrowUp,
  ChevronsRight,
  CircleDot,
  PaintBucket,
  Pause,
  Play,
  Rabbit,
  RotateCcw,
  StepBack,
  StepForward,
  Turtle,
} from 'lucide-preact';
import { useApp, useLesson } from '../app';
import type { Command } from '../core/protocol';
import { ROBOT_KEYS } from '../executors/commands';
import { formatNumber, tr } from '../language';
import { Button } from '../ui/Button';
import { Slider } from '../ui/NumberInput';
import { type Playback, SPEEDS } from './playback';

function Timeline() {
  const player = useLesson().playback;
  const range = player.range.value;
  const { first = 0, last = 0, complete = true } = range ?? {};
  const total = formatNumber(last) + (complete ? '' : '+');
  const step = formatNumber(player.step.value);
  return (
    <div class="timeline">
      <Slider
        label={tr('Шаг выполнения', 'Step of the run')}
        min={first}
        max={last}
        value={player.step.value}
        onChange={(value) => player.seek(value)}
      />
      <span class="step-count">
        {range ? tr(`шаг ${step} из ${total}`, `step ${step} of ${total}`) : tr('шаг 0', 'step 0')}
      </span>
    </div>
  );
}

function playLabel(player: Playback): string {
  if (player.mode.value !== 'paused') return tr('Пауза', 'Pause');
  if (player.isAtEnd) return tr('Повторить', 'Replay');
  return player.step.value > 0 ? tr('Продолжить', 'Continue') : tr('Запустить', 'Run');
}

export function Transport() {
  const { lesson, speed } = useApp();
  const { driving, playback: player } = lesson;
  const range = player.range.value;
  const reset = () => {
    player.reset();
    driving.stop();
  };
  return (
    <div class="card transport" role="group" aria-label={tr('Выполнение', 'Running')}>
      <Button kind="primary" icon={player.mode.value === 'paused' ? Play : Pause} keys="F9" act={() => player.toggle()}>
        {playLabel(player)}
      </Button>
      <Button
        icon={StepBack}
        label={tr('Шаг назад', 'Step back')}
        keys="Shift+F8"
        disabled={player.step.value <= (range?.first ?? 0)}
        act={() => player.stepBack()}
      />
      <Button
        icon={StepForward}
        label={tr('Шаг вперёд', 'Step forward')}
        keys="F8"
        disabled={player.isAtEnd}
        act={() => player.stepForward()}
      >
        {tr('Шаг', 'Step')}
      </Button>
      <Button
        icon={ChevronsRight}
        label={tr('В конец', 'To the end')}
        keys="Shift+F9"
        disabled={player.isAtEnd}
        act={() => player.toEnd()}
      />
      <Button icon={RotateCcw} label={tr('Сбросить', 'Reset')} disabled={!range && !driving.drive.value} act={reset} />
      <Timeline />
      <div class="speed">
        <Turtle aria-hidden />
        <Slider
          label={tr('Скорость', 'Speed')}
          min={0}
          max={SPEEDS.length - 1}
          value={speed.value}
          onChange={(value) => (speed.value = value)}
        />
        <Rabbit aria-hidden />
      </div>
    </div>
  );
}

const PAD_ICONS = { up: ArrowUp, left: ArrowLeft, paint: PaintBucket, right: ArrowRight, down: ArrowDown };

export function RecordButton() {
  const { driving } = useLesson();
  return (
    <Button
      icon={CircleDot}
      label={tr('Записывать команды в программу', 'Record commands into the program')}
      pressed={driving.records.value}
      act={() => driving.toggleRecording()}
    >
      {tr('Запись', 'Record')}
    </Button>
  );
}

export function PadKeys() {
  const { driving } = useLesson();
  return (
    <div class="pad-keys">
      {(Object.keys(PAD_ICONS) as Command[]).map((name) => (
        <Button key={name} icon={PAD_ICONS[name]} label={ROBOT_KEYS[name]} act={() => driving.press(name)} />
      ))}
    </div>
  );
}

export function Pad() {
  return (
    <section class="pad" aria-label={tr('Пульт', 'Remote control')}>
      <div class="remote-head">
        <h2>{tr('Пульт', 'Remote')}</h2>
        <RecordButton />
      </div>
      <PadKeys />
    </section>
  );
}
