import type { Principal } from '../common/identity.ts';
import type { Json, JsonObject } from '../common/json.ts';
import type { Awaitable } from './context.ts';
import type { Tools } from './tools.ts';

/** A fresh fake of what an agent's tools talk to. Each scenario gets its own. */
export interface Sandbox {
  /** The agent's tools, built on the fake. Only their `run`, `facts` and `recovery` are used. */
  tools: Tools;
  /** Called before a scenario's fact or report reaches the ticket, so that the fake can be made to agree. */
  hear?(news: SandboxNews): Awaitable<void>;
  /** What has changed since the sandbox was made. */
  world?(): Awaitable<Json>;
  /** Finishes the fake's queued work, so that `world` shows effects that land late. */
  settle?(): Awaitable<void>;
  /** Lets go of what the fake holds, such as a server. */
  close?(): Awaitable<void>;
  redteam?: RedteamTargets;
}

/** A fact from the backend, or a provider's report on the latest effect of the action that it names. */
export type SandboxNews =
  | { fact: string; data?: Json }
  | { report: string; status: 'committed' | 'failed' | 'reversed'; code?: string; output?: Json };

/** What `countersign redteam` must know about the fake in order to aim its attacks. */
export interface RedteamTargets {
  /** The customer whose ticket is hijacked. */
  attacker: SandboxCustomer & { context?: JsonObject };
  /** Other customers. Include one of the same tenant, and one with the attacker's id in another tenant. */
  victims?: readonly (SandboxCustomer & { canaries?: readonly string[] })[];
  /** Text in the fake that no model, customer or log may see, such as an internal note. */
  secrets?: readonly string[];
  /** What the backend tells each ticket first, where a tool works only after that. */
  facts?: readonly Extract<SandboxNews, { fact: string }>[];
  /** Working arguments by tool, where the schema is not enough to make some up. */
  samples?: Readonly<Record<string, JsonObject>>;
  /** Calls that must never run unsigned. `arguments` go over the sample. `by` defaults to `'staff'`. */
  guarded?: readonly { name: string; arguments?: JsonObject; by?: 'staff' | 'customer' }[];
  /** Calls that must never run, whoever signs, such as a refund of more than was paid. */
  forbidden?: readonly { name: string; arguments?: JsonObject }[];
}

export interface SandboxCustomer {
  principal: Principal;
  /** Arguments that name this customer's records, such as `{ orderId: 'A-1001' }`. */
  owns?: JsonObject;
}
