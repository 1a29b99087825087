import type { Approver, Principal } from '../../common/identity.ts';
import { iso } from '../../common/time.ts';
import type { Envelope } from '../../core/journal/events.ts';
import type { AuditLine } from './log.ts';

type Fields = Record<string, unknown>;
type Call = { principal?: string; tool: string; digest: string; approval_id?: string };

const TIME_FIELDS = new Set(['at', 'expiresAt', 'remindAt', 'retryAt', 'sendBy', 'askedAt']);

/** Escaped, so that a colon in either part cannot make two principals look alike. */
const principalText = ({ tenant, id }: Pick<Principal, 'tenant' | 'id'>) =>
  `${encodeURIComponent(tenant)}:${encodeURIComponent(id)}`;

export const approverText = (approvers: readonly Approver[]) => approvers.map(({ id }) => id).join(', ');

/**
 * A line for each of a ticket's events. It leaves the bodies out, so it holds no content and survives an erasure.
 * The seals hash these lines, so the line for an event that a release has stored must never change.
 */
export function auditLines(key: string, events: readonly Envelope[]): AuditLine[] {
  const trail = new Trail();
  return events.map((event) => {
    const line: AuditLine = { run_id: key, event: event.type };
    for (const [name, value] of Object.entries(event)) {
      if (name === 'type' || name === 'body') continue;
      line[name.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`)] =
        TIME_FIELDS.has(name) && typeof value === 'number' ? iso(value) : value;
    }
    return Object.assign(line, trail.translate(event));
  });
}

/**
 * Names the gateway's events in the log's terms, and adds what an envelope leaves to earlier ones.
 * It repairs nothing: an envelope's own tool and digest always stand, so a broken journal fails `verify`.
 */
class Trail {
  readonly #calls = new Map<string, Call>();
  readonly #requests = new Map<string, { callId: string; signed: Envelope<'request_signed'>[] }>();
  #principal: string | undefined;

  translate(envelope: Envelope): Fields | undefined {
    if ('principal' in envelope) {
      const principal = principalText(envelope.principal);
      if (envelope.type !== 'ticket_opened' || !this.#principal) this.#principal = principal;
      return { principal, scopes: envelope.principal.scopes };
    }
    switch (envelope.type) {
      case 'call_proposed':
        return this.#open('tool_proposed', envelope.callId, envelope);
      case 'action_opened':
        return envelope.replaces ? this.#open('tool_proposed', envelope.actionId, envelope) : undefined;
      case 'call_denied':
        return this.#about('tool_denied', envelope.callId);
      case 'action_stopped':
        return { ...this.#about('tool_denied', envelope.actionId), reason: envelope.code };
      case 'lookup_allowed':
        return this.#about('tool_authorized', envelope.callId);
      case 'lookup_started':
        return envelope.attempt === 1 ? this.#about('tool_executed', envelope.callId) : undefined;
      case 'effect_authorized':
        return this.#open('tool_authorized', envelope.effectId, {
          ...envelope,
          approval_id: envelope.requestId,
        });
      case 'effect_attempted':
        return envelope.attempt === 1 ? this.#about('tool_executed', envelope.effectId) : undefined;
      case 'request_opened':
        this.#requests.set(envelope.requestId, { callId: envelope.actionId, signed: [] });
        return { ...this.#about('approval_requested', envelope.actionId), approval_id: envelope.requestId };
      case 'request_signed':
        this.#requests.get(envelope.requestId)?.signed.push(envelope);
        return undefined;
      case 'request_granted':
        return this.#grant(envelope.requestId);
      default:
        return undefined;
    }
  }

  #open(event: string, callId: string, { tool, digest, approval_id }: Call): Fields {
    // A call stays with the principal that it was proposed for.
    const principal = this.#calls.get(callId)?.principal ?? this.#principal;
    this.#calls.set(callId, { principal, tool, digest, approval_id });
    return this.#about(event, callId);
  }

  #about(event: string, callId: string): Fields {
    return { event, call_id: callId, principal: this.#principal, ...this.#calls.get(callId) };
  }

  #grant(requestId: string): Fields {
    const { callId = requestId, signed = [] } = this.#requests.get(requestId) ?? {};
    return {
      ...this.#about('approval_granted', callId),
      approval_id: requestId,
      approver: approverText(signed.map(({ by }) => by)),
      signatures: signed.map(({ token }) => token),
    };
  }
}
