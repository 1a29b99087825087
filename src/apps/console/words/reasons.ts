// The engine's codes as sentences. The codes themselves stay in the journal, under "Every event".
import { label } from '../../../common/text.ts';
import type { Outcome } from '../../../common/vocabulary.ts';

/** Why a person's command did not count. */
const COMMANDS = {
  wrong_role: 'None of your roles may do this.',
  own_request: 'You cannot act on a ticket in which you are the customer.',
  own_proposal: 'You proposed this, so somebody else must sign it.',
  already_signed: 'You have already signed.',
  not_signed: 'Nobody has signed it yet. Reject it instead.',
  invalid_signature: "The workers do not trust this server's signing key for this tenant.",
  already_rejected: 'These arguments were already rejected in this ticket.',
  already_proposed: 'The same action is already waiting in this ticket.',
  approved: 'It has already been approved.',
  edited: 'Somebody has edited it.',
  asked_again: 'The facts or the rules changed, so it was asked again.',
  summary_changed: 'The facts changed, so it would no longer do what you were shown. Check it again.',
  unchanged: 'Nothing is changed. Approve it instead.',
  not_an_action: 'This tool only looks things up.',
  taken_over: 'Somebody has taken this ticket over.',
  with_agent: 'The agent already has this ticket.',
  colleague_replied: 'A colleague has replied in the meantime.',
  empty_text: 'The message is empty.',
  resolved: 'The ticket is already resolved.',
  closed: 'The ticket is closed.',
  erased: 'The ticket was erased.',
  superseded: 'The conversation has moved on, so the draft is no longer needed.',
  unanswered_message: 'The customer has a message that nobody has answered.',
  open_draft: 'A held reply must first be sent or dropped.',
  open_request: 'An action is still waiting. It must first be signed or rejected.',
  unsettled_effect: 'An action was sent, and it is not yet known how it ended.',
  agent_working: 'The agent is still working on it.',
  still_sending: 'It is being sent or checked right now. Wait for the result.',
  pending: 'The provider has taken it, and is still working on it.',
  cannot_ask: 'This tool has no way to ask its provider. Look it up there, then settle it.',
  not_idempotent: 'This tool cannot send again safely. Look it up at the provider, then settle it.',
  key_expired: 'The provider may have forgotten the key, so another send could repeat the effect.',
  too_early: 'The last send may still land, so it is too early to say that it did not happen.',
  evidence_required: 'Say how you know.',
  invalid_output: "The result does not fit the tool's output schema.",
  unprocessable: "A worker could not handle it. The worker's log has the cause.",
};

/** Why an action or a lookup was refused, called off or not finished. */
const CALLS = {
  invalid_fields: 'An argument is missing, or the tool does not know it.',
  invalid_integer: 'An argument is not a whole number in the range that the tool takes.',
  invalid_arguments: 'The arguments do not fit the tool.',
  task_mismatch: 'It names something that this ticket is not about.',
  unknown_tool: 'The agent has no such tool.',
  missing_scope: 'This customer may not use that tool.',
  tool_removed: 'A deploy removed the tool.',
  tool_changed: 'A deploy changed the tool.',
  not_found: 'No such record was found.',
  paused: 'It is paused.',
  resource_busy: 'An earlier action on the same thing is not settled yet.',
  new_message: 'The customer wrote again before it was sent.',
  principal_changed: 'The ticket passed to another customer.',
  no_longer_allowed: 'The rules no longer allow it.',
  digest_mismatch: 'The stored action is not the one that was proposed. Tell whoever runs this system.',
  approval_unverified: 'A stored signature does not verify. Tell whoever runs this system.',
  adapter_or_tool_error: "A tool's code failed. The worker's log has the cause.",
  lookup_timeout: 'One of your systems did not answer in time.',
  lookup_unavailable: 'One of your systems could not be reached.',
  result_too_large: 'The result was too large.',
  never_landed: 'The provider has no trace of it, so it did not happen.',
  not_sent_in_time: 'It could not be sent before its time ran out.',
  timeout: 'No answer came in time.',
  unavailable: 'The service failed or gave no answer.',
  lost: 'The worker stopped before the answer came.',
  ECONNRESET: 'The connection broke before the answer came.',
  ECONNREFUSED: 'The service refused the connection.',
  ETIMEDOUT: 'No answer came in time.',
};

