export { emailChannel } from './channel.ts';
export type { EmailChannelOptions } from './channel.ts';
export { mailConfirmations } from './confirmations.ts';
export type { MailConfirmationsOptions } from './confirmations.ts';
export { readEmail } from './read.ts';
export type { DroppedEmail, DropReason, IncomingEmail, ReadEmailOptions } from './read.ts';
export { receiveEmail } from './receive.ts';
export type { ReceivedEmail, ReceiveEmailOptions } from './receive.ts';
export type { SmtpOAuth2, SmtpOptions } from './smtp.ts';
