import type { JournalEvent } from '../core/journal/events.ts';

/** A line for each message, and for each thing that a rule decided. Arguments are in the trace, redacted. */
export function storyOf(events: readonly JournalEvent[]): string[] {
  const tools = new Map<string, string>();
  const codes = (...parts: (string | undefined)[]) => parts.filter(Boolean).join(', ');
  return events.flatMap((event): string | string[] => {
    switch (event.type) {
      case 'call_proposed':
        tools.set(event.callId, event.tool);
        return `${event.by ? 'Staff' : 'The model'} called ${event.tool}`;
      case 'action_opened':
        tools.set(event.actionId, event.tool);
        return [];
      case 'message_received':
        return `Customer: ${event.body.text}`;
      case 'reply_composed':
        return `${event.by ? 'Staff' : event.notice ? 'Notice' : 'Agent'}: ${event.body.text}`;
      case 'reply_returned':
        return `A reply went back to the model (${codes(event.reason, ...event.body.findings)})`;
      case 'draft_held':
        return `Held as a draft (${codes(event.reason, ...event.body.findings)}): ${event.body.text}`;
      case 'call_denied':
        return `${tools.get(event.callId)} was denied (${codes(event.outcome, event.reason)})`;
      case 'lookup_failed':
        return `${tools.get(event.callId)} failed (${event.code})`;
      case 'request_opened': {
        const roles = event.needs.map(({ role, count }) => `${count} ${role}`).join(' and ');
        return `${tools.get(event.actionId)} needs ${roles}, by the rule ${event.rules.join(' and ')}`;
      }
      case 'action_stopped':
        return `${tools.get(event.actionId)} was ${event.status} (${codes(event.code, event.body.hint)})`;
      case 'effect_settled':
        return tools.has(event.effectId)
          ? `${tools.get(event.effectId)}: ${codes(event.status, event.code)}`
          : [];
      case 'handed_over':
        return `Handed over (${codes(event.outcome, event.reason)})`;
      default:
        return [];
    }
  });
}