/** Why a reply was held, or the model gave none. */
const REPLIES = {
  unsupported_claim: 'The reply claims something that no record supports.',
  unsupported_statement: 'The reply states something that no record supports.',
  missing_evidence: 'The reply lacks the evidence that it needs.',
  wrong_evidence: 'The reply cites evidence that does not support it.',
  stale_evidence: 'The reply rests on evidence that is out of date.',
  unchecked_language: 'The reply is in a language that cannot be checked.',
  unread: 'The check of the reply gave no verdict.',
  custom_check: "One of the agent's own checks held the reply.",
  protocol_text: "The reply holds the model's working notes.",
  too_long: 'The reply is too long.',
  empty_reply: 'The model gave an empty reply.',
  draft_dropped: "The agent's reply was dropped, so the customer has no answer yet.",
  unanswered: 'The agent left a message unanswered.',
  reply_not_delivered: 'A reply did not reach the customer.',
  worker_lost: 'Workers kept stopping while they worked on this ticket.',
  content_lost: "Some of the ticket's content could not be read.",
  unknown_agent: 'No worker has this agent.',
  no_model_configured: 'No model is set up.',
  missing_api_key: "The model's API key is missing.",
  invalid_api_key: "The model's provider refused the API key.",
  permission_denied: "The model's provider does not allow this account to use it.",
  model_not_found: "The model's provider does not know the model.",
  no_credit: "The account with the model's provider has run out of credit.",
  prompt_too_long: 'The conversation is too long for the model.',
  content_filter: "The model's provider filtered the answer.",
  request_rejected: "The model's provider refused the request.",
  malformed: "The model's answer could not be read.",
  invalid_model_json: "The model's answer could not be read.",
  invalid_model_response: "The model's answer could not be read.",
  cut_off: "The model's answer was cut off.",
  empty_answer: 'The model gave an empty answer.',
  answer_too_large: "The model's answer was too large.",
  too_many_calls: 'The model proposed too many calls at once.',
};

const OUTCOMES: Record<Outcome, string> = {
  replied: 'The agent replied.',
  draft: "The agent's reply was held for review.",
  overtaken: 'The customer wrote again before the agent had answered.',
  handoff_requested: 'The agent asked for a person.',
  unresolved: 'The agent could not answer.',
  cancelled: 'The ticket was closed or taken over.',
  failed: 'Something went wrong.',
  step_budget: 'The agent used all the steps that it may take for one message.',
  call_limit: 'The agent used all the tool calls that it may make for one message.',
  evidence_budget: 'The agent looked up as much as it may for one message.',
  token_budget: 'The agent used all the tokens that it may spend on one ticket.',
  cost_budget: 'The model has cost as much as it may on one ticket.',
  turn_limit: 'The conversation reached its limit of turns.',
  deadline: 'The agent ran out of time.',
  repeated_action: 'The agent kept repeating itself.',
  tool_denied: 'The agent tried something that the rules deny.',
  invalid_arguments: CALLS.invalid_arguments,
  task_mismatch: CALLS.task_mismatch,
  invalid_proposal: 'The model gave an answer that could not be used.',
  model_timeout: 'The model did not answer in time.',
  model_unavailable: 'The model could not be reached.',
  invalid_tool_result: 'A tool gave a result that does not fit its schema.',
};

const RULES = new Map(
  Object.entries({
    policy: "The tool's policy asks for a person.",
    after_refusal: 'Somebody refused an action on the same thing before.',
    repeat: 'The same has already been done.',
    resource_changed: 'Another ticket changed the same thing after this was first asked.',
    paused: 'The tool is paused.',
    high_impact: 'The tool is marked as high-impact.',
    provenance: 'A destination comes from text that cannot be trusted.',
  }),
);

const REASONS = new Map(Object.entries({ ...OUTCOMES, ...REPLIES, ...CALLS, ...COMMANDS }));

/** A code of the user's own, such as a policy's: `over_refundable` reads "Over refundable." */
const spelledOut = (code: string) => `${label(code)}.`;

function knownReason(code: string | undefined): string | undefined {
  const [, status] = /^http_(\d+)(?::|$)/.exec(code ?? '') ?? [];
  return status ? `The service answered with HTTP status ${status}.` : REASONS.get(code ?? '');
}

export const reasonText = (code: string): string => knownReason(code) ?? spelledOut(code);

export const ruleText = (rule: string): string => RULES.get(rule) ?? spelledOut(rule);

export function whyStopped(outcome: Outcome, reason?: string): string {
  if (!reason) return reasonText(outcome);
  const isVague = outcome === 'failed' || outcome === 'unresolved' || outcome === 'cancelled';
  return isVague ? reasonText(reason) : `${reasonText(outcome)} ${reasonText(reason)}`;
}
