import { addressParser, type Email } from 'postal-mime';

export interface Sender {
  /** Empty if the mail does not say who wrote it. */
  from: string;
  relayedBy?: string;
  /** A group or a form passed it on, so list headers do not make it a newsletter. */
  isRelayed: boolean;
}

const ADDRESS = /[^\s<>:;,"]{1,64}@[\w.-]{1,255}/g;

/** Who wrote the mail. `own` holds our addresses, in lower case. */
export function senderOf(email: Email, own: readonly string[]): Sender {
  const values = (...names: string[]) =>
    email.headers.filter(({ key }) => names.includes(key)).map(({ value }) => value);
  const addressesIn = (name: string) =>
    values(name)
      .flatMap((value) => addressParser(value, { flatten: true }))
      .flatMap(({ address }) => address?.toLowerCase() || []);

  const from = email.from?.address?.toLowerCase() ?? '';
  const lists =
    values('list-post', 'mailing-list', 'x-beenthere').join(' ').toLowerCase().match(ADDRESS) ?? [];
  const isFromGroup = values('x-original-sender').length > 0 || lists.some((list) => own.includes(list));
  // Otherwise anybody whose own domain passes DMARC could name somebody else as the writer.
  if (!own.includes(from)) return { from, isRelayed: isFromGroup };

  // The group writes the first two. Reply-To may be the writer's own choice, so it comes last.
  const candidates = [
    addressesIn('x-original-from'),
    addressesIn('x-original-sender'),
    addressesIn('reply-to').filter((address) => !own.includes(address)),
  ];
  const [writer = '', another] = new Set(candidates.find((addresses) => addresses.length > 0));
  if (!writer && !isFromGroup) return { from, isRelayed: false };
  return { from: another ? '' : writer, relayedBy: from, isRelayed: true };
}
