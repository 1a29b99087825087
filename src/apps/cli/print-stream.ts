import { pipeline } from 'node:stream/promises';
import { property } from '../../common/errors.ts';

/** Writes a file's worth of text to stdout, no faster than it is read. A reader such as `head` may stop early. */
export async function printStream(chunks: AsyncIterable<string>): Promise<void> {
  await pipeline(chunks, process.stdout, { end: false }).catch((error: unknown) => {
    if (property(error, 'code') !== 'EPIPE') throw error;
  });
}
