// What came with the class and has no row, or may not have come at all.

import { useApp } from '../app';
import type { Problem } from '../core/protocol';
import { formatNumber, say, tr } from '../language';
import { Sign } from '../ui/Sign';
import { placeOf } from '../ui/wording';
import type { SchoolClass } from './marking';

function FileList({ heading, problems, open }: { heading: string; problems: Problem[]; open?: boolean }) {
  if (problems.length === 0) return null;
  return (
    <details class="card omissions" open={open}>
      <summary>
        {heading}: {formatNumber(problems.length)}
      </summary>
      <ul>
        {problems.map((problem, number) => (
          <li key={number}>
            <strong>{placeOf(problem)}</strong>
            {say(problem.text)}
          </li>
        ))}
      </ul>
    </details>
  );
}

export function Omissions({ opened, isAsking }: { opened: SchoolClass; isAsking: boolean }) {
  const { skipped } = useApp().marking;
  return (
    <>
      {opened.mayLackFiles && (
        <div class="card caution tone-warning" role="alert">
          <Sign tone="warning" />
          <div>
            <strong>{tr('Здесь могут быть не все работы.', 'Some work may be missing here.')}</strong>
            <p>
              {tr(
                'Когда папку перетаскивают вместе с чем-то ещё, браузер скрывает в ней имена с точкой на конце («Иванов И.») или со знаками " : ? * и не говорит, были ли такие. Сложите всё в одну папку и перетащите её одну.',
                'When a folder is dropped along with something else, the browser hides the names in it that end in a dot ("Smith J.") or hold " : ? *, and does not say whether there were any. Put everything in one folder and drop that alone.',
              )}
            </p>
          </div>
        </div>
      )}
      <FileList
        heading={tr('Файлы курсов и задач, которые не читаются', 'Course and task files that cannot be read')}
        problems={opened.contents.broken}
        open={isAsking}
      />
      <FileList heading={tr('Пропущено файлов', 'Files skipped')} problems={skipped.value} />
    </>
  );
}
