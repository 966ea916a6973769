import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';
import { base64Imports, singleFile } from './vite-plugins';

const here = (path: string) => fileURLToPath(new URL(path, import.meta.url));

export default defineConfig({
  plugins: [base64Imports(), singleFile(here('.'), here('../../build/web/kletka_core.wasm'))],
  resolve: { alias: { 'kletka-core': here('../../build/web/kletka_core.mjs') } },
  logLevel: 'warn',
  build: {
    // The oldest that have WebAssembly exceptions and DecompressionStream; Windows 7 can run the first two.
    target: ['chrome98', 'firefox113', 'safari16.4'],
    outDir: here('../../build'),
    emptyOutDir: false,
    assetsInlineLimit: Infinity,
    chunkSizeWarningLimit: Infinity,
    modulePreload: false,
    reportCompressedSize: false,
  },
});
