import { currentAnswer, demand, type Entry, fileEntry, isObject, NAME, type Protocol } from './protocol.ts';

export const messages: Protocol = {
  path: /\/messages$/,
  bindsThinking: true,
  keyOf: (headers) => headers['anthropic-version'] && headers['x-api-key'],
  read({ model, max_tokens, system, tools = [], messages }) {
    demand(model && max_tokens > 0, 'model and max_tokens are required');
    demand(messages[0]?.role === 'user', 'The first message must use the user role');
    const blocks = [...tools, ...system, ...messages.flatMap(({ content }) => content)];
    demand(blocks.filter((block) => block.cache_control).length <= 4, 'At most 4 blocks take cache_control');
    for (const tool of tools)
      demand(NAME.test(tool.name) && tool.input_schema.type === 'object', `Invalid tool: ${tool.name}`);

    const entries: Entry[] = [];
    for (const { role, content } of messages) {
      demand(content.length > 0, 'All messages must have non-empty content');
      demand(content.at(-1).type !== 'thinking', 'The final block of a message cannot be thinking');
      for (const block of content) readBlock(role, block, entries);
    }
    return { instructions: system[0].text, tools: tools.map((tool) => tool.name), entries };
  },
  write: ({ text, calls, signed, finish, usage }) => ({
    id: 'msg_local',
    type: 'message',
    role: 'assistant',
    content: [
      signed && { type: 'thinking', thinking: signed.reasoning, signature: signed.signature },
      text && { type: 'text', text },
      // The API parses arguments itself, so a call that was cut off arrives without any.
      ...calls.map(({ id, name, arguments: input }) => ({
        type: 'tool_use',
        id,
        name,
        input: finish === 'length' ? {} : JSON.parse(input),
      })),
    ].filter(Boolean),
    stop_reason: { done: calls.length ? 'tool_use' : 'end_turn', length: 'max_tokens', refusal: 'refusal' }[
      finish
    ],
    usage: {
      input_tokens: usage.input - usage.cached - (usage.written ?? 0),
      cache_creation_input_tokens: usage.written,
      cache_read_input_tokens: usage.cached,
      output_tokens: usage.output,
    },
  }),
  error: (status, message) => ({
    type: 'error',
    error: { type: status < 500 ? 'invalid_request_error' : 'api_error', message },
  }),
};

function readBlock(role, block, entries: Entry[]) {
  if (block.type === 'text') demand(block.text.trim(), 'Text blocks must contain non-whitespace text');
  if (role === 'user') {
    if (block.type === 'text') entries.push({ role, text: block.text });
    else if (block.source) entries.push(fileEntry(block.source.media_type, block.source.data));
    else entries.push({ role: 'result', id: block.tool_use_id, content: block.content });
    return;
  }
  const answer = currentAnswer(entries);
  if (block.type === 'text') answer.text += block.text;
  else if (block.type === 'thinking') {
    demand(!answer.text && answer.calls.length === 0, 'A thinking block must come first');
    demand(!block.cache_control, 'A thinking block takes no cache_control');
    answer.signed = { reasoning: block.thinking, signature: block.signature };
  } else {
    demand(/^[a-zA-Z0-9_-]+$/.test(block.id), `Invalid tool_use id: ${block.id}`);
    demand(isObject(block.input), 'tool_use.input must be a dictionary');
    answer.calls.push({ id: block.id, name: block.name, arguments: JSON.stringify(block.input) });
  }
}
