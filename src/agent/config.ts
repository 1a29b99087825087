import type { Duration } from '../common/duration.ts';
import type { Agent } from './agent.ts';
import { checkConfig } from './check.ts';
import type { Prices } from './prices.ts';

export interface Config {
  agents: Readonly<Record<string, Agent>>;
  /** How long an answered customer may be silent before the ticket is resolved and its workflow ends. Default: 3 days. */
  idleAfter?: Duration;
  /** After how many activities a ticket's workflow continues as new. Default: 500. */
  continueAfter?: number;
  /** For models that the kept price list lacks, or rates of your own. */
  prices?: Prices;
  /** Files and folders of scenarios for `countersign eval`, relative to the config module. */
  scenarios?: readonly string[];
  /** What the release gate demands. `threshold` is the share of scenarios that must pass. Default: 1. */
  categories?: readonly (string | { name: string; threshold?: number })[];
}

/** Checks every agent and tool. A bad definition throws, naming the tool and the field. */
export function defineConfig(config: Config): Config {
  checkConfig(config);
  return config;
}
