// Compiles every ts snippet of the given Markdown files (default: all), and follows their relative links.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const FENCE = /^( *)(`{3,})(\w*)[^\n]*\n([\s\S]*?)^\1\2 *$/gm;

const lineAt = (text, index) => text.slice(0, index).split('\n').length;
const withoutFences = (text) => text.replace(FENCE, (block) => block.replace(/[^\n]/g, ''));

function allPages() {
  const markdownIn = (folder, recursive) =>
    (existsSync(folder) ? readdirSync(folder, { recursive }) : [])
      .filter((name) => name.endsWith('.md') && !name.includes('node_modules'))
      .map((name) => join(folder, name));
  return [...markdownIn('.', false), ...markdownIn('docs', true), ...markdownIn('examples', true)];
}

function snippetsOf(page) {
  const text = readFileSync(page, 'utf8');
  return [...text.matchAll(FENCE)]
    .filter(([, , , language]) => language === 'ts' || language === 'typescript')
    .map((match) => ({ page, line: lineAt(text, match.index), code: match[4] }));
}

function compileErrors(snippets) {
  if (snippets.length === 0) return [];
  // Inside the checkout, so that imports resolve. A relative import finds a file of the shop or the starter.
  const folder = mkdtempSync(join(ROOT, '.snippets-'));
  try {
    snippets.forEach(({ code }, at) => writeFileSync(join(folder, `${at}.ts`), code));
    const compilerOptions = {
      rootDirs: ['.', '../examples/shop', '../templates/starter/agent'],
      moduleDetection: 'force',
    };
    const project = { extends: '../examples/tsconfig.json', compilerOptions, include: ['*.ts'] };
    writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify(project));
    const tsc = [join(ROOT, 'node_modules/typescript/bin/tsc'), '--pretty', 'false'];
    const { status, stdout, stderr } = spawnSync(process.execPath, tsc, { cwd: folder, encoding: 'utf8' });
    if (status === 0) return [];
    const inPage = (_, at, line) => `${snippets[at].page}:${snippets[at].line + Number(line)}`;
    return [(stdout + stderr).replace(/^(\d+)\.ts\((\d+),\d+\)/gm, inPage).trim()];
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** As GitHub makes them from headings. */
function anchorsOf(page) {
  const headings = withoutFences(readFileSync(page, 'utf8')).match(/(?<=^#+ ).+/gm) ?? [];
  return headings.map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );
}

function brokenLinks(page) {
  const prose = withoutFences(readFileSync(page, 'utf8')).replace(/`[^`\n]*`/g, '');
  return [...prose.matchAll(/\]\((?![a-z]+:)([^)\s#]*)(?:#([^)\s]*))?\)/g)].flatMap((match) => {
    const [, path, anchor] = match;
    const target = path ? resolve(dirname(page), decodeURI(path)) : page;
    const place = `${page}:${lineAt(prose, match.index)}`;
    if (!existsSync(target)) return `${place}: there is no file ${path}`;
    if (anchor && target.endsWith('.md') && !anchorsOf(target).includes(anchor))
      return `${place}: there is no heading ${path}#${anchor}`;
    return [];
  });
}

const pages = process.argv.length > 2 ? process.argv.slice(2) : allPages();
const snippets = pages.flatMap(snippetsOf);
const problems = [...compileErrors(snippets), ...pages.flatMap(brokenLinks)];
for (const problem of problems) console.error(problem);
console.log(`${pages.length} pages, ${snippets.length} snippets: ${problems.length > 0 ? 'FAILED' : 'ok'}`);
process.exitCode = problems.length > 0 ? 1 : 0;
