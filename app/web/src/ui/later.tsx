import type { FunctionComponent } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { useApp } from '../app';

/**
 * The component `name` of a module that the browser does not parse until it is first drawn. The module is in the
 * page's file already (vite-plugins.ts), so it is in time for the same frame.
 */
export function later<Name extends string, Module extends Record<Name, FunctionComponent<never>>>(
  load: () => Promise<Module>,
  name: Name,
): Module[Name] {
  let known: Module | undefined;
  function Later(props: object) {
    const { notices } = useApp();
    const [module, setModule] = useState(known);
    useLayoutEffect(() => {
      if (!module) notices.attempt(load().then((loaded) => setModule((known = loaded))));
    }, []);
    const Loaded = module?.[name] as FunctionComponent | undefined;
    return Loaded ? <Loaded {...props} /> : null;
  }
  return Later as unknown as Module[Name];
}
