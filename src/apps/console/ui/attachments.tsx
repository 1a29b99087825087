import { FileText } from 'lucide-preact';
import type { Attachment } from '../../../common/attachments.ts';
import type { TicketRef } from '../../../common/identity.ts';
import { urlOf } from '../api/call.ts';
import { bytes } from './format.ts';
import { Text } from './text.tsx';

/** A photo shows in place, and grows when it is opened. Any attachment can be saved. */
export function Attachments({
  ticket,
  attachments = [],
}: {
  ticket: TicketRef;
  attachments?: readonly Attachment[];
}) {
  if (attachments.length === 0) return null;
  return (
    <ul class="attachments">
      {attachments.map(({ id, name, type, bytes: size }, index) => {
        const url = urlOf('GET /v1/tickets/:tenant/:id/attachments/:attachment', {
          tenant: ticket.tenant,
          id: ticket.id,
          attachment: id,
        });
        return (
          <li key={index}>
            {type.startsWith('image/') && (
              <details>
                <summary>
                  <img src={url} alt={name} loading="lazy" />
                </summary>
              </details>
            )}
            <a href={url}>
              <FileText /> <Text exact>{name}</Text> <span class="muted">{bytes(size)}</span>
            </a>
          </li>
        );
      })}
    </ul>
  );
}
