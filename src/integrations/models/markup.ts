// A server without the right parser for its model leaves the model's protocol in the text.

/** What stands between tool results and a user message, for servers that want roles to alternate. */
export const BRIDGE = '(Results noted.)';

const THOUGHT_TAG =
  '(?:\\w{1,12}:)?(?:think|thinking|thoughts?|reasoning|reflection|scratchpad|scratch_pad|analysis|inner_monologue)';
const OPENS_THOUGHT = [
  `<${THOUGHT_TAG}(?: [^<>]{0,80})?>`,
  '\\[THINK\\]',
  '◁think▷',
  '<\\|(?:begin_of_thought|START_THINKING)\\|>',
  '<\\|channel>thought',
  '(?:<\\|start\\|>assistant)?<\\|channel\\|>analysis',
];
const CLOSES_THOUGHT = [
  `</${THOUGHT_TAG} ?>`,
  '\\[/THINK\\]',
  '◁/think▷',
  '<\\|(?:end_of_thought|END_THINKING)\\|>',
  '<channel\\|>',
  // Harmony's final channel, with its special tokens and as it reads without them.
  '<\\|channel\\|>final<\\|message\\|>',
  'assistantfinal',
  '\\[BEGIN FINAL RESPONSE\\]',
];
const THOUGHT_MARK = new RegExp(`(${OPENS_THOUGHT.join('|')})|${CLOSES_THOUGHT.join('|')}`, 'gi');

/** Whatever follows one of these is the model writing the next speaker's part. */
const END_OF_TURN =
  /<[|｜](?:im_end|eot_id|end|return|endoftext|end_of_text|END_OF_TURN_TOKEN|end▁of▁sentence)[|｜]>|<(?:end_of_turn|eos|turn\|)>|<\/s>\s*$/;
const AROUND_ANSWER =
  /<\/?(?:answer|final|final_answer|response)>|<\|(?:(?:START|END)_RESPONSE|(?:begin|end)_of_(?:solution|box))\|>|\[END FINAL RESPONSE\]/g;

const PROTOCOL = [
  /<\/?(?:\w{1,12}:)?(?:tool[_-]?(?:calls?|use|code|response|result)|function(?:[_-]?calls?)?|invoke|parameter|arg_key|system_note)[\s=>]/i,
  /\[\/?(?:TOOL_\w+|ARGS|INST)\]|```tool_\w|\bto=functions\.|\bfunctools\[|\bdefault_api[.:]/,
  /<[|｜][^\s<>]{1,40}>|<[^\s<>]{1,40}[|｜]>|<start_(?:of_turn|function_call)>/,
  /["'](?:name|tool|function|action)["']\s*:\s*["'][\w.-]{1,80}["']\s*,\s*["'](?:arguments|parameters|args|action_input)["']\s*:/,
];

/**
 * The part of a model's text that is meant for its reader. `undefined` if that cannot be told: a
 * thought never ends, or a call was written out. Such a call is never run, since it may be a quotation.
 */
export function proseOf(text: string, toolNames: readonly string[]): string | undefined {
  const spoken = withoutThoughts(text)?.split(END_OF_TURN, 1)[0];
  const prose = spoken?.replace(AROUND_ANSWER, '').replaceAll(BRIDGE, '');
  if (prose === undefined || PROTOCOL.some((mark) => mark.test(prose)) || spellsCall(prose, toolNames))
    return undefined;
  return prose === text ? text : prose.trim();
}

function withoutThoughts(text: string): string | undefined {
  let kept = '';
  let from = 0;
  let isThinking = false;
  for (const { 0: mark, 1: opening, index } of text.matchAll(THOUGHT_MARK)) {
    // Many templates open the thought in the prompt, so a lone closing mark ends one that began at the start.
    if (!isThinking) kept = opening ? kept + text.slice(from, index) : '';
    isThinking = opening !== undefined;
    from = index + mark.length;
  }
  return isThinking ? undefined : kept + text.slice(from);
}

/** `refund(cents=500)`, `refund{"cents":500}`, `<refund>`, `Action: refund` or `"name": "refund"`. */
function spellsCall(text: string, toolNames: readonly string[]): boolean {
  if (toolNames.length === 0) return false;
  const name = `(?:${toolNames.map((each) => each.replace(/\W/g, '\\$&')).join('|')})`;
  const forms = [
    `\\b${name}\\(\\s*(?:[){"']|\\w+\\s*[=:])`,
    `\\b${name}["']?[\\s:]*\\{\\s*["']?\\w+["']?\\s*:`,
    `<${name}[\\s/>]`,
    `^Action: ${name}$`,
    `["'](?:name|tool|tool_name|function|action)["']\\s*:\\s*["'](?:functions\\.)?${name}["']`,
  ];
  return new RegExp(forms.join('|'), 'm').test(text);
}
