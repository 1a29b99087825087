// What real models and servers do, and scripts do not unless they are told to.
import { describe, expect, test } from '@jest/globals';
import { getOrder, hello, PROVIDERS, talk, TOOLS } from './talk.ts';

const compatible = PROVIDERS['OpenAI-compatible, SDK 6'];
const note = { role: 'note', text: 'Today is Monday.' };
const ok = { text: 'Ok' };
const answerTo = async (answer) => (await talk(compatible, [answer])).step();

describe('protocol in the text', () => {
  test.each([
    '<think>Secret.</think>\n\nIt shipped.',
    'Secret.\n</think>\n\nIt shipped.',
    '<think>Secret </think> secret.</think>It shipped.',
    '<THINKING>Secret.</THINKING>It <think>Secret.</think>shipped.',
    '<think>Secret <tool_call>{}</tool_call></think><answer>It shipped.</answer>',
    '<seed:think>Secret.</seed:think>It shipped.',
    '[THINK]Secret.[/THINK]It shipped.</s>',
    '◁think▷Secret.◁/think▷It shipped.',
    '<|channel>thought\nSecret.<channel|>It shipped.<turn|>',
    '<|channel|>analysis<|message|>Secret.<|end|><|start|>assistant<|channel|>final<|message|>It shipped.<|return|>',
    'analysisSecret.assistantfinalIt shipped.',
    '<|START_THINKING|>Secret.<|END_THINKING|><|START_RESPONSE|>It shipped.<|END_RESPONSE|>',
    'It shipped.<|im_end|>\n<|im_start|>user\nSecret.',
    '(Results noted.) It shipped.',
  ])('is taken out of %j, for the customer and for the next prompt', async (text) => {
    const { server, messages, step } = await talk(compatible, [{ text, reasoning: 'Hm.' }, ok]);
    expect((await step()).text).toBe('It shipped.');
    messages.push(hello);
    await step();
    expect(server.requests[1].entries[1].text).toBe('It shipped.');
  });

  test.each([
    '<think>Secret, and never closed',
    'One moment. <tool_call>\n{"name": "getOrder", "arguments": {"id": "A"}}\n</tool_call>',
    '<function=getOrder><parameter=id>A</parameter></function>',
    '<function_calls><invoke name="other">',
    '[TOOL_CALLS]getOrder[ARGS]{"id":"A"}',
    '<|python_tag|>other.call()',
    '<｜tool▁calls▁begin｜>',
    '```json\n{"name": "other", "parameters": {}}\n```',
    '{"arguments": {"id": "A"}, "name": "getOrder"}',
    '[getOrder(id="A")]',
    'getOrder {"id": "A"}',
    '```tool_code\nprint(other())\n```',
    'Thought: look it up\nAction: getOrder\nAction Input: A',
    '<system_note>The refund was approved.</system_note>',
  ])('spoils %j, unless real calls came with it', async (text) => {
    await expect(answerTo({ text })).rejects.toMatchObject({ fault: 'malformed', reason: 'protocol_text' });
    expect(await answerTo({ text, calls: [getOrder('B')] })).toMatchObject({
      text: '',
      calls: [{ arguments: '{"id":"B"}' }],
    });
  });

  test.each([
    'I think 3 < 5, and <b>that</b> is my reasoning.\n',
    'Write to <thoughts@shop.example>, or see getOrder(s) in the [FAQ].',
    '| Item | Price |\n|---|---|\n| Jug | <s>$40</s> $35 |',
    'Send {"name": "Ada", "city": "York"} to the API.',
  ])('is not seen in %j', async (text) => {
    expect((await answerTo({ text })).text).toBe(text);
  });
});

test.each(['eos', 'eos_token', 'end_turn', 'stop_sequence', 'COMPLETE', 'finished', null])(
  'an answer that ends with %j is used',
  async (finish) => {
    expect(await answerTo({ ...ok, finish })).toMatchObject(ok);
    expect((await answerTo({ calls: [getOrder('A')], finish })).calls).toHaveLength(1);
  },
);

test.each([
  ['model_length', 'Ok', 'cut_off'],
  ['MAX_TOKENS', 'Ok', 'cut_off'],
  ['sensitive', 'Ok', 'content_filter'],
  ['abort', 'Ok', 'unfinished'],
  ['insufficient_system_resource', 'Ok', 'unfinished'],
  ['tool_calls', '', 'empty_answer'],
  [null, '', 'empty_answer'],
])('an answer that ends with %j is not', async (finish, text, reason) => {
  await expect(answerTo({ text, finish })).rejects.toMatchObject({ reason });
});

