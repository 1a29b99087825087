import {
  BookOpen,
  ChartColumn,
  FlaskConical,
  Inbox,
  LogOut,
  MessagesSquare,
  Monitor,
  Moon,
  Signature,
  Sun,
  TriangleAlert,
} from 'lucide-preact';
import { useState } from 'preact/hooks';
import { explain } from '../api/answers.ts';
import { call } from '../api/call.ts';
import type { Connection } from '../api/changes.ts';
import logo from '../logo.svg';
import { compact } from '../ui/format.ts';
import { Text } from '../ui/text.tsx';
import { useConsole } from '../state/console.ts';
import { link } from '../state/router.ts';
import { applyTheme, savedTheme, THEMES } from './theme.ts';

const CONNECTIONS = { connecting: 'Connecting…', live: 'Live', lost: 'Reconnecting…' };
const THEME_ICONS = { system: Monitor, light: Sun, dark: Moon };

export function Sidebar({ section, connection }: { section: string; connection: Connection }) {
  const { session, counts, toast } = useConsole();
  const attention = counts && counts.effects + counts.drafts;
  const queue = (['effects', 'drafts'] as const).find((name) => counts?.[name]) ?? 'effects';
  const sections = [
    { id: 'approvals', name: 'Approvals', Icon: Signature, count: counts?.approvals },
    { id: 'inbox', name: 'Inbox', Icon: Inbox, count: counts?.handovers },
    {
      id: 'attention',
      // A phone has room for one word.
      name: (
        <>
          <span class="long">Needs </span>
          <span>attention</span>
        </>
      ),
      Icon: TriangleAlert,
      count: attention,
      href: link('attention', queue),
    },
    { id: 'tickets', name: 'Tickets', Icon: MessagesSquare },
    { id: 'overview', name: 'Overview', Icon: ChartColumn },
    { id: 'books', name: 'Books', Icon: BookOpen },
    ...(session.playground ? [{ id: 'playground', name: 'Playground', Icon: FlaskConical }] : []),
  ];
  const signOut = () =>
    call('POST /v1/logout', { body: {} }).catch((error) => toast(explain(error), { stays: true }));

  return (
    <header class="sidebar">
      <div class="brand">
        <img src={logo} alt="" width="24" height="24" />
        Countersign
      </div>
      <nav aria-label="Sections">
        {sections.map(({ id, name, Icon, count, href = link(id) }) => (
          <a key={id} href={href} aria-current={id === section ? 'page' : undefined}>
            <Icon />
            <span>{name}</span>
            {count ? <span class="count">{compact(count)}</span> : null}
          </a>
        ))}
      </nav>
      <p class={`connection ${connection}`} role="status">
        {CONNECTIONS[connection]}
      </p>
      <div class="account">
        <p>
          <strong>
            <Text>{session.staff.name}</Text>
          </strong>
          <small>
            <Text>{session.staff.roles.join(', ') || 'No role'}</Text>
          </small>
        </p>
        <ThemeButton />
        <button class="icon" aria-label="Sign out" title="Sign out" onClick={signOut}>
          <LogOut />
        </button>
      </div>
    </header>
  );
}

function ThemeButton() {
  const [theme, setTheme] = useState(savedTheme);
  const next = THEMES[THEMES.indexOf(theme) + 1] ?? THEMES[0];
  const Icon = THEME_ICONS[theme];
  const name = `Theme: ${theme}. Switch to ${next}`;
  function change() {
    applyTheme(next);
    setTheme(next);
  }
  return (
    <button class="icon" aria-label={name} title={name} onClick={change}>
      <Icon />
    </button>
  );
}
