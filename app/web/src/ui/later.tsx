import type { FunctionComponent } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { useApp } from '../app';

/**
 * The component `name` of a module that the browser does not parse until it is first drawn. The module is in the
 * page's file already (vite-plugins.ts), so it is in time for the same frame.
 */
export function later<Name extends string, Props extends object>(
  load: () => Promise<Record<NoInfer<Name>, FunctionComponent<Props>>>,
  name: Name,
): FunctionComponent<Props> {
  let known: Record<Name, FunctionComponent<Props>> | undefined;
  return function Later(props) {
    const { notices } = useApp();
    const [module, setModule] = useState(known);
    useLayoutEffect(() => {
      if (!module) notices.attempt(load().then((loaded) => setModule((known = loaded))));
    }, []);
    const Loaded: FunctionComponent<Props> | undefined = module?.[name];
    return Loaded ? <Loaded {...props} /> : null;
  };
}
