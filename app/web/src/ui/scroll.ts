import { useLayoutEffect, useRef } from 'preact/hooks';

/** A ref for an element that scrolls. Where it was left is kept in `place`, and it returns there when drawn anew. */
export function useKeptScroll<Scrolled extends HTMLElement>(place: { top: number; left: number }) {
  const ref = useRef<Scrolled>(null);
  useLayoutEffect(() => {
    const element = ref.current;
    element?.scrollTo(place);
    return () => Object.assign(place, { top: element?.scrollTop ?? 0, left: element?.scrollLeft ?? 0 });
  }, []);
  return ref;
}
