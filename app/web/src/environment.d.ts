/// <reference types="vite/client" />

/** The loader that emscripten writes beside the core; vite.config.ts knows where. */
declare module 'kletka-core' {
  const load: import('./core/instance').Loader;
  export default load;
}
