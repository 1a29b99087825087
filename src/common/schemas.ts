// Checks that the options and definitions of several modules share.
import { z } from 'zod';

export const callbackSchema = z.custom((value) => typeof value === 'function', 'must be a function');

export const nonEmptyText = z.string().min(1, 'must not be empty');

export const httpUrlSchema = z.url({
  protocol: /^https?$/,
  error: 'must be an http or https URL',
  abort: true,
});

export const urlWithoutLoginSchema = httpUrlSchema.refine((url) => {
  const { username, password } = new URL(url);
  return !username && !password;
}, 'must hold no user name or password');

export const originSchema = urlWithoutLoginSchema.refine(
  (url) => new URL(url).pathname === '/',
  'must be an origin, without a path',
);
