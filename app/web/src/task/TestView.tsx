// A task without the Robot: its test takes the place of the field.

import { Keyboard } from 'lucide-preact';
import { useLesson } from '../app';
import type { TaskView } from '../core/protocol';
import { tr } from '../language';
import { Button } from '../ui/Button';
import { Numbers } from './FieldChoice';

function Sheet({ heading, text, excuse }: { heading: string; text: string; excuse: string }) {
  return (
    <section aria-label={heading}>
      <h2>{heading}</h2>
      {text ? <pre tabIndex={0}>{text}</pre> : <p class="faint">{excuse}</p>}
    </section>
  );
}

/** Where pupils may not check themselves, the first test is the example and the others are kept back. */
export function TestView({ view }: { view: TaskView }) {
  const { asksForInput, rules, run } = useLesson();
  const asks = asksForInput.value;
  const nothing = tr('ничего', 'nothing');
  return (
    <div class="stage-body">
      <div class="main-field test-sheets">
        <Sheet
          heading={tr('Ввод', 'Input')}
          text={asks ? '' : view.input}
          excuse={asks ? tr('Программа спросит его у вас.', 'The program will ask you for it.') : nothing}
        />
        {!asks && <Sheet heading={tr('Верный ответ', 'The right answer')} text={view.output ?? ''} excuse={nothing} />}
        <Sheet
          heading={tr('Напечатано', 'Printed')}
          text={run.moment.value?.output ?? ''}
          excuse={run.moment.value?.outcome ? nothing : tr('пока ничего', 'nothing yet')}
        />
      </div>
      <aside class="side">
        <section>
          <h2>{tr('Тесты', 'Tests')}</h2>
          <Numbers view={view} count={rules.checking ? (view.count ?? 0) : 1} />
          <Button icon={Keyboard} pressed={asks} act={() => (asksForInput.value = !asks)}>
            {tr('Свой ввод', 'My own input')}
          </Button>
        </section>
      </aside>
    </div>
  );
}
