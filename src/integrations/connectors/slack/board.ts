import type { WebClient } from '@slack/web-api';
import { property } from '../../../common/errors.ts';
import type { ApprovalRequest } from '../../../core/journal/view-types.ts';
import type { DeliveryContext, Notice } from '../../../client/outbox/api.ts';
import { type Card, ERASED_CARD } from './card.ts';

const EVENT_TYPE = 'countersign_request';
/** Allows for a difference between our clock and Slack's. */
const SKEW_S = 300;

interface Place {
  channel: string;
  ts: string;
}

export interface Posting {
  request: ApprovalRequest;
  card: Card;
  /** Where a new card goes. Undefined: nowhere. */
  channel: string | undefined;
}

const slackCode = (error: unknown) => property(property(error, 'data'), 'error');

/** Brings the request's one card up to date. Safe to repeat. */
export async function show(
  slack: WebClient,
  posting: Posting,
  notice: Notice,
  { memo }: DeliveryContext,
): Promise<void> {
  const { request, card, channel } = posting;
  const known = await memo.read();
  let place = known ? (JSON.parse(known) as Place) : undefined;
  if (!place && channel && notice.attempt > 1) place = await findCard(slack, channel, request);

  const isUpdated = place !== undefined && (await update(slack, place, card));
  if (!isUpdated)
    place = channel && request.status === 'open' ? await post(slack, channel, posting) : undefined;
  if (!place) return;
  if (JSON.stringify(place) !== known) await memo.write(JSON.stringify(place));

  // An edit notifies nobody.
  const isNudge = notice.type === 'approval.reminded' || notice.type === 'approval.escalated';
  if (isNudge && isUpdated && request.status === 'open') {
    const text = notice.type === 'approval.reminded' ? 'Still waiting for approval.' : 'Escalated.';
    await slack.chat.postMessage({
      channel: place.channel,
      thread_ts: place.ts,
      reply_broadcast: true,
      text,
    });
  }
}

/** Takes the customer's data off every card of an erased ticket. Safe to repeat. */
export async function blank(slack: WebClient, { memo }: DeliveryContext): Promise<void> {
  for (const place of await memo.ofTicket()) await update(slack, JSON.parse(place) as Place, ERASED_CARD);
}

async function post(slack: WebClient, channel: string, { request, card }: Posting): Promise<Place> {
  const metadata = { event_type: EVENT_TYPE, event_payload: { id: request.id } };
  const posted = await slack.chat.postMessage({
    ...card,
    channel,
    metadata,
    unfurl_links: false,
    unfurl_media: false,
  });
  return { channel: posted.channel ?? channel, ts: posted.ts ?? '' };
}

/** False if someone has deleted the card. */
async function update(slack: WebClient, place: Place, card: Card): Promise<boolean> {
  try {
    await slack.chat.update({ ...card, ...place });
    return true;
  } catch (error) {
    if (slackCode(error) === 'message_not_found') return false;
    throw error;
  }
}

/** An earlier attempt may have posted the card and lost the answer. */
async function findCard(
  slack: WebClient,
  channel: string,
  request: ApprovalRequest,
): Promise<Place | undefined> {
  const oldest = String(Math.floor(Date.parse(request.openedAt) / 1000) - SKEW_S);
  const query = { channel, oldest, limit: 200, include_all_metadata: true };
  try {
    let cursor: string | undefined;
    do {
      const page = await slack.conversations.history({ ...query, cursor });
      const ts = page.messages?.find(
        ({ metadata }) =>
          metadata?.event_type === EVENT_TYPE && property(metadata.event_payload, 'id') === request.id,
      )?.ts;
      if (ts) return { channel, ts };
      cursor = page.response_metadata?.next_cursor;
    } while (cursor);
  } catch (error) {
    // Where Slack will not say, a second card is better than none: a request is decided once either way.
    if (!['missing_scope', 'channel_not_found', 'not_in_channel'].includes(String(slackCode(error))))
      throw error;
  }
  return undefined;
}
