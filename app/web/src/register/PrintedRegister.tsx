// The register on paper. A browser cuts off what is too wide, so the columns are dealt to sheets that each have the names.

import { useLayoutEffect, useState } from 'preact/hooks';
import { useApp } from '../app';
import type { RegisterView } from '../core/homework';
import { tr } from '../language';
import { MarksTable, type Section, wholeSections } from './MarksTable';
import { titleOf } from './register';

/** Millimetres of an upright A4 within its margins. On other paper they are stretched alike, so nothing is cut off. */
const SHEET_WIDTH = 190;
const NAME_WIDTH = 42;
const TASK_WIDTH = 5.5;
const RESULT_WIDTHS = [9, 11];
const TOTAL_WIDTHS = [12, 14];

function sum(numbers: number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

function widthsOf({ tasks, hasResult }: Section): number[] {
  return [...tasks.map(() => TASK_WIDTH), ...(hasResult ? RESULT_WIDTHS : [])];
}

/** An assignment is split only if no sheet could hold it. The last sheet keeps room for the totals. */
function dealToSheets(sections: Section[]): Section[][] {
  const wholeRoom = SHEET_WIDTH - NAME_WIDTH;
  const sheets: Section[][] = [];
  const sheet: Section[] = [];
  for (const [at, section] of sections.entries()) {
    let rest = section;
    const totals = at === sections.length - 1 ? sum(TOTAL_WIDTHS) : 0;
    const fits = () => sum([...sheet, rest].flatMap(widthsOf)) + totals <= wholeRoom;
    if (sheet.length > 0 && !fits()) sheets.push(sheet.splice(0));
    while (!fits()) {
      const taken = Math.min(Math.floor(wholeRoom / TASK_WIDTH), rest.tasks.length - 1);
      sheets.push([{ ...rest, tasks: rest.tasks.slice(0, taken), hasResult: false }]);
      rest = { ...rest, tasks: rest.tasks.slice(taken) };
    }
    sheet.push(rest);
  }
  return [...sheets, sheet];
}

function useIsPrinting(): boolean {
  const [isPrinting, setIsPrinting] = useState(false);
  useLayoutEffect(() => {
    const events = ['beforeprint', 'afterprint'];
    const follow = ({ type }: Event) => setIsPrinting(type === 'beforeprint');
    for (const event of events) addEventListener(event, follow);
    return () => events.forEach((event) => removeEventListener(event, follow));
  }, []);
  // A class, since the oldest browsers that run the page have no `:has`.
  useLayoutEffect(() => {
    const { classList } = document.documentElement;
    classList.toggle('prints-register', isPrinting);
    return () => classList.remove('prints-register');
  }, [isPrinting]);
  return isPrinting;
}

/** A term has thousands of cells, so they are there only while the browser prints. */
export function PrintedRegister({ view }: { view: RegisterView }) {
  const { register } = useApp();
  if (!useIsPrinting()) return null;
  const sheets = dealToSheets(wholeSections(view, register.showsTasks.value));
  return (
    <div class="register on-paper">
      {sheets.map((sections, at) => {
        const hasTotals = at === sheets.length - 1;
        const widths = [NAME_WIDTH, ...sections.flatMap(widthsOf), ...(hasTotals ? TOTAL_WIDTHS : [])];
        const share = (width: number, whole: number) => ({ width: `${(100 * width) / whole}%` });
        const part = tr(`часть ${at + 1} из ${sheets.length}`, `part ${at + 1} of ${sheets.length}`);
        return (
          <MarksTable
            key={at}
            pupils={view.pupils}
            {...{ sections, hasTotals }}
            style={share(sum(widths), SHEET_WIDTH)}
          >
            <caption>
              {[titleOf(view), tr('журнал', 'register'), ...(sheets.length > 1 ? [part] : [])].join(' · ')}
            </caption>
            <colgroup>
              {widths.map((width, column) => (
                <col key={column} style={share(width, sum(widths))} />
              ))}
            </colgroup>
          </MarksTable>
        );
      })}
    </div>
  );
}
