import type { Email } from 'postal-mime';

const AUTO_REPLY_HEADERS = ['x-autoreply', 'x-autorespond', 'x-autoresponder'];
const AUTO_REPLY_SUBJECT =
  /^(Automatic reply|Auto(matic)?[ -]?(reply|response)|Out of Office( AutoReply)?):/i;

/** Why no program should answer this message (RFC 3834), if there is a reason. */
export function automaticKind(email: Email): 'bounce' | 'auto_reply' | 'mailing_list' | undefined {
  const header = (name: string) => email.headers.find(({ key }) => key === name)?.value.toLowerCase();
  const contentType = header('content-type') ?? '';
  const precedence = header('precedence') ?? '';

  if (/^multipart\/report\b.*delivery-status/.test(contentType) || header('x-failed-recipients'))
    return 'bounce';
  if (/^(mailer-daemon|postmaster)(@|$)/i.test(email.from?.address ?? '')) return 'bounce';
  if (
    !/^no\b/.test(header('auto-submitted') ?? 'no') ||
    contentType.startsWith('multipart/report') ||
    precedence === 'auto_reply' ||
    AUTO_REPLY_HEADERS.some((name) => header(name) !== undefined) ||
    AUTO_REPLY_SUBJECT.test(email.subject ?? '')
  )
    return 'auto_reply';
  if (header('return-path')?.replaceAll(' ', '') === '<>') return 'bounce';
  if (header('list-id') || header('list-unsubscribe') || ['bulk', 'list', 'junk'].includes(precedence))
    return 'mailing_list';
  return undefined;
}
