import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';
import { base64Imports, scriptImports, singleFile } from './vite-plugins';

const here = (path: string) => fileURLToPath(new URL(path, import.meta.url));
const core = here('../../build/web/kletka_core.wasm');

export default defineConfig({
  plugins: [base64Imports(), scriptImports(), singleFile(here('.'), core)],
  define: { CORE_HASH: JSON.stringify(createHash('sha256').update(readFileSync(core)).digest('base64')) },
  resolve: { alias: { 'kletka-core': here('../../build/web/kletka_core.mjs') } },
  logLevel: 'warn',
  build: {
    // The oldest that have WebAssembly exceptions and DecompressionStream; Windows 7 can run the first two.
    target: ['chrome98', 'firefox113', 'safari16.4'],
    outDir: here('../../build'),
    emptyOutDir: false,
    assetsInlineLimit: Infinity,
    chunkSizeWarningLimit: Infinity,
    // vite-plugins.ts makes classic scripts of these. One runs as soon as it has been read; a module would wait for the
    // end of the file.
    rollupOptions: {
      output: { format: 'cjs', dynamicImportInCjs: false, entryFileNames: '[name].js', chunkFileNames: '[name].js' },
    },
    cssCodeSplit: false,
    modulePreload: false,
    reportCompressedSize: false,
  },
});
