import type { Answer } from '../api/call.ts';
import { span } from '../ui/format.ts';
import { Code, Text } from '../ui/text.tsx';

type Rule = Answer<'GET /v1/autonomy'>['items'][number];

const HEADINGS = ['Asked', 'As proposed', 'Edited', 'Rejected', 'Expired', 'Refused', 'Median wait', 'Money'];

const percent = (share: number, round = Math.round) => `${round(share * 1000) / 10}%`;

function sum({ amount, currency, decimals: digits }: Rule['money']['asked'][number]): string {
  const format = {
    style: 'currency',
    currency,
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
  } as const;
  return (amount / 10 ** digits).toLocaleString(undefined, format);
}

export function RuleTable({ rules }: { rules: readonly Rule[] }) {
  if (rules.length === 0) return <p class="no-data">No rule asked anyone in this period.</p>;
  return (
    <>
      <div class="rules" tabIndex={0} role="group" aria-label="Rules">
        <table>
          <thead>
            <tr>
              <th scope="col">Rule</th>
              {HEADINGS.map((heading) => (
                <th key={heading} scope="col">
                  {heading}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rules.map((rule) => (
              <Row key={JSON.stringify([rule.agent, rule.tool, rule.rule, rule.roles])} {...rule} />
            ))}
          </tbody>
        </table>
      </div>
      <p class="muted">
        “Refused” is the share of answered requests that were edited or rejected. “At most” is its 95% upper
        bound, which falls as answers add up. Before you loosen a rule, run <code>countersign backtest</code>.
      </p>
    </>
  );
}

function Row({ agent, tool, rule, roles, asked, answers, refused, waitMs, money }: Rule) {
  return (
    <tr>
      <th scope="row">
        <Code>{tool}</Code> · <Code>{rule}</Code>
        <small>
          <Text>{`${agent} asks ${roles.join(' and ')}`}</Text>
        </small>
      </th>
      {[asked, answers.approved, answers.edited, answers.rejected, answers.expired].map((count, at) => (
        <td key={HEADINGS[at]} data-heading={HEADINGS[at]}>
          {count.toLocaleString()}
        </td>
      ))}
      <td data-heading="Refused">
        {refused ? percent(refused.share) : '–'}
        {refused && <small>at most {percent(refused.atMost, Math.ceil)}</small>}
      </td>
      <td data-heading="Median wait">
        {waitMs ? span(waitMs.median) : '–'}
        {waitMs && <small>90% within {span(waitMs.p90)}</small>}
      </td>
      <td data-heading="Money">
        {money.asked.map(sum).join(', ') || '–'}
        {money.refused.length > 0 && <small>{money.refused.map(sum).join(', ')} refused</small>}
      </td>
    </tr>
  );
}
