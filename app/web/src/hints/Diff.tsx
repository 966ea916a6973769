import type { DiffLine } from '../core/hints';

const TAGS = { same: 'span', removed: 'del', added: 'ins' } as const;

export function Diff({ excerpts }: { excerpts: DiffLine[][] }) {
  return (
    <div class="diff">
      {excerpts.map((lines, excerpt) => (
        <div key={excerpt}>
          {lines.map(({ kind, line, text }, index) => {
            const Tag = TAGS[kind];
            return (
              <Tag key={index} data-line={line ?? ''}>
                {text}
              </Tag>
            );
          })}
        </div>
      ))}
    </div>
  );
}
