import { deriveId } from '../../common/hash.ts';

// Every id follows from the ticket's key and the input that began the turn, so a retry finds the same one.

export const idOf = {
  message: (principalId: string, messageId: string) => deriveId('message', principalId, messageId),
  turn: (ticketKey: string, causeId: string) => deriveId('turn', ticketKey, causeId),
  step: (turnId: string, attempt: number) => deriveId('step', turnId, `${attempt}`),
  call: (stepId: string, position: number) => deriveId('call', stepId, `${position}`),
  request: (actionId: string, position: number) => deriveId('request', actionId, `${position}`),
  editedAction: (requestId: string) => deriveId('edit', requestId),
  proposal: (ticketKey: string, commandId: string) => deriveId('proposal', ticketKey, commandId),
  reply: (ticketKey: string, position: number) => deriveId('reply', ticketKey, `${position}`),
  draft: (turnId: string) => deriveId('draft', turnId),
};

export const idempotencyKeyOf = (effectId: string) => `cs_${effectId}`;
