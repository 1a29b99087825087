import { CompactSign, compactVerify, decodeProtectedHeader } from 'jose';
import { z } from 'zod';
import { type Approver, approverSchema, idSchema } from '../../common/identity.ts';
import { VERBS } from '../../common/vocabulary.ts';
import { type SigningKey, speaksFor, type TrustedKey } from './keys.ts';

const HEADER = { alg: 'EdDSA', typ: 'countersign-order' };

/** What a person signs. It holds ids and hashes only, so it stays in the audit trail after an erasure. */
const claimsSchema = z.object({
  /** The command's id, under which it is answered once. */
  id: z.string(),
  verb: z.enum(VERBS),
  /** The ticket's key. */
  ticket: z.string(),
  /** The id of the request, effect or draft. */
  subject: z.string().optional(),
  digest: z.string().optional(),
  summaryHash: z.string().optional(),
  expiresAt: z.number().optional(),
  /** The digest of the action that an edit approves instead. */
  editedDigest: z.string().optional(),
  /** The tool of a proposal. */
  tool: z.string().optional(),
  /** The hash of the summary that was shown for an edit or a proposal. */
  shownHash: z.string().optional(),
  /** The ticket's `seq` as the person saw it. */
  seen: z.int().min(0).optional(),
  assignee: idSchema.optional(),
  /** Covers the note, arguments, evidence or text that travel beside the token. */
  detailHash: z.string(),
  approver: approverSchema,
});

export type CommandClaims = Omit<z.infer<typeof claimsSchema>, 'approver'> & { approver: Approver };

export function signCommand(claims: CommandClaims, key: SigningKey): Promise<string> {
  return new CompactSign(Buffer.from(JSON.stringify(claims)))
    .setProtectedHeader({ ...HEADER, kid: key.kid })
    .sign(key);
}

/** The claims, if a trusted key signed them and may speak for their approver. */
export async function verifyCommand(
  token: string,
  trustedKeys: readonly TrustedKey[],
): Promise<CommandClaims | undefined> {
  try {
    const { kid, typ } = decodeProtectedHeader(token);
    const key = trustedKeys.find((each) => each.kid === kid);
    if (!key || typ !== HEADER.typ) return undefined;
    const { payload } = await compactVerify(token, key, { algorithms: [HEADER.alg] });
    const claims = claimsSchema.parse(JSON.parse(Buffer.from(payload).toString()));
    return speaksFor(key, claims.approver) ? claims : undefined;
  } catch {
    return undefined;
  }
}
