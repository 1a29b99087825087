// Error bodies in each provider's own shape, and what an operator learns from them.
import { inspect } from 'node:util';
import { afterEach, expect, jest, test } from '@jest/globals';
import { checkModel } from '../../src/apps/cli/doctor/model.ts';
import { refundDesk } from '../support/desk.ts';
import { MODEL_KEY } from '../support/model-server.ts';
import { PROVIDERS, talk } from './talk.ts';

const claude = PROVIDERS['Anthropic, SDK 6'];
const gemini = PROVIDERS['Google, SDK 6'];
const gpt = PROVIDERS['OpenAI Responses, SDK 6'];
const compatible = PROVIDERS['OpenAI-compatible, SDK 6'];

const anthropic = (status, type, message) => ({ status, body: { type: 'error', error: { type, message } } });
const openai = (status, code, message) => ({ status, body: { error: { message, type: code, code } } });
const google = (code, status, message, ...details) => ({
  status: code,
  body: { error: { code, status, message, details } },
});

const QUOTA = 'You exceeded your current quota, please check your plan and billing details.';
const NO_CREDIT = anthropic(
  400,
  'invalid_request_error',
  'Your credit balance is too low to access the API.',
);
const retryIn = (retryDelay) =>
  google(429, 'RESOURCE_EXHAUSTED', QUOTA, { '@type': 'QuotaFailure' }, { '@type': 'RetryInfo', retryDelay });
const failureOf = async (modelOf, answer) => (await talk(modelOf, [answer])).step().catch((error) => error);

afterEach(() => jest.restoreAllMocks());

test.each([
  ['no_credit', claude, NO_CREDIT],
  ['no_credit', compatible, { status: 402, message: 'Pay up' }],
  ['no_credit', gemini, google(429, 'RESOURCE_EXHAUSTED', 'Your prepayment credits are depleted.')],
  ['insufficient_quota', gpt, openai(429, 'insufficient_quota', QUOTA)],
  ['insufficient_quota', compatible, openai(429, 'insufficient_quota', QUOTA)],
  ['invalid_api_key', gemini, google(400, 'INVALID_ARGUMENT', 'API key not valid. Please pass a valid one.')],
  ['invalid_api_key', claude, anthropic(401, 'authentication_error', 'invalid x-api-key')],
  ['model_not_found', claude, anthropic(404, 'not_found_error', 'model: old')],
  ['model_not_found', gpt, openai(400, 'model_not_found', 'It does not exist.')],
  ['permission_denied', gemini, google(403, 'PERMISSION_DENIED', 'Not for this project.')],
  ['prompt_too_long', gpt, openai(400, 'context_length_exceeded', 'Too much.')],
])('%s goes to a person, with advice (case %#)', async (reason, modelOf, answer) => {
  expect(await failureOf(modelOf, answer)).toMatchObject({
    fault: 'rejected',
    reason,
    advice: expect.any(String),
  });
});

test.each([
  ['unavailable', 'http_529:overloaded_error', claude, anthropic(529, 'overloaded_error', 'Overloaded')],
  ['unavailable', 'http_429:rate_limit_exceeded', gpt, openai(429, 'rate_limit_exceeded', 'Slow down')],
  ['unavailable', 'http_429:resource_exhausted', gemini, google(429, 'RESOURCE_EXHAUSTED', QUOTA)],
  ['rejected', 'http_400:failed_precondition', gemini, google(400, 'FAILED_PRECONDITION', 'Not here')],
  ['rejected', 'http_400:bad_order', compatible, { status: 400, body: { type: 'bad_order', message: 'No' } }],
  ['rejected', 'http_400', compatible, openai(400, 'Ada wrote: my card is 4242', 'No')],
])("any other refusal is %s, with the provider's kind: %s", async (fault, reason, modelOf, answer) => {
  expect(await failureOf(modelOf, answer)).toMatchObject({ fault, reason });
});

test.each([
  [8000, gemini, retryIn('8s')],
  [501, gemini, retryIn('0.5002s')],
  [8000, compatible, { status: 429, body: [retryIn('8s').body] }],
])("Gemini's wait of %i ms is read from the body", async (retryAfterMs, modelOf, answer) => {
  expect(await failureOf(modelOf, answer)).toMatchObject({ fault: 'unavailable', retryAfterMs });
});

test("the provider's words are not printed with the error", async () => {
  const error = await failureOf(compatible, { status: 400, message: 'Cannot read: my card is 4242' });
  expect(error.detail).toContain('card');
  expect(inspect(error) + JSON.stringify(error)).not.toContain('card');
});

async function doctor(modelOf, answer) {
  const { server } = await talk(modelOf, [answer]);
  const desk = refundDesk();
  const tools = { getOrder: desk.getOrder(), refund: desk.refund() };
  const agent = desk.agent({ model: modelOf(server), tools, instructions: 'Sell kettles.' });
  return { server, diagnosis: await checkModel('desk', agent, {}) };
}

test("doctor sends the agent's instructions and every tool", async () => {
  const { server, diagnosis } = await doctor(gemini, { text: 'Hello' });
  expect(diagnosis.status).toBe('ok');
  expect(server.requests).toMatchObject([
    {
      instructions: expect.stringMatching(/^Sell kettles/),
      tools: expect.arrayContaining(['getOrder', 'refund', 'handoff', 'withdraw']),
    },
  ]);
});

test('doctor prints the cause, and what to do', async () => {
  expect((await doctor(claude, NO_CREDIT)).diagnosis).toEqual({
    status: 'failed',
    detail: 'anthropic:scripted: rejected (no_credit): Your credit balance is too low to access the API.',
    fix: expect.stringContaining('no credit left'),
  });
});

test('doctor prints neither the key nor control characters', async () => {
  jest.replaceProperty(process, 'env', { COUNTERSIGN_MODEL_KEY: MODEL_KEY });
  const { diagnosis } = await doctor(compatible, { status: 401, message: `\x1b[2JWrong:\r\n${MODEL_KEY}` });
  expect(diagnosis.detail).toMatch(/: Wrong: \$COUNTERSIGN_MODEL_KEY$/);
});
