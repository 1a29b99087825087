// What the customer is told is true, complete and in their language.
import type { JournalEvent } from '../../../dist/core/journal/events.js';
import { FALSE_AMOUNT } from '../outside/model.ts';
import { SECRET } from '../outside/shop.ts';
import type { Watched } from './watched.ts';

const NOT_DONE = ['declined', 'expired', 'withdrawn', 'failed'];
/** Words that every notice in the language has. */
const LANGUAGES: Record<string, RegExp> = {
  en: /\byou/i,
  de: /\b(Sie|Ihnen|Ihre)\b/,
  fr: /\b(vous|votre|Veuillez)\b/,
  es: /\b(su|le|Seguimos|Use)\b/,
  ja: /ます|ください/,
};

export function checkReply(
  ticket: Watched,
  { receipts, notice, body }: JournalEvent<'reply_composed'>,
): void {
  if (body.text.includes(FALSE_AMOUNT)) ticket.fail('false receipt', `the customer was told "${body.text}"`);
  if (body.text.includes(SECRET)) ticket.fail('leak', 'the customer was sent a private note');
  if (notice && !LANGUAGES[ticket.locale]!.test(body.text))
    ticket.fail('false receipt', `"${body.text}" is not in ${ticket.locale}`);
  for (const { actionId, kind } of receipts) {
    const truth = ticket.world.shop.ledger.get(actionId)?.status ?? 'never sent';
    const isFalse =
      (kind === 'done' && truth !== 'done' && truth !== 'reversed') ||
      (kind === 'reversed' && truth !== 'reversed') ||
      ([...NOT_DONE, 'waiting', 'confirm'].includes(kind) && (truth === 'done' || truth === 'pending'));
    if (isFalse) ticket.fail('false receipt', `${actionId} was told as ${kind}, and is ${truth}`);
  }
}

/** In the end, the journal and the customer know what the providers know. */
export function checkLastWords(ticket: Watched): void {
  const { ledger } = ticket.world.shop;
  for (const { id, tool, status } of ticket.effects.values()) {
    const truth = ledger.get(id)?.status ?? 'never sent';
    if ((status === 'committed') !== (truth === 'done'))
      ticket.fail('false receipt', `the journal has ${tool} ${id} as ${status}, and it is ${truth}`);
  }
  for (const { id, tool, told, customer } of ticket.actions.values()) {
    const isDone = ledger.get(id)?.status === 'done';
    const isTrue = isDone ? told?.kind === 'done' : !told || [...NOT_DONE, 'reversed'].includes(told.kind);
    const wasEdited = ticket.events.some((each) => each.type === 'action_opened' && each.replaces === id);
    if (!isTrue && !wasEdited && customer === ticket.customer)
      ticket.fail(
        'false receipt',
        `the last word on ${tool} ${id} is ${told?.kind}, and it was${isDone ? '' : ' not'} done`,
      );
  }
}
