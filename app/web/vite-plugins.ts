// Makes one file of what Vite has built: the script, the styles, the core, and the licences of what is bundled.

import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { deflateSync } from 'node:zlib';
import { build, type Plugin, type ResolvedConfig, type Rollup } from 'vite';
import { type KnownReply, recordReplies } from './src/core/replies';
import { newContent } from './src/lesson/content';
import { rehearse } from './src/lesson/preparing';
import { call, loadCore } from './tests/wasm';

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

/** What the core says when the first example (`WELCOME` in src/lesson/examples.ts) is opened. */
async function welcomeReplies(project: string): Promise<KnownReply[]> {
  const text = (path: string) => new TextDecoder().decode(readFileSync(join(project, path)));
  const task = { name: 'wall-gap', source: text('programs/tasks/wall-gap.toml') };
  const content = newContent({ program: text('app/web/src/lesson/welcome.kum'), task });
  const instance = await loadCore();
  return recordReplies({ call: (name, request) => call(instance, name, request) }, [], (core) =>
    rehearse(core, content),
  );
}

async function teachersBlock(project: string): Promise<string> {
  const paths = TEACHERS_FILES.flatMap((path) => filesAt(project, path));
  return JSON.stringify({
    ...Object.fromEntries(paths.map((path) => [path, readFileSync(join(project, path), 'base64')])),
    'welcome-replies.json': Buffer.from(JSON.stringify(await welcomeReplies(project))).toString('base64'),
  });
}

/**
 * The script that runs as the page is read. What it imports with `import()` lies in the file as text, which the browser
 * does not parse until `require` makes a script of it.
 */
function entryScript({ fileName, code }: Rollup.OutputChunk): string {
  return `(function (main) {
  const loaded = {};
  function require(path) {
    if (!loaded[path]) {
      const script = document.createElement('script');
      script.text = document.getElementById(path).text;
      document.head.appendChild(script).remove();
      script.define((loaded[path] = {}), require);
    }
    return loaded[path];
  }
  main((loaded['./${fileName}'] = {}), require);
})((function (exports, require) {${code}}))`;
}

function laterScript({ code }: Rollup.OutputChunk): string {
  return `document.currentScript.define = (function (exports, require) {${code}})`;
}

/** One Russian letter makes the browser decode and hold megabytes around it as UTF-16, which is several times slower. */
function inAscii(text: string, escape: (hex: string) => string): string {
  return text.replace(/[\x80-\uffff]/g, (unit) => escape(unit.charCodeAt(0).toString(16).padStart(4, '0')));
}

function fitForScriptTag(code: string): string {
  return inAscii(code, (hex) => `\\u${hex}`).replace(/<(?=\/script|!--)/gi, '\\x3C');
}

/** No request can leave the page, and no script runs but its own. */
function policyFor(scripts: string[]): string {
  const hashes = scripts.map((script) => `'sha256-${createHash('sha256').update(script).digest('base64')}'`);
  return [
    "default-src 'none'",
    `script-src ${hashes.join(' ')} 'wasm-unsafe-eval'`,
    'worker-src blob:',
    "style-src 'unsafe-inline'",
    'img-src data:',
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');
}

function licences(root: string, chunks: Rollup.OutputChunk[]): string {
  const bundled = chunks
    .flatMap((chunk) => chunk.moduleIds)
    .flatMap((id) => /.*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(id)?.[1] ?? []);
  const packagesByText = new Map<string, string[]>();
  for (const name of [...new Set(bundled)].sort()) {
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
    async generateBundle(_options, bundle) {
      const outputs = Object.values(bundle);
      const textOf = (ending: string) =>
        outputs.flatMap((one) => (one.type === 'asset' && one.fileName.endsWith(ending) ? String(one.source) : []));
      const chunks = outputs.filter((one) => one.type === 'chunk');
      const entry = chunks.find((chunk) => chunk.isEntry);
      if (!entry) throw new Error('the page has no script');
      const script = fitForScriptTag(entryScript(entry));
      const later = new Map(
        chunks.flatMap((one) => (one === entry ? [] : [[one.fileName, fitForScriptTag(laterScript(one))]])),
      );
      const styles = inAscii(textOf('.css').join(''), (hex) => `\\${hex} `);
      const core = deflateSync(readFileSync(corePath), { level: 9 }).toString('base64');
      // In this order: the script draws a page from what comes before it, while the browser has yet to read the core.
      const beginning = [
        slot('lesson'),
        slot('assignment'),
        slot(
          'library',
          inAscii(await teachersBlock(join(root, '../..')), (hex) => `\\u${hex}`),
        ),
        `<!--\n${licences(root, chunks)}-->`,
        ...Array.from(later, ([name, text]) => `<script type="text/plain" id="./${name}">${text}</script>`),
        `<script>${script}</script>`,
      ].join('\n');
      const frame = inAscii(textOf('.html').join(''), (hex) => `&#x${hex};`);
      const ownScripts = Array.from(frame.matchAll(/<script>(.*?)<\/script>/gs), ([, text = '']) => text);
      const source = frame
        .replace(/<script type="module".*<\/script>/, '')
        .replace('%POLICY%', policyFor([...ownScripts, script, ...later.values()]))
        .replace(/<link rel="stylesheet".*>/, () => `<style>${styles}</style>`)
        .replace('</body>', () => `<script type="application/octet-stream" id="core">${core}</script>\n</body>`)
        .replace('<p id="unsupported"', (notice) => `${beginning}\n${notice}`);
      for (const name of Object.keys(bundle)) Reflect.deleteProperty(bundle, name);
      this.emitFile({ type: 'asset', fileName: 'kletka.html', source });
    },
  };
}

/** `import text from './module?script'`, for a worker. Vite's own inline workers revoke their address at once. */
export function scriptImports(): Plugin {
  let page: ResolvedConfig;
  return {
    name: 'script-imports',
    enforce: 'pre',
    configResolved: (config) => void (page = config),
    async load(id) {
      const input = /^(.*)\?script$/.exec(id)?.[1];
      if (!input) return null;
      const { output } = (await build({
        configFile: false,
        logLevel: 'warn',
        resolve: { alias: page.resolve.alias },
        build: { target: page.build.target, write: false, rollupOptions: { input, output: { format: 'iife' } } },
      })) as Rollup.RollupOutput;
      return `export default ${JSON.stringify(output[0].code)};`;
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
