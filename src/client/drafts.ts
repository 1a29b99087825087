import { z } from 'zod';
import { idSchema } from '../common/identity.ts';
import { validate } from '../common/validate.ts';
import type { TicketState } from '../core/journal/state.ts';
import { draftView } from '../core/journal/views.ts';
import { listDrafts } from '../store/lists.ts';
import type { DraftRef, Drafts } from './api.ts';
import { checkSigning, type Link } from './link.ts';
import { itemFrom, listOptionsSchema, pageFrom } from './pages.ts';

const subjectOf = (draft: DraftRef) => validate(idSchema, draft?.id, "The draft's id");

function view(state: TicketState, id: string) {
  const draft = state.drafts.get(id);
  return draft && draftView(state, draft);
}

export function draftsOf(link: Link): Drafts {
  return {
    list: async (filter = {}) =>
      pageFrom(
        link,
        await listDrafts(link.store.db, validate(listOptionsSchema, filter, 'The filter')),
        view,
      ),
    get: (id) => itemFrom(link, 'draft', id, view),
    async send(draft, given) {
      const options = checkSigning(given, { text: z.string().optional() });
      return link.command(
        draft?.ticket,
        { verb: 'send_draft', subject: subjectOf(draft) },
        { text: options.text },
        options,
      );
    },
    drop: async (draft, options) =>
      link.command(
        draft?.ticket,
        { verb: 'drop_draft', subject: subjectOf(draft) },
        {},
        checkSigning(options, {}),
      ),
  };
}
