import type { Cell } from 'write-excel-file/browser';
import type { App } from '../app';
import type { Worksheet } from '../core/homework';
import { download } from '../lesson/files';

const COLUMN_WIDTHS = { least: 7, most: 40 };

/** Text gets the text format, so that `007` and `01.09` stay as they are when a cell is edited too. */
function cellOf(value: string | number | null, isHeading: boolean): Cell {
  if (value === null) return null;
  if (typeof value === 'number') return { value, type: Number };
  return { value, type: String, format: '@', ...(isHeading && { fontWeight: 'bold', wrap: true }) };
}

function sheetOf({ name, rows }: Worksheet) {
  const [heading = [], ...body] = rows;
  const widthOf = (column: number) => {
    const longestWord = Math.max(
      ...String(heading[column] ?? '')
        .split(' ')
        .map((word) => word.length),
    );
    const longest = body.reduce((most, row) => Math.max(most, String(row[column] ?? '').length), longestWord);
    return Math.min(Math.max(longest + 2, COLUMN_WIDTHS.least), COLUMN_WIDTHS.most);
  };
  return {
    sheet: name,
    data: rows.map((row) => row.map((value) => cellOf(value, row === heading))),
    columns: heading.map((_, column) => ({ width: widthOf(column) })),
    stickyRowsCount: 1,
    stickyColumnsCount: 1,
  };
}

export async function saveSpreadsheet({ language, register }: App): Promise<void> {
  const sheets = await register.ask('register.table', { language: language.value });
  const { default: writeXlsxFile } = await import('write-excel-file/browser');
  download(register.fileName('.xlsx'), await writeXlsxFile(sheets.map(sheetOf)).toBlob());
}
