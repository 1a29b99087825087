import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import type { JsonObject } from '../../../common/json.ts';
import type { Acknowledgement } from '../../server/contract.ts';
import { hasCode, isUnanswered } from '../api/call.ts';
import { FormDialog, type ReadField } from '../ui/dialog.tsx';
import { Text } from '../ui/text.tsx';
import { ArgumentEditor, type Editing, readArguments } from './editor.tsx';
import { type FormHints, jsonText } from './fields.ts';

export interface Previewed extends Pick<Acknowledgement, 'needs'> {
  input: JsonObject;
  summary: string;
}

interface Props {
  title: string;
  confirm: string;
  input: JsonObject;
  hints: FormHints;
  preview: (input: JsonObject) => Promise<Acknowledgement>;
  /** What follows once the person has signed. */
  consequence: (previewed: Previewed) => string;
  sign: (previewed: Previewed, field: ReadField) => Promise<void>;
  onLateFailure?: (error: unknown) => void;
  onClose: () => void;
  above: ComponentChildren;
  below?: ComponentChildren;
}

const NO_PREVIEW = 'No answer came, so what this would do is not known. Nothing was signed.';

/** Arguments are signed in two steps: a worker says what they would do, and the signature covers those words. */
export function ArgumentsDialog({
  input,
  hints,
  preview,
  consequence,
  sign,
  confirm,
  above,
  below,
  ...dialog
}: Props) {
  const [editing, setEditing] = useState<Editing>({ input, asJson: false });
  const [previewed, setPreviewed] = useState<Previewed>();

  async function submit(field: ReadField) {
    const typed = readArguments(editing, hints, field);
    if (previewed && jsonText(previewed.input) === jsonText(typed)) {
      return sign(previewed, field).catch((error: unknown) => {
        if (hasCode(error, 'changed')) setPreviewed(undefined);
        throw error;
      });
    }
    setPreviewed(undefined);
    const { summary, needs } = await preview(typed).catch((error: unknown) => {
      throw isUnanswered(error) ? new Error(NO_PREVIEW) : error;
    });
    if (summary === undefined) throw new Error(NO_PREVIEW);
    setPreviewed({ input: typed, summary, needs });
    return 'stay' as const;
  }

  return (
    <FormDialog {...dialog} confirm={previewed ? confirm : 'Check'} onSubmit={submit}>
      {above}
      <div onInput={() => setPreviewed(undefined)}>
        <ArgumentEditor editing={editing} hints={hints} onChange={setEditing} />
      </div>
      {below}
      <div class="preview" role="status">
        {previewed && (
          <>
            <p class="subject">
              <Text exact>{previewed.summary}</Text>
            </p>
            <p class="muted">
              <Text exact>{consequence(previewed)}</Text>
            </p>
          </>
        )}
      </div>
    </FormDialog>
  );
}
