import {
  CircleAlert,
  CircleCheck,
  CloudOff,
  Info,
  type LucideIcon,
  SearchX,
  TriangleAlert,
} from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { explain } from '../api/answers.ts';
import { hasCode } from '../api/call.ts';
import type { Query } from '../api/use-query.ts';
import type { Tone } from './badge.tsx';

const ICONS = { neutral: Info, info: Info, good: CircleCheck, warn: TriangleAlert, bad: CircleAlert };

export function Notice({ tone, children }: { tone: Tone; children: ComponentChildren }) {
  const Icon = ICONS[tone];
  return (
    <div class={`notice ${tone}`} role={tone === 'bad' ? 'alert' : undefined}>
      <Icon />
      <div>{children}</div>
    </div>
  );
}

export function Empty({
  icon: Icon,
  title,
  children,
}: {
  icon: LucideIcon;
  title: string;
  children?: ComponentChildren;
}) {
  return (
    <div class="empty">
      <Icon />
      <h2>{title}</h2>
      {children && <div>{children}</div>}
    </div>
  );
}

export function Loading() {
  return (
    <div class="loading" role="progressbar" aria-label="Loading">
      <span />
      <span />
      <span />
    </div>
  );
}

export function Failure({ error, retry }: { error: unknown; retry: () => void }) {
  const missing = hasCode(error, 'not_found', 'erased');
  return (
    <Empty icon={missing ? SearchX : CloudOff} title={missing ? 'Not found' : 'This could not be loaded'}>
      <p role="alert">{explain(error)}</p>
      <button onClick={retry}>Try again</button>
    </Empty>
  );
}

/** Shows a query's data, or why there is none. Old data outlives an outage, and says so. */
export function Loaded<Data>({
  query,
  children,
}: {
  query: Query<Data>;
  children: (data: Data) => ComponentChildren;
}) {
  const { data, error, reload } = query;
  if (data === undefined || hasCode(error, 'not_found', 'erased', 'forbidden')) {
    return error ? <Failure error={error} retry={reload} /> : <Loading />;
  }
  return (
    <>
      {children(data)}
      {error !== undefined && (
        <p class="stale" role="alert">
          This may be out of date. {explain(error)}
        </p>
      )}
    </>
  );
}
