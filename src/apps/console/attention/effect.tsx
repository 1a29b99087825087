import type { Effect } from '../../../core/journal/view-types.ts';
import type { Timeline } from '../../server/contract.ts';
import { call } from '../api/call.ts';
import { useQuery, useTimeline } from '../api/use-query.ts';
import { readJson } from '../arguments/fields.ts';
import { Badge, Status } from '../ui/badge.tsx';
import { Conversation } from '../ui/conversation.tsx';
import { CommandButton } from '../ui/command-button.tsx';
import { Section, Sheet } from '../ui/section.tsx';
import { Loaded, Notice } from '../ui/states.tsx';
import { Code, Text } from '../ui/text.tsx';
import { TicketMeta } from '../ui/ticket-meta.tsx';
import { Ago, fullTime } from '../ui/time.tsx';
import { Field, Value } from '../ui/value.tsx';
import { reasonText } from '../words/reasons.ts';
import { FINDINGS, statusName } from '../words/statuses.ts';

export function EffectSheet({ id }: { id: string }) {
  const query = useQuery('GET /v1/effects/:id', { params: { id } });
  return <Loaded query={query}>{(effect) => <Details effect={effect} />}</Loaded>;
}

function Details({ effect }: { effect: Effect }) {
  const timeline = useTimeline(effect.ticket);
  return (
    <Sheet
      label="Effect"
      title={<Text exact>{effect.summary}</Text>}
      badges={
        <>
          <Status of={effect.status} />
          {effect.contradicted && <Badge tone="bad">Contradicted</Badge>}
        </>
      }
      meta={<TicketMeta ticket={effect.ticket} customer={effect.customer} />}
      footer={<Commands effect={effect} timeline={timeline.data} />}
    >
      {effect.contradicted && (
        <Notice tone="warn">
          A later result contradicted the record. Check with the provider, then settle it to clear this alert.
        </Notice>
      )}
      {effect.delayed && effect.status === 'sending' && (
        <Notice tone="info">
          This is taking long. It is still being tried, and needs nothing from you unless you can mend the
          provider.
        </Notice>
      )}
      {effect.status === 'unknown' && (
        <Notice tone="warn">
          This was sent, and nobody knows whether it happened. Look it up at the provider. Until it is
          settled, nothing else can act on the same resource.
        </Notice>
      )}
      <div class="columns">
        <div>
          <Section title="Exact arguments" aside={<Code>{effect.tool}</Code>}>
            <Value value={effect.input} />
          </Section>
          <Section title="What was sent">
            <dl class="fields">
              <Field name="Idempotency key">
                <Code>{effect.idempotencyKey}</Code>
              </Field>
              <Field name="Authorized">{fullTime(effect.createdAt)}</Field>
              <Field name="Attempts">{effect.attempts}</Field>
              {effect.code && (
                <Field name="Last result">
                  <Text>{reasonText(effect.code)}</Text>
                </Field>
              )}
              {effect.ref && (
                <Field name="Provider's reference">
                  <Code>{effect.ref}</Code>
                </Field>
              )}
            </dl>
          </Section>
          {effect.output !== undefined && (
            <Section title="Result">
              <Value value={effect.output} />
            </Section>
          )}
        </div>
        <div>
          <Loaded query={timeline}>
            {({ ticket }) => <Conversation ticket={ticket} entries={ticket.conversation} />}
          </Loaded>
        </div>
      </div>
    </Sheet>
  );
}

/** What came of asking the provider, while that has settled nothing. */
function LastCheck({ id, events }: { id: string; events: Timeline['events'] }) {
  const last = events
    .filter((event) => event.type === 'effect_queried' || event.type === 'effect_ordered')
    .findLast(({ effectId }) => effectId === id);
  if (last?.type !== 'effect_queried') return last?.order === 'recheck' ? <>Asking the provider…</> : null;
  return (
    <>
      Checked <Ago at={last.at} />. {FINDINGS[last.found]}
    </>
  );
}

function Commands({ effect, timeline }: { effect: Effect; timeline: Timeline | undefined }) {
  const { id, digest, status, settledBy } = effect;
  const command = { params: { id }, body: { digest } };
  const inDoubt = status === 'unknown' || status === 'pending';
  // Without the config the server cannot say, and a worker refuses what is impossible.
  const recovery = timeline?.agent?.tools.find(({ name }) => name === effect.tool)?.recovery ?? {
    recheck: true,
    resend: true,
  };
  const subject = (
    <p class="subject">
      <Text exact>{effect.summary}</Text>
    </p>
  );

  function settle(field: (name: string) => string) {
    const happened = field('status') === 'committed';
    const result = happened && field('output').trim();
    const output = result ? readJson(result, "The provider's result must be valid JSON.") : undefined;
    const status = happened ? 'committed' : 'failed';
    return call('POST /v1/effects/:id/settle', {
      ...command,
      body: { digest, status, evidence: field('evidence'), output },
    });
  }

  return (
    <>
      <p class="sheet-status" role="status">
        {settledBy && (
          <Text exact>{`Settled as ${statusName(status).toLowerCase()} by ${settledBy.id}.`}</Text>
        )}
        {inDoubt &&
          timeline &&
          (recovery.recheck ? (
            <LastCheck id={id} events={timeline.events} />
          ) : (
            'This tool cannot ask its provider.'
          ))}
      </p>
      <div class="buttons">
        <CommandButton
          name="Check again"
          title="Ask the provider again?"
          disabled={!inDoubt || !timeline || !recovery.recheck}
          send={() => call('POST /v1/effects/:id/recheck', command)}
          done="The provider is being asked."
        >
          {subject}
          <p class="muted">This only reads.</p>
        </CommandButton>
        <CommandButton
          name="Send again"
          title="Send it again?"
          disabled={status !== 'unknown' || !timeline || !recovery.resend}
          send={() => call('POST /v1/effects/:id/resend', command)}
          done="It is being sent again, under the same key."
        >
          {subject}
          <p class="muted">
            It goes under the same key, and is refused unless the provider still honours that key.
          </p>
        </CommandButton>
        <CommandButton
          name="Settle"
          title="Record what happened"
          confirm="Sign and settle"
          look="primary"
          disabled={!inDoubt && !effect.contradicted}
          send={settle}
          done="Your settlement counted."
        >
          {subject}
          <fieldset>
            <legend>At the provider</legend>
            <label class="choice">
              <input type="radio" name="status" value="committed" required /> It happened
            </label>
            <label class="choice">
              <input type="radio" name="status" value="failed" required /> It did not happen
            </label>
          </fieldset>
          <label>
            How do you know?
            <textarea name="evidence" data-keep={`settle ${id}`} rows={2} required />
          </label>
          <label>
            <span>
              The provider's result <small>optional JSON, if it happened</small>
            </span>
            <input class="mono" name="output" autocomplete="off" spellcheck={false} />
          </label>
        </CommandButton>
      </div>
    </>
  );
}
