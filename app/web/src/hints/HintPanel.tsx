import { Lightbulb, X } from 'lucide-preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useLesson } from '../app';
import type { Rung } from '../core/hints';
import type { Text } from '../core/protocol';
import { placeOf, say, tr } from '../language';
import { Button } from '../ui/Button';
import { Diff } from './Diff';
import { markLines } from './marks';

export function HintButton() {
  const { hint } = useLesson();
  if (!hint.isAllowed) return null;
  return (
    <Button icon={Lightbulb} disabled={!hint.hasNext.value} act={() => hint.next()}>
      {tr('Подсказка', 'Hint')}
    </Button>
  );
}

function RungView({ rung, title, remarks, excerpts, caption }: Rung & { caption: Text | null }) {
  return (
    <li>
      <h3>{say(title)}</h3>
      {caption && <p class="faint">{say(caption)}</p>}
      {excerpts.length > 0 && <Diff excerpts={excerpts} />}
      {remarks.map((remark, index) => (
        <p key={index}>
          {/* A failure on a field names its own line. */}
          {rung === 'what' && !remark.code.startsWith('verify-') && placeOf(remark)}
          {say(remark.message).replace(/[^.!?…]$/u, '$&.')} {say(remark.hint)}
        </p>
      ))}
    </li>
  );
}

function Footer() {
  const { hint } = useLesson();
  if (hint.isSearching.value) {
    return (
      <div class="row hint-foot">
        <span class="spring faint">{tr('Ищем ошибку…', 'Looking for the mistake…')}</span>
        <Button act={() => hint.cancel()}>{tr('Отменить', 'Cancel')}</Button>
      </div>
    );
  }
  const note = hint.isStale.value
    ? tr('Это подсказка к прежнему тексту программы.', 'This hint is for an earlier text of the program.')
    : hint.isHeldBack.value &&
      tr('В этом задании больше подсказок нет. Дальше — сами!', 'This assignment has no more hints. Over to you!');
  if (!note && !hint.hasNext.value) return null;
  return (
    <div class="row hint-foot">
      <span class="spring faint">{note || tr('Сначала подумайте сами.', 'Think it over first.')}</span>
      {hint.hasNext.value && (
        <Button kind="link" act={() => hint.next()}>
          {hint.isStale.value ? tr('Новая подсказка', 'A new hint') : tr('Ещё подсказка', 'Another hint')}
        </Button>
      )}
    </div>
  );
}

/** Under the program, so that the marked line and the words about it are in sight together. */
export function HintPanel() {
  const { editor, hint } = useLesson();
  const [rungs, marks] = [hint.rungs.value, hint.marks.value];
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => markLines(editor.view, marks), [marks]);
  useLayoutEffect(() => {
    const newest = list.current?.lastElementChild;
    if (newest instanceof HTMLElement) list.current?.scrollTo(0, newest.offsetTop);
  }, [rungs.length]);
  if (rungs.length === 0 && !hint.isSearching.value) return null;
  const caption = hint.ladder.value?.failure?.caption ?? null;
  return (
    <section class="hint" aria-label={tr('Подсказка', 'Hint')}>
      <ol ref={list} aria-live="polite" tabIndex={0}>
        {rungs.map((rung) => (
          <RungView key={rung.rung} {...rung} caption={rung.rung === 'what' ? caption : null} />
        ))}
      </ol>
      <Footer />
      {rungs.length > 0 && (
        <div class="hint-close">
          <Button kind="quiet" icon={X} label={tr('Убрать подсказку', 'Close the hint')} act={() => hint.close()} />
        </div>
      )}
    </section>
  );
}
