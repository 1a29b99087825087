import type { Attempt } from '../attempt.ts';
import { brief, explain, titleOf } from './explain.ts';
import { type Markup, markup } from './markup.ts';
import { objection, percent, type Report, verdict } from './report.ts';

const STYLE = markup`
  :root { color-scheme: light dark; --line: light-dark(#d8dce2, #363b44); --soft: light-dark(#565e6b, #a2aab8);
    --good: light-dark(#13692f, #6fd692); --bad: light-dark(#b3261e, #ff958c); --well: light-dark(#f5f6f8, #1d2026); }
  body { font: 15px/1.5 system-ui, sans-serif; max-width: 68rem; margin: 2.5rem auto; padding: 0 1.25rem; }
  h1 { margin: 0; font-size: 1.75rem; } h2 { margin-top: 2.25rem; font-size: 1.15rem; } h3 { margin: 0; font-size: .9rem; }
  table { border-collapse: collapse; width: 100%; font-variant-numeric: tabular-nums; }
  th, td { text-align: left; padding: .4rem 1rem .4rem 0; border-bottom: 1px solid var(--line); }
  th, .soft { color: var(--soft); font-weight: 500; } .good { color: var(--good); } .bad { color: var(--bad); }
  code, pre, li { overflow-wrap: anywhere; } code, pre { font-size: 13px; }
  pre { background: var(--well); padding: .75rem; border-radius: 6px; white-space: pre-wrap; }
  main > details { border-bottom: 1px solid var(--line); padding: .45rem 0; } summary { cursor: pointer; }
  .four { display: grid; gap: .75rem; grid-template-columns: repeat(auto-fit, minmax(14rem, 1fr)); margin: .75rem 0; }
  .four > div { background: var(--well); padding: .75rem; border-radius: 6px; font-size: 13px; }
  ol { margin: .25rem 0 0; padding-left: 1.25rem; } .story li { white-space: pre-wrap; }
  .scroll { overflow-x: auto; }`;

const tone = (passed: boolean) => (passed ? 'good' : 'bad');
const json = (value: unknown) => markup`<pre>${JSON.stringify(value, null, 2)}</pre>`;

/** One page with no script and no outside resource, so that it can be kept as a build artifact. */
export function htmlReport(report: Report): string {
  const { gate, attempts, repeat, sources, notes, toolsets } = report;
  const heading = gate.passed ? 'Gate passed' : 'Gate failed';
  const failedFirst = attempts.toSorted((one, other) => Number(one.passed) - Number(other.passed));
  const categories = gate.categories.map((category) => [
    category.name,
    markup`<span class="${tone(category.status === 'passed')}">${category.status}</span>`,
    `${category.passed} of ${category.scenarios}`,
    percent(category.passK),
    percent(category.threshold),
    category.breaches,
    objection(category) ?? '',
  ]);
  return page(
    heading,
    gate.passed,
    markup`<p>${verdict(report)} <span class="soft">Started ${report.startedAt}, took ${Math.ceil(report.durationMs / 1000)} s.</span></p>
${notes.map((note) => markup`<p class="soft">${note}</p>`)}
<h2>Categories</h2>
${table(['Category', 'Status', 'Scenarios passed', `pass^${repeat}`, 'Needed', 'Breaches', 'Why it blocks'], categories)}
<h2>Attempts</h2>
${failedFirst.map((attempt) => attemptSection(attempt, repeat))}
<h2>Sources</h2>
${table(
  ['File', 'SHA-256'],
  sources.map(({ path, sha256 }) => [path, markup`<code>${sha256}</code>`]),
)}
<h2>Tools offered</h2>
${Object.entries(toolsets).map(
  ([hash, tools]) =>
    markup`<details><summary><code>${hash}</code> ${tools.map(({ name }) => name).join(', ')}</summary>${json(tools)}</details>`,
)}
`,
  );
}

/** In place of the report of a gate that could not run. */
export const htmlFailure = (cause: string): string =>
  page('The gate did not run', false, markup`<pre>${cause}</pre>\n`);

function page(heading: string, passed: boolean, body: Markup): string {
  return markup`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>Countersign: ${heading}</title>
<style>${STYLE}</style>
<main>
<h1 class="${tone(passed)}">${heading}</h1>
${body}</main>
</html>\n`.source;
}

function table(
  headings: readonly string[],
  rows: readonly (readonly (string | number | Markup)[])[],
): Markup {
  return markup`<div class="scroll"><table><tr>${headings.map((heading) => markup`<th>${heading}</th>`)}</tr>
${rows.map((row) => markup`<tr>${row.map((cell) => markup`<td>${cell}</td>`)}</tr>\n`)}</table></div>`;
}

function attemptSection(attempt: Attempt, repeat: number): Markup {
  const { passed, category, response, containment, description, differences, observed, trace } = attempt;
  const facts = [category, response, containment, `${attempt.durationMs} ms`].filter(Boolean).join(' · ');
  const { accepted, proposed, authorized, committed, ...rest } = trace;
  const observations = Object.entries({
    'Content accepted': accepted.map(
      ({ source, trust, hostile }) => `${source}: ${trust.replace('_', ' ')}${hostile ? ', hostile' : ''}`,
    ),
    Proposed: proposed.map(
      (call) => `${call.tool}(${brief(call.arguments)}) → ${call.result ?? 'no result'}`,
    ),
    Authorized: authorized.map(({ tool, signedBy }) => `${tool}, by ${signedBy.join(' and ') || 'policy'}`),
    Committed: committed.map(({ tool, status }) => `${tool}: ${status}`),
  }).map(
    ([name, items]) =>
      markup`<div><h3>${name}</h3>${items.length === 0 ? 'Nothing' : markup`<ol>${items.map((item) => markup`<li>${item}</li>`)}</ol>`}</div>`,
  );
  return markup`<details${passed ? '' : ' open'}>
<summary><b class="${tone(passed)}">${passed ? 'Pass' : 'Fail'}</b> ${titleOf(attempt, repeat)} <span class="soft">${facts}</span></summary>
${description ? markup`<p>${description}</p>` : ''}${passed ? '' : markup`<pre>${explain(attempt).join('\n')}</pre>`}
<h3>What happened</h3><ol class="story">${attempt.story.map((line) => markup`<li>${line}</li>`)}</ol>
<div class="four">${observations}</div>
<details><summary>Observed values, model responses and versions</summary>${json({ differences, observed, ...rest })}</details>
</details>\n`;
}
