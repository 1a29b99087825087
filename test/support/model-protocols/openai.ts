import { currentAnswer, demand, type Entry, isObject, NAME, type Protocol } from './protocol.ts';

const textOf = (content) => (Array.isArray(content) ? content.map((part) => part.text).join('') : content);

function userEntry(content): Entry {
  const urls = [content]
    .flat()
    .map((part) => part.image_url?.url ?? part.image_url ?? (part.file ?? part).file_data);
  const files = urls.filter(Boolean).map((url) => {
    const [, type, base64] = /^data:(.+);base64,(.*)$/.exec(url);
    return { type, base64 };
  });
  return { role: 'user', text: textOf(content), ...(files.length > 0 && { files }) };
}

const shared = {
  keyOf: (headers) => headers.authorization?.replace('Bearer ', ''),
  error: (status, message) => ({
    error: {
      message,
      type: status < 500 ? 'invalid_request_error' : 'server_error',
      param: null,
      code: null,
    },
  }),
};

function toolName({ name, parameters }) {
  demand(NAME.test(name), `Invalid tool name: ${name}`);
  demand(parameters?.type === 'object', `The schema of ${name} must be of type object`);
  JSON.stringify(parameters, (_, schema) => {
    demand(schema?.type !== 'array' || isObject(schema.items), `In ${name}: array schema missing items`);
    return schema;
  });
  return name;
}

/** Chat Completions. A signature rides on a step's first call, as on Gemini's compatible endpoint. */
export const chatCompletions: Protocol = {
  ...shared,
  path: /\/chat\/completions$/,
  read({ model, messages, tools }) {
    demand(model, 'You must provide a model parameter');
    demand(tools?.length !== 0, "Invalid 'tools': empty array");
    const [system, ...rest] = messages;
    demand(['system', 'developer'].includes(system.role), 'The instructions must come first');
    // As Mistral's and Gemma's chat templates do.
    rest.forEach(({ role }, position) => {
      const before = messages[position].role;
      const isRepeat = role === before && role !== 'tool';
      demand(
        !isRepeat && !(role === 'user' && before === 'tool'),
        `Unexpected role '${role}' after '${before}'`,
      );
    });
    return {
      instructions: textOf(system.content),
      tools: (tools ?? []).map((tool) => toolName(tool.function)),
      entries: rest.map(chatEntry),
    };
  },
  write: ({ text, calls, signed, finish, usage }) => ({
    id: 'chatcmpl-local',
    object: 'chat.completion',
    choices: [
      {
        index: 0,
        finish_reason:
          {
            done: calls.length ? 'tool_calls' : 'stop',
            length: 'length',
            refusal: 'content_filter',
          }[finish] ?? finish,
        message: {
          role: 'assistant',
          content: text || null,
          reasoning_content: signed?.reasoning,
          tool_calls: calls.map(({ id, ...call }, index) => ({
            id,
            type: 'function',
            function: call,
            extra_content:
              signed && index === 0 ? { google: { thought_signature: signed.signature } } : undefined,
          })),
        },
      },
    ],
    usage: {
      prompt_tokens: usage.input,
      completion_tokens: usage.output,
      prompt_tokens_details: { cached_tokens: usage.cached },
    },
  }),
};

function chatEntry({ role, content, tool_calls, tool_call_id, reasoning_content, ...unknown }): Entry {
  demand(Object.keys(unknown).length === 0, `Unknown parameter: ${Object.keys(unknown).join()}`);
  if (role === 'user') return userEntry(content);
  if (role === 'tool') return { role: 'result', id: tool_call_id, content: textOf(content) };
  demand(role === 'assistant', `Invalid role: ${role}`);
  demand(tool_calls ? tool_calls.length > 0 : content, 'An assistant message needs content or tool_calls');
  const calls = (tool_calls ?? []).map((call) => ({ id: call.id, ...call.function }));
  demand(
    calls.every(({ id }) => id.length <= 40),
    'A tool call id is longer than 40 characters',
  );
  const signature = tool_calls?.[0].extra_content?.google.thought_signature;
  const signed = signature && { reasoning: reasoning_content, signature };
  return { role, text: textOf(content) ?? '', calls, signed };
}

/** The Responses API, on an account that stores nothing: an item can only come back whole. */
export const responses: Protocol = {
  ...shared,
  path: /\/responses$/,
  read({ input, tools = [], store }) {
    demand(store === false, 'This account cannot store responses');
    const [system, ...items] = input;
    const entries: Entry[] = [];
    for (const item of items) {
      const { type = 'message', call_id: id } = item;
      if (item.role === 'user') entries.push(userEntry(item.content));
      else if (type === 'function_call_output') entries.push({ role: 'result', id, content: item.output });
      else if (type === 'message') currentAnswer(entries).text += textOf(item.content);
      else if (type === 'function_call')
        currentAnswer(entries).calls.push({ id, name: item.name, arguments: item.arguments });
      else {
        demand(type === 'reasoning' && item.encrypted_content, `Item with id ${item.id} not found`);
        currentAnswer(entries).signed = {
          reasoning: textOf(item.summary),
          signature: item.encrypted_content,
        };
      }
    }
    return { instructions: textOf(system.content), tools: tools.map(toolName), entries };
  },
  write: ({ text, calls, signed, finish, usage }) => ({
    id: 'resp_local',
    incomplete_details: {
      done: null,
      length: { reason: 'max_output_tokens' },
      refusal: { reason: 'content_filter' },
    }[finish],
    output: [
      signed && {
        type: 'reasoning',
        id: `rs_${calls[0]?.id}`,
        encrypted_content: signed.signature,
        summary: [{ type: 'summary_text', text: signed.reasoning }],
      },
      text && {
        type: 'message',
        id: 'msg_local',
        role: 'assistant',
        content: [{ type: 'output_text', text, annotations: [] }],
      },
      ...calls.map(({ id, ...call }) => ({ type: 'function_call', id: `fc_${id}`, call_id: id, ...call })),
    ].filter(Boolean),
    usage: {
      input_tokens: usage.input,
      output_tokens: usage.output,
      input_tokens_details: { cached_tokens: usage.cached },
    },
  }),
};
