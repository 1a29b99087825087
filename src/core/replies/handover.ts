import { shortened } from '../../common/text.ts';
import type { Handover, TicketAction } from '../journal/view-types.ts';
import type { Evidence, Outcome } from '../../common/vocabulary.ts';

const LONGEST_QUOTE = 300;
const LONGEST_EXCERPT = 120;
const MOST_EVIDENCE = 10;

const WHY: Record<Outcome, string> = {
  replied: 'The agent had replied',
  draft: 'The agent had drafted a reply',
  overtaken: 'A newer message had come',
  handoff_requested: 'The agent asked for a person',
  unresolved: 'The agent found no answer in the records',
  cancelled: 'The ticket was cancelled',
  failed: 'Something went wrong, and the operator’s log says what',
  step_budget: 'The turn ran out of model steps',
  call_limit: 'The turn ran out of tool calls',
  evidence_budget: 'The lookups returned more than the budget allows',
  token_budget: 'The ticket ran out of tokens',
  cost_budget: 'The ticket cost as much as it may',
  turn_limit: 'The ticket ran out of turns',
  deadline: 'The turn ran out of time',
  repeated_action: 'The agent repeated a call',
  tool_denied: 'The gateway refused a call',
  invalid_arguments: 'A call had invalid arguments',
  task_mismatch: 'A call was about something other than this ticket',
  invalid_proposal: 'The model’s answer could not be used',
  model_timeout: 'The model did not answer in time',
  model_unavailable: 'The model was unavailable',
  invalid_tool_result: 'A tool returned something other than it declares',
};

/** The handover as a few lines of plain text. Escape it like any other text before it goes into markup. */
export function handoverNote(handover: Handover): string {
  const { ticket, goal, outcome, reason, modelNote, evidence } = handover;
  const earlier = Math.max(evidence.length - MOST_EVIDENCE, 0);
  return [
    `Ticket ${oneLine(ticket.id)} of ${oneLine(ticket.tenant)} needs a person.`,
    `The customer wrote: "${oneLine(goal, LONGEST_QUOTE)}"`,
    `Why it stopped: ${WHY[outcome]} (${reason ? `${outcome}: ${oneLine(reason)}` : outcome}).`,
    ...(modelNote ? [`The model says, unchecked: "${oneLine(modelNote, LONGEST_QUOTE)}"`] : []),
    ...(handover.done.length > 0 ? section('Done', handover.done.map(describeAction)) : ['Done: nothing.']),
    ...section(
      'Sent but not settled, so do not repeat',
      handover.unsettled.map((action) => `${describeAction(action)} (${action.status})`),
    ),
    ...section('Not done, and no longer waiting', handover.voided.map(describeAction)),
    ...section(
      earlier > 0 ? `Evidence, the last ${MOST_EVIDENCE} of ${evidence.length}` : 'Evidence',
      evidence.slice(earlier).map(describeEvidence),
    ),
    ...section('Still unknown', handover.unknowns),
  ].join('\n');
}

function section(title: string, items: readonly string[]): string[] {
  return items.length > 0 ? [`${title}:`, ...items.map((item) => `- ${oneLine(item)}`)] : [];
}

const describeAction = ({ summary, tool }: TicketAction) => summary ?? tool;

function describeEvidence({ ref, source, snapshot, synthetic, truncated, data }: Evidence): string {
  const marks = [snapshot, synthetic && 'synthetic', truncated && 'truncated'].filter(Boolean).join(', ');
  return `${ref} ${source}${marks && ` (${marks})`}: ${oneLine(JSON.stringify(data), LONGEST_EXCERPT)}`;
}

/** So that quoted text can neither forge a line of the note nor steer a terminal. */
function oneLine(text: string, longest = Infinity): string {
  return shortened(text.replace(/[\s\p{Cc}\p{Bidi_Control}]+/gu, ' ').trim(), longest);
}
