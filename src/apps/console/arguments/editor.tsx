import { useState } from 'preact/hooks';
import { messageOf } from '../../../common/errors.ts';
import type { JsonObject } from '../../../common/json.ts';
import { fieldsOf, type ReadField } from '../ui/dialog.tsx';
import { Notice } from '../ui/states.tsx';
import { Text } from '../ui/text.tsx';
import { amountText } from './amounts.ts';
import {
  type ArgumentField,
  argumentFields,
  type FormHints,
  jsonText,
  readFields,
  readObject,
} from './fields.ts';

export interface Editing {
  /** What the boxes were filled with. */
  input: JsonObject;
  asJson: boolean;
}

export function readArguments({ input, asJson }: Editing, hints: FormHints, field: ReadField): JsonObject {
  return asJson ? readObject(field('json')) : readFields(input, field, hints);
}

export function ArgumentEditor({
  editing,
  hints,
  onChange,
}: {
  editing: Editing;
  hints: FormHints;
  onChange: (next: Editing) => void;
}) {
  const { input, asJson } = editing;
  const [error, setError] = useState<string>();

  /** What was typed comes along. */
  function switchView(form: HTMLFormElement | null) {
    try {
      if (form) onChange({ input: readArguments(editing, hints, fieldsOf(form)), asJson: !asJson });
      setError(undefined);
    } catch (thrown) {
      setError(messageOf(thrown));
    }
  }

  const boxes: ArgumentField[] = asJson
    ? [
        {
          name: '',
          label: 'All arguments',
          field: 'json',
          kind: 'JSON',
          text: jsonText(input),
          isRequired: true,
        },
      ]
    : argumentFields(input, hints);
  return (
    <div class="form-fields">
      {boxes.map((box) => (
        <Box key={box.field} box={box} isNew={hints.schema !== undefined} />
      ))}
      {error && <Notice tone="bad">{error}</Notice>}
      <button type="button" class="small" onClick={(event) => switchView(event.currentTarget.form)}>
        {asJson ? 'Edit as fields' : 'Edit as JSON'}
      </button>
    </div>
  );
}

function Box({ box, isNew }: { box: ArgumentField; isNew: boolean }) {
  const { label, field, kind, text, amount, choices, description, isRequired } = box;
  const what = amount
    ? `${amount.currency ?? 'money'}, such as ${amountText(25 * 10 ** amount.decimals, amount)}`
    : !choices && kind;
  const common = { name: field, required: isRequired };
  return (
    <label>
      <span>
        <Text exact>{label}</Text>{' '}
        <small>{[what, isNew && !isRequired && 'optional'].filter(Boolean).join(', ')}</small>
      </span>
      {choices ? (
        <select {...common} defaultValue={text}>
          {['', ...choices].map((choice) => (
            <option key={choice} value={choice}>
              {choice}
            </option>
          ))}
        </select>
      ) : text.includes('\n') || field === 'json' ? (
        <textarea {...common} class="mono" defaultValue={text} rows={6} spellcheck={false} />
      ) : (
        <input
          {...common}
          class="mono"
          defaultValue={text}
          inputMode={amount && 'decimal'}
          autocomplete="off"
          spellcheck={false}
        />
      )}
      {description && <small>{description}</small>}
    </label>
  );
}
