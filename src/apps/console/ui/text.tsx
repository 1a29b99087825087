import { splitHidden } from './hidden-characters.ts';

/** Anyone's text. It cannot hide a character or reorder what stands around it. */
export function Text({ children, exact = false }: { children: string; exact?: boolean }) {
  return (
    <bdi class="text" dir={exact ? 'ltr' : undefined}>
      {splitHidden(children, exact ? 'exact' : 'prose').map((piece) => {
        if ('text' in piece) return piece.text;
        if (piece.hidden === '\n') return <span class="line-break">{'↵\n'}</span>;
        return (
          <mark class="hidden-character" title="An invisible, direction-changing or look-alike character">
            {piece.code}
          </mark>
        );
      })}
    </bdi>
  );
}

/** An id, a code or a tool's name. */
export function Code({ children }: { children: string }) {
  return (
    <code>
      <Text exact>{children}</Text>
    </code>
  );
}
