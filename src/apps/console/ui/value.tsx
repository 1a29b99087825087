import type { ComponentChildren } from 'preact';
import { isRecord } from '../../../common/json.ts';
import { Text } from './text.tsx';

/** JSON, exactly: strings keep their quotes, so that "5", 5 and "5 " all look different. */
export function Value({ value }: { value: unknown }) {
  if (typeof value === 'string') {
    return (
      <code class="value-string">
        "<Text exact>{value}</Text>"
      </code>
    );
  }
  if (typeof value !== 'object' || value === null || Object.keys(value).length === 0) {
    return <code class="value-literal">{JSON.stringify(value)}</code>;
  }
  return (
    <dl class="fields value">
      {Object.entries(value).map(([name, inner]) => (
        <Field key={name} name={<Text exact>{isRecord(value) ? name : `[${name}]`}</Text>}>
          <Value value={inner} />
        </Field>
      ))}
    </dl>
  );
}

/** One row of a `<dl class="fields">`. */
export function Field({ name, children }: { name: ComponentChildren; children: ComponentChildren }) {
  return (
    <div>
      <dt>{name}</dt>
      <dd>{children}</dd>
    </div>
  );
}
