import type { AiSdkModel, Model } from '../../agent/model.ts';
import { aiSdkModel } from './ai-sdk.ts';
import { modelFromEnv } from './from-env.ts';

export { modelFromEnv, NO_MODEL } from './from-env.ts';

/** An agent's `model` as the engine calls it. Without one, the model that `COUNTERSIGN_MODEL` names. */
export function toModel(model: Model | AiSdkModel | undefined): Model {
  if (!model) return modelFromEnv();
  return 'respond' in model ? model : aiSdkModel(model);
}
