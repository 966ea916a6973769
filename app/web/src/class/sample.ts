import { fromBase64 } from '../bytes';
import { tr } from '../language';
import { openClass } from './marking';

const FILES = import.meta.glob<string>('../../../../programs/class/**/*.{kum,txt}', {
  query: '?base64',
  import: 'default',
  eager: true,
});

export function openSampleClass(): Promise<void> {
  const folder = tr('Пример класса', 'Sample class');
  const files = Object.entries(FILES).map(([path, packed]) => ({
    path: path.replace(/^.*programs\/class/, folder),
    bytes: fromBase64(packed),
  }));
  return openClass(files, { wanted: 'wall-gap' });
}
