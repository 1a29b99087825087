import type { Channel } from '../../../agent/agent.ts';
import { manual } from '../../../agent/recovery.ts';
import { failed } from '../../../agent/results.ts';
import { validate } from '../../../common/validate.ts';
import { withProbe } from '../probe.ts';
import { DEFAULT_TIMEOUT, Mailer, type MailOptions, mailOptionsSchema } from './mailer.ts';

export type EmailChannelOptions = MailOptions;

/** Sends an agent's replies over SMTP. One that the server may have taken is never sent again. */
export function emailChannel(options: EmailChannelOptions): Channel {
  validate(mailOptionsSchema, options, 'emailChannel', 'invalid_definition');
  const mailer = new Mailer(options);
  const channel: Channel = {
    recovery: manual(),
    timeout: options.timeout ?? DEFAULT_TIMEOUT,
    async run(reply, context) {
      const refusal = await mailer.send(reply, context);
      return refusal && failed(refusal);
    },
  };
  return withProbe(channel, {
    service: `SMTP at ${options.smtp.host}`,
    fix: "Correct `smtp`. For a private CA, set `tls: { ca }`. Where passwords are turned off, as at Microsoft, use `auth: { type: 'OAuth2' }`.",
    run: (signal) => mailer.server.verify(signal),
  });
}
