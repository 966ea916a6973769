import { useLayoutEffect, useRef } from 'preact/hooks';

/** A text to read, with numbered lines. `line` is marked and brought into sight. */
export function Listing({ text, line = 0 }: { text: string; line?: number }) {
  const marked = useRef<HTMLElement>(null);
  // A dialog around it opens after this effect, and only then can be scrolled.
  useLayoutEffect(() => queueMicrotask(() => marked.current?.scrollIntoView({ block: 'center' })), [text, line]);
  const lines = text.replace(/\n$/, '').split('\n');
  return (
    <div class="listing" tabIndex={0}>
      <pre aria-hidden>{lines.map((_, at) => at + 1).join('\n')}</pre>
      <pre>
        {line < 1 || line > lines.length ? (
          text
        ) : (
          <>
            {[...lines.slice(0, line - 1), ''].join('\n')}
            <mark ref={marked}>{lines[line - 1]}</mark>
            {['', ...lines.slice(line)].join('\n')}
          </>
        )}
      </pre>
    </div>
  );
}
