/** How `countersign doctor` tries a connector's tool or channel. It changes nothing at the service. */
export interface Probe {
  service: string;
  /** What to change if `run` throws. */
  fix: string;
  run(signal: AbortSignal): Promise<void>;
}

// Registered, since a config module may load its own copy of this package.
const PROBE = Symbol.for('countersign.probe');

export const withProbe = <Part extends object>(part: Part, probe: Probe): Part => ({
  ...part,
  [PROBE]: probe,
});

export const probeOf = (part: object) => Reflect.get(part, PROBE) as Probe | undefined;
