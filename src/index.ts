export { agent } from './agent/agent.ts';
export type { Agent, Channel, Instructions, OutgoingReply } from './agent/agent.ts';
export type { Budget } from './agent/budget.ts';
export { defineConfig } from './agent/config.ts';
export type { Config } from './agent/config.ts';
export type { CallContext, EffectContext, FactsContext, ToolContext } from './agent/context.ts';
export type { ActionRecord, Ending, Finish, Records } from './agent/finish.ts';
export { ModelError } from './agent/model.ts';
export type {
  AiSdkModel,
  Message,
  Model,
  ModelAttachment,
  ModelFault,
  ModelRequest,
  ModelResponse,
  ToolSpec,
  Usage,
} from './agent/model.ts';
export type { NoticeContext, NoticeWording } from './agent/notices.ts';
export { allow, ask, deny } from './agent/policy.ts';
export type { Allow, Ask, AskOptions, Deny, Verdict } from './agent/policy.ts';
export type { Price, Prices } from './agent/prices.ts';
export type { Receipt, ReceiptKind, ReceiptWording } from './agent/receipts.ts';
export type { ListRecords, Period, ProviderRecord } from './agent/records.ts';
export { idempotent, manual, reconcile } from './agent/recovery.ts';
export type { Recovery } from './agent/recovery.ts';
export { failed, pending, truncated } from './agent/results.ts';
export type { Failed, Pending, PendingOptions, Truncated } from './agent/results.ts';
export type { RedteamTargets, Sandbox, SandboxNews } from './agent/sandbox.ts';
export { action, lookup } from './agent/tools.ts';
export type {
  Action,
  ActionDefinition,
  Limit,
  Lookup,
  LookupDefinition,
  Tool,
  Tools,
} from './agent/tools.ts';
export { TryAgainLater } from './agent/try-again-later.ts';
export type { Duration } from './common/duration.ts';
export { CountersignError, isCountersignError } from './common/errors.ts';
export type { ErrorCode } from './common/errors.ts';
export type { Approver, Principal, Staff, TicketRef } from './common/identity.ts';
export type { AsJson, Json, JsonObject } from './common/json.ts';
export type { Money } from './common/money.ts';
export type { CallResult, Evidence, NoticeKind } from './common/vocabulary.ts';
export { aiSdkModel } from './integrations/models/ai-sdk.ts';
export type { ModelSettings } from './integrations/models/ai-sdk.ts';
export { jsonModel } from './integrations/models/json.ts';
export type { JsonModelOptions, JsonModelRequest } from './integrations/models/json.ts';
export { handoverNote } from './core/replies/handover.ts';
export { prose } from './core/replies/prose.ts';
export type { ProseOptions } from './core/replies/prose.ts';
export { template, templates } from './core/replies/templates.ts';
export type { Template } from './core/replies/templates.ts';
