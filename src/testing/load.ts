import { readdir, readFile, stat } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { isSeq, LineCounter, parseAllDocuments } from 'yaml';
import { CountersignError, messageOf } from '../common/errors.ts';
import { sha256 } from '../common/hash.ts';
import { validate } from '../common/validate.ts';
import { type Scenario, scenarioSchema } from './scenario.ts';

export interface Source {
  path: string;
  sha256: string;
}

interface Entry {
  /** File and line, for messages. */
  where: string;
  value: unknown;
}

const PARSERS = new Map([
  ['.json', parseJson],
  ['.jsonl', parseJsonLines],
  ['.ndjson', parseJsonLines],
  ['.yaml', parseYaml],
  ['.yml', parseYaml],
]);

const parserOf = (path: string) => PARSERS.get(extname(path).toLowerCase());
const refuse = (where: string, why: string) => new CountersignError('invalid_input', `${where}: ${why}`);

/** Reads files and folders of scenarios, and where each id is. Anything unreadable throws, naming file and line. */
export async function loadScenarios(
  paths: readonly string[],
): Promise<{ scenarios: Scenario[]; sources: Source[]; places: ReadonlyMap<string, string> }> {
  const scenarios: Scenario[] = [];
  const sources: Source[] = [];
  const places = new Map<string, string>();

  for (const path of new Set((await Promise.all(paths.map(filesAt))).flat())) {
    const parse = parserOf(path);
    if (!parse) throw refuse(path, `a scenario file's name ends in ${[...PARSERS.keys()].join(', ')}`);
    const text = await readText(path);
    const entries = parse(text.replace(/\r\n?/g, '\n'), path);
    if (entries.length === 0) throw refuse(path, 'holds no scenarios');

    for (const { where, value } of entries) {
      const scenario = validate(scenarioSchema, value, where);
      const earlier = places.get(scenario.id);
      if (earlier) throw refuse(where, `the id "${scenario.id}" is already used at ${earlier}`);
      places.set(scenario.id, where);
      scenarios.push(scenario);
    }
    sources.push({ path, sha256: sha256(text) });
  }
  return { scenarios, sources, places };
}

async function filesAt(path: string): Promise<string[]> {
  const found = await stat(path).catch((error: unknown) => {
    throw refuse(path, `cannot be read (${messageOf(error)})`);
  });
  if (!found.isDirectory()) return [path];
  const names = (await readdir(path, { recursive: true })).filter(parserOf).sort();
  if (names.length === 0) throw refuse(path, 'holds no scenario files');
  return names.map((name) => join(path, name));
}

async function readText(path: string): Promise<string> {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(await readFile(path));
  } catch (error) {
    throw refuse(path, `cannot be read as UTF-8 text (${messageOf(error)})`);
  }
}

function jsonAt(where: string, text: string, hint: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const cause = messageOf(error).replace(/\s+/g, ' ');
    const position = /at position (\d+)/.exec(cause)?.[1];
    const line =
      position && text.includes('\n') ? `:${text.slice(0, Number(position)).split('\n').length}` : '';
    throw refuse(where + line, `${cause}. ${hint}`);
  }
}

function parseJson(text: string, path: string): Entry[] {
  const value = jsonAt(path, text, 'A .json file holds one scenario, or one list of them.');
  if (!Array.isArray(value)) return [{ where: path, value }];
  return value.map((each: unknown, index) => ({ where: `${path}, scenario ${index + 1}`, value: each }));
}

function parseJsonLines(text: string, path: string): Entry[] {
  return text.split('\n').flatMap((line, index) => {
    if (line.trim() === '') return [];
    const where = `${path}:${index + 1}`;
    return [{ where, value: jsonAt(where, line, 'Each line holds one whole scenario.') }];
  });
}

function parseYaml(text: string, path: string): Entry[] {
  const lineCounter = new LineCounter();
  const at = (offset = 0) => `${path}:${lineCounter.linePos(offset).line}`;

  return parseAllDocuments(text, { lineCounter, merge: true, prettyErrors: false }).flatMap((document) => {
    const [problem] = [...document.errors, ...document.warnings];
    if (problem) throw refuse(at(problem.pos[0]), problem.message);
    const { contents } = document;
    let value: unknown;
    try {
      value = document.toJS({ maxAliasCount: 10_000 });
    } catch (error) {
      throw refuse(path, messageOf(error));
    }
    if (!isSeq(contents) || !Array.isArray(value))
      return value === null ? [] : [{ where: at(contents?.range[0]), value }];
    return value.map((each: unknown, index) => ({ where: at(contents.items[index]?.range[0]), value: each }));
  });
}
