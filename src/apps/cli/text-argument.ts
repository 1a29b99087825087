import { text } from 'node:stream/consumers';
import { Argument } from 'commander';

export const textArgument = () => new Argument('<text>', 'the text, or - to read it from stdin');

export async function readText(argument: string): Promise<string> {
  return argument === '-' ? (await text(process.stdin)).replace(/\r?\n$/, '') : argument;
}
