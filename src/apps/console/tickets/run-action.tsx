import { useState } from 'preact/hooks';
import { isRecord, type JsonObject } from '../../../common/json.ts';
import { needsText } from '../../../common/needs.ts';
import type { Ticket } from '../../../core/journal/view-types.ts';
import type { AgentInfo, Timeline } from '../../server/contract.ts';
import { acknowledged, explain } from '../api/answers.ts';
import { call } from '../api/call.ts';
import { amountsOf } from '../arguments/amounts.ts';
import { ArgumentsDialog } from '../arguments/dialog.tsx';
import { useConsole } from '../state/console.ts';

type Tool = AgentInfo['tools'][number];

/** Proposes one of the agent's actions. A server that was not given the config knows of none. */
export function RunAction({
  timeline: { ticket, agent },
  disabled,
}: {
  timeline: Timeline;
  disabled: boolean;
}) {
  const { toast } = useConsole();
  // `seen` is the ticket as it was when the form opened, so that a later message holds the action back.
  const [form, setForm] = useState<{ tool: Tool; seen: number }>();
  const tools =
    agent?.tools.filter(({ kind, scope }) => kind === 'action' && ticket.principal.scopes.includes(scope)) ??
    [];
  const [first] = tools;
  if (!first) return null;
  const params = { tenant: ticket.tenant, id: ticket.id };

  function dialog({ tool, seen }: NonNullable<typeof form>) {
    const properties = isRecord(tool.input?.properties) ? tool.input.properties : {};
    return (
      <ArgumentsDialog
        key={tool.name}
        title="Run an action"
        confirm="Sign and propose"
        input={boundArguments(tool, ticket)}
        hints={{ schema: tool.input, amounts: amountsOf(Object.keys(properties)) }}
        preview={(input) =>
          call('POST /v1/tickets/:tenant/:id/preview', { params, body: { tool: tool.name, input } })
        }
        consequence={({ needs = [] }) =>
          needs.length > 0
            ? `It will wait for the signature of ${needsText(needs)}. You cannot sign it yourself.`
            : 'The rules allow it, so it runs at once.'
        }
        sign={async ({ input, summary }) => {
          const answer = await call('POST /v1/tickets/:tenant/:id/proposals', {
            params,
            body: { tool: tool.name, input, summary, seen },
          });
          const isHeld = answer.reason === 'unread_message';
          const done = isHeld
            ? `It waits until somebody has read the customer's new message: ${summary}`
            : `Proposed: ${summary}`;
          toast(acknowledged(answer, done), { stays: isHeld });
        }}
        onLateFailure={(error) => toast(`${tool.name}: ${explain(error)}`, { stays: true })}
        onClose={() => setForm(undefined)}
        above={
          <label>
            Action
            <select
              value={tool.name}
              onChange={(event) => setForm({ seen, tool: tools[event.currentTarget.selectedIndex] ?? tool })}
            >
              {tools.map(({ name }) => (
                <option key={name}>{name}</option>
              ))}
            </select>
            <small>{tool.description}</small>
          </label>
        }
      />
    );
  }

  return (
    <>
      <button disabled={disabled} onClick={() => setForm({ tool: first, seen: ticket.seq })}>
        Run an action
      </button>
      {form && dialog(form)}
    </>
  );
}

function boundArguments({ bind = {} }: Tool, { context }: Ticket): JsonObject {
  return Object.fromEntries(
    Object.entries(bind).flatMap(([argument, field = '']) =>
      context[field] === undefined ? [] : [[argument, context[field]]],
    ),
  );
}
