import { X } from 'lucide-preact';
import { useApp } from '../app';
import type { Problem } from '../core/protocol';
import { say, tr } from '../language';
import { Button } from '../ui/Button';
import { Sign, type Tone } from '../ui/Sign';

function Remark({ tone, problem }: { tone: Tone; problem: Problem }) {
  return (
    <p class="review-remark">
      <Sign tone={tone} />
      <span>
        <strong>{say(problem.text)}</strong> {tone === 'warning' && say(problem.hint)}
      </span>
    </p>
  );
}

/** For the author of a task just made. The hints of its faults speak of the command line, so they are left out. */
export function DrawingReview() {
  const { drawnTask, lesson } = useApp();
  const drawn = drawnTask.value;
  if (!drawn || drawn.source !== lesson.task?.source) return null;
  return (
    <section class="review" aria-label={tr('Как понят рисунок', 'How the drawing was read')}>
      <div class="review-text" role="alert" tabIndex={0}>
        {drawn.faults.map((problem) => (
          <Remark key={problem.text.en} tone="bad" problem={problem} />
        ))}
        {drawn.warnings.map((problem) => (
          <Remark key={problem.text.en} tone="warning" problem={problem} />
        ))}
        <p>{say(drawn.fixedHeading)}</p>
        <ul>
          {drawn.fixed.map(({ text }) => (
            <li key={text.en}>{say(text)}</li>
          ))}
        </ul>
      </div>
      <Button kind="quiet" icon={X} label={tr('Скрыть', 'Hide')} act={() => (drawnTask.value = null)} />
    </section>
  );
}
