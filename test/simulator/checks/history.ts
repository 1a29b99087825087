import type { JournalEvent } from '../../../dist/core/journal/events.js';
import type { Approver, JsonObject, TicketRef } from '../../../dist/index.js';

export interface Action {
  id: string;
  tool: string;
  input: JsonObject;
  customer: string;
  proposedBy?: string;
  stage: 'checking' | 'asked' | 'cleared' | 'stopped' | 'allowed';
  request?: JournalEvent<'request_opened'>;
  /** The request that an edit made this action out of. */
  editOf?: string;
  signers: Approver[];
  /** Its latest receipt, and the reply that held it. */
  told?: { kind: string; replyId: string };
}

export interface Effect {
  id: string;
  tool: string;
  at: number;
  status: 'sending' | 'pending' | 'unknown' | 'committed' | 'failed' | 'reversed';
  attempts: number;
  /** Of the attempts, those that the journal says never left. */
  unsent: number;
  /** Requests that its provider got. */
  sends: number;
  isContradicted: boolean;
}

/** A ticket as the checkers understand it from its events. None of the engine's folds or queries is used. */
export class History {
  readonly ref: TicketRef;
  readonly events: JournalEvent[] = [];
  customer = '';
  /** Whom the ticket acted for at the model's latest attempt. */
  stepFor = '';
  locale = 'en';
  holder: 'agent' | 'people' | 'nobody' = 'agent';
  wasTakenOver = false;
  isResolved = false;
  readonly messages: JournalEvent<'message_received'>[] = [];
  readonly replies = new Map<string, JournalEvent<'reply_composed'> & { covers: number }>();
  readonly actions = new Map<string, Action>();
  readonly effects = new Map<string, Effect>();
  readonly drafts = new Set<string>();
  turn: { at: number; messages: number; steps: number; calls: number; retries: number } | undefined;
  /** When the latest turn began. */
  turnAt = 0;

  constructor(ref: TicketRef) {
    this.ref = ref;
  }

  /** The messages that no reply answers, or only one that is known not to have arrived. */
  get unanswered(): JournalEvent<'message_received'>[] {
    let covered = 0;
    for (const { replyId, covers } of this.replies.values())
      if (this.effects.get(replyId)?.status !== 'failed') covered = Math.max(covered, covers);
    return this.messages.slice(covered);
  }

  get openActions(): Action[] {
    return [...this.actions.values()].filter(({ stage }) => stage !== 'stopped' && stage !== 'allowed');
  }

  get openEffects(): Effect[] {
    return [...this.effects.values()].filter(({ status }) =>
      ['sending', 'pending', 'unknown'].includes(status),
    );
  }

  add(event: JournalEvent): void {
    this.events.push(event);
    if ('effectId' in event) this.addToEffect(event);
    else if ('actionId' in event || 'requestId' in event) this.addToAction(event);
    else this.addToConversation(event);
    if (this.turn && 'retryAt' in event && event.retryAt !== undefined && 'outage' in event)
      this.turn.retries++;
  }

  private addToConversation(event: JournalEvent): void {
    switch (event.type) {
      case 'ticket_opened':
      case 'ticket_updated':
        this.customer = event.principal.id;
        this.locale = event.locale ?? 'en';
        break;
      case 'message_received':
        this.messages.push(event);
        break;
      case 'turn_started':
        this.turn = { at: event.at, messages: this.messages.length, steps: 0, calls: 0, retries: 0 };
        this.turnAt = event.at;
        break;
      case 'model_started':
        this.stepFor = this.customer;
        break;
      case 'model_answered':
      case 'reply_read':
        this.turn!.steps++;
        break;
      case 'lookup_allowed':
        this.turn!.calls++;
        break;
      case 'turn_ended':
        for (const reply of this.replies.values())
          if (reply.turnId === event.turnId && event.outcome === 'replied')
            reply.covers = this.turn!.messages;
        this.turn = undefined;
        break;
      case 'reply_composed':
        this.replies.set(event.replyId, { ...event, covers: event.answers ?? 0 });
        for (const { actionId, kind } of event.receipts)
          this.actions.get(actionId)!.told = { kind, replyId: event.replyId };
        break;
      case 'draft_held':
        this.drafts.add(event.draftId);
        break;
      case 'draft_closed':
        this.drafts.delete(event.draftId);
        break;
      case 'taken_over':
      case 'handed_over':
        if (this.holder === 'agent') this.holder = 'people';
        this.wasTakenOver ||= event.type === 'taken_over';
        break;
      case 'handed_back':
      case 'ticket_resolved':
        this.holder = 'agent';
        this.isResolved = event.type === 'ticket_resolved';
        break;
      case 'ticket_reopened':
        this.isResolved = false;
        break;
      case 'ticket_closed':
        this.holder = 'nobody';
    }
  }

  private addToAction(event: JournalEvent): void {
    if (event.type === 'action_opened') {
      const { actionId: id, tool, body, by, replaces } = event;
      const edited = this.actions.get(replaces ?? '');
      const origin = { proposedBy: by?.id ?? edited?.proposedBy, editOf: edited?.request?.requestId };
      const { customer } = this;
      this.actions.set(id, {
        id,
        tool,
        input: body.input,
        customer,
        stage: 'checking',
        signers: [],
        ...origin,
      });
      if (this.turn && !by && !edited) this.turn.calls++;
    }
    const action =
      'actionId' in event
        ? this.actions.get(event.actionId)!
        : this.openActions.find(
            ({ request }) => 'requestId' in event && request?.requestId === event.requestId,
          )!;
    if (event.type === 'action_judged' && event.verdict === 'allow') action.stage = 'cleared';
    if (event.type === 'request_opened')
      Object.assign(action, { stage: 'asked', request: event, signers: [] });
    if (event.type === 'request_signed') action.signers.push(event.by);
    if (event.type === 'request_granted') action.stage = 'cleared';
    if (event.type === 'action_stopped') action.stage = 'stopped';
  }

  private addToEffect(event: Extract<JournalEvent, { effectId: string }>): void {
    const { effectId: id, at } = event;
    if (event.type === 'effect_authorized') {
      const counts = { attempts: 0, unsent: 0, sends: 0 };
      this.effects.set(id, { id, tool: event.tool, at, status: 'sending', isContradicted: false, ...counts });
      if (this.actions.has(id)) this.actions.get(id)!.stage = 'allowed';
    }
    const effect = this.effects.get(id)!;
    if (event.type === 'effect_attempted') effect.attempts++;
    if (event.type === 'effect_unsent') effect.unsent++;
    if (event.type === 'effect_attempted' || event.type === 'effect_unsent') effect.status = 'sending';
    if (event.type === 'effect_pending') effect.status = 'pending';
    if (event.type === 'effect_unknown') effect.status = 'unknown';
    if (event.type === 'effect_settled') effect.status = event.status;
    if ('contradicts' in event && event.contradicts) effect.isContradicted = true;
    if (event.type === 'effect_settled' && event.by) effect.isContradicted = false;
  }
}
