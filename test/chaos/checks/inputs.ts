import { type Evidence, eventsOf, refundsOf } from '../evidence.ts';

/** Each acknowledged message and decision is in the journal once, with the answer that its sender got. */
export function* lostInputs({ tickets }: Evidence) {
  for (const ticket of tickets) {
    const received = eventsOf(ticket, 'message_received');
    for (const { id, text, answers } of ticket.messages.filter((each) => each.answers.length > 0)) {
      const copies = received.filter(({ body }) => body.id === id && body.text === text).length;
      if (copies !== 1) yield `${ticket.id}: message ${id} is in the journal ${copies} times`;
      if (answers.includes('refused')) yield `${ticket.id}: message ${id} was refused`;
    }

    const answered = eventsOf(ticket, 'input_answered');
    for (const { verb, approver, answers } of ticket.decisions.filter((each) => each.answers.length > 0)) {
      const records = answered.filter(({ kind, by }) => kind === verb && by?.id === approver);
      const result = records[0]?.result;
      if (records.length !== 1)
        yield `${ticket.id}: ${approver}'s ${verb} is in the journal ${records.length} times`;
      else if (answers.some((answer) => answer !== 'queued' && answer !== result))
        yield `${ticket.id}: ${approver} was told ${answers.join(', ')}, and the journal says ${result}`;
    }
  }
}

/** The latest word counts: between a message and the next allow, the model has been shown it and has answered. */
export function* unreadMessages({ tickets }: Evidence) {
  for (const ticket of tickets)
    for (const { effectId, seq } of refundsOf(ticket)) {
      const before = ticket.events.filter((event) => event.seq < seq).map(({ type }) => type);
      const turn = before.indexOf('turn_started', before.lastIndexOf('message_received'));
      if (turn < 0 || !before.includes('model_answered', turn))
        yield `${ticket.id}: ${effectId} was allowed before the model had read the latest message`;
    }
}
