// Reads every .eml file in a folder. Each must give readable new text, or a named reason for dropping it.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readEmail } from 'countersign/email';

const FAULTS = {
  'undecodable bytes': /\uFFFD/,
  'the wrong charset': /[ÂÃ][\u0080-¿]|â€|\$B.+\(B/,
  'transfer encoding': /=0D|=20$|=\?[\w-]+\?[BQ]\?|^[A-Za-z0-9+/]{76}$/m,
  markup: /<\/?(html|div|p|br|span)\b|&(nbsp|lt|gt|amp);/i,
  'quoted history': /^>|wrote:$|^From: .*@/m,
};

const [folder] = process.argv.slice(2);
const names = folder ? readdirSync(folder).filter((name) => name.endsWith('.eml')) : [];
if (names.length === 0) {
  console.error('Usage: node scripts/check-email.js FOLDER, where FOLDER holds .eml files');
  process.exit(2);
}

const counts = { read: 0, dropped: 0, faulty: 0 };
for (const name of names.sort()) {
  const { dropped, message } = await readEmail(readFileSync(join(folder, name)));
  const fault = message && Object.keys(FAULTS).find((each) => FAULTS[each].test(message.text));
  counts[fault ? 'faulty' : dropped ? 'dropped' : 'read']++;
  const shown = dropped ? `dropped: ${dropped}` : JSON.stringify(message.text.slice(0, 60));
  console.log(`${name.padEnd(42)} ${fault ? `FAULT, ${fault}: ` : ''}${shown}`);
}
console.log(`\n${counts.read} read, ${counts.dropped} dropped, ${counts.faulty} faulty`);
process.exitCode = counts.faulty > 0 || counts.read === 0 ? 1 : 0;
