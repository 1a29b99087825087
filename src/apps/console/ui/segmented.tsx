interface Props<Choice> {
  label: string;
  value: Choice;
  options: readonly (readonly [choice: Choice, name: string])[];
  onChange: (choice: Choice) => void;
}

export function Segmented<Choice>({ label, value, options, onChange }: Props<Choice>) {
  return (
    <div class="segmented" role="group" aria-label={label}>
      {options.map(([choice, name]) => (
        <button
          key={String(choice)}
          type="button"
          aria-pressed={choice === value}
          onClick={() => onChange(choice)}
        >
          {name}
        </button>
      ))}
    </div>
  );
}
