// Bundles the language detector, which a CommonJS project could not require as it is.
import { readFileSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { deflateSync } from 'node:zlib';
import { build } from 'vite';

const BUCKETS = 4096;

function bucketOf(ngram, buckets) {
  let hash = 0;
  for (let at = 0; at < ngram.length; at++) hash = (hash * 31 + ngram.charCodeAt(at)) % buckets;
  return hash;
}

function scoresOf({ table, starts }, ngram) {
  const place = bucketOf(ngram, starts.length - 1);
  const bucket = table.toString('utf8', starts[place], starts[place + 1]);
  const at = bucket.indexOf(`\n${ngram}\t`);
  return at < 0
    ? undefined
    : JSON.parse(bucket.slice(at + ngram.length + 2, bucket.indexOf('}', at + ngram.length) + 1));
}

/** As objects, the detector's table takes 31 MB of heap, and V8 lets a heap grow to four times what is in use. */
const tableInBuffer = {
  name: 'table-in-buffer',
  async load(path) {
    if (!path.endsWith('/ngrams/extrasmall.js')) return undefined;
    const { ngrams, ...rest } = (await import(pathToFileURL(path).href)).ngramsData;
    const buckets = Array.from({ length: BUCKETS }, () => '');
    for (const [ngram, scores] of Object.entries(ngrams))
      buckets[bucketOf(ngram, BUCKETS)] += `\n${ngram}\t${JSON.stringify(scores)}`;
    const starts = [0];
    for (const bucket of buckets) starts.push(starts.at(-1) + Buffer.byteLength(bucket));
    return `import { inflateSync } from 'node:zlib';
      ${String(bucketOf)}\n${String(scoresOf)}
      const table = inflateSync(Buffer.from('${deflateSync(buckets.join('')).toString('base64')}', 'base64'));
      const ngrams = new Proxy({ table, starts: [${starts.join()}] }, { get: scoresOf });
      export const ngramsData = { ...${JSON.stringify(rest)}, ngrams };`;
  },
};

export async function bundleDetector() {
  const [{ output }] = await build({
    logLevel: 'warn',
    plugins: [tableInBuffer],
    build: {
      write: false,
      lib: { entry: 'src/core/replies/detector.ts', formats: ['es'] },
      rolldownOptions: { external: ['node:zlib'] },
    },
  });
  const licence = readFileSync('node_modules/eld/LICENSE', 'utf8');
  const credit = `/*! A bundle of eld, by Nito T.M., changed to keep its table in a buffer.\n${licence}*/`;
  writeFileSync('dist/core/replies/detector.js', `${credit}\n${output[0].code}`);
}
