import { readFile } from 'node:fs/promises';
import { z } from 'zod';
import { CountersignError, messageOf } from '../../common/errors.ts';
import { type Statement, statementSchema } from './statements.ts';

/** Reads a file with one statement on each line, as JSON. */
export async function loadStatements(path: string): Promise<Statement[]> {
  const refuse = (where: string, error: unknown) =>
    new CountersignError(
      'invalid_input',
      `${where}: ${error instanceof z.ZodError ? z.prettifyError(error) : messageOf(error)}`,
    );
  const text = await readFile(path, 'utf8').catch((error: unknown) => Promise.reject(refuse(path, error)));
  if (!text.trim()) throw refuse(path, 'it has no statements');
  return text.split('\n').flatMap((line, position) => {
    try {
      return line.trim() ? statementSchema.parse(JSON.parse(line.trim())) : [];
    } catch (error) {
      throw refuse(`${path}, line ${position + 1}`, error);
    }
  });
}
