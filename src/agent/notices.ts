import type { JsonObject } from '../common/json.ts';
import type { NoticeKind } from '../common/vocabulary.ts';

export interface NoticeContext {
  context: JsonObject;
  locale?: string;
}

/** The sentence for each kind of notice. `undefined` keeps the shipped one. */
export type NoticeWording = Record<NoticeKind, (notice: NoticeContext) => string | undefined>;
