import type { SandboxNews } from '../agent/sandbox.ts';
import type { Answer } from '../client/api.ts';
import { CountersignError } from '../common/errors.ts';
import type { TicketRef } from '../common/identity.ts';
import type { Participant } from './participant.ts';

/** Plays entry `number` of a scenario's messages as the backend would: its own records first, then the ticket. */
export async function passOn(
  news: SandboxNews,
  number: number,
  ticket: TicketRef,
  backend: Participant,
): Promise<void> {
  await backend.sandbox?.hear?.(news);
  const { result, reason } = await send(news, number, ticket, backend);
  if (result === 'queued') throw new CountersignError('timeout', 'No worker took the message');
  if (result !== 'accepted') throw new Error(`Message ${number} was refused: ${reason ?? result}`);
}

async function send(
  news: SandboxNews,
  number: number,
  ticket: TicketRef,
  { deployment, wait }: Participant,
): Promise<Answer> {
  const { tickets, effects } = deployment.client;
  if ('fact' in news)
    return tickets.tell(ticket, { id: `f-${number}`, text: news.fact, data: news.data, wait });

  const { report: tool, ...report } = news;
  const effect = (await tickets.get(ticket)).effects.findLast((each) => each.tool === tool);
  if (!effect) throw new Error(`Message ${number} reports on ${tool}, which has not been sent.`);
  return effects.report(effect.id, { ...report, wait });
}