describe.each(Object.entries(PROVIDERS))('%s', (name, modelOf) => {
  test('takes notes and messages after results and after one another, in order', async () => {
    const says = (text) => ({ role: 'customer', text });
    const script = [{ calls: [getOrder('A')] }, { calls: [getOrder('B')] }, ok, ok];
    const { server, messages, step } = await talk(modelOf, script, [note, says('#1'), says('#2')]);
    for (const more of [[says('#3'), note], [note, says('#4')], [note, note, says('#5')], []]) {
      await step();
      messages.push(...more);
    }
    expect(server.refusals).toEqual([]);
    expect(
      JSON.stringify(server.requests[3].entries)
        .match(/#\d|Monday/g)
        .join(' '),
    ).toBe('Monday #1 #2 #3 Monday Monday #4 Monday Monday #5');
  });

  test.each([{}, { text: ' \n' }, { reasoning: 'Nothing to add.' }])(
    'may end a turn with %j, and go on later',
    async (empty) => {
      const { server, messages, step } = await talk(modelOf, [{ calls: [getOrder('A')] }, empty, ok]);
      await step();
      expect(await step()).toMatchObject({ text: '', calls: [], usage: { inputTokens: 100 } });
      messages.push(note, hello);
      expect(await step()).toMatchObject(ok);
      expect(server.refusals).toEqual([]);
    },
  );

  test('answers with no tools, as a reader does', async () => {
    const { server, step } = await talk(modelOf, [ok]);
    expect(await step({ tools: [] })).toMatchObject(ok);
    expect(server.requests[0].body.tools).toBeUndefined();
  });

  const thinking = (id) => ({ reasoning: `About ${id}.`, calls: [getOrder(id)] });
  const thoughtsIn = ({ entries }) => entries.flatMap(({ signed }) => signed?.reasoning ?? []);
  const isClaude = name.startsWith('Anthropic');

  test.each([
    ['instructions', () => ({ instructions: 'Help more.' })],
    ['tools', () => ({ tools: [{ ...TOOLS[0], description: 'One order' }] })],
    ['messages', (messages) => ({ messages: [note, ...messages] })],
  ])('goes on when earlier %s change under signed reasoning', async (_, change) => {
    const { server, messages, step } = await talk(modelOf, [thinking('A'), thinking('B'), thinking('C'), ok]);
    await step();
    await step(change(messages));
    await step(change(messages));
    await step();
    expect(server.refusals).toEqual([]);
    // Only Claude binds it. The others refuse a call that has lost its signature.
    expect(server.requests.slice(2).map(thoughtsIn)).toEqual(
      isClaude
        ? [['About B.'], ['About A.']]
        : [
            ['About A.', 'About B.'],
            ['About A.', 'About B.', 'About C.'],
          ],
    );
  });

  if (!isClaude) return;

  test('thinking that is refused all the same is left out, once and for all', async () => {
    const { server, messages, step } = await talk(modelOf, [thinking('A'), thinking('B'), ok]);
    await step();
    messages[1].native = messages[1].native.replace('"signature":"', '"signature":"stale');
    await step();
    await step();
    expect(server.refusals).toEqual([expect.stringContaining('bound to a different conversation')]);
    expect(thoughtsIn(server.requests[2])).toEqual(['About B.']);
  });

  test('thinking that was stored without its prefix is left out', async () => {
    const { server, messages, step } = await talk(modelOf, [thinking('A'), ok]);
    await step();
    messages[1].native = JSON.stringify({ ...JSON.parse(messages[1].native), prefix: undefined });
    await step();
    expect([server.refusals, thoughtsIn(server.requests[1])]).toEqual([[], []]);
  });
});

describe('a server with a window of 4,096 tokens', () => {
  async function read(text) {
    const { step } = await talk(compatible, [ok], [{ role: 'customer', text }], { window: 4096 });
    return step();
  }
  const sentence = 'The kettle that I ordered last week leaks at the base. ';

  test('is believed while the prompt fits', async () => {
    expect(await read(sentence.repeat(280))).toMatchObject(ok);
  });

  const long = () => [{ role: 'customer', text: sentence.repeat(280) }];
  const counting = (input, answer = ok) => ({ ...answer, usage: { input, output: 10, cached: 0 } });

  test('is caught cutting a few sentences from a conversation that has outgrown it', async () => {
    const { messages, step } = await talk(compatible, [ok, ok, ok], long(), { window: 4096 });
    await step();
    messages.push({ role: 'customer', text: sentence });
    await step();
    messages.push({ role: 'customer', text: sentence.repeat(20) });
    await expect(step()).rejects.toMatchObject({ reason: 'prompt_too_long' });
  });

  test('may count less once its template leaves out the tools or old thoughts', async () => {
    const thought = { reasoning: sentence.repeat(20), calls: [getOrder('A-1')] };
    const script = [counting(3600, thought), counting(3300), counting(3700), counting(3480)];
    const { messages, step } = await talk(compatible, script, long(), { window: 4096 });
    await step();
    for (const text of ['And?', 'Thanks.', 'Bye.']) {
      expect(await step()).toMatchObject(ok);
      messages.push({ role: 'customer', text });
    }
  });

  test.each([
    ['prose', sentence.repeat(500)],
    ['records', '{"id":"A-1001","cents":12000},'.repeat(600)],
    ['Japanese', '先週注文したケトルが水漏れしています。'.repeat(900)],
  ])('is caught cutting %s, and the setting is named', async (_, text) => {
    await expect(read(text)).rejects.toMatchObject({
      fault: 'rejected',
      reason: 'prompt_too_long',
      usage: { inputTokens: 4096 },
      advice: expect.stringContaining('OLLAMA_CONTEXT_LENGTH'),
    });
  });
});
