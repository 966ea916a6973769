// Makes one file of what Vite has built: the script, the styles, the core, and the licences of what is bundled.

import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { deflateSync } from 'node:zlib';
import type { Plugin, Rollup } from 'vite';

/** The core looks for exactly this text (grading/homework/page_slots.cpp). */
const slot = (id: string, json = 'null') => `<script type="application/json" id="${id}">${json}</script>`;

/** Whatever solves a task. It goes into the slot `library`, which a pupil's page lacks, and never into the script. */
const TEACHERS_FILES = [
  'programs/tasks',
  'programs/class',
  'programs/examples',
  'programs/executors/four-litres.kum',
  'programs/executors/flags.kum',
  'app/web/src/lesson/welcome.kum',
];

function filesAt(project: string, path: string): string[] {
  if (!statSync(join(project, path)).isDirectory()) return [path];
  return readdirSync(join(project, path))
    .sort()
    .flatMap((name) => filesAt(project, `${path}/${name}`));
}

function teachersBlock(project: string): string {
  const paths = TEACHERS_FILES.flatMap((path) => filesAt(project, path));
  return JSON.stringify(Object.fromEntries(paths.map((path) => [path, readFileSync(join(project, path), 'base64')])));
}

/** Styles reach these through url(), which leaves no trace among the modules. */
const FONT_PACKAGES = ['@fontsource-variable/inter', '@fontsource-variable/jetbrains-mono'];

/** No request can leave the page, and no script runs but its own. */
function policyFor(script: string): string {
  const hash = createHash('sha256').update(script).digest('base64');
  return [
    "default-src 'none'",
    `script-src 'sha256-${hash}' 'wasm-unsafe-eval'`,
    'worker-src blob:',
    "style-src 'unsafe-inline'",
    'font-src data:',
    'img-src data:',
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');
}

function licences(root: string, chunk: Rollup.OutputChunk): string {
  const bundled = chunk.moduleIds.flatMap((id) => /.*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(id)?.[1] ?? []);
  const packagesByText = new Map<string, string[]>();
  for (const name of [...new Set([...bundled, ...FONT_PACKAGES])].sort()) {
    const folder = join(root, 'node_modules', name);
    const file = readdirSync(folder).find((entry) => /^licen[sc]e/i.test(entry));
    if (!file) throw new Error(`${name} has no licence file`);
    const text = readFileSync(join(folder, file), 'utf8').replaceAll('--', '- ');
    packagesByText.set(text, [...(packagesByText.get(text) ?? []), name]);
  }
  return [...packagesByText].map(([text, names]) => `== ${names.join(', ')}\n\n${text}`).join('\n');
}

export function singleFile(root: string, corePath: string): Plugin {
  return {
    name: 'single-file',
    enforce: 'post',
    generateBundle(_options, bundle) {
      const outputs = Object.values(bundle);
      const textOf = (ending: string) =>
        outputs.flatMap((one) => (one.type === 'asset' && one.fileName.endsWith(ending) ? String(one.source) : []));
      const [chunk, ...others] = outputs.filter((one) => one.type === 'chunk');
      if (!chunk || others.length > 0) throw new Error('the page must be one script');
      const script = chunk.code.replace(/<(?=\/script|!--)/gi, '\\x3C');
      const core = deflateSync(readFileSync(corePath), { level: 9 }).toString('base64');
      const data = [
        slot('lesson'),
        slot('assignment'),
        slot('library', teachersBlock(join(root, '../..'))),
        `<script type="application/octet-stream" id="core">${core}</script>`,
        // Ahead of the script, so that the page finds it when it makes a copy of itself.
        `<!--\n${licences(root, chunk)}-->`,
      ].join('\n');
      const source = textOf('.html')
        .join('')
        .replace(/<script type="module".*<\/script>/, '')
        .replace('%POLICY%', policyFor(script))
        .replace(/<link rel="stylesheet".*>/, () => `<style>${textOf('.css').join('')}</style>`)
        .replace('</body>', () => `${data}\n<script type="module">${script}</script>\n</body>`);
      for (const name of Object.keys(bundle)) Reflect.deleteProperty(bundle, name);
      this.emitFile({ type: 'asset', fileName: 'kletka.html', source });
    },
  };
}

/** `import text from './file?base64'`, for files in any encoding. */
export function base64Imports(): Plugin {
  return {
    name: 'base64-imports',
    enforce: 'pre',
    load(id) {
      const path = /^(.*)\?base64$/.exec(id)?.[1];
      return path && `export default "${readFileSync(path).toString('base64')}";`;
    },
  };
}
