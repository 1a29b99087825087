import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratch } from './scratch.ts';

/** A certificate for `localhost`, signed by a new CA that no machine trusts. */
export function privateCertificate() {
  const cwd = scratch();
  const request = 'req -x509 -days 2 -nodes -newkey ec -pkeyopt ec_paramgen_curve:prime256v1';
  for (const rest of [
    '-subj /CN=private-ca -keyout ca.key -out ca.pem',
    '-subj /CN=localhost -addext subjectAltName=DNS:localhost -CA ca.pem -CAkey ca.key -keyout key.pem -out cert.pem',
  ])
    execFileSync('openssl', `${request} ${rest}`.split(' '), { cwd, stdio: 'pipe' });
  const read = (name: string) => readFileSync(join(cwd, name), 'utf8');
  return { caFile: join(cwd, 'ca.pem'), ca: read('ca.pem'), cert: read('cert.pem'), key: read('key.pem') };
}
