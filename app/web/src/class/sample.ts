import { fromBase64 } from '../bytes';
import { tr } from '../language';
import type { Marking } from './marking';

const FILES = import.meta.glob<string>('../../../../programs/class/**/*.{kum,txt}', {
  query: '?base64',
  import: 'default',
  eager: true,
});

export function openSampleClass(marking: Marking): Promise<void> {
  const folder = tr('Пример класса', 'Sample class');
  const files = Object.entries(FILES).map(([path, packed]) => ({
    path: path.replace(/^.*programs\/class/, folder),
    bytes: fromBase64(packed),
  }));
  return marking.openClass(files, { wanted: 'wall-gap' });
}
