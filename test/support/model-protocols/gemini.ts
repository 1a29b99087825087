import { currentAnswer, demand, type Entry, fileEntry, isObject, type Protocol } from './protocol.ts';

export const generateContent: Protocol = {
  path: /:generateContent$/,
  keyOf: (headers) => headers['x-goog-api-key'],
  read({ systemInstruction, contents, tools = [] }) {
    const declarations = tools.flatMap((tool) => tool.functionDeclarations);
    for (const { parameters } of declarations) if (parameters) checkSchema(parameters);
    const entries: Entry[] = [];
    contents.forEach(({ role, parts }, index) => {
      const count = (content, kind) => content?.parts.filter((part) => part[kind]).length ?? 0;
      demand(parts.length > 0, 'contents.parts must not be empty');
      demand(
        count({ parts }, 'functionResponse') === count(contents[index - 1], 'functionCall'),
        'The number of function response parts must equal the number of function call parts',
      );
      for (const part of parts) readPart(role, part, entries);
    });
    return {
      instructions: systemInstruction.parts[0].text,
      tools: declarations.map(({ name }) => name),
      entries,
    };
  },
  write: ({ text, calls, signed, finish, usage }) => ({
    candidates: [
      {
        finishReason: { done: 'STOP', length: 'MAX_TOKENS', refusal: 'SAFETY' }[finish],
        content: {
          role: 'model',
          parts: [
            signed && { thought: true, text: signed.reasoning },
            text && { text },
            ...calls.map(({ id, name, arguments: args }, index) => ({
              functionCall: { id, name, args: finish === 'length' ? {} : JSON.parse(args) },
              thoughtSignature: index === 0 ? signed?.signature : undefined,
            })),
          ].filter(Boolean),
        },
      },
    ],
    usageMetadata: {
      promptTokenCount: usage.input,
      candidatesTokenCount: usage.output,
      cachedContentTokenCount: usage.cached,
    },
  }),
  error: (code, message) => ({
    error: { code, message, status: code < 500 ? 'INVALID_ARGUMENT' : 'INTERNAL' },
  }),
};

function checkSchema({ type, items, properties = {}, anyOf = [], oneOf, allOf }) {
  demand(!oneOf && !allOf, 'Unknown name in a function declaration: only anyOf is supported');
  demand(type !== 'array' || isObject(items), 'parameters.items: missing field');
  for (const inner of [...Object.values(properties), ...anyOf, ...(items ? [items] : [])]) checkSchema(inner);
}

function readPart(
  role,
  { text, thought, thoughtSignature, functionCall, functionResponse, inlineData },
  entries: Entry[],
) {
  if (functionResponse)
    entries.push({ role: 'result', id: functionResponse.id, content: functionResponse.response.content });
  else if (inlineData) {
    demand(inlineData.mimeType !== 'image/gif', 'Unsupported MIME type: image/gif');
    entries.push(fileEntry(inlineData.mimeType, inlineData.data));
  } else if (role === 'user') entries.push({ role, text });
  else if (thought) currentAnswer(entries).signed = { reasoning: text, signature: '' };
  else if (!functionCall) currentAnswer(entries).text += text;
  else {
    const { id, name, args } = functionCall;
    demand(isObject(args), 'functionCall.args must be a Struct');
    const answer = currentAnswer(entries);
    answer.calls.push({ id, name, arguments: JSON.stringify(args) });
    if (thoughtSignature && answer.signed) answer.signed.signature = thoughtSignature;
  }
}
