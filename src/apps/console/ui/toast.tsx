import type { ComponentChildren } from 'preact';
import { useEffect, useRef } from 'preact/hooks';

const SHOWN_MS = 8000;

interface Props {
  /** Bad news stays until it is dismissed, since the person may be looking elsewhere. */
  stays: boolean;
  onDismiss: () => void;
  children: ComponentChildren;
}

export function Toast({ stays, onDismiss, children }: Props) {
  const dismiss = useRef(onDismiss);
  dismiss.current = onDismiss;
  useEffect(() => {
    const timer = stays ? undefined : setTimeout(() => dismiss.current(), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [stays]);
  return (
    <div class="toast">
      <p>{children}</p>
      {stays && (
        <button class="small" onClick={onDismiss}>
          Dismiss
        </button>
      )}
    </div>
  );
}
