import { type Model, ModelError } from '../agent/model.ts';
import type { Step } from './scenario.ts';
import type { Exchange, Witness } from './witness.ts';

export function scriptedModel(script: readonly Step[], witness: Witness): Model {
  let played = 0;
  return {
    id: 'scripted',
    async respond() {
      const step = script[played++];
      if (!step) {
        witness.problems.push(`The script ran out: it has ${script.length} of at least ${played} answers.`);
        throw new ModelError('rejected', { reason: 'script_ran_out' });
      }
      if (step.fault) throw new ModelError(step.fault);
      const calls = (step.calls ?? []).map(({ name, arguments: input = {} }) => ({
        name,
        arguments: JSON.stringify(input),
      }));
      return { text: step.text ?? '', calls };
    },
  };
}

export function witnessed(model: Model, witness: Witness): Model {
  return {
    id: model.id,
    provider: model.provider,
    name: model.name,
    async respond(request) {
      const { instructions, messages, tools } = request;
      const exchange: Exchange = { request: { instructions, messages: [...messages], tools } };
      witness.exchanges.push(exchange);
      exchange.response = await model.respond(request);
      return exchange.response;
    },
  };
}
