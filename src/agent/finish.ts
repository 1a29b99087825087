import type { Principal } from '../common/identity.ts';
import type { Json, JsonObject } from '../common/json.ts';
import type { Money } from '../common/money.ts';
import type { ActionStatus, CallResult, Evidence } from '../common/vocabulary.ts';

/** What the journal knows when the model stops. Read-only. */
export interface Records {
  principal: Principal;
  context: JsonObject;
  instructions: string;
  /** Everything the customer has written. */
  messages: readonly string[];
  /** What members of staff have written to the customer. */
  staffReplies: readonly string[];
  /** Every lookup result of the ticket. */
  evidence: readonly Evidence[];
  /** The calls of this turn, in order. */
  calls: readonly { tool: string; kind?: 'lookup' | 'action'; input?: JsonObject; result: CallResult }[];
  /** Every action of the ticket that passed the schema, in order. */
  actions: readonly ActionRecord[];
  /** The agent's actions, proposed or not. */
  tools: readonly { name: string; description: string }[];
  /** The ticket's BCP 47 locale. */
  locale?: string;
  /** A second model will read whatever the ending lists as `unchecked`. */
  hasReader?: boolean;
  /** A person has, or is about to have, something of this ticket in their queue. */
  queued?: boolean;
}

export interface ActionRecord {
  tool: string;
  input: JsonObject;
  status: ActionStatus;
  summary?: string;
  money?: Money;
  facts?: Json;
  output?: Json;
  /** Proposed or settled in this turn. */
  recent: boolean;
}

export type Ending =
  /** With `unchecked` sentences, it goes out only if the reader finds nothing against them. */
  | { outcome: 'replied'; text: string; data?: Json; unchecked?: readonly string[] }
  /** A person sends it. `findings` say what is wrong with it, and go back to the model once before that. */
  | { outcome: 'draft'; text: string; data?: Json; reason?: string; findings?: readonly string[] }
  | { outcome: 'handoff_requested' | 'unresolved'; reason?: string };

/** Turns the model's last text and the records into an outcome. Must be pure. */
export interface Finish {
  (text: string, records: Records): Ending;
  /** Added to the agent's instructions, where the model must end a turn in a certain form. */
  instructions?: string;
}
