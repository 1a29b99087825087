import type { ComponentChildren } from 'preact';
import { useId } from 'preact/hooks';

interface Props {
  title: string;
  aside?: ComponentChildren;
  children: ComponentChildren;
}

export function Section({ title, aside, children }: Props) {
  const id = useId();
  return (
    <div class="section" role="group" aria-labelledby={id}>
      <div class="section-head">
        <h3 id={id}>{title}</h3>
        {aside}
      </div>
      {children}
    </div>
  );
}

interface SheetProps {
  label: string;
  title: ComponentChildren;
  badges: ComponentChildren;
  meta: ComponentChildren;
  /** Pinned to the bottom, so that no update can move a button. */
  footer: ComponentChildren;
  children: ComponentChildren;
}

/** One thing to decide on: a request, an effect, a draft or a handover. */
export function Sheet({ label, title, badges, meta, footer, children }: SheetProps) {
  return (
    <article class="sheet" aria-label={label}>
      <div class="sheet-scroll" tabIndex={0}>
        <div class="sheet-head">
          <div class="badges">{badges}</div>
          <h2>{title}</h2>
          <p class="meta">{meta}</p>
        </div>
        {children}
      </div>
      <div class="sheet-foot">{footer}</div>
    </article>
  );
}
