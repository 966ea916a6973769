import { CornerDownLeft } from 'lucide-preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useApp, useLesson } from '../app';
import type { Scope } from '../core/protocol';
import { tr } from '../language';
import { Button } from '../ui/Button';
import type { Moment } from './recording';

function ScopeTable({ algorithm, variables, isOnly }: Scope & { isOnly: boolean }) {
  const caption = algorithm === null ? tr('общие', 'globals') : `алг ${algorithm}`;
  return (
    <table>
      {!isOnly && <caption>{caption}</caption>}
      <tbody>
        {variables.map(({ name, type, value }) => (
          <tr key={name}>
            <td class="token-type">{type}</td>
            <th scope="row">{name}</th>
            <td class="value">{value ?? <span class="faint">{tr('нет значения', 'no value')}</span>}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** The core lists the innermost call first. The main algorithm goes next to it, to stay in view. */
function withMainSecond(scopes: Scope[]): Scope[] {
  const calls = scopes.filter(({ algorithm }) => algorithm !== null);
  return [...calls.slice(0, 1), ...calls.slice(1).slice(-1), ...calls.slice(1, -1), ...scopes.slice(calls.length)];
}

function Variables() {
  const { moment } = useLesson().run;
  const scopes = moment.value ? moment.value.scopes : [];
  const excuse = scopes
    ? tr('Появятся при запуске', 'They appear in a run')
    : tr('При быстрой перемотке не запоминаются', 'Not kept while skipping ahead');
  return (
    <section class={scopes?.length === 0 ? 'variables empty' : 'variables'} aria-label={tr('Величины', 'Variables')}>
      <h2>{tr('Величины', 'Variables')}</h2>
      <div class="inspector-body scopes" tabIndex={0}>
        {scopes?.length ? (
          withMainSecond(scopes).map((scope, index) => (
            <ScopeTable key={index} {...scope} isOnly={scopes.length === 1} />
          ))
        ) : (
          <p class="faint">{moment.value && scopes ? tr('Пока ни одной', 'None so far') : excuse}</p>
        )}
      </div>
    </section>
  );
}

function InputLine() {
  const { lesson, notices } = useApp();
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => input.current?.focus(), []);
  function submit(event: Event): void {
    event.preventDefault();
    notices.attempt(lesson.run.giveInput(input.current?.value ?? ''));
  }
  return (
    <form class="row" onSubmit={submit}>
      <input
        ref={input}
        class="spring"
        aria-label={tr('Ввод', 'Input')}
        placeholder={tr('Введите и нажмите Enter', 'Type, then Enter')}
        autocapitalize="off"
        autocomplete="off"
      />
      <button class="button plain" aria-label={tr('Ввести', 'Enter')}>
        <CornerDownLeft aria-hidden />
      </button>
      <Button kind="quiet" label={tr('Конец ввода', 'End of input')} act={() => lesson.run.giveInput(null)}>
        {tr('Конец', 'End')}
      </Button>
    </form>
  );
}

function Console() {
  const { output = '', awaitsInput = false } = useLesson().run.moment.value ?? {};
  const body = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // Measuring lays the page out, which an empty pane is not worth.
    if (output || awaitsInput) body.current?.scrollTo(0, body.current.scrollHeight);
  }, [output, awaitsInput]);
  return (
    <section class={output || awaitsInput ? '' : 'empty'} aria-label={tr('Ввод и вывод', 'Input and output')}>
      <h2>{tr('Ввод и вывод', 'Input and output')}</h2>
      <div class="inspector-body" ref={body} tabIndex={0}>
        {output ? (
          <pre role="log">{output}</pre>
        ) : (
          !awaitsInput && <p class="faint">{tr('Пока пусто', 'Nothing yet')}</p>
        )}
        {awaitsInput && <InputLine />}
      </div>
    </section>
  );
}

export function isWorthInspecting(now: Moment | null): boolean {
  return now !== null && (now.output !== '' || now.awaitsInput || now.scopes?.length !== 0);
}

export function Inspector() {
  const now = useLesson().run.moment.value;
  const isNested = (now?.scopes?.length ?? 0) > 1;
  return (
    <div class={`card inspector${isWorthInspecting(now) ? '' : ' idle'}${isNested ? ' nested' : ''}`}>
      <Variables />
      <Console />
    </div>
  );
}
