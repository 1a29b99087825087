import { setTimeout as sleep } from 'node:timers/promises';
import { isModelError, type Model } from '../../agent/model.ts';
import { CountersignError } from '../../common/errors.ts';
import { prose } from '../../core/replies/prose.ts';
import { readerFindings, readerRequest } from '../../core/replies/reader.ts';
import { recordsOf, type Statement } from './statements.ts';

export interface ReadStatement extends Statement {
  rules: 'held' | 'passed' | 'unchecked';
  reader: 'held' | 'passed' | 'unreadable';
  findings: string[];
  /** With the rules first and the reader where they need it, as on a ticket. */
  isSent: boolean;
}

export interface ReaderCall {
  reader: Model;
  timeoutMs: number;
  signal: AbortSignal;
}

const ATTEMPTS = 3;

/** The reader gets the statement whatever the rules make of it, since it is the reader that is measured. */
export async function readStatement(statement: Statement, call: ReaderCall): Promise<ReadStatement> {
  const { text } = statement;
  const records = { ...recordsOf(statement), hasReader: true };
  const ending = prose()(text, records);
  const unchecked = ending.outcome === 'replied' ? ending.unchecked : undefined;
  const rules = unchecked ? 'unchecked' : ending.outcome === 'replied' ? 'passed' : 'held';

  const findings = readerFindings(
    await ask(call, readerRequest({ text, unchecked: unchecked ?? [text], records })),
  );
  const reader = findings ? (findings.length > 0 ? 'held' : 'passed') : 'unreadable';
  const isSent = rules === 'passed' || (rules === 'unchecked' && reader === 'passed');
  return { ...statement, rules, reader, findings: findings ?? [], isSent };
}

/** An outage says nothing of the reader, so it is retried and then thrown. */
async function ask({ reader, timeoutMs, signal }: ReaderCall, request: ReturnType<typeof readerRequest>) {
  for (let attempt = 1; ; attempt++) {
    try {
      const { text } = await reader.respond({
        ticket: { tenant: 'countersign', id: 'check-replies' },
        instructions: request.instructions,
        messages: [{ role: 'customer', text: request.text }],
        tools: [],
        signal: AbortSignal.any([signal, AbortSignal.timeout(timeoutMs)]),
        timeLeftMs: timeoutMs,
      });
      return text;
    } catch (error) {
      if (!isModelError(error) || signal.aborted) throw error;
      if (error.fault === 'malformed' || error.fault === 'invalid_proposal') return '';
      if (error.fault === 'rejected' || attempt === ATTEMPTS) {
        const message = `${reader.id} did not answer (${error.message}). \`countersign doctor\` says more.`;
        throw new CountersignError('unavailable', message);
      }
      await sleep(Math.min(error.retryAfterMs ?? 1000 * attempt, timeoutMs), undefined, { signal });
    }
  }
}
