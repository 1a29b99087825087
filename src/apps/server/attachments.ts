import type { Attachment } from '../../common/attachments.ts';
import { noSuch } from './problem.ts';
import type { Call } from './route.ts';
import type { Services } from './services.ts';

/** With no origin, script or plug-in, in case a browser opens the file after all. */
const SANDBOX = "default-src 'none'; sandbox; frame-ancestors 'none'";

/** RFC 8187 allows fewer characters than a URL does. */
const encoded = (name: string) =>
  encodeURIComponent(name).replaceAll(/['()*]/g, (each) => `%${each.charCodeAt(0).toString(16)}`);

/** The sender chose the name, and a PDF that is saved as `.html` would run from the disk. */
function fileName({ name, type }: Attachment): string {
  const extension = type.slice(type.indexOf('/') + 1);
  const isRight = name
    .toLowerCase()
    .replace(/\.jpg$/, '.jpeg')
    .endsWith(`.${extension}`);
  return isRight ? name : `${name}.${extension}`;
}

/** Serves the attachment that the path names, if one of these messages has it. An `<img>` can show it. */
export async function serveAttachment(
  { http, params }: Pick<Call<'both'>, 'http' | 'params'>,
  messages: readonly { from: string; attachments?: Attachment[] }[],
  { client }: Services,
): Promise<Response> {
  const attachment = messages
    .flatMap(({ attachments = [] }) => attachments)
    .find(({ id }) => id === http.req.param('attachment'));
  if (!attachment) throw noSuch('attachment');
  const { data } = await client.tickets.attachment(params, attachment.id);
  return http.body(new Uint8Array(data), 200, {
    'Content-Type': attachment.type,
    'Content-Disposition': `attachment; filename*=UTF-8''${encoded(fileName(attachment))}`,
    'Content-Security-Policy': SANDBOX,
  });
}
