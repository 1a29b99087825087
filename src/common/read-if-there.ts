import { existsSync, readFileSync } from 'node:fs';

export const readIfThere = (file: string) => (existsSync(file) ? readFileSync(file, 'utf8') : undefined);
