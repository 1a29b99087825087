import { useState } from 'preact/hooks';
import { messageOf } from '../../../common/errors.ts';
import type { JsonObject } from '../../../common/json.ts';
import { fieldsOf } from '../ui/dialog.tsx';
import { Notice } from '../ui/states.tsx';
import { Text } from '../ui/text.tsx';
import { argumentFields, jsonText, readFields, readObject } from './arguments.ts';

export interface Editing {
  /** What the boxes were filled with. */
  input: JsonObject;
  asJson: boolean;
}

export function readArguments({ input, asJson }: Editing, field: (name: string) => string): JsonObject {
  return asJson ? readObject(field('json')) : readFields(input, field);
}

export function ArgumentEditor({
  editing,
  onChange,
}: {
  editing: Editing;
  onChange: (next: Editing) => void;
}) {
  const { input, asJson } = editing;
  const [error, setError] = useState<string>();

  /** What was typed comes along. */
  function switchView(form: HTMLFormElement | null) {
    try {
      if (form) onChange({ input: readArguments(editing, fieldsOf(form)), asJson: !asJson });
      setError(undefined);
    } catch (thrown) {
      setError(messageOf(thrown));
    }
  }

  const boxes = asJson
    ? [{ name: 'All arguments', field: 'json', kind: 'JSON', text: jsonText(input) }]
    : argumentFields(input);
  return (
    <div class="form-fields">
      {boxes.map(({ name, field, kind, text }) => (
        <label key={field}>
          <span>
            <Text exact>{name}</Text> <small>{kind}</small>
          </span>
          {text.includes('\n') ? (
            <textarea class="mono" name={field} defaultValue={text} rows={6} spellcheck={false} />
          ) : (
            <input class="mono" name={field} defaultValue={text} autocomplete="off" spellcheck={false} />
          )}
        </label>
      ))}
      {error && <Notice tone="bad">{error}</Notice>}
      <button type="button" class="small" onClick={(event) => switchView(event.currentTarget.form)}>
        {asJson ? 'Edit as fields' : 'Edit as JSON'}
      </button>
    </div>
  );
}
