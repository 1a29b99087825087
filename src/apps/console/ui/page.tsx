import type { ComponentChildren } from 'preact';
import { useEffect } from 'preact/hooks';
import { useConsole } from '../state/console.ts';

interface Props {
  title: string;
  /** In place of the plain title. */
  heading?: ComponentChildren;
  controls?: ComponentChildren;
  children: ComponentChildren;
}

export function Page({ title, heading, controls, children }: Props) {
  const waiting = useConsole().counts?.approvals;
  useEffect(() => {
    document.title = `${waiting ? `(${waiting}) ` : ''}${title} · Countersign`;
  }, [title, waiting]);
  return (
    <main class="page">
      <div class="page-head">
        {heading ?? <h1>{title}</h1>}
        <div class="controls">{controls}</div>
      </div>
      {children}
    </main>
  );
}

export function TenantFilter() {
  const { session, tenant, setTenant } = useConsole();
  const { tenants } = session.staff;
  if (tenants === 'all') {
    return (
      <input
        class="tenant-filter"
        aria-label="Tenant"
        placeholder="All tenants"
        defaultValue={tenant}
        onChange={(event) => setTenant(event.currentTarget.value.trim())}
      />
    );
  }
  if (tenants.length < 2) return null;
  return (
    <select aria-label="Tenant" value={tenant} onChange={(event) => setTenant(event.currentTarget.value)}>
      <option value="">All tenants</option>
      {tenants.map((each) => (
        <option key={each} value={each}>
          {each}
        </option>
      ))}
    </select>
  );
}
