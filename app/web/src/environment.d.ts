/// <reference types="vite/client" />

/** The loader that emscripten writes beside the core; vite.config.ts knows where. */
declare module 'kletka-core' {
  const load: import('./core/instance').Loader;
  export default load;
}

/** The text of a module with all that it imports, as one classic script (vite-plugins.ts). */
declare module '*?script' {
  const text: string;
  export default text;
}

/** A file's bytes (vite-plugins.ts). */
declare module '*?base64' {
  const text: string;
  export default text;
}

/** Tells this core from every other. vite.config.ts defines it. */
declare const CORE_HASH: string;
