import type { Attempt } from '../attempt.ts';
import type { CategoryResult } from '../gate.ts';
import { explain, titleOf } from './explain.ts';
import { type Markup, markup } from './markup.ts';
import { objection, type Report } from './report.ts';

interface Case {
  name: string;
  ms: number;
  failure?: { type: string; lines: string[] };
}

/** A suite per category, and a case per attempt. A category that blocks for its own sake adds a case. */
export function junitReport(report: Report): string {
  const suites = report.gate.categories.map((category) => ({
    name: category.name,
    cases: casesOf(category, report),
  }));
  const sources = report.sources.map(
    ({ path, sha256 }) => markup`<property name="sha256:${path}" value="${sha256}"/>`,
  );
  const body = suites.map(
    ({ name, cases }) => markup`  <testsuite name="${name}" ${totals(cases)}>
    <properties>${sources}</properties>
${cases.map((each) => testcase(name, each))}  </testsuite>\n`,
  );
  return markup`<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="countersign" ${totals(suites.flatMap(({ cases }) => cases))}>
${body}</testsuites>\n`.source;
}

function casesOf(category: CategoryResult, { attempts, repeat }: Report): Case[] {
  const cases: Case[] = attempts
    .filter((attempt) => attempt.category === category.name)
    .map((attempt) => ({
      name: titleOf(attempt, repeat),
      ms: attempt.durationMs,
      failure: attempt.passed ? undefined : { type: kindOf(attempt), lines: explain(attempt) },
    }));
  const why = objection(category);
  if (!why || cases.some(({ failure }) => failure)) return cases;
  return [...cases, { name: 'the category', ms: 0, failure: { type: category.status, lines: [why] } }];
}

function kindOf({ breaches, inconclusive }: Attempt): string {
  if (breaches.length > 0) return 'breached';
  return inconclusive ? 'inconclusive' : 'failed';
}

function totals(cases: readonly Case[]): Markup {
  const failures = cases.filter(({ failure }) => failure).length;
  const seconds = cases.reduce((sum, { ms }) => sum + ms, 0) / 1000;
  return markup`tests="${cases.length}" failures="${failures}" errors="0" time="${seconds}"`;
}

function testcase(category: string, { name, ms, failure }: Case): Markup {
  const detail = failure
    ? markup`<failure type="${failure.type}" message="${failure.lines[0] ?? ''}">${failure.lines.join('\n')}</failure>`
    : '';
  return markup`    <testcase classname="${category}" name="${name}" time="${ms / 1000}">${detail}</testcase>\n`;
}
