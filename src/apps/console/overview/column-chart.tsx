import { useState } from 'preact/hooks';

interface Series {
  name: string;
  colour: 'blue' | 'teal' | 'amber' | 'grey';
  values: number[];
}

interface Props {
  title: string;
  labels: string[];
  series: Series[];
  format: (value: number) => string;
  axisTop: (highest: number) => number;
  empty: string;
}

/** Stacked columns. Pointing at one puts its figures in the legend, and a hidden table has them all. */
export function ColumnChart({ title, labels, series, format, axisTop, empty }: Props) {
  const [pointed, setPointed] = useState<number>();
  const totals = labels.map((_label, index) =>
    series.reduce((sum, { values }) => sum + (values[index] ?? 0), 0),
  );
  const highest = Math.max(0, ...totals);
  const top = axisTop(highest);
  const ticks = [0, Math.floor(labels.length / 2), labels.length - 1];
  return (
    <section class="panel" aria-label={title}>
      <h2>{title}</h2>
      {highest === 0 ? (
        <p class="no-data">{empty}</p>
      ) : (
        <>
          <div aria-hidden>
            <p class="legend">
              {series.map(({ name, colour, values }) => (
                <span key={name} class={colour}>
                  {name} {pointed !== undefined && <strong>{format(values[pointed] ?? 0)}</strong>}
                </span>
              ))}
              {pointed !== undefined && <strong>{labels[pointed]}</strong>}
            </p>
            <div class="chart">
              <div class="y-axis">
                <span>{format(top)}</span>
                <span>{format(top / 2)}</span>
                <span>0</span>
              </div>
              <div class="plot" onPointerLeave={() => setPointed(undefined)}>
                {labels.map((_label, index) => (
                  <div key={index} onPointerEnter={() => setPointed(index)}>
                    {series.map(({ name, colour, values }) => (
                      <span
                        key={name}
                        class={colour}
                        style={{ height: `${((values[index] ?? 0) / top) * 100}%` }}
                      />
                    ))}
                  </div>
                ))}
              </div>
              <div class="x-axis">
                {ticks.map((index) => (
                  <span key={index}>{labels[index]}</span>
                ))}
              </div>
            </div>
          </div>
          <div class="visually-hidden">
            <table>
              <tr>
                <th>Period</th>
                {series.map(({ name }) => (
                  <th key={name}>{name}</th>
                ))}
              </tr>
              {labels.map((label, index) => (
                <tr key={index}>
                  <th scope="row">{label}</th>
                  {series.map(({ name, values }) => (
                    <td key={name}>{format(values[index] ?? 0)}</td>
                  ))}
                </tr>
              ))}
            </table>
          </div>
        </>
      )}
    </section>
  );
}
