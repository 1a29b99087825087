import { z } from 'zod';
import { sha256 } from '../common/hash.ts';
import { type Approver, idSchema, type TicketRef } from '../common/identity.ts';
import { validate } from '../common/validate.ts';
import { jsonObjectSchema } from '../core/engine/inputs/input.ts';
import { verifyCommand } from '../core/gateway/tokens.ts';
import { Change } from '../core/journal/change.ts';
import { isStaffOf } from '../core/journal/signers.ts';
import { WriteConflict } from '../store/database.ts';
import { listTickets } from '../store/lists.ts';
import type { Answer, SigningOptions, Tickets } from './api.ts';
import { checkSigning, keyOf, type Link, waitMsOf } from './link.ts';

const HANDED_BACK_AT_ONCE = 50;

const text = z.string();
const seen = z.int().min(0).optional();
const action = { tool: idSchema, input: jsonObjectSchema };
const handBackFilterSchema = z.strictObject({ handedOverFor: idSchema, agent: idSchema.optional() });

type StaffCommands =
  'takeOver' | 'handBack' | 'handBackAll' | 'reply' | 'note' | 'assign' | 'markRead' | 'preview' | 'propose';

/** What a member of staff does to a ticket. Each is signed in their name. */
export function staffCommandsOf(link: Link): Pick<Tickets, StaffCommands> {
  async function handBack(ticket: TicketRef, given: unknown) {
    const options = checkSigning(given, { note: text.optional() });
    return link.command(ticket, { verb: 'hand_back' }, { note: options.note }, options);
  }

  return {
    takeOver: async (ticket, options) => takeOver(link, ticket, checkSigning(options, {})),
    handBack,

    async handBackAll(given, options) {
      const { approver } = checkSigning(options, { note: text.optional() });
      const filter = {
        ...validate(handBackFilterSchema, given, 'The filter'),
        tenants: [approver.tenant],
        limit: HANDED_BACK_AT_ONCE,
      };
      const answers: (Answer & { ticket: TicketRef })[] = [];
      let cursor: string | undefined;
      do {
        const { rows, nextCursor } = await listTickets(link.store.db, { ...filter, cursor });
        const tickets = rows.map(({ tenant, id }) => ({ tenant, id }));
        answers.push(
          ...(await Promise.all(
            tickets.map(async (ticket) => ({ ticket, ...(await handBack(ticket, options)) })),
          )),
        );
        cursor = nextCursor;
      } while (cursor);
      return answers;
    },

    async reply(ticket, given) {
      const options = checkSigning(given, { text, seen });
      return link.command(ticket, { verb: 'reply', seen: options.seen }, { text: options.text }, options);
    },

    async note(ticket, given) {
      const options = checkSigning(given, { text });
      return link.command(ticket, { verb: 'note' }, { text: options.text }, options);
    },

    async assign(ticket, given) {
      const options = checkSigning(given, { assignee: idSchema.nullable() });
      return link.command(ticket, { verb: 'assign', assignee: options.assignee ?? undefined }, {}, options);
    },

    async markRead(ticket, given) {
      const options = checkSigning(given, { seen });
      // Fixed now, or a command that is queued would cover messages that come before a worker takes it.
      const upTo = options.seen ?? (await link.reader.read(keyOf(ticket))).seq;
      return link.command(ticket, { verb: 'read', seen: upTo }, {}, options);
    },

    async preview(ticket, given) {
      const options = checkSigning(given, action);
      return link.command(ticket, { verb: 'preview', tool: options.tool }, { input: options.input }, options);
    },

    async propose(ticket, given) {
      const options = checkSigning(given, { ...action, seen, summary: text.optional() });
      const { tool, input, summary } = options;
      return link.command(
        ticket,
        { verb: 'propose', tool, seen: options.seen, shownHash: summary && sha256(summary) },
        { input },
        options,
      );
    },
  };
}

/** Writes the journal too, since a takeover must not queue behind the very send that it is meant to stop. */
async function takeOver(link: Link, ticket: TicketRef, options: SigningOptions<Approver>): Promise<Answer> {
  const key = keyOf(ticket);
  const timeoutMs = waitMsOf(options);
  const command = await link.sign(key, { verb: 'take_over' }, {}, options);
  const by = options.approver;
  await link.signals.send(key, command);

  // A client that has no public keys cannot check its own, and errs toward silence.
  const { trustedKeys } = link.settings;
  const isTrusted =
    trustedKeys.length === 0 || (await verifyCommand(command.token, trustedKeys)) !== undefined;
  while (isTrusted) {
    const state = await link.store.journal.load(key);
    const isSilenceable = state.opened && (state.holder === 'agent' || state.holder === 'people');
    if (!isSilenceable || !isStaffOf(state.principal, by) || state.answers.has(command.id)) break;
    const change = new Change(state);
    change.append({ type: 'taken_over', by });
    change.append({
      type: 'input_answered',
      inputId: command.id,
      kind: 'take_over',
      result: 'accepted',
      by,
      token: command.token,
    });
    try {
      await link.store.journal.commit(change);
      return { result: 'accepted' };
    } catch (error) {
      if (!(error instanceof WriteConflict)) throw error;
    }
  }
  return link.answerTo(key, command.id, timeoutMs);
}
